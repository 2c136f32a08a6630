import type { Adapter } from "../../../generated/providers/minimax.js";
import { failure } from "../../core/errors.js";
import { balance } from "../../core/quota-window.js";
import { planQuota } from "./quota.js";

export default {
  async search({ query }, api) {
    const { organic, base_resp } = await api.search({ q: query });
    if (!organic && !base_resp) throw failure("malformed", 'MiniMax sent a malformed reply: it has no "organic"');
    return (organic ?? []).map((hit) => ({ title: hit.title, url: hit.link, summary: hit.snippet, date: hit.date }));
  },

  // The API has no system prompt, so the instruction leads the one prompt that it takes.
  async vision({ instruction, prompt, media: [image] }, api) {
    return (await api.vlm({ prompt: `${instruction}\n\n${prompt}`, image_url: image?.url ?? "" })).content;
  },

  async quota(_, api, { keyKind }) {
    if (keyKind !== "payAsYouGo") return planQuota((await api.remains()).model_remains);
    return {
      plan: "pay as you go",
      ...balance("balance", "credits", Number((await api.balance()).available_amount)),
      warnings: ["The balance is in the account's currency, which MiniMax does not name."],
    };
  },

  check: (_, api, { keyKind }) => (keyKind === "payAsYouGo" ? api.balance() : api.remains()),
} satisfies Adapter;
