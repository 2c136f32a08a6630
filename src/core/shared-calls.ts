import { type Context, onAbort, perInstance } from "./context.js";

interface Flight {
  result: Promise<unknown>;
  controller: AbortController;
  waiting: number;
}

const flightsOf = perInstance(() => new Map<string, Flight>());

/** Runs `work` once for all callers that ask under the same name meanwhile. It is cancelled when the last of them is. */
export function shareCall<T>(ctx: Context, name: string, work: (ctx: Context) => Promise<T>): Promise<T> {
  const flights = flightsOf(ctx);
  const land = (flight: Flight): unknown => flights.get(name) === flight && flights.delete(name);
  const takeOff = (): Flight => {
    const controller = new AbortController();
    const result = work({ ...ctx, signal: controller.signal }).finally(() => land(flight));
    const flight = { result, controller, waiting: 0 };
    flights.set(name, flight);
    return flight;
  };
  const flight = flights.get(name) ?? takeOff();
  flight.waiting++;
  return new Promise<T>((resolve, reject) => {
    const stopListening = onAbort(ctx.signal, (error) => {
      reject(error);
      if (--flight.waiting > 0) return;
      land(flight);
      flight.controller.abort(error);
    });
    (flight.result as Promise<T>).then(resolve, reject).finally(stopListening);
  });
}
