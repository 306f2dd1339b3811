import { METRICS, type Metric } from "../../domain/metrics.js";
import type { Figure } from "../tokens/figures.js";
import type { Direction } from "../tokens/words.js";

/** How far from the value a figure may be, as a share of it, when it is written as a round number. */
const ROUNDED = 0.01;
const HEDGED = 0.05;
const LOOSE = 0.1;
const BOUNDED = 0.25;
const EPSILON = 1e-9;

export interface Hedging {
  /** "About", "nearly". */
  isHedged?: boolean;
  /** "More than" is 1 and "under" is -1. */
  bound?: Direction;
}

const GROWTHS: Metric[] = ["totalReturn", "return1m", "return3m", "return1y", "revenueGrowth", "maxDrawdown"];

export function fitsUnit(figure: Figure, metric: Metric): boolean {
  const { unit } = METRICS[metric];
  switch (figure.unit) {
    case "money":
      return unit === "money";
    case "percent":
      return unit === "fraction" || metric === "debtToEquity";
    case "plain":
      return unit !== "fraction";
    case "multiple":
      return GROWTHS.includes(metric);
    case "points":
    case "other":
      return false;
  }
}

/** The coarsest place that a figure could have been rounded to: 100 for "12,300", and 5 for "25". */
function roundness({ size, step }: Figure): number {
  let [digits, place] = [Math.round(size / step), step];
  while (digits > 0 && digits % 10 === 0) [digits, place] = [digits / 10, place * 10];
  return digits % 5 === 0 ? 5 * place : place;
}

/** Whether a figure is a fair way to write a size: rounded to the places written, or to a round number nearby. */
export function fitsSize(figure: Figure, size: number, { isHedged, bound }: Hedging = {}): boolean {
  if (!Number.isFinite(figure.size / figure.step)) return false;
  const gap = size - figure.size;
  const error = Math.abs(gap) / (size || 1);
  if (figure.isLoose) return bound ? gap * bound >= 0 && error <= 2 * BOUNDED : error <= LOOSE;

  const within = (place: number): boolean => Math.abs(gap) <= place * (1 + EPSILON);
  const place = roundness(figure);
  const isRound = figure.size / place < 100 - EPSILON;
  if (bound && isRound && error > EPSILON) {
    if (gap * bound >= 0) return error <= BOUNDED && within(5 * place);
    if (error > ROUNDED / 5) return false;
  }
  // "2%" is fair for 2.4%, but "a beta of 1" is not for 1.4. Two decimals are all that the sheet gives.
  if (within(figure.step / 2)) {
    if (figure.unit === "percent" || figure.unit === "points") return figure.size > 0 || size < 0.0005;
    return error <= LOOSE || (figure.unit === "plain" && figure.step < 0.1);
  }
  const isCutShort = gap > 0 && gap < figure.step * (1 - EPSILON) && error <= (isHedged ? HEDGED : ROUNDED / 2);
  return isCutShort || (within(place / 2) && error <= (isHedged ? HEDGED : ROUNDED) && (isHedged || figure.step >= 1));
}
