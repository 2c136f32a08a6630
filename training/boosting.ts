// Grows a forest by gradient boosting on the logistic loss, over histograms of binned features.
import { DEPTH, type Forest, LEAVES, sigmoid } from "../src/web/content/forest.js";
import { seededRandom } from "./random.js";

export interface Sample {
  row: Float32Array;
  label: number;
  weight: number;
}

export interface Growth {
  trees: number;
  rate: number;
}

const BINS = 32;
/** The share of the features, and about how many of the samples, that one tree sees. */
const FEATURE_SHARE = 0.2;
const SAMPLES_A_TREE = 25_000;
/** Both in pages' worth of curvature: a page's samples weigh about 1 together. */
const SHRINKAGE = 1;
const LIGHTEST_LEAF = 0.2;

function cutsOf(samples: Sample[], feature: number): number[] {
  const stride = Math.ceil(samples.length / 10_000);
  const values = Float32Array.from(
    { length: samples.length / stride },
    (_, i) => samples[i * stride]?.row[feature] ?? 0,
  ).sort();
  const quantiles = Array.from(
    { length: BINS - 1 },
    (_, i) => values[Math.floor(((i + 1) * values.length) / BINS)] as number,
  );
  return [...new Set(quantiles)];
}

class Booster {
  private readonly cuts: number[][];
  private readonly bins: Uint8Array;
  private readonly width: number;
  private readonly labels: Float32Array;
  private readonly weights: Float32Array;
  private readonly logOdds: Float32Array;
  private readonly slopes: Float32Array;
  private readonly curves: Float32Array;
  private readonly random = seededRandom(2);
  private features: number[] = [];
  readonly splitFeatures = new Uint8Array(LEAVES);
  readonly splitBins = new Uint8Array(LEAVES);
  readonly leaves = new Float32Array(LEAVES);

  constructor(
    samples: Sample[],
    private readonly rate: number,
  ) {
    const width = samples[0]?.row.length ?? 0;
    this.width = width;
    this.cuts = Array.from({ length: width }, (_, feature) => cutsOf(samples, feature));
    this.bins = new Uint8Array(samples.length * width);
    samples.forEach(({ row }, i) => {
      for (let feature = 0; feature < width; feature++) {
        const cuts = this.cuts[feature] as number[];
        let bin = 0;
        for (let step = BINS / 2; step >= 1; step /= 2)
          if (bin + step <= cuts.length && (row[feature] as number) > (cuts[bin + step - 1] as number)) bin += step;
        this.bins[i * width + feature] = bin;
      }
    });
    this.labels = Float32Array.from(samples, ({ label }) => label);
    this.weights = Float32Array.from(samples, ({ weight }) => weight);
    this.logOdds = new Float32Array(samples.length);
    this.slopes = new Float32Array(samples.length);
    this.curves = new Float32Array(samples.length);
  }

  thresholds(): number[] {
    return Array.from(this.splitBins, (bin, node) => this.cuts[this.splitFeatures[node] as number]?.[bin] ?? Infinity);
  }

  /** Draws the samples with the most to teach most often, and weighs each to make up for it. */
  private draw(): number[] {
    const { slopes, curves, labels, weights, logOdds } = this;
    let total = 0;
    for (let i = 0; i < slopes.length; i++) {
      const chance = sigmoid(logOdds[i] as number);
      slopes[i] = (chance - (labels[i] as number)) * (weights[i] as number);
      curves[i] = chance * (1 - chance) * (weights[i] as number);
      total += Math.abs(slopes[i] as number) + (curves[i] as number);
    }
    const drawn: number[] = [];
    for (let i = 0; i < slopes.length; i++) {
      const odds = Math.min(1, ((Math.abs(slopes[i] as number) + (curves[i] as number)) * SAMPLES_A_TREE) / total);
      if (this.random() >= odds) continue;
      (slopes[i] as number) /= odds;
      (curves[i] as number) /= odds;
      drawn.push(i);
    }
    return drawn;
  }

  /** The slope and the curvature in each bin of each feature. */
  private histogramOf(members: number[]): Float64Array {
    const { features, bins, width, slopes, curves } = this;
    const histogram = new Float64Array(features.length * BINS * 2);
    for (const i of members) {
      const slope = slopes[i] as number;
      const curve = curves[i] as number;
      for (let f = 0; f < features.length; f++) {
        const at = (f * BINS + (bins[i * width + (features[f] as number)] as number)) * 2;
        (histogram[at] as number) += slope;
        (histogram[at + 1] as number) += curve;
      }
    }
    return histogram;
  }

  private split(node: number, members: number[], histogram: Float64Array): void {
    let [slope, curve] = [0, 0];
    for (const i of members) {
      slope += this.slopes[i] as number;
      curve += this.curves[i] as number;
    }
    if (node >= LEAVES) {
      this.leaves[node - LEAVES] = (-this.rate * slope) / (curve + SHRINKAGE);
      return;
    }
    const gainOf = (g: number, h: number): number => (g * g) / (h + SHRINKAGE);
    let best = { gain: gainOf(slope, curve), feature: 0, bin: BINS };
    this.features.forEach((feature, f) => {
      for (let bin = 0, g = 0, h = 0; bin < BINS - 1; bin++) {
        g += histogram[(f * BINS + bin) * 2] as number;
        h += histogram[(f * BINS + bin) * 2 + 1] as number;
        const gain = gainOf(g, h) + gainOf(slope - g, curve - h);
        if (gain > best.gain && h >= LIGHTEST_LEAF && curve - h >= LIGHTEST_LEAF) best = { gain, feature, bin };
      }
    });
    this.splitFeatures[node] = best.feature;
    this.splitBins[node] = best.bin;
    const sides: [number[], number[]] = [[], []];
    for (const i of members) sides[(this.bins[i * this.width + best.feature] as number) > best.bin ? 1 : 0].push(i);
    const smaller = sides[0].length < sides[1].length ? 0 : 1;
    const counted = this.histogramOf(2 * node < LEAVES ? sides[smaller] : []);
    for (let i = 0; i < histogram.length; i++) (histogram[i] as number) -= counted[i] as number;
    for (const side of [0, 1] as const)
      this.split(2 * node + side, sides[side], side === smaller ? counted : histogram);
  }

  growTree(): void {
    const { bins, width, logOdds, splitFeatures, splitBins, leaves } = this;
    this.features = [...this.cuts.keys()].filter(() => this.random() < FEATURE_SHARE);
    const members = this.draw();
    this.split(1, members, this.histogramOf(members));
    for (let i = 0; i < logOdds.length; i++) {
      let node = 1;
      for (let level = 0; level < DEPTH; level++)
        node =
          2 * node + +((bins[i * width + (splitFeatures[node] as number)] as number) > (splitBins[node] as number));
      (logOdds[i] as number) += leaves[node - LEAVES] as number;
    }
  }
}

export function growForest(samples: Sample[], { trees, rate }: Growth): Forest {
  const booster = new Booster(samples, rate);
  const size = trees * LEAVES;
  const forest = { features: new Uint8Array(size), thresholds: new Float32Array(size), leaves: new Float32Array(size) };
  for (let at = 0; at < size; at += LEAVES) {
    booster.growTree();
    forest.features.set(booster.splitFeatures, at);
    forest.thresholds.set(booster.thresholds(), at);
    forest.leaves.set(booster.leaves, at);
  }
  return forest;
}
