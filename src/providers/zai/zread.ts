import type { Adapter } from "../../../generated/providers/zai.js";
import { isWrongKindOfKey } from "./billing.js";
import { excerptsIn, fileIn, listingIn } from "./zread-text.js";

/** ZRead has no standard route. Such a key still works for everything else, so Z.AI must not cool down. */
function planOnly(error: unknown): never {
  if (!isWrongKindOfKey(error)) throw error;
  throw error.with({
    fault: "request",
    message: "Z.AI explores repositories only for a Coding Plan key",
    help: "Use GitHub: `scoutline config set routing.repository-exploration github`.",
  });
}

export const zread: Pick<Adapter, "repoSearch" | "repoRead" | "repoList"> = {
  repoSearch: ({ repository, query, language }, api) =>
    api.mcp.searchDoc({ repo_name: repository, query, language }).then(excerptsIn, planOnly),

  repoRead: ({ repository, path }, api) =>
    api.mcp.readFile({ repo_name: repository, file_path: path }).then(fileIn, planOnly),

  repoList: ({ repository, path }, api) =>
    api.mcp
      .getRepoStructure({ repo_name: repository, dir_path: path || undefined })
      .then((text) => listingIn(text, path), planOnly),
};
