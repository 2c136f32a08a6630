import type { Instance, Progress } from "../../core/context.js";
import { stripControls } from "../../core/text.js";
import { bar, duration } from "../text/format.js";
import type { Output } from "./terminal.js";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
const ERASE_LINE = "\r\x1b[2K";

export interface ProgressLine {
  show(update: Progress): void;
  /** Writes a lasting line; the progress line comes back below it. */
  above(text: string): void;
  clear(): void;
}

/** One self-erasing line on stderr, if that is a terminal. */
export function progressLine(stderr: Output, { now }: Instance): ProgressLine {
  const startedAt = now();
  let latest: Progress = { state: "" };
  let timer: NodeJS.Timeout | undefined;
  const draw = (): void => {
    const { state, done, total } = latest;
    const elapsed = now() - startedAt;
    const count = done === undefined ? "" : total ? `${bar(done / total)} ${done}/${total}` : `${done} so far`;
    const line = [
      FRAMES[Math.floor(elapsed / FRAME_MS) % FRAMES.length],
      stripControls(state),
      count,
      duration(elapsed),
    ];
    void stderr.write(
      ERASE_LINE +
        line
          .filter(Boolean)
          .join("  ")
          .slice(0, (stderr.columns() ?? 80) - 1),
    );
  };
  return {
    show(update) {
      latest = update;
      if (!timer && stderr.columns()) timer = setInterval(draw, FRAME_MS).unref();
    },
    above: (text) => void stderr.write((timer ? ERASE_LINE : "") + text),
    clear() {
      if (timer) void stderr.write(ERASE_LINE);
      clearInterval(timer);
      timer = undefined;
    },
  };
}
