// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkConfigGet: (value: unknown) => boolean = (() => {
  const External = [/(^key$)/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false))) && (value.key === undefined || (!("key" in value) || (typeof value.key === "string" && External[1].test(value.key)))))));
  return check_0;
})();

export const checkConfigSet: (value: unknown) => boolean = (() => {
  const External = [/\S/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ((("key" in value && "value" in value) && Object.getOwnPropertyNames(value).length === 2) && ((typeof value.key === "string" && External[0].test(value.key)) && (typeof value.value === "string" && External[1].test(value.value))))));
  return check_0;
})();

export const checkConfigUnset: (value: unknown) => boolean = (() => {
  const External = [/\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (("key" in value && Object.getOwnPropertyNames(value).length === 1) && (typeof value.key === "string" && External[0].test(value.key)))));
  return check_0;
})();
