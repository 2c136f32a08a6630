// Generated from specs/ by `npm run generate`. Do not edit.
import type { Tool, ToolTypes } from "../src/operations/tools/tool.js";

export const RAW_TOOLS: readonly Tool[] = [
  {
    server: "search",
    name: "web_search_prime",
    description: "Search the web",
    inputs: {
      type: "object",
      additionalProperties: false,
      required: ["search_query"],
      properties: {
        search_query: { type: "string", description: "What to look for; 70 characters at most is advised" },
        search_domain_filter: { type: "string", description: "Only results from this host" },
        search_recency_filter: {
          type: "string",
          enum: ["oneDay", "oneWeek", "oneMonth", "oneYear", "noLimit"],
          description: "Only results this recent",
        },
        content_size: { type: "string", enum: ["medium", "high"], description: "How much text each result carries" },
        location: { type: "string", enum: ["cn", "us"], description: "cn if left out; us means outside China" },
      },
    },
    outputs: {
      type: "array",
      items: {
        type: "object",
        required: ["link"],
        properties: {
          link: { type: "string" },
          title: { type: ["string", "null"] },
          content: { type: ["string", "null"] },
          media: { type: ["string", "null"] },
          publish_date: { type: ["string", "null"] },
        },
      },
    },
  },
  {
    server: "reader",
    name: "webReader",
    description: "Read a web page",
    inputs: {
      type: "object",
      additionalProperties: false,
      required: ["url"],
      properties: {
        url: { type: "string", description: "The page's address" },
        timeout: { type: "integer", description: "Seconds to wait for the page; 20 if left out" },
        no_cache: { type: "boolean", description: "Skip Z.AI's own cache" },
        return_format: { type: "string", enum: ["markdown", "text"], description: "markdown if left out" },
        retain_images: { type: "boolean", description: "Keep images; true if left out" },
        no_gfm: { type: "boolean", description: "Use no GitHub extensions to Markdown" },
        keep_img_data_url: { type: "boolean", description: "Keep images that are embedded as data: URLs" },
        with_images_summary: { type: "boolean", description: "List the page's images" },
        with_links_summary: { type: "boolean", description: "List the page's links" },
      },
    },
    outputs: {
      type: "object",
      properties: {
        content: { type: ["string", "null"] },
        url: { type: ["string", "null"] },
        title: { type: ["string", "null"] },
        links: {},
        images: {},
        metadata: {},
        external: {},
      },
    },
  },
  {
    server: "zread",
    name: "search_doc",
    description: "Search the pages that ZRead has written about a repository",
    inputs: {
      type: "object",
      additionalProperties: false,
      required: ["repo_name", "query"],
      properties: {
        repo_name: { type: "string", description: "A GitHub repository, as owner/name" },
        query: { type: "string", description: "What to look for" },
        language: { type: "string", enum: ["en", "zh"], description: "The language of the pages" },
      },
    },
    outputs: { type: "string" },
  },
  {
    server: "zread",
    name: "read_file",
    description: "Read one file of a repository",
    inputs: {
      type: "object",
      additionalProperties: false,
      required: ["repo_name", "file_path"],
      properties: {
        repo_name: { type: "string", description: "A GitHub repository, as owner/name" },
        file_path: { type: "string", description: "From the repository's root" },
      },
    },
    outputs: { type: "string" },
  },
  {
    server: "zread",
    name: "get_repo_structure",
    description: "List a directory of a repository",
    inputs: {
      type: "object",
      additionalProperties: false,
      required: ["repo_name"],
      properties: {
        repo_name: { type: "string", description: "A GitHub repository, as owner/name" },
        dir_path: { type: "string", description: "The root if left out" },
      },
    },
    outputs: { type: "string" },
  },
  {
    server: "vision",
    name: "ui_to_artifact",
    description: "Turn a picture of an interface into code",
    inputs: {
      type: "object",
      additionalProperties: false,
      required: ["image_source"],
      properties: {
        image_source: { type: "string", description: "A file's path or an http(s) URL" },
        prompt: { type: "string", description: "Your own question or instruction" },
        output_type: { type: "string", enum: ["code", "prompt", "spec", "description"], description: "What to make of the interface" },
      },
    },
    outputs: { type: "string" },
    vision: { subcommand: "ui-to-code", fields: { image_source: "source", prompt: "prompt", output_type: "output" } },
  },
  {
    server: "vision",
    name: "extract_text_from_screenshot",
    description: "Transcribe the text in an image",
    inputs: {
      type: "object",
      additionalProperties: false,
      required: ["image_source"],
      properties: {
        image_source: { type: "string", description: "A file's path or an http(s) URL" },
        prompt: { type: "string", description: "Your own question or instruction" },
        programming_language: { type: "string", description: "The programming language, if the text is code" },
      },
    },
    outputs: { type: "string" },
    vision: {
      subcommand: "extract-text",
      fields: { image_source: "source", prompt: "prompt", programming_language: "language" },
    },
  },
  {
    server: "vision",
    name: "diagnose_error_screenshot",
    description: "Explain the error in a screenshot, and how to fix it",
    inputs: {
      type: "object",
      additionalProperties: false,
      required: ["image_source"],
      properties: {
        image_source: { type: "string", description: "A file's path or an http(s) URL" },
        prompt: { type: "string", description: "Your own question or instruction" },
        context: { type: "string", description: "What was happening when the error appeared" },
      },
    },
    outputs: { type: "string" },
    vision: { subcommand: "diagnose-error", fields: { image_source: "source", prompt: "prompt", context: "context" } },
  },
  {
    server: "vision",
    name: "understand_technical_diagram",
    description: "Explain a technical diagram",
    inputs: {
      type: "object",
      additionalProperties: false,
      required: ["image_source"],
      properties: {
        image_source: { type: "string", description: "A file's path or an http(s) URL" },
        prompt: { type: "string", description: "Your own question or instruction" },
        diagram_type: { type: "string", description: "The kind of diagram, such as flowchart or sequence" },
      },
    },
    outputs: { type: "string" },
    vision: { subcommand: "diagram", fields: { image_source: "source", prompt: "prompt", diagram_type: "type" } },
  },
  {
    server: "vision",
    name: "analyze_data_visualization",
    description: "Read the figures and trends of a chart",
    inputs: {
      type: "object",
      additionalProperties: false,
      required: ["image_source"],
      properties: {
        image_source: { type: "string", description: "A file's path or an http(s) URL" },
        prompt: { type: "string", description: "Your own question or instruction" },
        analysis_focus: { type: "string", description: "What to concentrate on, such as trends or outliers" },
      },
    },
    outputs: { type: "string" },
    vision: { subcommand: "chart", fields: { image_source: "source", prompt: "prompt", analysis_focus: "focus" } },
  },
  {
    server: "vision",
    name: "ui_diff_check",
    description: "List the differences between two screenshots",
    inputs: {
      type: "object",
      additionalProperties: false,
      required: ["expected_image_source", "actual_image_source"],
      properties: {
        expected_image_source: { type: "string", description: "The reference image: a path or an http(s) URL" },
        actual_image_source: { type: "string", description: "The image to compare with it" },
        prompt: { type: "string", description: "Your own question or instruction" },
      },
    },
    outputs: { type: "string" },
    vision: {
      subcommand: "diff",
      fields: { expected_image_source: "expected", actual_image_source: "actual", prompt: "prompt" },
    },
  },
  {
    server: "vision",
    name: "analyze_image",
    description: "Describe an image, or answer a question about it",
    inputs: {
      type: "object",
      additionalProperties: false,
      required: ["image_source"],
      properties: {
        image_source: { type: "string", description: "A file's path or an http(s) URL" },
        prompt: { type: "string", description: "Your own question or instruction" },
      },
    },
    outputs: { type: "string" },
    vision: { subcommand: "analyze", fields: { image_source: "source", prompt: "prompt" } },
  },
  {
    server: "vision",
    name: "analyze_video",
    description: "Describe a video, or answer a question about it",
    inputs: {
      type: "object",
      additionalProperties: false,
      required: ["video_source"],
      properties: {
        video_source: { type: "string", description: "A file's path or an http(s) URL" },
        prompt: { type: "string", description: "Your own question or instruction" },
      },
    },
    outputs: { type: "string" },
    vision: { subcommand: "video", fields: { video_source: "source", prompt: "prompt" } },
  },
];

export const RAW_TOOL_TYPES: Record<string, ToolTypes> = {
  search_web_search_prime: {
    input: "{\n  /** What to look for; 70 characters at most is advised */\n  search_query: string;\n  /** Only results from this host */\n  search_domain_filter?: string;\n  /** Only results this recent */\n  search_recency_filter?: \"oneDay\" | \"oneWeek\" | \"oneMonth\" | \"oneYear\" | \"noLimit\";\n  /** How much text each result carries */\n  content_size?: \"medium\" | \"high\";\n  /** cn if left out; us means outside China */\n  location?: \"cn\" | \"us\";\n}",
    output: "{\n  link: string;\n  title?: string | null;\n  content?: string | null;\n  media?: string | null;\n  publish_date?: string | null;\n}[]",
  },
  reader_webReader: {
    input: "{\n  /** The page's address */\n  url: string;\n  /** Seconds to wait for the page; 20 if left out */\n  timeout?: number;\n  /** Skip Z.AI's own cache */\n  no_cache?: boolean;\n  /** markdown if left out */\n  return_format?: \"markdown\" | \"text\";\n  /** Keep images; true if left out */\n  retain_images?: boolean;\n  /** Use no GitHub extensions to Markdown */\n  no_gfm?: boolean;\n  /** Keep images that are embedded as data: URLs */\n  keep_img_data_url?: boolean;\n  /** List the page's images */\n  with_images_summary?: boolean;\n  /** List the page's links */\n  with_links_summary?: boolean;\n}",
    output: "{\n  content?: string | null;\n  url?: string | null;\n  title?: string | null;\n  links?: unknown;\n  images?: unknown;\n  metadata?: unknown;\n  external?: unknown;\n}",
  },
  zread_search_doc: {
    input: "{\n  /** A GitHub repository, as owner/name */\n  repo_name: string;\n  /** What to look for */\n  query: string;\n  /** The language of the pages */\n  language?: \"en\" | \"zh\";\n}",
    output: "string",
  },
  zread_read_file: {
    input: "{\n  /** A GitHub repository, as owner/name */\n  repo_name: string;\n  /** From the repository's root */\n  file_path: string;\n}",
    output: "string",
  },
  zread_get_repo_structure: {
    input: "{\n  /** A GitHub repository, as owner/name */\n  repo_name: string;\n  /** The root if left out */\n  dir_path?: string;\n}",
    output: "string",
  },
  vision_ui_to_artifact: {
    input: "{\n  /** A file's path or an http(s) URL */\n  image_source: string;\n  /** Your own question or instruction */\n  prompt?: string;\n  /** What to make of the interface */\n  output_type?: \"code\" | \"prompt\" | \"spec\" | \"description\";\n}",
    output: "string",
  },
  vision_extract_text_from_screenshot: {
    input: "{\n  /** A file's path or an http(s) URL */\n  image_source: string;\n  /** Your own question or instruction */\n  prompt?: string;\n  /** The programming language, if the text is code */\n  programming_language?: string;\n}",
    output: "string",
  },
  vision_diagnose_error_screenshot: {
    input: "{\n  /** A file's path or an http(s) URL */\n  image_source: string;\n  /** Your own question or instruction */\n  prompt?: string;\n  /** What was happening when the error appeared */\n  context?: string;\n}",
    output: "string",
  },
  vision_understand_technical_diagram: {
    input: "{\n  /** A file's path or an http(s) URL */\n  image_source: string;\n  /** Your own question or instruction */\n  prompt?: string;\n  /** The kind of diagram, such as flowchart or sequence */\n  diagram_type?: string;\n}",
    output: "string",
  },
  vision_analyze_data_visualization: {
    input: "{\n  /** A file's path or an http(s) URL */\n  image_source: string;\n  /** Your own question or instruction */\n  prompt?: string;\n  /** What to concentrate on, such as trends or outliers */\n  analysis_focus?: string;\n}",
    output: "string",
  },
  vision_ui_diff_check: {
    input: "{\n  /** The reference image: a path or an http(s) URL */\n  expected_image_source: string;\n  /** The image to compare with it */\n  actual_image_source: string;\n  /** Your own question or instruction */\n  prompt?: string;\n}",
    output: "string",
  },
  vision_analyze_image: {
    input: "{\n  /** A file's path or an http(s) URL */\n  image_source: string;\n  /** Your own question or instruction */\n  prompt?: string;\n}",
    output: "string",
  },
  vision_analyze_video: {
    input: "{\n  /** A file's path or an http(s) URL */\n  video_source: string;\n  /** Your own question or instruction */\n  prompt?: string;\n}",
    output: "string",
  },
};
