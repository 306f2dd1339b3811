import type { IsoDate } from "../../../domain/dates.js";
import { formatList, formatNumber, formatPrice } from "../../../domain/format.js";
import type { Channel } from "../../../domain/request.js";
import type { Rating } from "../../../domain/results.js";

export interface Level {
  side: "above" | "below";
  price: number;
}

/** A debate's verdict that a member follows. */
export interface FollowedVerdict {
  type: "verdict";
  rating: Rating;
  stop?: Level;
  target?: Level;
  /** Set until the next results have been reported. `after` is the end of the last quarter that was already out. */
  results?: { after: IsoDate; dueOn: IsoDate };
}

export type Condition =
  | ({ type: "level" } & Level)
  /** `size` is a fraction of the previous close. Without a direction, either counts. */
  | { type: "move"; size: number; direction?: "up" | "down" }
  | { type: "extreme"; end: "high" | "low" }
  | { type: "earnings" }
  | FollowedVerdict;

/** A price on one of its exchange's days. */
export interface Mark {
  date: IsoDate;
  price: number;
}

export interface Alert {
  /** Never used again, so it names the alert's posts. */
  key: string;
  /** What its owner calls it: the lowest number that was free. */
  id: number;
  symbol: string;
  currency: string;
  condition: Condition;
  /** The price when it was set, or at the last split since. Its levels are for the shares of that day. */
  basis: Mark;
  /** Absent if it was set outside chat, where only the list can tell of it. */
  channel?: Channel;
  setAtMs: number;
  /** The last trading day, or earnings date, for which it fired. */
  firedFor?: IsoDate;
  /** Why it is checked no more, as a sentence. */
  endedBecause?: string;
}

/** An alert that fired, as the list shows it for a while. */
export interface Firing {
  key: string;
  text: string;
  /** The trading day. */
  date: IsoDate;
  atMs: number;
  channel?: Channel;
}

/** "below $150.00", to follow a symbol. */
export function describeCondition({
  symbol,
  condition,
  currency,
}: Pick<Alert, "symbol" | "condition" | "currency">): string {
  switch (condition.type) {
    case "level":
      return `${condition.side} ${formatPrice(condition.price, currency, symbol)}`;
    case "move":
      return `${MOVE_VERBS[condition.direction ?? "either"]} ${formatSize(condition.size)} in a day`;
    case "extreme":
      return `at a new 52-week ${condition.end}`;
    case "earnings":
      return "the day before earnings";
    case "verdict":
      return `${condition.rating} verdict: ${formatList(eventsOf(condition, currency, symbol))}`;
  }
}

export const MOVE_VERBS = { up: "rises", down: "falls", either: "moves" } as const;

/** `5%`, `2.5%`. */
export function formatSize(fraction: number): string {
  return `${Number(formatNumber(100 * fraction, 2).replaceAll(",", ""))}%`;
}

export function eventsOf({ stop, target, results }: FollowedVerdict, currency: string, symbol: string): string[] {
  return [
    ...(stop ? [`the stop at ${formatPrice(stop.price, currency, symbol)}`] : []),
    ...(target ? [`the target at ${formatPrice(target.price, currency, symbol)}`] : []),
    ...(results ? ["the next results"] : []),
  ];
}

export function isReached({ side, price: level }: Level, price: number): boolean {
  return side === "above" ? price >= level : price <= level;
}

/** The same condition after a split of `ratio` new shares for each old one. */
export function afterSplit(condition: Condition, ratio: number): Condition {
  const divided = <T extends Level>(level: T): T => ({ ...level, price: level.price / ratio });
  if (condition.type === "level") return divided(condition);
  if (condition.type !== "verdict") return condition;
  const { stop, target } = condition;
  return { ...condition, stop: stop && divided(stop), target: target && divided(target) };
}
