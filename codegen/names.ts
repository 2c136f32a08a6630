export const camelCase = (text: string): string =>
  text.replace(/[^a-z\d]+([a-z\d])/gi, (_, letter: string) => letter.toUpperCase());

export const pascalCase = (text: string): string => camelCase(` ${text}`);
