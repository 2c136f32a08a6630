import type { Adapter } from "../../generated/providers/local.js";
import { readPage } from "../web/read.js";

export default {
  read: (request, web) => readPage(web, request),
} satisfies Adapter;
