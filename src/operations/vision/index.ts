import type { Operation } from "../invoke.js";
import { look } from "./look.js";

export const analyze: Operation<"vision analyze"> = ({ source, prompt }, ctx) =>
  look(ctx, "vision.interpret-image", [source], { prompt });

export const uiToCode: Operation<"vision ui-to-code"> = ({ source, prompt, output }, ctx) =>
  look(ctx, "vision.ui-artifact", [source], { prompt, detail: output });

export const extractText: Operation<"vision extract-text"> = ({ source, prompt, language }, ctx) =>
  look(ctx, "vision.extract-text", [source], { prompt, detail: language });

export const diagnoseError: Operation<"vision diagnose-error"> = ({ source, prompt, context }, ctx) =>
  look(ctx, "vision.diagnose-error", [source], { prompt, detail: context });

export const diagram: Operation<"vision diagram"> = ({ source, prompt, type }, ctx) =>
  look(ctx, "vision.diagram", [source], { prompt, detail: type });

export const chart: Operation<"vision chart"> = ({ source, prompt, focus }, ctx) =>
  look(ctx, "vision.chart", [source], { prompt, detail: focus });

export const diff: Operation<"vision diff"> = ({ expected, actual, prompt }, ctx) =>
  look(ctx, "vision.diff", [expected, actual], { prompt });

export const video: Operation<"vision video"> = ({ source, prompt }, ctx) =>
  look(ctx, "vision.video", [source], { prompt });
