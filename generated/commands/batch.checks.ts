// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkBatch: (value: unknown) => boolean = (() => {
  const External = [/(^manifest$|^concurrency$|^failFast$|^dryRun$)/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (("manifest" in value && Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false)))) && ((((typeof value.manifest === "string" && External[1].test(value.manifest)) && (value.concurrency === undefined || (!("concurrency" in value) || (Number.isInteger(value.concurrency) && (!((Number.isFinite(value.concurrency) || typeof value.concurrency === "bigint")) || (value.concurrency >= 1 && value.concurrency <= 32)))))) && (value.failFast === undefined || (!("failFast" in value) || typeof value.failFast === "boolean"))) && (value.dryRun === undefined || (!("dryRun" in value) || typeof value.dryRun === "boolean"))))));
  return check_0;
})();
