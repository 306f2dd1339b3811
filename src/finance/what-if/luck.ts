import { addMonths, type IsoDate } from "../../domain/dates.js";
import type { Backtest } from "./backtest.js";
import { monthsAfter } from "./calendar.js";
import { finalValueOf, totalReturnOf, trade } from "./trading.js";

/** With fewer other starts than this, a rank says nothing. */
const MIN_OTHER_STARTS = 6;

interface Start {
  date: IsoDate;
  totalReturn: number;
}

/** Total returns from the other start months. */
export interface Luck {
  starts: number;
  since: IsoDate;
  worst: Start;
  median: number;
  best: Start;
  /** How many of them did worse than the plan as asked, and how many lost money. */
  beaten: number;
  losses: number;
  /** How many had nothing left at the end. */
  ranOut: number;
}

/** Runs the same plan, for as long, from every earlier month. A later start would need prices from after the end. */
export function luckOf({ positions, terms, outcome }: Backtest): Luck | undefined {
  if (outcome.buyDate === outcome.endDate) return undefined;
  const firstDay = Math.max(...positions.map(({ track }) => track.firstDay));
  const runs: { monthsEarlier: number; totalReturn: number; isEmpty: boolean }[] = [];
  for (let monthsEarlier = 1; monthsAfter(terms.start, -monthsEarlier) >= firstDay; monthsEarlier++) {
    const run = trade(positions, terms, { monthsEarlier });
    // A plan of a few days can fall wholly on a holiday.
    if (run.some(({ purchases }) => purchases === 0)) continue;
    runs.push({ monthsEarlier, totalReturn: totalReturnOf(run, terms), isEmpty: finalValueOf(run, terms) === 0 });
  }
  const ranked = runs.toSorted((a, b) => a.totalReturn - b.totalReturn);
  if (ranked.length < MIN_OTHER_STARTS) return undefined;
  const startOf = (run: (typeof runs)[number] | undefined): Start => ({
    date: addMonths(terms.start, -(run?.monthsEarlier ?? 0)),
    totalReturn: run?.totalReturn ?? Number.NaN,
  });
  const middle = (ranked.length - 1) / 2;
  return {
    starts: ranked.length,
    since: startOf(runs.at(-1)).date,
    worst: startOf(ranked[0]),
    median: (startOf(ranked[Math.floor(middle)]).totalReturn + startOf(ranked[Math.ceil(middle)]).totalReturn) / 2,
    best: startOf(ranked.at(-1)),
    beaten: ranked.filter(({ totalReturn }) => totalReturn < outcome.totalReturn).length,
    losses: ranked.filter(({ totalReturn }) => totalReturn < 0).length,
    ranOut: ranked.filter(({ isEmpty }) => isEmpty).length,
  };
}
