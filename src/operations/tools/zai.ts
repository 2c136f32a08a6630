// Raw tools are Z.AI's alone, so there is no selection and no fallback.
import type { CapabilityId } from "../../../generated/ids.js";
import type { Api } from "../../../generated/providers/zai.js";
import type { Context } from "../../core/context.js";
import type { McpClient, Provider } from "../../core/contract.js";
import { baseUrlsOf } from "../../engine/base-url.js";
import { whyNot } from "../../engine/select.js";
import { type Candidate, candidateFor, findProvider } from "../../engine/setup.js";
import { configOf } from "../../store/config.js";

export const ZAI = findProvider("zai") as Provider;

export const serversUrl = ({ env }: Pick<Context, "env">): string => baseUrlsOf(env, ZAI).mcp as string;

/** Throws if there is no key. The capability decides where a call is counted; `diagnostics` is not. */
export async function zaiFor(ctx: Context, capability: CapabilityId = "diagnostics"): Promise<Candidate> {
  const candidate = candidateFor(ctx, await configOf(ctx), ZAI, capability);
  if (!candidate) throw whyNot(ZAI, capability);
  return candidate;
}

export async function withServers<T>(
  ctx: Context,
  candidate: Candidate,
  work: (client: McpClient) => Promise<T>,
): Promise<T> {
  const { attempt } = await import("../../engine/attempt.js");
  return attempt(ctx, candidate, {}, ({ api }) => work((api as Api).mcp));
}
