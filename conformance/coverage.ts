// What a provider advertises and its cases do not show.
import { CAPABILITIES } from "../generated/registry.js";
import type { Provider } from "../src/core/contract.js";
import type { ErrorTable, Options } from "../src/core/descriptor.js";
import { tryJson } from "../src/core/json.js";
import { matchRule } from "../src/transport/classify.js";
import type { Case, Exchange } from "./case.js";
import { offersOf } from "./offers.js";
import { rawReply } from "./stand-in.js";

function unshownOptions({ honours = [] }: Options, cases: Case[], defaults: Record<string, unknown> = {}): string[] {
  const checked = cases.filter(({ exchanges, gives }) => gives !== undefined && exchanges.some(({ sends }) => sends));
  return honours.filter((option) => {
    const [field = "", value] = option.split("=");
    return !checked.some(({ input }) =>
      value ? input[field] === value : input[field] !== undefined && input[field] !== defaults[field],
    );
  });
}

function ruleMetBy(errors: ErrorTable, exchange: Exchange): unknown {
  const reply = rawReply(exchange);
  const [, status = 422, rest = exchange.toolError] =
    (errors.toolError && exchange.toolError?.match(new RegExp(errors.toolError, "s"))) || [];
  const text = rest ?? reply.body;
  return matchRule(errors, {
    status: rest === undefined ? reply.status : Number(status),
    headers: reply.headers,
    text,
    body: tryJson(text),
  });
}

export async function gapsIn(provider: Provider, cases: Case[]): Promise<string[]> {
  const gaps = Object.entries(offersOf(provider)).flatMap(([capability, offer]) => {
    const { defaults } = CAPABILITIES[capability as Case["capability"]];
    const own = cases.filter((testCase) => testCase.capability === capability && testCase.gives !== undefined);
    const [free, keyed] = [
      own.filter((testCase) => testCase.free),
      own.filter((testCase) => provider.open || !testCase.free),
    ];
    const tiers = Object.keys(offer.tiers ?? {}).filter(
      (model) => !own.some(({ input }) => (input.model ?? "auto") === model),
    );
    return [
      ...(keyed.length === 0 ? ["any case"] : unshownOptions(offer, keyed, defaults)),
      ...(offer.free
        ? free.length === 0
          ? ["its free tier"]
          : unshownOptions(offer.free, free, defaults).map((option) => `${option} on the free tier`)
        : []),
      ...tiers.map((model) => `the ${model} tier`),
    ].map((what) => `${capability} lacks ${what}`);
  });
  const { errors } = await provider.load();
  const met = new Set(cases.flatMap(({ exchanges }) => exchanges.map((exchange) => ruleMetBy(errors, exchange))));
  return [
    ...gaps,
    ...(errors.rules ?? [])
      .filter((rule) => !met.has(rule))
      .map((rule) => `no case meets the error rule ${JSON.stringify(rule)}`),
  ];
}
