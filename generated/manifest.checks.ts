// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkManifest: (value: unknown) => boolean = (() => {
  const External = [/(^schemaVersion$|^\$schema$|^operations$)/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ((("schemaVersion" in value && "operations" in value) && Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false)))) && (((Number.isFinite(value.schemaVersion) && value.schemaVersion === 1) && (value.$schema === undefined || (!("$schema" in value) || (typeof value.$schema === "string" && External[1].test(value.$schema))))) && (Array.isArray(value.operations) && ((value.operations.every((unique_2, index) => (true)) && value.operations.length >= 1) && value.operations.length <= 10000))))));
  return check_0;
})();

export const checkManifestOperation: (value: unknown) => boolean = (() => {
  const External = [/(^name$|^command$|^input$|^provider$|^output$)/u, /^[A-Za-z0-9._-]{1,64}$/u, /\S/u, /\S/u, /\S/u];
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (((("name" in value && "command" in value) && "input" in value) && Object.getOwnPropertyNames(value).every((unique_0, unique_1) => ((External[0].test(unique_0) || false)))) && (((((typeof value.name === "string" && External[1].test(value.name)) && (typeof value.command === "string" && External[2].test(value.command))) && ((typeof value.input === "object" && value.input !== null && !(Array.isArray(value.input))) && true)) && (value.provider === undefined || (!("provider" in value) || (typeof value.provider === "string" && External[3].test(value.provider))))) && (value.output === undefined || (!("output" in value) || (typeof value.output === "string" && External[4].test(value.output))))))));
  return check_0;
})();
