import type { Media } from "./tasks.js";

/** The usual file names of what some provider takes. They only pick files out of a folder: the bytes decide. */
const EXTENSIONS: Record<Media["kind"], string[]> = {
  image: ["jpg", "jpeg", "png", "webp"],
  video: ["mp4", "mov", "m4v", "avi", "webm", "wmv"],
};

export const kindByExtension = (name: string): Media["kind"] | undefined =>
  (["image", "video"] as const).find((kind) => EXTENSIONS[kind].some((end) => name.toLowerCase().endsWith(`.${end}`)));
