import type { Adapter } from "../../../generated/providers/zai.js";
import { quota } from "./quota.js";
import { vision } from "./vision.js";
import { read, search } from "./web.js";

export default { search, read, vision, quota, check: quota } satisfies Adapter;
