import { formatPercent, formatPrice } from "../../domain/format.js";
import type { Rating, Stance, TradePlan } from "../../domain/results.js";

/** For a trade of about a month, as fractions of the price. */
const MAX_ENTRY_DISTANCE = 0.15;
const MAX_EXIT_DISTANCE = 0.6;
const MAX_SIZE = 0.25;

export const VIEWS: Record<Rating, Stance> = {
  BUY: "bullish",
  OVERWEIGHT: "bullish",
  HOLD: "neutral",
  UNDERWEIGHT: "bearish",
  SELL: "bearish",
};

export type Proposal = Record<keyof TradePlan, number | null>;

/** The proposal, if its levels are near the price and in order. The stop and target say which way it faces. */
export function soundPlan({ entry, stop, target, size }: Proposal, price: number): TradePlan | undefined {
  if (entry === null || stop === null || target === null) return undefined;
  const isWithin = (level: number, distance: number): boolean => Math.abs(level / price - 1) <= distance;
  const isNear =
    isWithin(entry, MAX_ENTRY_DISTANCE) && isWithin(stop, MAX_EXIT_DISTANCE) && isWithin(target, MAX_EXIT_DISTANCE);
  const isInOrder = (stop < entry && entry < target) || (target < entry && entry < stop);
  if (!isNear || !isInOrder) return undefined;
  return { entry, stop, target, size: size !== null && size > 0 && size <= MAX_SIZE ? size : undefined };
}

/** A plan to buy must not stand beside a verdict to sell or hold. */
export function fitsRating({ entry = 0, target = 0 }: TradePlan, rating: Rating): boolean {
  return VIEWS[rating] === (target > entry ? "bullish" : "bearish");
}

export function describePlan({ entry, stop, target, size }: TradePlan, currency: string, symbol?: string): string {
  const levels = Object.entries({ entry, stop, target }).flatMap(([name, level]) =>
    level ? `${name} ${formatPrice(level, currency, symbol)}` : [],
  );
  return [...levels, ...(size ? [`size ${formatPercent(size)} of a portfolio`] : [])].join(" · ");
}
