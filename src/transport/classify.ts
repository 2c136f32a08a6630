// The one place where a provider's refusal becomes one of our errors, by the rules in its descriptor.
import type { ErrorRule, ErrorTable } from "../core/descriptor.js";
import { type Fault, failure, type ScoutlineError } from "../core/errors.js";
import { valueAt } from "../core/json.js";
import { ellipsize, oneLine } from "../core/text.js";
import type { Connection } from "./connection.js";
import { retryAfterMs, toWaitMs } from "./retry-after.js";

export interface Refusal {
  status: number;
  headers: Record<string, string | undefined>;
  text: string;
  body: unknown;
}

const SHARED_RULES: ErrorRule[] = [
  { status: [401], fault: "auth" },
  { status: [402], fault: "quota" },
  { status: [408], fault: "server", says: "timed out" },
  { status: [429], fault: "rate" },
  { status: [301, 302, 303, 307, 308], fault: "malformed", says: "redirected to another site, which is not followed" },
];

const SAYS: Partial<Record<Fault, string>> = {
  auth: "rejected the key",
  quota: "has no quota or credit left",
  rate: "is limiting the rate of requests",
  server: "had a server error",
  target: "could not fetch what was asked for",
  empty: "found nothing",
};

const firstAt = (body: unknown, paths: string[] = []): string | undefined =>
  paths
    .map((path) => valueAt(body, path))
    .find((value) => typeof value === "string" || typeof value === "number")
    ?.toString();

const codeOf = (table: ErrorTable, { body }: Refusal): string | undefined =>
  firstAt(body, [...(table.code ?? []), "error.code"]);

const messageOf = (table: ErrorTable, { body, text }: Refusal): string =>
  (firstAt(body, [...(table.message ?? []), "error.message", "error", "message"]) ?? text).slice(0, 2000);

/** The first of the provider's own rules that the reply meets. */
export function matchRule(table: ErrorTable, refusal: Refusal): ErrorRule | undefined {
  const code = codeOf(table, refusal);
  const message = messageOf(table, refusal).toLowerCase();
  return table.rules?.find((rule) => {
    const [header = "", value] = rule.header?.split("=") ?? [];
    return (
      (!rule.status || rule.status.includes(refusal.status)) &&
      (!rule.code || (code !== undefined && rule.code.includes(code))) &&
      (!rule.has || valueAt(refusal.body, rule.has) !== undefined) &&
      (!header || (value === undefined ? header in refusal.headers : refusal.headers[header] === value)) &&
      (!rule.text || message.includes(rule.text.toLowerCase()))
    );
  });
}

function waitInBody({ errors, ctx }: Connection, refusal: Refusal): number | undefined {
  const { wait, waitText } = errors;
  const found = firstAt(refusal.body, wait) ?? (waitText && messageOf(errors, refusal).match(waitText.pattern)?.[1]);
  return toWaitMs(found && found + (waitText?.zone ?? ""), ctx.now()) || undefined;
}

function helpFor(fault: Fault, { provider, key }: Connection): string | undefined {
  const variable = provider.auth?.env[0];
  if (variable && !key && ["auth", "quota", "rate"].includes(fault)) {
    return `Set ${variable} to use a key of your own${provider.signUp ? ` (${provider.signUp})` : ""}.`;
  }
  if (fault === "auth") return variable && `Check ${variable}, or store a new key with \`scoutline init\`.`;
  if (fault === "quota") {
    return `Top up the account or wait for its reset${provider.capabilities.quota ? "; `scoutline quota` shows what is left" : ""}.`;
  }
  if (fault === "rate" || fault === "server") return "Try again shortly, or set up a second provider to fall back on.";
  return "Run again with --verbose to see the provider's own words.";
}

export function classify(link: Connection, refusal: Refusal): ScoutlineError {
  const { ctx, provider, errors, key } = link;
  const { status, headers } = refusal;
  const rule: ErrorRule = matchRule(errors, refusal) ??
    SHARED_RULES.find((shared) => shared.status?.includes(status)) ?? {
      fault: status >= 400 && status < 500 ? "request" : "server",
    };
  const { fault } = rule;
  // The provider's text may echo a key or a query, so only a trace shows it, and the message only a code that looks like one.
  ctx.trace?.(`${provider.id} said: ${ellipsize(oneLine(messageOf(errors, refusal)), 500)}`);
  const vendorCode = codeOf(errors, refusal)?.match(/^[\w.-]{1,48}$/)?.[0];
  const facts = [status >= 300 && `HTTP ${status}`, vendorCode && `code ${vendorCode}`].filter(Boolean).join(", ");
  const says =
    rule.says ?? (fault === "auth" && !key ? "refused a call without a key" : SAYS[fault]) ?? "refused the request";
  return failure(fault, `${provider.label} ${says}${facts && ` (${facts})`}`, {
    statusCode: fault === "setup" ? undefined : status >= 400 ? status : fault === "server" ? 502 : 422,
    help: rule.help ?? helpFor(fault, link),
    vendorCode,
    waitMs: waitInBody(link, refusal) ?? retryAfterMs(headers, ctx.now(), fault) ?? rule.waitMs,
  });
}
