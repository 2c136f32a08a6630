import type { Adapter } from "../../../generated/providers/zai.js";
import type { components } from "../../../generated/wire/zai.openapi.js";
import type { Media } from "../../core/tasks.js";
import { planOrBalance } from "./billing.js";

type Schemas = components["schemas"];

const partFor = ({ kind, url }: Media): Schemas["Part"] =>
  kind === "video" ? { type: "video_url", video_url: { url } } : { type: "image_url", image_url: { url } };

export const vision: Adapter["vision"] = async ({ instruction, prompt, media }, api, call) => {
  const request: Schemas["ChatRequest"] = {
    model: String(call.setting("model")),
    messages: [
      ...(instruction ? [{ role: "system", content: instruction } as const] : []),
      { role: "user", content: [...media.map(partFor), { type: "text", text: prompt }] },
    ],
    thinking: { type: "enabled" },
    stream: false,
    temperature: Number(call.setting("temperature")),
    top_p: Number(call.setting("topP")),
    max_tokens: Math.trunc(Number(call.setting("maxTokens"))),
  };
  const { choices } = await planOrBalance(call, {
    kind: "model",
    plan: () => api.coding.chat(request),
    standard: () => api.standard.chat(request),
  });
  const [choice] = choices;
  if (choice?.finish_reason === "length") call.notice("⚠ zai: the answer was cut short; raise Z_AI_MAX_TOKENS");
  // Leading spaces may be the indentation of extracted code.
  return choice?.message.content?.replace(/^\n+/, "");
};
