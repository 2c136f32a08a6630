import type { Adapter } from "../../../generated/providers/zai.js";
import { quota } from "./quota.js";
import { vision } from "./vision.js";
import { read, search } from "./web.js";
import { zread } from "./zread.js";

export default { search, read, ...zread, vision, quota, check: quota } satisfies Adapter;
