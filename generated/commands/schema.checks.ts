// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkSchema: (value: unknown) => boolean = (() => {
  const External = [/(^name$)/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false))) && (value.name === undefined || (!("name" in value) || (typeof value.name === "string" && External[1].test(value.name)))))));
  return check_0;
})();
