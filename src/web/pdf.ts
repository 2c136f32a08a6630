import { extractTextItems, getDocumentProxy, getMeta, type StructuredTextItem } from "unpdf";
import { pageFailed } from "../core/errors.js";
import type { Page } from "../core/tasks.js";

/** A step down of this many times the type's size is more than the space between a paragraph's lines. */
const PARAGRAPH_STEP = 1.7;

function textOfPage(items: StructuredTextItem[]): string {
  let text = "";
  let previous: StructuredTextItem | undefined;
  let lineEnded = false;
  for (const item of items) {
    if (item.str) {
      const step = previous ? Math.abs(previous.y - item.y) / Math.min(previous.fontSize, item.fontSize) : 0;
      if (previous && (lineEnded || step > PARAGRAPH_STEP)) text += step > PARAGRAPH_STEP ? "\n\n" : "\n";
      text += item.str;
      previous = item;
      lineEnded = false;
    }
    lineEnded ||= item.hasEOL;
  }
  return text.trim();
}

async function extract(body: Buffer): Promise<Page> {
  // pdf.js prints its warnings to stdout, and takes over the buffer that it is given.
  const pdf = await getDocumentProxy(new Uint8Array(body), { verbosity: 0 });
  try {
    const [{ items }, { info }] = await Promise.all([extractTextItems(pdf), getMeta(pdf)]);
    const title = typeof info.Title === "string" ? info.Title : undefined;
    return { title, content: items.map(textOfPage).filter(Boolean).join("\n\n"), verbatim: true };
  } finally {
    await pdf.destroy();
  }
}

export async function readPdf(body: Buffer): Promise<Page> {
  const page = await extract(body).catch((error: Error) => {
    throw pageFailed(error.name === "PasswordException" ? "the PDF needs a password" : "the PDF is damaged");
  });
  if (!page.content) throw pageFailed("the PDF holds no text; it may be a scan");
  return page;
}
