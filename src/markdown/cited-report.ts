import type { Research } from "../core/tasks.js";
import { replaceMarkers } from "./citations.js";

export type FoundSource = Research["sources"][number] & {
  /** The number by which the report's markers cite it. */
  id?: number | string | null;
};

/** `[3]`, `[web:3]` and lists such as `[3, 5]`, but not the text of a link. */
const MARKER = /\[((?:web:)?\d{1,4}(?:, ?(?:web:)?\d{1,4}){0,50})\](?!\()/g;

/** Lists each source once, and makes every marker the place of its source in that list. */
export function citedReport(report: string, found: FoundSource[]): Research {
  const sources: Research["sources"] = [];
  const placeOfUrl = new Map<unknown, number>();
  const placeOfId = new Map<string, number>();
  for (const { id, title, url } of found) {
    const place = placeOfUrl.get(url) ?? sources.push({ title, url });
    if (url) placeOfUrl.set(url, place);
    if (!placeOfId.has(String(id))) placeOfId.set(String(id), place);
  }
  const renumber = (marker: string, list: string): string => {
    const ids = list.match(/\d+/g) ?? [];
    const mayCite = (id: string): boolean => placeOfId.has(id) || Number(id) <= sources.length;
    // A year, or an interval such as [0, 1], is no citation.
    if (!list.includes("web:") && !ids.every((id) => id !== "0" && mayCite(id))) return marker;
    // A marker with no source goes, or it would point at another's.
    return ids.map((id) => (placeOfId.has(id) ? `[${placeOfId.get(id)}]` : "")).join("");
  };
  return { report: replaceMarkers(report, MARKER, renumber), sources };
}
