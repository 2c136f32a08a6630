// Completion scripts. Each finds the topic on the line ("", "repo", "repo read") and offers that topic's words.

import { kebabCase, operandField } from "../src/core/names.js";
import { flagFields } from "./commands.js";
import { commands, globalsSchema, type Operation, providers } from "./model.js";
import { exportConstant, type Output } from "./output.js";
import type { Schema } from "./schema.js";

interface Word {
  word: string;
  about?: string;
}

interface Flag extends Word {
  /** Absent for a switch, and empty where the value is free. */
  values?: string[];
}

interface Topic {
  name: string;
  words: Word[];
  flags: Flag[];
}

const valuesOf = (field: string, schema: Schema): string[] =>
  field === "provider" ? providers.map(({ id }) => id) : (schema.enum ?? []).map(String);

const flagsOf = (input: Schema, operands?: string[]): Flag[] =>
  flagFields(input, operands).map(([field, schema]) => ({
    word: `--${kebabCase(field)}`,
    about: schema.description,
    values: schema.type === "boolean" ? undefined : valuesOf(field, schema),
  }));

function topicOf({ name, input, operands = [] }: Operation): Topic {
  const first = operandField(operands[0] ?? "");
  const words = valuesOf(first, input.properties?.[first] ?? {}).map((word) => ({ word }));
  return { name, words, flags: flagsOf(input, operands) };
}

const globalFlags = flagsOf(globalsSchema).flatMap((flag) =>
  flag.word === "--output-format" ? [flag, { ...flag, word: "-O" }] : [flag],
);
const topics: Topic[] = [
  { name: "", words: commands.map(({ name, summary }) => ({ word: name, about: summary })), flags: [] },
  ...commands.flatMap(({ name, isGroup, operations }) => {
    const words = operations.map(({ subcommand = "", summary }) => ({ word: subcommand, about: summary }));
    return [...(isGroup ? [{ name, words, flags: [] }] : []), ...operations.map(topicOf)];
  }),
];
const topicNames = topics.map(({ name }) => name).filter(Boolean);

const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** The body that bash and zsh share. It reads `before` and `previous`, and fills `offers` or `flags`. */
function lookUp(show: (word: Word) => string): string {
  const list = (words: Word[]): string => `(${words.map(show).join(" ")})`;
  const valueCase = (topic: string, { word, values }: Flag): string[] =>
    values ? [`    ${topic}:${word}) offers=${list(values.map((value) => ({ word: value })))} ;;`] : [];
  return [
    `  local topic= word`,
    `  local -a offers flags`,
    `  for word in "\${before[@]}"; do`,
    `    case "\${topic:+$topic }$word" in`,
    `      ${topicNames.map(quoted).join("|")}) topic="\${topic:+$topic }$word" ;;`,
    "    esac",
    "  done",
    `  case "$topic:$previous" in`,
    ...globalFlags.flatMap((flag) => valueCase("*", flag)),
    ...topics.flatMap(({ name, flags }) => flags.flatMap((flag) => valueCase(quoted(name), flag))),
    ...topics.map(({ name, words, flags }) => `    ${quoted(name)}:*) offers=${list(words)} flags=${list(flags)} ;;`),
    "  esac",
    `  if [[ $current == -* ]]; then offers=("\${flags[@]}" ${globalFlags.map(show).join(" ")}); fi`,
  ].join("\n");
}

const bash = (): string => `_scoutline() {
  local current=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD-1]}
  local -a before=("\${COMP_WORDS[@]:1:COMP_CWORD-1}")
  # bash splits --name=value into three words.
  if [[ $current == = ]]; then current=; elif [[ $previous == = ]]; then previous=\${COMP_WORDS[COMP_CWORD-2]}; fi
${lookUp(({ word }) => word)}
  COMPREPLY=($(compgen -W "\${offers[*]}" -- "$current"))
}
complete -o default -F _scoutline scoutline`;

const zsh = (): string => `#compdef scoutline
_scoutline() {
  local current=\${words[CURRENT]} previous=\${words[CURRENT-1]}
  local -a before=("\${(@)words[2,CURRENT-1]}")
  if compset -P 1 '--*='; then previous=\${current%%=*} current=; fi
${lookUp(({ word, about }) => (about ? quoted(`${word}:${about}`) : word))}
  _describe scoutline offers || _files
}
if [[ \${funcstack[1]} == _scoutline ]]; then _scoutline "$@"; else compdef _scoutline scoutline; fi`;

function fish(): string {
  const described = ({ about }: Word): string => (about ? ` -d ${quoted(about)}` : "");
  const flagLine = (start: string, flag: Flag): string => {
    const { word, values } = flag;
    const value = !values ? "" : values.length > 0 ? ` -x -a ${quoted(values.join(" "))}` : " -r";
    return `${start} ${word.startsWith("--") ? `-l ${word.slice(2)}` : `-s ${word.slice(1)}`}${value}${described(flag)}`;
  };
  const lines = topics.flatMap(({ name, words, flags }) => {
    const start = `complete -c scoutline -n ${quoted(`__scoutline_at ${name}`.trim())}`;
    return [
      ...words.map((word) => `${start} -f -a ${word.word}${described(word)}`),
      ...flags.map((flag) => flagLine(start, flag)),
    ];
  });
  return `function __scoutline_at
    set -l topic
    for word in (commandline -opc)[2..-1]
        if contains -- (string join -- ' ' $topic $word) ${topicNames.map(quoted).join(" ")}
            set -a topic $word
        end
    end
    test "$topic" = "$argv"
end
${[...globalFlags.map((flag) => flagLine("complete -c scoutline", flag)), ...lines].join("\n")}`;
}

export function emitCompletions(output: Output): void {
  output.module("completions.ts", (file) =>
    exportConstant(file, "COMPLETIONS", 'Record<"bash" | "zsh" | "fish", string>', {
      bash: bash(),
      zsh: zsh(),
      fish: fish(),
    }),
  );
}
