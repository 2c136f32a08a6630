// How an input decides the shape of a value, so that the library's methods can promise more than a union.

/** Input fields that select one member of an output's union, each with the output field that marks that member. */
export const selectors: Record<string, string> = {
  context: "context",
  extract: "mode",
  outline: "mode",
  dryRun: "dryRun",
  detach: "job",
};

/** The input field that trims the items of a list, and by type, the fields that an untrimmed item always has. */
export const trimming: { field: string; always: Record<string, string[]> } = {
  field: "fields",
  always: { SearchResult: ["rank", "title", "url", "summary"] },
};
