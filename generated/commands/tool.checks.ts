// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkTool: (value: unknown) => boolean = (() => {
  const External = [/(^name$|^noVision$)/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (("name" in value && Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false)))) && ((typeof value.name === "string" && External[1].test(value.name)) && (value.noVision === undefined || (!("noVision" in value) || typeof value.noVision === "boolean"))))));
  return check_0;
})();
