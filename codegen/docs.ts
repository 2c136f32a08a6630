// Rewrites the marked parts of the docs: <!-- generated:NAME --> … <!-- /generated -->
import { readFileSync } from "node:fs";
import type { CapabilityId } from "../generated/ids.js";
import { kebabCase } from "../src/core/names.js";
import { flagFields } from "./commands.js";
import type { ProviderModel } from "./evidence.js";
import { flagRow, usageOf } from "./help.js";
import { commands, globalsSchema, providers, ROOT } from "./model.js";
import type { Output } from "./output.js";

const MARKS = { documented: "D", recorded: "R", attested: "A" };
const COLUMNS: Record<string, CapabilityId> = {
  search: "search",
  read: "reader",
  crawl: "crawl",
  map: "map",
  research: "research",
  repo: "repository-exploration",
  vision: "vision.interpret-image",
  quota: "quota",
};

const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
const code = (names: string[] = []): string => names.map((name) => `\`${name}\``).join(", ");
const flags = (options: string[] = []): string =>
  code(options.map((option) => `--${kebabCase(option).replace("=", " ")}`));

function cell({ capabilities, pending, open }: ProviderModel, capability: CapabilityId): string {
  const offer = capabilities[capability];
  if (!offer) return "";
  const mark = MARKS[offer.evidence] + (offer.free || open ? " free" : "");
  if (!capability.startsWith("vision.")) return mark;
  const offered = Object.keys(capabilities).filter((id) => id.startsWith("vision.")).length;
  return `${mark} (${offered} of 8${pending ? `, ${pending.length} pending` : ""})`;
}

const matrix = (): string =>
  table(
    ["Provider", "Set", ...Object.keys(COLUMNS)],
    providers.map((provider) => [
      code([provider.id]),
      code((provider.auth?.env ?? provider.setUpBy)?.slice(0, 1)),
      ...Object.values(COLUMNS).map((capability) => cell(provider, capability)),
    ]),
  );

const variables = (): string =>
  table(
    ["Provider", "Key", "Base URL and region", "Deadline", "Other"],
    providers.map(({ id, auth, services, regions, timeout, settings = {}, capabilities }) => {
      const offers = Object.values(capabilities);
      const unique = (names: (string[] | undefined)[]): string =>
        code([...new Set(names.flatMap((some) => some ?? []))]);
      return [
        code([id]),
        unique([auth?.env, auth?.ownServer?.env]),
        unique([...Object.values(services).map(({ env }) => env), regions?.env]),
        unique([timeout?.env, ...offers.map(({ timeoutEnv }) => timeoutEnv)]),
        unique([...Object.values(settings).map(({ env }) => env), ...offers.map(({ pollEnv }) => pollEnv)]),
      ];
    }),
  );

const options = (): string =>
  table(
    ["Provider", "Command", "Sent to the provider", "Also applied here", "On the free tier"],
    providers.flatMap(({ id, capabilities }) =>
      Object.entries(COLUMNS).flatMap(([command, capability]) => {
        const { honours, applies, free } = capabilities[capability] ?? {};
        return honours || applies || free
          ? [[code([id]), command, flags(honours), flags(applies), free ? flags(free.honours) || "no options" : ""]]
          : [];
      }),
    ),
  );

const rates = (): string =>
  table(
    ["Provider", "Published limit"],
    providers.flatMap(({ id, rate }) => (rate ? [[code([id]), rate]] : [])),
  );

const tiers = (): string =>
  table(
    ["Provider", "`mini`", "`auto`", "`pro`", "Resumable"],
    providers.flatMap(({ id, capabilities: { research } }) => {
      if (!research?.tiers) return [];
      const { mini, auto, pro } = research.tiers;
      return [
        [
          code([id]),
          ...[mini, auto, pro].map(({ name, price, waitSeconds }) => `\`${name}\`, ${price}, ${waitSeconds} s`),
          research.resumable ? "yes" : "no",
        ],
      ];
    }),
  );

/** The command table of the agent skill: what an agent would run. */
const commandTable = (): string =>
  table(
    ["Command", "What it does"],
    commands
      .filter(({ name, forAgents }) => forAgents || ["batch", "doctor", "quota"].includes(name))
      .flatMap(({ operations }) => operations.map((operation) => [code([usageOf(operation)]), operation.summary])),
  );

const globalFlags = (): string =>
  table(
    ["Flag", "Meaning"],
    flagFields(globalsSchema)
      .map(flagRow)
      .map(([flag, meaning]) => [code([flag]), meaning]),
  );

const PARTS: Record<string, Record<string, () => string>> = {
  "README.md": { matrix },
  "docs/providers.md": { variables, options, tiers, rates },
  "docs/cli.md": { flags: globalFlags },
  "skills/scoutline/SKILL.md": { commands: commandTable },
};

export function emitDocs(output: Output): void {
  for (const [path, parts] of Object.entries(PARTS)) {
    let text = readFileSync(new URL(path, ROOT), "utf8");
    for (const [name, render] of Object.entries(parts)) {
      const marked = new RegExp(`(<!-- generated:${name} -->\\n)[^]*?(<!-- /generated -->)`);
      if (!marked.test(text)) throw new Error(`${path} has lost its "generated:${name}" markers`);
      text = text.replace(marked, (_, open, close) => `${open}${render()}\n${close}`);
    }
    output.file(path, text);
  }
}
