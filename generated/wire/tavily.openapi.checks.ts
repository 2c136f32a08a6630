// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkSearch: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("results" in value && (Array.isArray(value.results) && value.results.every((unique_0, index) => (((typeof unique_0 === "object" && unique_0 !== null && !(Array.isArray(unique_0))) && ("url" in unique_0 && (((typeof unique_0.url === "string" && (unique_0.title === undefined || (!("title" in unique_0) || (typeof unique_0.title === "string" || unique_0.title === null)))) && (unique_0.content === undefined || (!("content" in unique_0) || (typeof unique_0.content === "string" || unique_0.content === null)))) && (unique_0.published_date === undefined || (!("published_date" in unique_0) || (typeof unique_0.published_date === "string" || unique_0.published_date === null))))))))))));
  return check_0;
})();

export const checkExtract: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("results" in value && (Array.isArray(value.results) && value.results.every((unique_0, index) => (((typeof unique_0 === "object" && unique_0 !== null && !(Array.isArray(unique_0))) && ("url" in unique_0 && (((typeof unique_0.url === "string" && (unique_0.title === undefined || (!("title" in unique_0) || (typeof unique_0.title === "string" || unique_0.title === null)))) && (unique_0.raw_content === undefined || (!("raw_content" in unique_0) || (typeof unique_0.raw_content === "string" || unique_0.raw_content === null)))) && (unique_0.images === undefined || (!("images" in unique_0) || ((Array.isArray(unique_0.images) || unique_0.images === null) && (!(Array.isArray(unique_0.images)) || unique_0.images.every((unique_1, index) => (typeof unique_1 === "string")))))))))))))));
  return check_0;
})();

export const checkCrawl: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("results" in value && (Array.isArray(value.results) && value.results.every((unique_0, index) => (((typeof unique_0 === "object" && unique_0 !== null && !(Array.isArray(unique_0))) && ("url" in unique_0 && (((typeof unique_0.url === "string" && (unique_0.title === undefined || (!("title" in unique_0) || (typeof unique_0.title === "string" || unique_0.title === null)))) && (unique_0.raw_content === undefined || (!("raw_content" in unique_0) || (typeof unique_0.raw_content === "string" || unique_0.raw_content === null)))) && (unique_0.images === undefined || (!("images" in unique_0) || ((Array.isArray(unique_0.images) || unique_0.images === null) && (!(Array.isArray(unique_0.images)) || unique_0.images.every((unique_1, index) => (typeof unique_1 === "string")))))))))))))));
  return check_0;
})();

export const checkMap: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("results" in value && (Array.isArray(value.results) && value.results.every((unique_0, index) => (typeof unique_0 === "string"))))));
  return check_0;
})();

export const checkStartResearch: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("request_id" in value && typeof value.request_id === "string")));
  return check_0;
})();

export const checkGetResearch: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("status" in value && ((typeof value.status === "string" && (value.content === undefined || (!("content" in value) || (typeof value.content === "string" || value.content === null)))) && (value.sources === undefined || (!("sources" in value) || ((Array.isArray(value.sources) || value.sources === null) && (!(Array.isArray(value.sources)) || value.sources.every((unique_0, index) => ((((typeof unique_0 === "object" && unique_0 !== null && !(Array.isArray(unique_0))) || unique_0 === null) && (!((typeof unique_0 === "object" && unique_0 !== null && !(Array.isArray(unique_0)))) || ((unique_0.title === undefined || (!("title" in unique_0) || (typeof unique_0.title === "string" || unique_0.title === null))) && (unique_0.url === undefined || (!("url" in unique_0) || (typeof unique_0.url === "string" || unique_0.url === null))))))))))))))));
  return check_0;
})();

export const checkUsage: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("key" in value && (((typeof value.key === "object" && value.key !== null && !(Array.isArray(value.key))) && (((((((value.key.usage === undefined || (!("usage" in value.key) || (Number.isFinite(value.key.usage) || value.key.usage === null))) && (value.key.limit === undefined || (!("limit" in value.key) || (Number.isFinite(value.key.limit) || value.key.limit === null)))) && (value.key.search_usage === undefined || (!("search_usage" in value.key) || (Number.isFinite(value.key.search_usage) || value.key.search_usage === null)))) && (value.key.extract_usage === undefined || (!("extract_usage" in value.key) || (Number.isFinite(value.key.extract_usage) || value.key.extract_usage === null)))) && (value.key.crawl_usage === undefined || (!("crawl_usage" in value.key) || (Number.isFinite(value.key.crawl_usage) || value.key.crawl_usage === null)))) && (value.key.map_usage === undefined || (!("map_usage" in value.key) || (Number.isFinite(value.key.map_usage) || value.key.map_usage === null)))) && (value.key.research_usage === undefined || (!("research_usage" in value.key) || (Number.isFinite(value.key.research_usage) || value.key.research_usage === null))))) && (value.account === undefined || (!("account" in value) || (((typeof value.account === "object" && value.account !== null && !(Array.isArray(value.account))) || value.account === null) && (!((typeof value.account === "object" && value.account !== null && !(Array.isArray(value.account)))) || (((value.account.current_plan === undefined || (!("current_plan" in value.account) || (typeof value.account.current_plan === "string" || value.account.current_plan === null))) && (value.account.plan_usage === undefined || (!("plan_usage" in value.account) || (Number.isFinite(value.account.plan_usage) || value.account.plan_usage === null)))) && (value.account.plan_limit === undefined || (!("plan_limit" in value.account) || (Number.isFinite(value.account.plan_limit) || value.account.plan_limit === null))))))))))));
  return check_0;
})();
