// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkCompletions: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (("shell" in value && Object.getOwnPropertyNames(value).length === 1) && (typeof value.shell === "string" && ((value.shell === "bash" || value.shell === "zsh") || value.shell === "fish")))));
  return check_0;
})();
