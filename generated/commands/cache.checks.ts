// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkCacheStats: (value: unknown) => boolean = (() => {
  const External = [/(?!)/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false))) && true)));
  return check_0;
})();

export const checkCacheClear: (value: unknown) => boolean = (() => {
  const External = [/(?!)/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false))) && true)));
  return check_0;
})();

export const checkCachePrune: (value: unknown) => boolean = (() => {
  const External = [/(^olderThan$|^capability$)/u, /^\d+(\.\d+)?[smhdSMHD]?$/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false))) && ((value.olderThan === undefined || (!("olderThan" in value) || (typeof value.olderThan === "string" && External[1].test(value.olderThan)))) && (value.capability === undefined || (!("capability" in value) || (typeof value.capability === "string" && External[2].test(value.capability))))))));
  return check_0;
})();
