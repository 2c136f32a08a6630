// Gradient-boosted decision trees, all complete and of one depth, in flat arrays.

export const DEPTH = 6;
export const LEAVES = 2 ** DEPTH;

/** Each tree takes `LEAVES` places in each array. Its root is at 1, and the children of `n` are `2n` and `2n + 1`. */
export interface Forest {
  features: Uint8Array;
  /** A greater value goes to the second child. */
  thresholds: Float32Array;
  leaves: Float32Array;
}

/** One row of numbers for each block. */
export interface Rows {
  values: Float32Array;
  width: number;
}

export const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));

/** Most blocks are plain cases, which the later trees would only make plainer. */
const [SURELY_NOT, SURELY] = [-4, 3];

function logOdds({ features, thresholds, leaves }: Forest, values: Float32Array, row: number): number {
  let sum = 0;
  for (let tree = 0; tree < leaves.length && sum > SURELY_NOT && sum < SURELY; tree += LEAVES) {
    let node = 1;
    while (node < LEAVES) {
      const value = values[row + (features[tree + node] as number)] as number;
      node = 2 * node + +(value > (thresholds[tree + node] as number));
    }
    sum += leaves[tree + node - LEAVES] as number;
  }
  return sum;
}

/** For each row, the chance that its block is main content. */
export function predict(forest: Forest, { values, width }: Rows): Float32Array {
  const chances = new Float32Array(values.length / width);
  for (let i = 0; i < chances.length; i++) chances[i] = sigmoid(logOdds(forest, values, i * width));
  return chances;
}
