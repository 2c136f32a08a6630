// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkQuota: (value: unknown) => boolean = (() => {
  const External = [/(^allProviders$)/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false))) && (value.allProviders === undefined || (!("allProviders" in value) || typeof value.allProviders === "boolean")))));
  return check_0;
})();
