import { isUtf8 } from "node:buffer";
import sniff from "html-encoding-sniffer";

/** A reply's text, in the encoding that a browser would choose. Only HTML may declare one in its own body. */
export async function decodeBody(body: Buffer, contentType: string, isHtml: boolean): Promise<string> {
  const encoding = sniff(body, {
    xml: !isHtml,
    transportLayerEncodingLabel: /;\s*charset\s*=\s*["']?([^\s;,"']+)/i.exec(contentType)?.[1],
    defaultEncoding: isUtf8(body) ? "UTF-8" : "windows-1252",
  });
  // The other encodings' tables take longer to load than a page takes to read.
  if (encoding === "UTF-8") return new TextDecoder().decode(body);
  const { legacyHookDecode } = await import("@exodus/bytes/encoding.js");
  return legacyHookDecode(body, encoding);
}
