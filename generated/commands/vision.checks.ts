// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkVisionAnalyze: (value: unknown) => boolean = (() => {
  const External = [/(^source$|^prompt$)/u, /\S/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (("source" in value && Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false)))) && ((typeof value.source === "string" && External[1].test(value.source)) && (value.prompt === undefined || (!("prompt" in value) || (typeof value.prompt === "string" && External[2].test(value.prompt))))))));
  return check_0;
})();

export const checkVisionUiToCode: (value: unknown) => boolean = (() => {
  const External = [/(^source$|^prompt$|^output$)/u, /\S/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (("source" in value && Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false)))) && (((typeof value.source === "string" && External[1].test(value.source)) && (value.prompt === undefined || (!("prompt" in value) || (typeof value.prompt === "string" && External[2].test(value.prompt))))) && (value.output === undefined || (!("output" in value) || (typeof value.output === "string" && (((value.output === "code" || value.output === "prompt") || value.output === "spec") || value.output === "description"))))))));
  return check_0;
})();

export const checkVisionExtractText: (value: unknown) => boolean = (() => {
  const External = [/(^source$|^prompt$|^language$)/u, /\S/u, /\S/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (("source" in value && Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false)))) && (((typeof value.source === "string" && External[1].test(value.source)) && (value.prompt === undefined || (!("prompt" in value) || (typeof value.prompt === "string" && External[2].test(value.prompt))))) && (value.language === undefined || (!("language" in value) || (typeof value.language === "string" && External[3].test(value.language))))))));
  return check_0;
})();

export const checkVisionDiagnoseError: (value: unknown) => boolean = (() => {
  const External = [/(^source$|^prompt$|^context$)/u, /\S/u, /\S/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (("source" in value && Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false)))) && (((typeof value.source === "string" && External[1].test(value.source)) && (value.prompt === undefined || (!("prompt" in value) || (typeof value.prompt === "string" && External[2].test(value.prompt))))) && (value.context === undefined || (!("context" in value) || (typeof value.context === "string" && External[3].test(value.context))))))));
  return check_0;
})();

export const checkVisionDiagram: (value: unknown) => boolean = (() => {
  const External = [/(^source$|^prompt$|^type$)/u, /\S/u, /\S/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (("source" in value && Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false)))) && (((typeof value.source === "string" && External[1].test(value.source)) && (value.prompt === undefined || (!("prompt" in value) || (typeof value.prompt === "string" && External[2].test(value.prompt))))) && (value.type === undefined || (!("type" in value) || (typeof value.type === "string" && External[3].test(value.type))))))));
  return check_0;
})();

export const checkVisionChart: (value: unknown) => boolean = (() => {
  const External = [/(^source$|^prompt$|^focus$)/u, /\S/u, /\S/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (("source" in value && Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false)))) && (((typeof value.source === "string" && External[1].test(value.source)) && (value.prompt === undefined || (!("prompt" in value) || (typeof value.prompt === "string" && External[2].test(value.prompt))))) && (value.focus === undefined || (!("focus" in value) || (typeof value.focus === "string" && External[3].test(value.focus))))))));
  return check_0;
})();

export const checkVisionDiff: (value: unknown) => boolean = (() => {
  const External = [/(^expected$|^actual$|^prompt$)/u, /\S/u, /\S/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ((("expected" in value && "actual" in value) && Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false)))) && (((typeof value.expected === "string" && External[1].test(value.expected)) && (typeof value.actual === "string" && External[2].test(value.actual))) && (value.prompt === undefined || (!("prompt" in value) || (typeof value.prompt === "string" && External[3].test(value.prompt))))))));
  return check_0;
})();

export const checkVisionVideo: (value: unknown) => boolean = (() => {
  const External = [/(^source$|^prompt$)/u, /\S/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (("source" in value && Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false)))) && ((typeof value.source === "string" && External[1].test(value.source)) && (value.prompt === undefined || (!("prompt" in value) || (typeof value.prompt === "string" && External[2].test(value.prompt))))))));
  return check_0;
})();

export const checkVisionBatch: (value: unknown) => boolean = (() => {
  const External = [/(^files$|^out$|^prompt$|^concurrency$|^dryRun$)/u, /\S/u, /\S/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (("files" in value && Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false)))) && (((((typeof value.files === "string" && External[1].test(value.files)) && (value.out === undefined || (!("out" in value) || (typeof value.out === "string" && External[2].test(value.out))))) && (value.prompt === undefined || (!("prompt" in value) || (typeof value.prompt === "string" && External[3].test(value.prompt))))) && (value.concurrency === undefined || (!("concurrency" in value) || (Number.isInteger(value.concurrency) && (!((Number.isFinite(value.concurrency) || typeof value.concurrency === "bigint")) || (value.concurrency >= 1 && value.concurrency <= 32)))))) && (value.dryRun === undefined || (!("dryRun" in value) || typeof value.dryRun === "boolean"))))));
  return check_0;
})();
