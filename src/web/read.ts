// The `read` task of the `local` provider.
import { rawGist } from "../core/gist.js";
import type { Page, ReadRequest } from "../core/tasks.js";
import type { Web } from "../transport/web.js";
import { fetchDocument } from "./document.js";

/** Where a file shown on GitHub is served as itself. */
function rawBlob({ hostname, pathname }: URL): string | undefined {
  const [, repository, file] = /^\/([^/]+\/[^/]+)\/blob\/([^/]+\/.+)$/.exec(pathname) ?? [];
  const isGitHub = hostname === "github.com" || hostname === "www.github.com";
  return isGitHub && file ? `https://raw.githubusercontent.com/${repository}/${file}` : undefined;
}

export async function readPage(web: Web, request: ReadRequest): Promise<Page> {
  const url = new URL(request.url);
  const raw = rawBlob(url) ?? rawGist(url.href);
  // A site's own Markdown may use GitHub's extensions.
  const document = await fetchDocument(web, raw ? new URL(raw) : url, { preferHtml: request.noGfm });
  return document.page(request);
}
