// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkMcp: (value: unknown) => boolean = (() => {
  const External = [/(^maxTokens$|^wait$)/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false))) && ((value.maxTokens === undefined || (!("maxTokens" in value) || (Number.isInteger(value.maxTokens) && (!((Number.isFinite(value.maxTokens) || typeof value.maxTokens === "bigint")) || value.maxTokens >= 200)))) && (value.wait === undefined || (!("wait" in value) || (Number.isInteger(value.wait) && (!((Number.isFinite(value.wait) || typeof value.wait === "bigint")) || (value.wait >= 1 && value.wait <= 86400)))))))));
  return check_0;
})();
