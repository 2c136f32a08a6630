// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkJobsList: (value: unknown) => boolean = (() => {
  const External = [/(^all$)/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false))) && (value.all === undefined || (!("all" in value) || typeof value.all === "boolean")))));
  return check_0;
})();

export const checkJobsResume: (value: unknown) => boolean = (() => {
  const External = [/(^id$|^timeout$|^maxChars$)/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (("id" in value && Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false)))) && (((typeof value.id === "string" && External[1].test(value.id)) && (value.timeout === undefined || (!("timeout" in value) || (Number.isInteger(value.timeout) && (!((Number.isFinite(value.timeout) || typeof value.timeout === "bigint")) || value.timeout >= 1))))) && (value.maxChars === undefined || (!("maxChars" in value) || (Number.isInteger(value.maxChars) && (!((Number.isFinite(value.maxChars) || typeof value.maxChars === "bigint")) || value.maxChars >= 0))))))));
  return check_0;
})();

export const checkJobsCancel: (value: unknown) => boolean = (() => {
  const External = [/\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (("id" in value && Object.getOwnPropertyNames(value).length === 1) && (typeof value.id === "string" && External[0].test(value.id)))));
  return check_0;
})();
