import type { DoctorReport, DoctorRow, ReportedError } from "../../../generated/types.js";
import { duration, wrap } from "./format.js";
import type { TextForms, View } from "./view.js";

const COMMANDS: Record<string, string> = {
  search: "search",
  reader: "read",
  crawl: "crawl",
  map: "map",
  research: "research",
  "repository-exploration": "repo",
  "vision.interpret-image": "vision",
};
const NAME_WIDTH = 12;
const INDENT = " ".repeat(NAME_WIDTH + 4);

const line = (mark: string, name: string, text: string, { width }: View): string =>
  `  ${mark} ${name.padEnd(NAME_WIDTH)}${wrap(text, INDENT, width).trimStart()}`;

const failureLine = (name: string, { message, help }: ReportedError, view: View): string =>
  line(view.paint.red("✗"), name, [message, help].filter(Boolean).join("\n"), view);

function providerLine({ provider, error, status, cooldown, pending }: DoctorRow, view: View): string {
  if (error) return failureLine(provider, error, view);
  const facts = [
    status === "ok" ? "works" : "set up, not checked",
    cooldown && `tried last for another ${duration(cooldown.until - view.now)} after ${cooldown.code}`,
    pending && `${pending.length} vision operations await a live run`,
  ];
  return line(
    status === "ok" ? view.paint.green("✓") : view.paint.dim("·"),
    provider,
    facts.filter(Boolean).join("; "),
    view,
  );
}

function commandLines({ capabilityMatrix, providers: rows }: DoctorReport, view: View): string[] {
  const rowOf = (id: string): DoctorRow | undefined => rows.find(({ provider }) => provider === id);
  return Object.entries(COMMANDS).map(([id, command]) => {
    const { providers = [], usable = [] } = capabilityMatrix.find(({ capability }) => capability === id) ?? {};
    const working = usable.filter((provider) => !rowOf(provider)?.error);
    if (working.length === 0)
      return line(view.paint.dim("·"), command, `needs a working key for one of ${providers.join(", ")}`, view);
    const keyed = working.filter((provider) => rowOf(provider)?.configured).join(", ");
    const free = working.filter((provider) => !rowOf(provider)?.configured).join(", ");
    return line(
      view.paint.green("✓"),
      command,
      [keyed, free && `with no key: ${free}`].filter(Boolean).join("; "),
      view,
    );
  });
}

export default {
  doctor(report, view) {
    if (view.mode !== "tty") return undefined;
    const { bold, dim } = view.paint;
    const { providers, problem, effectiveProvider, cache, node } = report;
    const others = providers.filter(({ configured }) => !configured).map(({ provider }) => provider);
    return [
      bold("Providers"),
      ...providers.filter(({ configured }) => configured).map((row) => providerLine(row, view)),
      ...(others.length > 0
        ? [line(dim("·"), "not set up", `${others.join(", ")}\n\`scoutline init\` adds a key.`, view)]
        : []),
      "",
      bold("Commands"),
      ...(problem ? [failureLine("selection", problem, view)] : []),
      ...commandLines(report, view),
      "",
      dim(`Searches go to ${effectiveProvider} first. Node ${node.version}.`),
      dim(`Cache ${cache.summary}`),
    ].join("\n");
  },
} satisfies TextForms;
