// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkUsage: (value: unknown) => boolean = (() => {
  const External = [/(^days$)/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false))) && (value.days === undefined || (!("days" in value) || (Number.isInteger(value.days) && (!((Number.isFinite(value.days) || typeof value.days === "bigint")) || (value.days >= 1 && value.days <= 100000))))))));
  return check_0;
})();
