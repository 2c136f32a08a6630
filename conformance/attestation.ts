// What a live run leaves behind, and the revisions that it vouches for.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { CapabilityId } from "../generated/ids.js";
import type { Provider } from "../src/core/contract.js";
import { sha256 } from "../src/core/hash.js";
import { BRIEFS, wordingFor } from "../src/operations/vision/prompts.js";
import { indentedJson, readJson } from "../src/store/files.js";
import { MAPPINGS, pictureOf } from "./mappings.js";

const ROOT = fileURLToPath(new URL("../", import.meta.url));
export const ATTESTATIONS = join(ROOT, "conformance", "attestations");

type Subject = Pick<Provider, "services"> & { id: string };

export interface Assertion {
  id: string;
  passed: boolean;
}

/** What was tested. An attestation lapses when any of these changes. */
export interface Binding {
  provider: string;
  operation: string;
  /** Of the provider's contracts, descriptor and normalizer. */
  implementationId: string;
  /** For a gated mapping: of its picture, input and assertions. */
  fixtureVersion?: string;
  /** For a gated mapping: of the words that it sends. */
  mappingRevision?: string;
}

/** It holds no key, request or answer: only a digest of the answers. */
export interface Attestation extends Binding {
  schemaVersion: 1;
  testedAt: string;
  resultDigest: string;
  assertions: Assertion[];
  /** The base URL was overridden, so this was not the vendor's service. */
  rehearsal?: true;
}

export interface Verdict {
  offline: "pass" | "fail";
  /** Not run if the offline cases fail. */
  live?: "pass" | "fail";
  attestation?: Attestation;
}

const revisionOf = (parts: unknown[]): string =>
  sha256(JSON.stringify(parts, (_, part) => (part instanceof RegExp ? String(part) : part))).slice(0, 16);

function filesUnder(folder: string): string[] {
  if (!existsSync(join(ROOT, folder))) return [];
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
  return names.filter((name) => /\.(ts|json)$/.test(name)).map((name) => `${folder}/${name.replaceAll("\\", "/")}`);
}

function implementationOf({ id, services }: Subject): string {
  const contracts = Object.values(services).map(({ spec }) => `specs/${spec}`);
  const files = [
    // With no contract, the provider's work is done by our own reader and crawler.
    ...(contracts.length > 0 ? contracts : filesUnder("src/web")),
    `specs/providers/${id}.ts`,
    `src/providers/${id}.ts`,
    ...filesUnder(`src/providers/${id}`),
  ].map((file) => join(ROOT, file));
  return revisionOf(
    files
      .filter(existsSync)
      .map((file) => sha256(readFileSync(file)))
      .sort(),
  );
}

function mappingOf(capability: CapabilityId): Pick<Binding, "fixtureVersion" | "mappingRevision"> {
  const [name, mapping] = Object.entries(MAPPINGS).find(([, each]) => each.capability === capability) ?? [];
  if (!name || !mapping) throw new Error(`${capability} is gated, but conformance/mappings.ts has no trial for it`);
  const details = Object.keys(BRIEFS[mapping.capability].variants ?? { DETAIL: "" });
  const wishes = [{}, ...details.map((detail) => ({ prompt: "PROMPT", detail }))];
  return {
    fixtureVersion: revisionOf([sha256(pictureOf(name)), mapping]),
    mappingRevision: revisionOf(wishes.map((each) => wordingFor(mapping.capability, each))),
  };
}

export const bindingOf = (provider: Subject, capability: CapabilityId, gated?: boolean): Binding => ({
  provider: provider.id,
  operation: capability,
  implementationId: implementationOf(provider),
  ...(gated && mappingOf(capability)),
});

const pathOf = (folder: string, { provider, operation }: Binding): string =>
  join(folder, `${provider}.${operation}.json`);

export function saveVerdict(folder: string, binding: Binding, verdict: Verdict): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(pathOf(folder, binding), indentedJson(verdict));
  return pathOf(folder, binding);
}

/** Whether the folder holds an offline pass, a live pass and an attestation of exactly this. */
export function isAttested(folder: string, binding: Binding): boolean {
  const { offline, live, attestation } = (readJson(pathOf(folder, binding)) ?? {}) as Partial<Verdict>;
  if (offline !== "pass" || live !== "pass" || attestation?.schemaVersion !== 1) return false;
  const { assertions } = attestation;
  return (
    Object.entries(binding).every(([field, value]) => attestation[field as keyof Binding] === value) &&
    Array.isArray(assertions) &&
    assertions.length > 0 &&
    assertions.every(({ passed }) => passed === true)
  );
}

/** The files in a folder whose run was against a stand-in. */
export const rehearsalsIn = (folder: string): string[] =>
  (existsSync(folder) ? readdirSync(folder) : []).filter(
    (name) => (readJson(join(folder, name)) as Verdict | undefined)?.attestation?.rehearsal,
  );
