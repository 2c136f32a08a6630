/** Text as one word of a POSIX shell command. Double quotes are used only where nothing inside them could expand. */
export function shellWord(text: string): string {
  if (/^\w[\w.:/@-]*$/.test(text)) return text;
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

/** The last words of a command: an operand that no shell and no flag parser will take for anything else. */
export const shellOperand = (text: string): string => `${text.startsWith("-") ? "-- " : ""}${shellWord(text)}`;
