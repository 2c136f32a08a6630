import { readdirSync } from "node:fs";

/** The default export of each module in a folder of `specs/`, with its file's name as `id`, sorted by `order`. */
export async function loadFolder<T extends { order: number }>(name: string): Promise<(T & { id: string })[]> {
  const folder = new URL(`${name}/`, import.meta.url);
  const files = readdirSync(folder)
    .filter((file) => file.endsWith(".ts"))
    .sort();
  const entries = files.map(async (file) => ({
    id: file.slice(0, -3),
    ...((await import(new URL(file, folder).href)).default as T),
  }));
  return (await Promise.all(entries)).sort((a, b) => a.order - b.order);
}
