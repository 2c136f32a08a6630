declare module "html-encoding-sniffer" {
  /** The name of the encoding that a browser would choose. */
  export default function sniff(
    bytes: Uint8Array,
    options: { xml?: boolean; transportLayerEncodingLabel?: string; defaultEncoding?: string },
  ): string;
}
