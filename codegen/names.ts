export const camelCase = (text: string): string =>
  text.replace(/[^a-z\d]+([a-z\d])/gi, (_, letter: string) => letter.toUpperCase());

export const pascalCase = (text: string): string => camelCase(` ${text}`);

export const kebabCase = (field: string): string => field.replace(/[A-Z]/g, "-$&").toLowerCase();

/** The input field that an operand such as `<query...>` fills. */
export const operandField = (operand: string): string => operand.replace(/\W/g, "");
