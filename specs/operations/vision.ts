import Type, { type TProperties } from "typebox";
import { type CommandSpec, choice, type OperationSpec, requiredText, text } from "../command.js";
import batch from "../vision-batch.js";

const prompt = text("Your own question or instruction");
const output = Type.String({ description: "The model's answer" });

const onOneSource = (
  capability: OperationSpec["capability"],
  summary: string,
  example: string,
  flags?: TProperties,
): OperationSpec => ({
  summary,
  examples: [`vision ${example}`],
  capability,
  operands: ["<source>", "[prompt]"],
  input: { source: requiredText("A file's path or an http(s) URL"), prompt, ...flags },
  output,
});

export default {
  order: 70,
  forAgents: true,
  summary: "Ask about an image or a video",
  about:
    "A source is a file or an http(s) URL. Only what its bytes show to be an image or a video is uploaded, and no answer is cached.",
  subcommands: {
    analyze: onOneSource(
      "vision.interpret-image",
      "Describe an image, or answer a question about it",
      'analyze photo.jpg "Which bird is this?"',
    ),
    "ui-to-code": onOneSource(
      "vision.ui-artifact",
      "Turn a picture of an interface into code",
      'ui-to-code mockup.png "React with Tailwind"',
      {
        output: choice(["code", "prompt", "spec", "description"], "What to make of the interface", { default: "code" }),
      },
    ),
    "extract-text": onOneSource(
      "vision.extract-text",
      "Transcribe the text in an image",
      "extract-text editor.png --language python",
      {
        language: text("The programming language, if the text is code", { placeholder: "NAME" }),
      },
    ),
    "diagnose-error": onOneSource(
      "vision.diagnose-error",
      "Explain the error in a screenshot, and how to fix it",
      'diagnose-error terminal.png --context "during npm install"',
      {
        context: text("What was happening when the error appeared"),
      },
    ),
    diagram: onOneSource("vision.diagram", "Explain a technical diagram", "diagram checkout.png --type sequence", {
      type: text("The kind of diagram, such as flowchart or sequence", { placeholder: "KIND" }),
    }),
    chart: onOneSource("vision.chart", "Read the figures and trends of a chart", "chart latency.png --focus outliers", {
      focus: text("What to concentrate on, such as trends or outliers"),
    }),
    diff: {
      summary: "List the differences between two screenshots",
      examples: ["vision diff design.png build.png"],
      capability: "vision.diff",
      operands: ["<expected>", "<actual>", "[prompt]"],
      input: {
        expected: requiredText("The reference image: a path or an http(s) URL"),
        actual: requiredText("The image to compare with it"),
        prompt,
      },
      output,
    },
    video: onOneSource(
      "vision.video",
      "Describe a video, or answer a question about it",
      'video repro.mp4 "When does the dialog close?"',
    ),
    batch,
  },
} satisfies CommandSpec;
