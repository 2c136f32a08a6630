import { isUtf8 } from "node:buffer";
import sniff from "html-encoding-sniffer";

/** The sniffer reads 1,024 bytes, and a browser also heeds a declaration that comes later. */
const fromDeclaration = (body: Buffer): Buffer => body.subarray(Math.max(0, body.indexOf("charset") - 200));

/** A reply's text, in the encoding that a browser would choose. Only HTML may declare one in its own body. */
export async function decodeBody(body: Buffer, contentType: string, isHtml: boolean): Promise<string> {
  const encoding = sniff(body, {
    xml: !isHtml,
    transportLayerEncodingLabel: /;\s*charset\s*=\s*["']?([^\s;,"']+)/i.exec(contentType)?.[1],
    defaultEncoding: isUtf8(body)
      ? "UTF-8"
      : sniff(fromDeclaration(body), { xml: !isHtml, defaultEncoding: "windows-1252" }),
  });
  // The other encodings' tables take longer to load than a page takes to read.
  if (encoding === "UTF-8") return new TextDecoder().decode(body);
  const { legacyHookDecode } = await import("@exodus/bytes/encoding.js");
  return legacyHookDecode(body, encoding);
}
