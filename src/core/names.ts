// How an input field is written on the command line. The generator and the surfaces must agree on it.

export const kebabCase = (field: string): string => field.replace(/[A-Z]/g, "-$&").toLowerCase();

/** The input field that an operand such as `<query...>` fills. */
export const operandField = (operand: string): string => operand.replace(/\W/g, "");
