import type { Adapter } from "../../../generated/providers/jina.js";
import type { components } from "../../../generated/wire/jina-deepsearch.openapi.js";
import { failure } from "../../core/errors.js";
import type { Research } from "../../core/tasks.js";

type Choice = components["schemas"]["Chunk"]["choices"][number];
type Source = Research["sources"][number];

const MODEL = "jina-deepsearch-v1";
const FOOTNOTE = /^\[\^(\d+)\]: (.*)/;

/** A footnote is a quotation, then a link to where it comes from. */
function sourceIn(footnote: string, annotated: Source[]): Source {
  const middle = footnote.lastIndexOf("](");
  if (middle < 0 || !footnote.endsWith(")")) return { title: footnote };
  const url = footnote.slice(middle + 2, -1);
  return (
    annotated.find((source) => source.url === url) ?? { title: footnote.slice(footnote.indexOf("[") + 1, middle), url }
  );
}

/** The annotations leave some citations out, so only the report's footnotes give the numbering. */
async function researchOf({ delta }: Choice): Promise<Research> {
  const annotated = (delta?.annotations ?? []).map(({ url_citation: cited }) => ({
    title: cited?.title,
    url: cited?.url,
  }));
  const lines = (delta?.content ?? "").split("\n");
  const footnotes = lines.flatMap((line) => {
    const [, label, text = ""] = FOOTNOTE.exec(line) ?? [];
    return label ? { label, source: sourceIn(text.trim(), annotated) } : [];
  });
  const cited =
    footnotes.length > 0 ? footnotes : annotated.map((source, index) => ({ label: `${index + 1}`, source }));
  const markers = new Map(cited.map(({ label }, index) => [label, `[${index + 1}]`]));
  const { replaceMarkers } = await import("../../markdown/citations.js");
  const body = lines
    .filter((line) => !FOOTNOTE.test(line))
    .join("\n")
    .trimEnd();
  return {
    // A marker with no footnote goes, or it would point at another's source.
    report: replaceMarkers(body, /\[\^(\d+)\]/g, (_, label) => markers.get(label) ?? ""),
    sources: cited.map(({ source }) => source),
    model: MODEL,
  };
}

export const research: Adapter["research"] = {
  async create({ query, tier, domain }, api, call) {
    let ending: Choice | undefined;
    let visits = 0;
    await api.deepsearch.research(
      {
        model: MODEL,
        messages: [{ role: "user", content: query }],
        stream: true,
        reasoning_effort: tier,
        only_hostnames: domain ? [domain] : undefined,
      },
      {
        onEvent({ data }) {
          const [choice] = data.choices;
          if (choice?.delta?.url) call.progress({ state: "reading pages", done: ++visits });
          if (choice?.finish_reason === "stop" || choice?.finish_reason === "error") ending = choice;
        },
      },
    );
    if (!ending) throw failure("malformed", "Jina AI's stream ended before the report");
    if (ending.finish_reason === "error") return { status: "failed", reason: ending.delta?.content ?? "" };
    return { status: "done", result: await researchOf(ending) };
  },
};
