// Z.AI's vision tools, under the vendor's names. No server has them: each is one of our `vision` subcommands.

const image = { image_source: "source", prompt: "prompt" };

/** `fields` gives, for each of the tool's arguments, the subcommand's input field. */
export const visionTools: Record<string, { subcommand: string; fields: Record<string, string> }> = {
  ui_to_artifact: { subcommand: "ui-to-code", fields: { ...image, output_type: "output" } },
  extract_text_from_screenshot: { subcommand: "extract-text", fields: { ...image, programming_language: "language" } },
  diagnose_error_screenshot: { subcommand: "diagnose-error", fields: { ...image, context: "context" } },
  understand_technical_diagram: { subcommand: "diagram", fields: { ...image, diagram_type: "type" } },
  analyze_data_visualization: { subcommand: "chart", fields: { ...image, analysis_focus: "focus" } },
  ui_diff_check: {
    subcommand: "diff",
    fields: { expected_image_source: "expected", actual_image_source: "actual", prompt: "prompt" },
  },
  analyze_image: { subcommand: "analyze", fields: image },
  analyze_video: { subcommand: "video", fields: { video_source: "source", prompt: "prompt" } },
};
