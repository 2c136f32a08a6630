// Finds where our contracts disagree with a vendor's published `openapi.json` or `mcp-tools.json`.
import { type HttpCall, loadContract, type ToolCall } from "../codegen/contracts.js";
import type { Schema } from "../codegen/schema.js";
import type { Provider } from "../src/core/contract.js";
import { isRecord } from "../src/core/json.js";

type Content = Record<string, { schema?: Schema }>;

interface Operation {
  parameters?: { name: string; in: string; required?: boolean; schema?: Schema }[];
  requestBody?: { content?: Content };
  responses?: Record<string, { content?: Content }>;
}

export interface OpenApi {
  servers?: { url: string }[];
  paths: Record<string, Record<string, Operation> & Pick<Operation, "parameters">>;
}

export interface ToolList {
  tools: { name: string; inputSchema: Schema }[];
}

/** Vendors' schemas can be recursive, so a reference is followed only when it is reached. */
function resolved<T>(document: object, part: T): T {
  if (!isRecord(part) || typeof part.$ref !== "string") return part;
  const steps = part.$ref.split("/").slice(1);
  const target = steps.reduce<unknown>((at, step) => (at as Record<string, unknown> | undefined)?.[step], document);
  return resolved(document, (target ?? {}) as T);
}

function merged(a: Schema, b: Schema): Schema {
  const properties = (a.properties || b.properties) && { ...a.properties, ...b.properties };
  return { ...a, ...b, properties, required: [...(a.required ?? []), ...(b.required ?? [])] };
}

/** The alternatives that a schema allows, with no `$ref`, `allOf`, `anyOf` or `oneOf` at their top. */
function formsOf(document: object, schema: Schema): Schema[] {
  const { allOf = [], anyOf, oneOf, ...own } = resolved(document, schema);
  const choices = (anyOf ?? oneOf) as Schema[] | undefined;
  return [...(allOf as Schema[]).map((part) => [part]), ...(choices ? [choices] : [])].reduce<Schema[]>(
    (forms, options) =>
      options.flatMap((option) => formsOf(document, option)).flatMap((next) => forms.map((form) => merged(form, next))),
    [own],
  );
}

const valuesOf = (form: Schema): unknown[] | undefined => form.enum ?? ("const" in form ? [form.const] : undefined);

const typesOf = (form: Schema): string[] =>
  [form.type ?? valuesOf(form)?.map((value) => typeof value) ?? (form.properties ? "object" : [])]
    .flat()
    .map((type) => (type === "integer" ? "number" : type));

/** What a request of ours may hold that none of the vendor's forms allows. */
function requestProblems(ours: Schema, theirs: Schema[], at: string): string[] {
  const allows = (value: unknown): boolean => theirs.some((form) => valuesOf(form)?.includes(value) ?? true);
  const exceeds = (bound: string, sign: number): boolean =>
    theirs.every((form) => sign * Number(ours[bound]) > sign * Number(form[bound]));
  const needed = (theirs[0]?.required ?? []).filter((name) => theirs.every(({ required }) => required?.includes(name)));
  return [
    ...(valuesOf(ours) ?? [])
      .filter((value) => !allows(value))
      .map((value) => `${at} may not be ${JSON.stringify(value)}`),
    ...["maximum", "maxItems", "maxLength"]
      .filter((bound) => exceeds(bound, 1))
      .map((bound) => `${at} has a lower ${bound}`),
    ...(exceeds("minimum", -1) ? [`${at} has a higher minimum`] : []),
    ...needed.filter((name) => !ours.properties?.[name]).map((name) => `${at}.${name} is required`),
  ];
}

function compare(document: object, schema: Schema, vendors: Schema[], at: string, isRequest: boolean): string[] {
  const all = vendors.flatMap((vendor) => formsOf(document, vendor));
  const forms = formsOf({}, schema);
  const sameType = (ours: Schema): Schema[] =>
    all.filter((form) => {
      const [mine, other] = [typesOf(ours), typesOf(form)];
      return mine.length === 0 || other.length === 0 || mine.some((type) => type !== "null" && other.includes(type));
    });
  // We may send any of our forms, whereas one of them is enough to read a reply.
  const strays = forms.filter((ours) => sameType(ours).length === 0);
  if (strays.length > (isRequest ? 0 : forms.length - 1))
    return [`${at} has the type ${[...new Set(all.flatMap(typesOf))].join(" or ")}`];

  return forms.flatMap((ours) => {
    const theirs = sameType(ours);
    const items = theirs.flatMap((form) => (form.items ? [form.items] : []));
    const fields = theirs.some(({ properties }) => properties) ? Object.entries(ours.properties ?? {}) : [];
    return [
      ...(isRequest ? requestProblems(ours, theirs, at) : []),
      ...(ours.items && items.length > 0 ? compare(document, ours.items, items, `${at}[]`, isRequest) : []),
      ...fields.flatMap(([name, field]) => {
        const known = theirs.flatMap(({ properties }) => (properties?.[name] ? [properties[name]] : []));
        return known.length > 0
          ? compare(document, field, known, `${at}.${name}`, isRequest)
          : [`${at}.${name} is unknown`];
      }),
    ];
  });
}

const queryOf = (parameters: NonNullable<Operation["parameters"]>): Schema => {
  const own = parameters.filter((parameter) => parameter.in === "query");
  return {
    properties: Object.fromEntries(own.map(({ name, schema = {} }) => [name, schema])),
    required: own.filter(({ required }) => required).map(({ name }) => name),
  };
};

function callProblems(document: OpenApi, prefix: string, call: HttpCall): string[] {
  const shape = (path: string): string => path.replace(/\{[^}]*\}/g, "{}");
  const base = new URL(document.servers?.[0]?.url ?? "/", "https://example.com").pathname.replace(/\/$/, "");
  const item = Object.entries(document.paths).find(([path]) => shape(base + path) === shape(prefix + call.path))?.[1];
  const operation = item?.[call.method];
  const name = `${call.method.toUpperCase()} ${prefix}${call.path}`;
  if (!operation) return [`${name} is unknown`];

  const jsonOf = (part?: { content?: Content }): Schema[] =>
    [resolved(document, part)?.content?.["application/json"]?.schema ?? []].flat();
  const parameters = [...(item.parameters ?? []), ...(operation.parameters ?? [])].map((each) =>
    resolved(document, each),
  );
  const replies = Object.entries(operation.responses ?? {}).flatMap(([status, reply]) =>
    status.startsWith("2") ? jsonOf(reply) : [],
  );
  const body = jsonOf(operation.requestBody);
  return [
    ...compare(document, queryOf(call.parameters), [queryOf(parameters)], `${name} query`, true),
    ...(call.body && body.length > 0 ? compare(document, call.body, body, `${name} body`, true) : []),
    ...(call.reply && !call.media && replies.length > 0
      ? compare(document, call.reply, replies, `${name} reply`, false)
      : []),
  ];
}

function toolProblems({ tools }: ToolList, { tool, input }: ToolCall): string[] {
  const schema = tools.find(({ name }) => name === tool)?.inputSchema;
  return schema ? compare(schema, input, [schema], `${tool} arguments`, true) : [`${tool} is unknown`];
}

/** Each line says how things stand in the vendor's document. */
export function disagreements({ services }: Provider, openApi?: OpenApi, toolList?: ToolList): string[] {
  const found = Object.values(services).flatMap(({ spec, prefix = "" }) => {
    const contract = loadContract(spec);
    if (contract.kind === "mcp") return toolList ? contract.calls.flatMap((call) => toolProblems(toolList, call)) : [];
    return openApi ? contract.calls.flatMap((call) => callProblems(openApi, prefix, call)) : [];
  });
  return [...new Set(found)];
}
