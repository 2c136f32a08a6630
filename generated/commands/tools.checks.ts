// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkTools: (value: unknown) => boolean = (() => {
  const External = [/(^filter$|^full$|^typescript$|^noVision$)/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false))) && ((((value.filter === undefined || (!("filter" in value) || (typeof value.filter === "string" && External[1].test(value.filter)))) && (value.full === undefined || (!("full" in value) || typeof value.full === "boolean"))) && (value.typescript === undefined || (!("typescript" in value) || typeof value.typescript === "boolean"))) && (value.noVision === undefined || (!("noVision" in value) || typeof value.noVision === "boolean"))))));
  return check_0;
})();
