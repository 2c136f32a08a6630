import type { Adapter } from "../../generated/providers/local.js";
import { readPage } from "../web/read.js";

export default {
  read: (request, web) => readPage(web, request),

  crawl: {
    async create(request, web, call) {
      const { crawlSite } = await import("../web/crawl/crawl.js");
      return { status: "done", result: await crawlSite(web, request, call) };
    },
  },

  map: async (request, web, call) => (await import("../web/crawl/map.js")).mapSite(web, request, call),
} satisfies Adapter;
