// Generated inputs of any size, the same on every run.
import { PNG } from "../../conformance/media.js";

const WORDS =
  `the a of and harbour tide gauge pilot channel buoy chart depth current vessel anchor signal records measures
  rises falls crosses marks warns northern shallow daily spring neap before after beyond during café estuary`.split(
    /\s+/,
  );

export const times = <T>(count: number, make: (n: number) => T): T[] =>
  Array.from({ length: count }, (_, n) => make(n));

const words = (seed: number, count: number): string =>
  times(count, (n) => WORDS[Math.floor(Math.abs(Math.sin(seed * 97 + n)) * 1e6) % WORDS.length]).join(" ");

export const prose = (seed: number, sentences: number): string =>
  times(sentences, (n) => `The ${words(seed * 31 + n, 13)}.`).join(" ");

function sections(kB: number, section: (n: number) => string): string {
  let text = "";
  for (let n = 0; text.length < kB * 1000; n++) text += section(n);
  return text;
}

export const markdown = (kB: number): string =>
  sections(kB, (n) => `## Station ${n}\n\n${prose(n, 6)} See [its chart](/chart/${n}).\n\n- ${words(n, 5)}\n- Ebb\n\n`);

export function html(kB: number): string {
  const menu = times(40, (n) => `<li class="item"><a href="/site/${n}">${words(n, 2)}</a></li>`).join("");
  const body = sections(
    kB,
    (n) =>
      `<section class="entry"><h2>Station ${n}</h2><p>${prose(n, 4)} See <a href="/chart/${n}">its <b>chart</b></a>.</p>` +
      `<p>${prose(-n, 3)}</p><ul><li>${words(n, 5)}</li><li>Ebb</li></ul><pre><code>tide --station ${n}</code></pre></section>`,
  );
  return `<!doctype html><title>Tides</title><nav><ul>${menu}</ul></nav><main><h1>Tides</h1>${body}</main><footer>Contact</footer>`;
}

export function pdf(pages: number): string {
  const page = (n: number): string[] => {
    const lines = times(45, (line) => `(${words(n * 45 + line, 10).replaceAll("é", "e")}) '`).join("\n");
    const text = `BT /F 10 Tf 14 TL 50 750 Td (Station ${n}) Tj\n${lines} ET`;
    return [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + 2 * n} 0 R >>`,
      `<< /Length ${text.length} >>\nstream\n${text}\nendstream`,
    ];
  };
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages} /Kids [${times(pages, (n) => `${4 + 2 * n} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ...times(pages, page).flat(),
  ];
  let [file, index] = ["%PDF-1.4\n", "0000000000 65535 f \n"];
  for (const [n, object] of objects.entries()) {
    index += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${n + 1} 0 obj\n${object}\nendobj\n`;
  }
  const count = objects.length + 1;
  return `${file}xref\n0 ${count}\n${index}trailer\n<< /Size ${count} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF`;
}

/** A PNG padded to size: an upload never decodes the pixels. */
export const image = (kB: number): Buffer => Buffer.concat([PNG], kB * 1000);
