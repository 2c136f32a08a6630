// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkCodeRun: (value: unknown) => boolean = (() => {
  const External = [/(^file$|^timeout$|^logs$)/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (("file" in value && Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false)))) && (((typeof value.file === "string" && External[1].test(value.file)) && (value.timeout === undefined || (!("timeout" in value) || (Number.isInteger(value.timeout) && (!((Number.isFinite(value.timeout) || typeof value.timeout === "bigint")) || value.timeout >= 1))))) && (value.logs === undefined || (!("logs" in value) || typeof value.logs === "boolean"))))));
  return check_0;
})();

export const checkCodeEval: (value: unknown) => boolean = (() => {
  const External = [/(^code$|^timeout$|^logs$)/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (("code" in value && Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false)))) && (((typeof value.code === "string" && External[1].test(value.code)) && (value.timeout === undefined || (!("timeout" in value) || (Number.isInteger(value.timeout) && (!((Number.isFinite(value.timeout) || typeof value.timeout === "bigint")) || value.timeout >= 1))))) && (value.logs === undefined || (!("logs" in value) || typeof value.logs === "boolean"))))));
  return check_0;
})();

export const checkCodeInterfaces: (value: unknown) => boolean = (() => {
  const External = [/(?!)/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false))) && true)));
  return check_0;
})();

export const checkCodePrompt: (value: unknown) => boolean = (() => {
  const External = [/(?!)/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false))) && true)));
  return check_0;
})();
