import type { QuotaFigures, QuotaRow, QuotaWindow } from "../../../generated/types.js";
import { bar, duration, wrap } from "./format.js";
import type { TextForms, View } from "./view.js";

function amount(value: number, unit: string): string {
  const figure = value.toLocaleString("en-US", {
    minimumFractionDigits: unit === "usd" ? 2 : 0,
    maximumFractionDigits: 2,
  });
  return unit === "usd" ? `$${figure}` : figure;
}

function windowLine(window: QuotaWindow, unit: string, { paint, now }: View): string {
  const { remainingPercent: percent, remaining, used, limit, resetsAt } = window;
  const noun = unit === "usd" ? "" : ` ${unit}`;
  const colour = percent === undefined || percent >= 70 ? paint.green : percent < 30 ? paint.red : paint.yellow;
  const gauge = percent === undefined ? "" : `${colour(bar(percent / 100))} ${`${percent}%`.padStart(5)}`;
  const left =
    remaining !== undefined && `${amount(remaining, unit)}${limit ? ` of ${amount(limit, unit)}` : ""}${noun} left`;
  const counts = left || (used !== undefined && `${amount(used, unit)}${noun} used`);
  const wait = resetsAt ? Date.parse(resetsAt) - now : 0;
  return (
    [gauge, counts, wait > 0 && paint.dim(`resets in ${duration(wait)}`)].filter(Boolean).join("  ") ||
    paint.dim("no limit is reported")
  );
}

function figureLines({ categories, warnings = [] }: QuotaFigures, view: View): string[] {
  const windows = categories.flatMap(({ name, unit, current, weekly }) => [
    { label: name, text: windowLine(current, unit, view) },
    ...(weekly ? [{ label: `${name}, week`, text: windowLine(weekly, unit, view) }] : []),
  ]);
  const width = Math.max(10, ...windows.map(({ label }) => label.length));
  return [
    ...windows.map(({ label, text }) => `  ${label.padEnd(width)}  ${text}`),
    ...warnings.map((warning) => view.paint.dim(wrap(warning, "  ", view.width))),
  ];
}

function rowText(row: QuotaRow, effective: string, view: View): string {
  const { paint, now, width } = view;
  const heading = (...facts: (string | false | undefined)[]): string =>
    `${paint.bold(row.provider)}  ${paint.dim([...facts, row.provider === effective && "serves searches"].filter(Boolean).join(" · "))}`.trimEnd();
  if (row.status === "error")
    return [
      heading(),
      paint.red(wrap(`✗ ${row.error.message}`, "  ", width)),
      wrap(row.error.help ?? "", "    ", width),
    ]
      .join("\n")
      .trimEnd();
  if (row.status === "none") {
    return heading(
      row.reason === "no-capability"
        ? "reports no quota"
        : `no figures until its first search, or \`quota --provider ${row.provider}\``,
    );
  }
  const { source, observedAt } = row.quotaSource;
  return [
    heading(row.plan && `${row.plan} plan`, source === "live" ? "live" : `as of ${duration(now - observedAt)} ago`),
    ...figureLines(row, view),
  ].join("\n");
}

export default {
  quota: ({ providers, effectiveProvider }, view) =>
    view.mode === "tty" ? providers.map((row) => rowText(row, effectiveProvider, view)).join("\n\n") : undefined,
} satisfies TextForms;
