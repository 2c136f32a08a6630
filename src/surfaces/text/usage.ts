import { plural } from "../../core/text.js";
import { columns } from "./format.js";
import type { TextForms } from "./view.js";

const HEAD = ["provider", "capability", "attempts", "first-tries", "est-units", "exact-units", "unknown"];

export default {
  usage({ windowDays, providers, unitNote }) {
    const period = `the last ${plural(windowDays, "day")} (UTC)`;
    const rows = providers.flatMap(({ provider, capabilities }) =>
      capabilities.map(
        ({ capabilityId, counters: { attempts, firstTries, estimateUnits, exactUnits, unknownCount } }) => [
          ...[provider, capabilityId],
          ...[attempts, firstTries, estimateUnits, exactUnits, unknownCount],
        ],
      ),
    );
    return rows.length > 0
      ? [`Usage in ${period}`, "", ...columns([HEAD, ...rows]), "", unitNote].join("\n")
      : `No calls in ${period}.`;
  },
} satisfies TextForms;
