// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkRepository: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("default_branch" in value && typeof value.default_branch === "string")));
  return check_0;
})();

export const checkTree: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("tree" in value && ((value.truncated === undefined || (!("truncated" in value) || typeof value.truncated === "boolean")) && (Array.isArray(value.tree) && value.tree.every((unique_0, index) => (((typeof unique_0 === "object" && unique_0 !== null && !(Array.isArray(unique_0))) && ((("path" in unique_0 && "type" in unique_0) && "sha" in unique_0) && ((typeof unique_0.path === "string" && typeof unique_0.type === "string") && typeof unique_0.sha === "string"))))))))));
  return check_0;
})();

export const checkContents: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => (((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("type" in value && (((((typeof value.type === "string" && (value.size === undefined || (!("size" in value) || Number.isFinite(value.size)))) && (value.encoding === undefined || (!("encoding" in value) || (typeof value.encoding === "string" || value.encoding === null)))) && (value.content === undefined || (!("content" in value) || (typeof value.content === "string" || value.content === null)))) && (value.target === undefined || (!("target" in value) || (typeof value.target === "string" || value.target === null)))) && (value.submodule_git_url === undefined || (!("submodule_git_url" in value) || (typeof value.submodule_git_url === "string" || value.submodule_git_url === null)))))) || (Array.isArray(value) && value.every((unique_0, index) => (true)))));
  return check_0;
})();

export const checkSearchCode: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("items" in value && ((value.incomplete_results === undefined || (!("incomplete_results" in value) || typeof value.incomplete_results === "boolean")) && (Array.isArray(value.items) && value.items.every((unique_0, index) => (((typeof unique_0 === "object" && unique_0 !== null && !(Array.isArray(unique_0))) && ("path" in unique_0 && ((typeof unique_0.path === "string" && (unique_0.html_url === undefined || (!("html_url" in unique_0) || typeof unique_0.html_url === "string"))) && (unique_0.text_matches === undefined || (!("text_matches" in unique_0) || (Array.isArray(unique_0.text_matches) && unique_0.text_matches.every((unique_1, index) => (((typeof unique_1 === "object" && unique_1 !== null && !(Array.isArray(unique_1))) && ((unique_1.property === undefined || (!("property" in unique_1) || typeof unique_1.property === "string")) && (unique_1.fragment === undefined || (!("fragment" in unique_1) || typeof unique_1.fragment === "string")))))))))))))))))));
  return check_0;
})();

export const checkRateLimit: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("resources" in value && ((typeof value.resources === "object" && value.resources !== null && !(Array.isArray(value.resources))) && ((value.resources.core === undefined || (!("core" in value.resources) || ((typeof value.resources.core === "object" && value.resources.core !== null && !(Array.isArray(value.resources.core))) && ((((value.resources.core.limit === undefined || (!("limit" in value.resources.core) || Number.isFinite(value.resources.core.limit))) && (value.resources.core.used === undefined || (!("used" in value.resources.core) || Number.isFinite(value.resources.core.used)))) && (value.resources.core.remaining === undefined || (!("remaining" in value.resources.core) || Number.isFinite(value.resources.core.remaining)))) && (value.resources.core.reset === undefined || (!("reset" in value.resources.core) || Number.isFinite(value.resources.core.reset))))))) && (value.resources.code_search === undefined || (!("code_search" in value.resources) || ((typeof value.resources.code_search === "object" && value.resources.code_search !== null && !(Array.isArray(value.resources.code_search))) && ((((value.resources.code_search.limit === undefined || (!("limit" in value.resources.code_search) || Number.isFinite(value.resources.code_search.limit))) && (value.resources.code_search.used === undefined || (!("used" in value.resources.code_search) || Number.isFinite(value.resources.code_search.used)))) && (value.resources.code_search.remaining === undefined || (!("remaining" in value.resources.code_search) || Number.isFinite(value.resources.code_search.remaining)))) && (value.resources.code_search.reset === undefined || (!("reset" in value.resources.code_search) || Number.isFinite(value.resources.code_search.reset))))))))))));
  return check_0;
})();
