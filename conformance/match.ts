import { inspect } from "node:util";
import { isRecord } from "../src/core/json.js";

/** Where `actual` departs from `wanted`. Objects may have more fields; lists must match in length; a RegExp matches text. */
export function mismatches(actual: unknown, wanted: unknown, path: string): string[] {
  const differs = [`${path} is ${inspect(actual, { maxStringLength: 300 })}, not ${inspect(wanted)}`];
  if (wanted instanceof RegExp) return typeof actual === "string" && wanted.test(actual) ? [] : differs;
  if (Array.isArray(wanted)) {
    if (!Array.isArray(actual) || actual.length !== wanted.length) return differs;
    return wanted.flatMap((item, index) => mismatches(actual[index], item, `${path}[${index}]`));
  }
  if (!isRecord(wanted)) return actual === wanted ? [] : differs;
  return isRecord(actual)
    ? Object.entries(wanted).flatMap(([name, item]) => mismatches(actual[name], item, `${path}.${name}`))
    : differs;
}
