// The trial of each gated mapping: a picture in `pictures/`, and what a right answer about it must hold.
// No pattern is satisfied by the prompt's own words, so an answer has to come from the picture.
import { readFileSync } from "node:fs";
import type { VisionCapability } from "../src/operations/vision/prompts.js";

export interface Mapping {
  capability: VisionCapability;
  /** The input of `vision`, less its source. */
  input: Record<string, string>;
  /** By id: patterns that must all be found. */
  assertions: Record<string, RegExp[]>;
}

/** One arrow, from its source to its target, however the model sets the names in Markdown. */
const arrow = (from: string, to: string): RegExp => new RegExp(`${from}\\W{0,6}(->|→)\\W{0,6}${to}`, "i");

export const MAPPINGS: Record<string, Mapping> = {
  "ui-artifact": {
    capability: "vision.ui-artifact",
    input: { subcommand: "ui-to-code" },
    assertions: {
      "is-markup": [/<input/i, /<button|type=["']submit/i],
      "has-heading": [/Harbour Pass/],
      "has-both-fields": [/Email/, /Berth number/i],
      "has-checkbox": [/type=["']checkbox/i, /Remember this boat/i],
      "has-button-label": [/Come aboard/i],
    },
  },
  "extract-text": {
    capability: "vision.extract-text",
    input: { subcommand: "extract-text", language: "Python" },
    assertions: {
      "keeps-symbols": [/def tide_height\(hour\):/, /swell = 4\.75 \* cos\(hour \/ 2\)/],
      "keeps-words": [/slack water at Kelp Point/],
      "keeps-order": [/tide_height.+4\.75.+Kelp Point.+return swell \+ 318/s],
      "keeps-indentation": [/^[ \t]+return swell/m],
    },
  },
  "diagnose-error": {
    capability: "vision.diagnose-error",
    input: { subcommand: "diagnose-error", context: "the first run on a new laptop" },
    assertions: {
      "quotes-error": [/ModuleNotFoundError/, /tidewatch/],
      "locates-error": [/ferry\.py/, /\b27\b/],
      "offers-fix": [/\binstall\b.{0,40}tidewatch/i],
    },
  },
  diagram: {
    capability: "vision.diagram",
    input: { subcommand: "diagram", type: "data flow" },
    assertions: {
      "names-nodes": [/Buoy/, /Relay/, /Archive/, /Siren/],
      "follows-arrows": [arrow("Buoy", "Relay"), arrow("Relay", "Archive"), arrow("Relay", "Siren")],
      "labels-arrows": [/Relay.{0,20}readings/i, /Archive.{0,20}hourly/i, /Siren.{0,20}storm/i],
    },
  },
  chart: {
    capability: "vision.chart",
    input: { subcommand: "chart", focus: "the extremes" },
    assertions: {
      "names-chart": [/\b(bar|column)\b/i, /Ferry crossings/i],
      "reads-axes": [/\bMonths?\b/i, /Trips per week/i],
      "reads-values": [/March\D{1,20}30\b/, /April\D{1,20}50\b/, /May\D{1,20}73\b/, /June\D{1,20}17\b/],
      "finds-peak": [/(highest|peak|maximum).{0,80}\bMay\b|\bMay\b.{0,80}(highest|peak|maximum)/i],
    },
  },
};

export const pictureOf = (name: string): Buffer => readFileSync(new URL(`pictures/${name}.png`, import.meta.url));

export const judge = ({ assertions }: Mapping, answer: string): { id: string; passed: boolean }[] =>
  Object.entries(assertions).map(([id, patterns]) => ({ id, passed: patterns.every((wanted) => wanted.test(answer)) }));
