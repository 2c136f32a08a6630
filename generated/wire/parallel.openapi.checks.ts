// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkSearch: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("results" in value && ((Array.isArray(value.results) && value.results.every((unique_0, index) => (((typeof unique_0 === "object" && unique_0 !== null && !(Array.isArray(unique_0))) && ("url" in unique_0 && (((typeof unique_0.url === "string" && (unique_0.title === undefined || (!("title" in unique_0) || (typeof unique_0.title === "string" || unique_0.title === null)))) && (unique_0.publish_date === undefined || (!("publish_date" in unique_0) || (typeof unique_0.publish_date === "string" || unique_0.publish_date === null)))) && (unique_0.excerpts === undefined || (!("excerpts" in unique_0) || ((Array.isArray(unique_0.excerpts) || unique_0.excerpts === null) && (!(Array.isArray(unique_0.excerpts)) || unique_0.excerpts.every((unique_1, index) => (typeof unique_1 === "string")))))))))))) && (value.warnings === undefined || (!("warnings" in value) || ((Array.isArray(value.warnings) || value.warnings === null) && (!(Array.isArray(value.warnings)) || value.warnings.every((unique_2, index) => (((typeof unique_2 === "object" && unique_2 !== null && !(Array.isArray(unique_2))) && ("message" in unique_2 && typeof unique_2.message === "string"))))))))))));
  return check_0;
})();

export const checkExtract: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("results" in value && ((Array.isArray(value.results) && value.results.every((unique_0, index) => (((typeof unique_0 === "object" && unique_0 !== null && !(Array.isArray(unique_0))) && (((unique_0.url === undefined || (!("url" in unique_0) || (typeof unique_0.url === "string" || unique_0.url === null))) && (unique_0.title === undefined || (!("title" in unique_0) || (typeof unique_0.title === "string" || unique_0.title === null)))) && (unique_0.full_content === undefined || (!("full_content" in unique_0) || (typeof unique_0.full_content === "string" || unique_0.full_content === null)))))))) && (value.errors === undefined || (!("errors" in value) || ((Array.isArray(value.errors) || value.errors === null) && (!(Array.isArray(value.errors)) || value.errors.every((unique_1, index) => (((typeof unique_1 === "object" && unique_1 !== null && !(Array.isArray(unique_1))) && (unique_1.http_status_code === undefined || (!("http_status_code" in unique_1) || (Number.isFinite(unique_1.http_status_code) || unique_1.http_status_code === null))))))))))))));
  return check_0;
})();

export const checkCreateRun: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (("run_id" in value && "status" in value) && (typeof value.run_id === "string" && typeof value.status === "string"))));
  return check_0;
})();

export const checkGetRun: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && (("run_id" in value && "status" in value) && (typeof value.run_id === "string" && typeof value.status === "string"))));
  return check_0;
})();

export const checkGetResult: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("output" in value && ((typeof value.output === "object" && value.output !== null && !(Array.isArray(value.output))) && ("content" in value.output && (typeof value.output.content === "string" && (value.output.basis === undefined || (!("basis" in value.output) || ((Array.isArray(value.output.basis) || value.output.basis === null) && (!(Array.isArray(value.output.basis)) || value.output.basis.every((unique_0, index) => (((typeof unique_0 === "object" && unique_0 !== null && !(Array.isArray(unique_0))) && (unique_0.citations === undefined || (!("citations" in unique_0) || ((Array.isArray(unique_0.citations) || unique_0.citations === null) && (!(Array.isArray(unique_0.citations)) || unique_0.citations.every((unique_1, index) => (((typeof unique_1 === "object" && unique_1 !== null && !(Array.isArray(unique_1))) && ("url" in unique_1 && (typeof unique_1.url === "string" && (unique_1.title === undefined || (!("title" in unique_1) || (typeof unique_1.title === "string" || unique_1.title === null)))))))))))))))))))))))));
  return check_0;
})();
