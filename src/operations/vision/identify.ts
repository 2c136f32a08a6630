import { JPG } from "image-size/types/jpg";
import { PNG } from "image-size/types/png";
import { WEBP } from "image-size/types/webp";
import { quietly } from "../../store/files.js";

export interface Identity {
  /** The media type, if the bytes show one. */
  type?: string;
  width?: number;
  height?: number;
}

const IMAGES = { "image/png": PNG, "image/jpeg": JPG, "image/webp": WEBP };

/** The names under which providers know the types that file-type calls otherwise. */
const USUAL_NAMES: Record<string, string> = {
  "image/apng": "image/png",
  "video/vnd.avi": "video/x-msvideo",
  "video/x-ms-asf": "video/x-ms-wmv",
};

/** The images that providers take are known by their headers. Only other files pay for loading file-type, a tenth of a run. */
export async function identify(bytes: Buffer): Promise<Identity> {
  for (const [type, format] of Object.entries(IMAGES)) {
    const size = quietly(() => (format.validate(bytes) ? format.calculate(bytes) : undefined));
    if (size) return { type, width: size.width, height: size.height };
  }
  const { fileTypeFromBuffer } = await import("file-type/core");
  const mime = (await fileTypeFromBuffer(bytes).catch(() => undefined))?.mime;
  return { type: mime && (USUAL_NAMES[mime] ?? mime) };
}
