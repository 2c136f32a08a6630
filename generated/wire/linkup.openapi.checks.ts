// Generated from specs/ by `npm run generate`. Do not edit.
// @ts-nocheck
export const checkSearch: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("results" in value && (Array.isArray(value.results) && value.results.every((unique_0, index) => (((typeof unique_0 === "object" && unique_0 !== null && !(Array.isArray(unique_0))) && ("url" in unique_0 && (((typeof unique_0.url === "string" && (unique_0.type === undefined || (!("type" in unique_0) || (typeof unique_0.type === "string" || unique_0.type === null)))) && (unique_0.name === undefined || (!("name" in unique_0) || (typeof unique_0.name === "string" || unique_0.name === null)))) && (unique_0.content === undefined || (!("content" in unique_0) || (typeof unique_0.content === "string" || unique_0.content === null))))))))))));
  return check_0;
})();

export const checkFetch: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("markdown" in value && ((typeof value.markdown === "string" || value.markdown === null) && (value.images === undefined || (!("images" in value) || ((Array.isArray(value.images) || value.images === null) && (!(Array.isArray(value.images)) || value.images.every((unique_0, index) => (((typeof unique_0 === "object" && unique_0 !== null && !(Array.isArray(unique_0))) && ("url" in unique_0 && (typeof unique_0.url === "string" && (unique_0.alt === undefined || (!("alt" in unique_0) || (typeof unique_0.alt === "string" || unique_0.alt === null))))))))))))))));
  return check_0;
})();

export const checkStartResearch: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("id" in value && typeof value.id === "string")));
  return check_0;
})();

export const checkListResearch: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("data" in value && ((Array.isArray(value.data) && value.data.every((unique_0, index) => (((typeof unique_0 === "object" && unique_0 !== null && !(Array.isArray(unique_0))) && ((("id" in unique_0 && "createdAt" in unique_0) && "input" in unique_0) && (((typeof unique_0.id === "string" && typeof unique_0.createdAt === "string") && (unique_0.status === undefined || (!("status" in unique_0) || (typeof unique_0.status === "string" || unique_0.status === null)))) && ((typeof unique_0.input === "object" && unique_0.input !== null && !(Array.isArray(unique_0.input))) && ((((unique_0.input.q === undefined || (!("q" in unique_0.input) || (typeof unique_0.input.q === "string" || unique_0.input.q === null))) && (unique_0.input.outputType === undefined || (!("outputType" in unique_0.input) || (typeof unique_0.input.outputType === "string" || unique_0.input.outputType === null)))) && (unique_0.input.reasoningDepth === undefined || (!("reasoningDepth" in unique_0.input) || (typeof unique_0.input.reasoningDepth === "string" || unique_0.input.reasoningDepth === null)))) && (unique_0.input.includeDomains === undefined || (!("includeDomains" in unique_0.input) || ((Array.isArray(unique_0.input.includeDomains) || unique_0.input.includeDomains === null) && (!(Array.isArray(unique_0.input.includeDomains)) || unique_0.input.includeDomains.every((unique_1, index) => (typeof unique_1 === "string")))))))))))))) && (value.metadata === undefined || (!("metadata" in value) || (((typeof value.metadata === "object" && value.metadata !== null && !(Array.isArray(value.metadata))) || value.metadata === null) && (!((typeof value.metadata === "object" && value.metadata !== null && !(Array.isArray(value.metadata)))) || (value.metadata.totalPages === undefined || (!("totalPages" in value.metadata) || (Number.isFinite(value.metadata.totalPages) || value.metadata.totalPages === null)))))))))));
  return check_0;
})();

export const checkGetResearch: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("status" in value && ((typeof value.status === "string" && (value.error === undefined || (!("error" in value) || (typeof value.error === "string" || value.error === null)))) && (value.output === undefined || (!("output" in value) || (((typeof value.output === "object" && value.output !== null && !(Array.isArray(value.output))) || value.output === null) && (!((typeof value.output === "object" && value.output !== null && !(Array.isArray(value.output)))) || ((value.output.answer === undefined || (!("answer" in value.output) || (typeof value.output.answer === "string" || value.output.answer === null))) && (value.output.sources === undefined || (!("sources" in value.output) || ((Array.isArray(value.output.sources) || value.output.sources === null) && (!(Array.isArray(value.output.sources)) || value.output.sources.every((unique_0, index) => ((((typeof unique_0 === "object" && unique_0 !== null && !(Array.isArray(unique_0))) || unique_0 === null) && (!((typeof unique_0 === "object" && unique_0 !== null && !(Array.isArray(unique_0)))) || ((unique_0.name === undefined || (!("name" in unique_0) || (typeof unique_0.name === "string" || unique_0.name === null))) && (unique_0.url === undefined || (!("url" in unique_0) || (typeof unique_0.url === "string" || unique_0.url === null)))))))))))))))))))));
  return check_0;
})();

export const checkBalance: (value: unknown) => boolean = (() => {
  const check_0 = ((value) => ((typeof value === "object" && value !== null && !(Array.isArray(value))) && ("balance" in value && Number.isFinite(value.balance))));
  return check_0;
})();
