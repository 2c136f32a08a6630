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
