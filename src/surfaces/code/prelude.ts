import { LAST_LINE } from "./protocol.js";

const CALLS_AT_ONCE = 8;

/**
 * Runs inside the sandbox before the script, and gives it its globals. Only strings and numbers cross to the host.
 * Calls beyond the first few wait in here, so a runaway loop fills the script's own memory and not the bill.
 */
export const PRELUDE = `(host, catalogueJson) => {
  const { methods, tools, interfaces } = JSON.parse(catalogueJson);
  const { parse, stringify } = JSON;
  const running = new Map();
  const queue = [];
  let lastId = 0;

  const prepare = (kind, name, args = {}) => ({ id: ++lastId, kind, name: String(name), json: stringify(args), error: new Error() });
  const send = ({ id, kind, name, json, error }) => host.send(id, kind, name, json, error.stack);
  const unwrap = (call, json) => {
    const { value, error } = parse(json);
    if (error) throw Object.assign(call.error, error, { callId: call.id });
    return value;
  };
  const pump = () => {
    while (running.size < ${CALLS_AT_ONCE} && queue.length > 0) {
      const call = queue.shift();
      running.set(call.id, call);
      send(call);
    }
  };
  const callLater = (kind, name, args) => {
    const call = prepare(kind, name, args);
    const answered = new Promise((resolve) => queue.push(Object.assign(call, { resolve })));
    pump();
    return answered.then((json) => unwrap(call, json));
  };
  const callNow = (name, args) => {
    const call = prepare("tool", name, args);
    send(call);
    return unwrap(call, host.wait(call.id));
  };

  const show = (value) => {
    try {
      return typeof value === "object" && !(value instanceof Error) ? stringify(value, null, 2) : String(value);
    } catch {
      return String(value);
    }
  };
  const logger = (prefix) => (...values) => host.log(prefix + values.map(show).join(" "));
  Object.assign(globalThis, {
    scoutline: Object.fromEntries(methods.map((name) => [name, (input) => callLater("method", name, input)])),
    call: (name, args) => callLater("tool", name, args),
    scoutline_zai: Object.fromEntries(tools.map(({ method, name }) => [method, (args) => callNow(name, args)])),
    ${LAST_LINE}: 0,
    __interfaces: interfaces,
    __getToolInterface: (name) => tools.find((tool) => tool.name === name)?.declaration ?? null,
    console: { log: logger(""), info: logger("[INFO] "), warn: logger("[WARN] "), error: logger("[ERROR] ") },
  });

  return {
    start: async (script) => stringify(await script(), (_, value) => (value instanceof Map ? Object.fromEntries(value) : value instanceof Set ? [...value] : value)) ?? "null",
    deliver(id, json) {
      running.get(id).resolve(json);
      running.delete(id);
      pump();
    },
  };
}`;
