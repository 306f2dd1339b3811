import { daysBetween, type IsoDate } from "../../domain/dates.js";
import type { Flows } from "./position.js";

export const DAYS_A_YEAR = 365;
/** As continuous yearly rates: the search starts around zero and widens until a day could multiply a sum by millions. */
const FIRST_BRACKET = 0.01;
const WIDEST_BRACKET = 6000;
const BRACKET_GROWTH = 1.5;
const BISECTIONS = 60;

/** A portfolio at one day's close. */
export interface Day extends Flows {
  date: IsoDate;
  value: number;
}

/** Money paid in is negative. */
export interface CashFlow {
  date: IsoDate;
  amount: number;
}

/** What 1 has grown to by each day's close, with flows taken out: the time-weighted return plus 1. */
export function growthOf(days: Day[]): number[] {
  let [growth, yesterday] = [1, 0];
  return days.map(({ value, paidIn, takenOut, transferred }) => {
    const start = yesterday + paidIn;
    if (start > 0) growth *= (value + takenOut - transferred) / start;
    yesterday = value;
    return growth;
  });
}

/** Each day's flows as the investor sees them, as if all were sold at the last close. */
export function cashFlowsOf(days: Day[]): CashFlow[] {
  return days
    .map(({ date, value, paidIn, takenOut, transferred }, index) => ({
      date,
      amount: takenOut - paidIn - transferred + (index === days.length - 1 ? value : 0),
    }))
    .filter(({ amount }) => amount !== 0);
}

/** The yearly rate at which the flows, oldest first, are worth nothing. Of several, the one nearest to zero. */
export function xirr(flows: CashFlow[]): number | undefined {
  const [first, last] = [flows[0], flows.at(-1)];
  if (!first || !last || first.date === last.date) return undefined;
  const years = flows.map(({ date }) => daysBetween(first.date, date) / DAYS_A_YEAR);
  const span = years.at(-1) ?? 0;
  const signAt = (rate: number): number => {
    // Valued at whichever end keeps every factor below 1, so that nothing overflows.
    const valuedAt = rate > 0 ? 0 : span;
    const worth = flows.reduce(
      (sum, { amount }, at) => sum + amount * Math.exp(rate * (valuedAt - (years[at] ?? 0))),
      0,
    );
    return Math.sign(worth);
  };

  const atZero = signAt(0);
  if (atZero === 0) return 0;
  for (let [near, far] = [0, FIRST_BRACKET]; near < WIDEST_BRACKET; [near, far] = [far, far * BRACKET_GROWTH]) {
    const side = [1, -1].find((each) => signAt(each * far) !== atZero);
    if (!side) continue;
    const rate = Math.expm1(bisect(side * near, side * far, (each) => signAt(each) === atZero));
    return Number.isFinite(rate) ? rate : undefined;
  }
  return undefined;
}

function bisect(inside: number, outside: number, isInside: (point: number) => boolean): number {
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (inside + outside) / 2;
    if (isInside(middle)) inside = middle;
    else outside = middle;
  }
  return inside;
}
