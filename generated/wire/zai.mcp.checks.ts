// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkWebSearchPrime: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => (Array.isArray(value) && value.every((unique_0, index) => (((typeof unique_0 === "object" && unique_0 !== null && !(Array.isArray(unique_0))) && ("link" in unique_0 && ((((typeof unique_0.link === "string" && (unique_0.title === undefined || (!("title" in unique_0) || (typeof unique_0.title === "string" || unique_0.title === null)))) && (unique_0.content === undefined || (!("content" in unique_0) || (typeof unique_0.content === "string" || unique_0.content === null)))) && (unique_0.media === undefined || (!("media" in unique_0) || (typeof unique_0.media === "string" || unique_0.media === null)))) && (unique_0.publish_date === undefined || (!("publish_date" in unique_0) || (typeof unique_0.publish_date === "string" || unique_0.publish_date === null))))))))));
  return check_0;
})();
