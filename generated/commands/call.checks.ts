// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkCall: (value: unknown) => boolean = (() => {
  const External = [/(^name$|^json$|^file$|^stdin$|^dryRun$|^noVision$|^noCache$)/u, /\S/u, /\S/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (("name" in value && Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false)))) && (((((((typeof value.name === "string" && External[1].test(value.name)) && (value.json === undefined || (!("json" in value) || (typeof value.json === "string" && External[2].test(value.json))))) && (value.file === undefined || (!("file" in value) || (typeof value.file === "string" && External[3].test(value.file))))) && (value.stdin === undefined || (!("stdin" in value) || typeof value.stdin === "boolean"))) && (value.dryRun === undefined || (!("dryRun" in value) || typeof value.dryRun === "boolean"))) && (value.noVision === undefined || (!("noVision" in value) || typeof value.noVision === "boolean"))) && (value.noCache === undefined || (!("noCache" in value) || typeof value.noCache === "boolean"))))));
  return check_0;
})();
