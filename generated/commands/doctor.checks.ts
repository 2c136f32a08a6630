// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkDoctor: (value: unknown) => boolean = (() => {
  const External = [/(^noTools$)/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false))) && (value.noTools === undefined || (!("noTools" in value) || typeof value.noTools === "boolean")))));
  return check_0;
})();
