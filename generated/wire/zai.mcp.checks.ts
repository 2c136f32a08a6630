// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkWebSearchPrime: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => (Array.isArray(value) && value.every((unique_0, index) => (((typeof unique_0 === "object" && unique_0 !== null && !(Array.isArray(unique_0))) && ("link" in unique_0 && ((((typeof unique_0.link === "string" && (unique_0.title === undefined || (!("title" in unique_0) || (typeof unique_0.title === "string" || unique_0.title === null)))) && (unique_0.content === undefined || (!("content" in unique_0) || (typeof unique_0.content === "string" || unique_0.content === null)))) && (unique_0.media === undefined || (!("media" in unique_0) || (typeof unique_0.media === "string" || unique_0.media === null)))) && (unique_0.publish_date === undefined || (!("publish_date" in unique_0) || (typeof unique_0.publish_date === "string" || unique_0.publish_date === null))))))))));
  return check_0;
})();

export const checkWebReader: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (((((((value.content === undefined || (!("content" in value) || (typeof value.content === "string" || value.content === null))) && (value.url === undefined || (!("url" in value) || (typeof value.url === "string" || value.url === null)))) && (value.title === undefined || (!("title" in value) || (typeof value.title === "string" || value.title === null)))) && (value.links === undefined || (!("links" in value) || true))) && (value.images === undefined || (!("images" in value) || true))) && (value.metadata === undefined || (!("metadata" in value) || true))) && (value.external === undefined || (!("external" in value) || true)))));
  return check_0;
})();
