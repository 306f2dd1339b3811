import type { Outcome } from "../../domain/results.js";
import type { Day } from "./calendar.js";
import { extremesOf, type Fall, type Point, type Series } from "./extremes.js";
import { type Part, type Position, type Terms, type Trade, totalOf, trade } from "./trading.js";
import { yearlyRate } from "./yearly-rate.js";

export interface Backtest {
  terms: Terms;
  outcome: Outcome;
  positions: Position[];
  /** The holding's value on each day that any of its parts traded. */
  daily: Series;
  peak: Point;
  worstFall?: Fall;
}

/** Runs a plan on one instrument or one mix. Each track must stop at the plan's end, and have a close after its start. */
export function backtest(parts: Part[], terms: Terms, currency: string): Backtest {
  const positions = trade(parts, terms, { keepTrades: true });
  const firstDay = Math.min(...positions.map(({ trades, track }) => trades[0]?.day ?? track.lastDay));
  const lastDay = Math.max(...parts.map(({ track }) => track.lastDay));
  const daily = dailyValues(positions, firstDay, lastDay);
  const { peak, worstFall } = extremesOf(daily);
  const invested = totalOf(positions, "invested");
  // Dividing by a price and multiplying by it again can be out in the last digit, which would read as a gain or a loss.
  const finalValue = firstDay === lastDay ? invested : totalOf(positions, "value");
  const outcome: Outcome = {
    symbols: parts.map(({ track }) => track.pricing.history.instrument.symbol),
    currency,
    invested,
    finalValue,
    totalReturn: finalValue / invested - 1,
    annualReturn: yearlyRate(positions.flatMap(purchasesOf), finalValue, lastDay),
    maxDrawdown: worstFall?.depth ?? 0,
    peakValue: peak.value,
    buyDate: daily.dates[0] ?? terms.start,
    endDate: daily.dates.at(-1) ?? terms.end,
  };
  return { terms, outcome, positions, daily, peak, worstFall };
}

export function purchasesOf({ trades }: Position): Trade[] {
  return trades.filter(({ kind }) => kind === "buy");
}

function dailyValues(positions: Position[], firstDay: Day, lastDay: Day): Series {
  const holdings = positions.map(({ track, trades }) => ({ track, trades, done: 0, units: 0 }));
  const daily: Series = { dates: [], values: [] };
  for (let day = firstDay; day <= lastDay; day++) {
    let date: string | undefined;
    let value = 0;
    for (const holding of holdings) {
      const { track, trades } = holding;
      while (holding.done < trades.length && trades[holding.done]?.day === day) {
        holding.units += trades[holding.done++]?.units ?? 0;
      }
      value += holding.units * track.unitValue(day);
      if (date === undefined && track.openFrom(day) === day) date = track.dateOn(day);
    }
    if (date === undefined) continue;
    daily.dates.push(date);
    daily.values.push(value);
  }
  return daily;
}
