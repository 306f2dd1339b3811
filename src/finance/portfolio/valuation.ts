import { sum } from "simple-statistics";
import type { IsoDate } from "../../domain/dates.js";
import type { PriceHistory } from "../../domain/market.js";
import { carriedCostsOf } from "./exchanges.js";
import { measurePerformance, type Performance } from "./performance.js";
import { type InstrumentRecords, type Position, type RateOn, replay, type Shortfall } from "./position.js";

export interface ValuedPosition {
  symbol: string;
  /** A decimal. */
  shares: string;
  /** Absent, with the value, weight and day's change, if it has no price or no exchange rate. */
  history?: PriceHistory;
  value?: number;
  weight?: number;
  dayChange?: number;
  cost?: number;
  realisedGain?: number;
  hasUncostedSales: boolean;
  income?: number;
  shortfalls: Shortfall[];
}

/** A sum, and what fraction it is of the sum that it started from. */
export interface Change {
  amount: number;
  fraction?: number;
}

/** In the reporting currency. */
export interface Valuation {
  /** Largest first, then those with no price. */
  held: ValuedPosition[];
  closed: ValuedPosition[];
  /** Of the positions that have a price. */
  value: number;
  /** The newest close that it rests on. */
  asOf?: IsoDate;
  dayChange?: Change;
  /** Absent unless the cost of every share is known. */
  cost?: number;
  /** On the positions that have both a price and a cost. */
  gain?: Change;
  realisedGain: number;
  income: number;
  performance?: Performance;
}

export interface Market {
  rateOn: RateOn;
  today: IsoDate;
  benchmark?: PriceHistory;
}

/** One instrument's records played forward. It has a history only if it can be valued. */
export interface Replayed {
  symbol: string;
  position: Position;
  history?: PriceHistory;
}

/** One at a time, so that a caller with many records can do other work between them. */
export function* replayEach(records: InstrumentRecords[], { rateOn, today }: Market): Generator<Replayed> {
  const carried = carriedCostsOf(records, rateOn);
  for (const each of records) {
    const position = replay(each, rateOn, today, carried);
    const isConverted = position.steps.every((step) => Number.isFinite(step.paidIn + step.takenOut + step.transferred));
    const isPriced = each.history && isConverted && Number.isFinite(rateOn(each.history.currency, today));
    yield { symbol: each.symbol, position, history: isPriced ? each.history : undefined };
  }
}

export function valuePortfolio(replayed: Replayed[], { rateOn, today, benchmark }: Market): Valuation {
  const lastCloses = replayed.flatMap(
    ({ position, history }) => (position.shares.gt(0) && history?.dates.at(-1)) || [],
  );
  const asOf = lastCloses.sort().at(-1);

  const positions = replayed.map(
    ({ symbol, position, history }): ValuedPosition => ({
      symbol,
      shares: position.shares.toFixed(),
      cost: known(position.cost),
      realisedGain: known(position.realisedGain),
      hasUncostedSales: position.hasUncostedSales,
      income: known(position.income),
      shortfalls: position.shortfalls,
      ...(history && { history, ...worthOf(position, history, rateOn, asOf ?? today) }),
    }),
  );
  const held = positions.filter(({ shares }) => shares !== "0").sort((a, b) => (b.value ?? -1) - (a.value ?? -1));
  const value = total(held, "value");
  for (const position of held) if (position.value !== undefined) position.weight = position.value / value;

  const costed = held.filter((position) => position.value !== undefined && position.cost !== undefined);
  const priced = replayed.flatMap(({ position, history }) => (history ? [{ history, steps: position.steps }] : []));
  return {
    held,
    closed: positions.filter(({ shares }) => shares === "0"),
    value,
    asOf,
    dayChange: asOf ? changeBetween(value - total(held, "dayChange"), value) : undefined,
    cost: held.every(({ cost }) => cost !== undefined) ? total(held, "cost") : undefined,
    gain: costed.length > 0 ? changeBetween(total(costed, "cost"), total(costed, "value")) : undefined,
    realisedGain: total(positions, "realisedGain"),
    income: total(positions, "income"),
    performance: measurePerformance(priced, rateOn, benchmark),
  };
}

/** Shares bought since the close before count from what was paid for them. A market that was shut on `asOf` has no change. */
function worthOf(
  { steps }: Position,
  { dates, close, currency }: PriceHistory,
  rateOn: RateOn,
  asOf: IsoDate,
): { value: number; dayChange: number } {
  const units = steps.at(-1)?.units ?? 0;
  const price = (close.at(-1) ?? 0) * rateOn(currency, asOf);
  const dayBefore = dates.at(-2);
  if (!dayBefore || dates.at(-1) !== asOf) return { value: units * price, dayChange: 0 };

  const priceBefore = (close.at(-2) ?? 0) * rateOn(currency, dayBefore);
  let [unitsBefore, unitsBought, paid] = [0, 0, 0];
  for (const step of steps) {
    if (step.date > dayBefore && step.paidIn > 0) {
      unitsBought += step.units - unitsBefore;
      paid += step.paidIn;
    }
    unitsBefore = step.units;
  }
  const unitsNew = Math.min(units, unitsBought);
  const onNew = unitsNew > 0 ? unitsNew * (price - paid / unitsBought) : 0;
  return { value: units * price, dayChange: (units - unitsNew) * (price - priceBefore) + onNew };
}

function changeBetween(from: number, to: number): Change {
  return { amount: to - from, fraction: from > 0 ? to / from - 1 : undefined };
}

function total(positions: ValuedPosition[], field: "value" | "cost" | "dayChange" | "realisedGain" | "income"): number {
  return sum(positions.map((position) => position[field] ?? 0));
}

function known(figure: number | undefined): number | undefined {
  return Number.isFinite(figure) ? figure : undefined;
}
