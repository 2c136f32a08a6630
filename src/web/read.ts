// The `read` task of the `local` provider.
import type { Page, ReadRequest } from "../core/tasks.js";
import type { Web } from "../transport/web.js";
import { fetchDocument } from "./document.js";

export async function readPage(web: Web, request: ReadRequest): Promise<Page> {
  const document = await fetchDocument(web, new URL(request.url));
  return document.page(request);
}
