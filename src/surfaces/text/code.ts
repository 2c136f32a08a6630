import type { TextForms, View } from "./view.js";

const onTerminal = (text: string, { mode }: View): string | undefined => (mode === "tty" ? text : undefined);

export default { "code interfaces": onTerminal, "code prompt": onTerminal } satisfies TextForms;
