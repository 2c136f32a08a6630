// Steps that must wait until the user has the result, such as closing a paid job.
import { type Context, perCall } from "./context.js";

const waitingOf = perCall((): { steps?: (() => void)[] } => ({}));

/** For a surface that prints the value after the call returns. Returns the function to call once it has. */
export function awaitDelivery(ctx: Context): () => void {
  const steps: (() => void)[] = [];
  waitingOf(ctx).steps = steps;
  return () => {
    for (const step of steps.splice(0)) step();
  };
}

/** Runs `step` once the result is delivered: at once, where returning it is delivering it. */
export function onceDelivered(ctx: Context, step: () => void): void {
  const { steps } = waitingOf(ctx);
  if (steps) steps.push(step);
  else step();
}
