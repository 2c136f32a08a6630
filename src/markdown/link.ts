/** A Markdown link that no title or address can break out of. */
export function markdownLink(text: string, url: string): string {
  const needsBrackets = /[\s<>]/.test(url) || url.split("(").length !== url.split(")").length;
  const target = needsBrackets ? `<${url.replace(/[\s<>]/g, encodeURIComponent)}>` : url;
  return `[${text.replace(/[[\]\\]/g, "\\$&")}](${target})`;
}
