// The questions of `init`, drawn on stderr. prompts answers Ctrl-C with a partial result, so here it throws.
import prompts, { type PromptObject } from "prompts";
import { unpadded } from "../../core/env.js";

export class Cancelled extends Error {}

export interface Choice<T> {
  title: string;
  description?: string;
  value: T;
}

async function ask<T>(question: Omit<PromptObject, "name"> & { optionsPerPage?: number }): Promise<T> {
  const onCancel = (): never => {
    throw new Cancelled();
  };
  return (await prompts({ ...question, name: "answer", stdout: process.stderr }, { onCancel })).answer;
}

export const confirm = (message: string, initial: boolean): Promise<boolean> =>
  ask({ type: "confirm", message, initial });

export const line = async (message: string): Promise<string> => (await ask<string>({ type: "text", message })).trim();

export const secret = async (message: string): Promise<string> =>
  unpadded(await ask<string>({ type: "password", message }));

export const pickOne = <T>(message: string, choices: Choice<T>[]): Promise<T> =>
  ask({
    type: "select",
    message,
    choices,
    hint: "↑↓ to move, enter to choose",
    optionsPerPage: choices.length,
  });

export const pickSome = <T>(message: string, choices: Choice<T>[]): Promise<T[]> =>
  ask({
    type: "multiselect",
    message,
    choices,
    instructions: false,
    hint: "space to tick, enter to go on",
    optionsPerPage: choices.length,
  });
