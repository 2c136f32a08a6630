export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export const verdict = (target: string, met: boolean): string => `${target}: ${met ? "met" : "**missed**"}`;
