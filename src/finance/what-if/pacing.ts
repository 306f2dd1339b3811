import type { Backtest } from "./backtest.js";
import { type Terms, totalReturnOf, trade } from "./trading.js";

/** The final values of the same money, paid all at the start and in equal monthly parts up to the end. */
export interface Pacing {
  lumpSum: number;
  monthly: number;
  months: number;
}

/** Absent when the plan is too short for a second month, or takes money out. */
export function pacingOf({ positions, terms, outcome }: Backtest): Pacing | undefined {
  if (terms.withdrawal || terms.sales || terms.rule || terms.tradeCost) return undefined;
  const run = (every: Terms["every"]): { value: number; purchases: number } => {
    const held = trade(positions, { ...terms, every, firstDeposit: undefined, stake: { amount: 1 } });
    const growth = 1 + totalReturnOf(held, terms);
    return { value: outcome.invested * growth, purchases: Math.max(...held.map(({ purchases }) => purchases)) };
  };
  const monthly = run("month");
  if (monthly.purchases < 2) return undefined;
  return { lumpSum: run(undefined).value, monthly: monthly.value, months: monthly.purchases };
}
