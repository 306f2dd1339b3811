import { type IsoDate, indexOnOrAfter, indexOnOrBefore } from "../../domain/dates.js";
import type { PriceHistory } from "../../domain/market.js";
import { barIndexOn } from "./as-traded.js";
import type { RateOn, Step } from "./position.js";
import { cashFlowsOf, type Day, growthOf, xirr } from "./returns.js";

export interface PricedSteps {
  history: PriceHistory;
  steps: Step[];
}

export interface Returns {
  /** What 1 has grown to on each of the performance's dates. */
  growth: number[];
  /** Over the whole span. */
  timeWeighted: number;
  /** Yearly. */
  moneyWeighted?: number;
}

export interface Performance extends Returns {
  dates: IsoDate[];
  /** With dividends, from the first day's close. Its money-weighted return is that of the same flows. */
  benchmark?: Returns;
}

/** Undefined until something has been held from one close to a later one. */
export function measurePerformance(
  positions: PricedSteps[],
  rateOn: RateOn,
  benchmark?: PriceHistory,
): Performance | undefined {
  const days = daysOf(positions, rateOn);
  const [first] = days;
  const hasLaterClose = first && positions.some(({ history }) => (history.dates.at(-1) ?? "") > first.date);
  if (!hasLaterClose || !days.some(({ value, paidIn }) => value > 0 || paidIn > 0)) return undefined;
  const coversSpan = benchmark && (benchmark.dates[0] ?? "") <= first.date;
  return {
    dates: days.map(({ date }) => date),
    ...returnsOf(growthOf(days), days),
    benchmark: coversSpan ? benchmarkReturns(days, benchmark, rateOn) : undefined,
  };
}

/** The time-weighted returns from the last close before `start` to the last by `end`. */
export function performanceBetween(whole: Performance, start: IsoDate, end: IsoDate): Performance | undefined {
  const [before, last] = [indexOnOrAfter(whole.dates, start) - 1, indexOnOrBefore(whole.dates, end)];
  if (last <= before) return undefined;
  const within = <T>(values: T[]): T[] => values.slice(Math.max(0, before), last + 1);
  const rebased = ({ growth }: Returns): Returns => {
    const part = within(growth).map((each) => each / (growth[before] ?? 1));
    return { growth: part, timeWeighted: (part.at(-1) ?? 1) - 1 };
  };
  return { dates: within(whole.dates), ...rebased(whole), benchmark: whole.benchmark && rebased(whole.benchmark) };
}

/** Every day with a close or a flow, from the first entry until today or until nothing is left. */
function daysOf(positions: PricedSteps[], rateOn: RateOn): Day[] {
  const calendar = calendarOf(positions);
  const days = calendar.map((date) => ({ date, value: 0, paidIn: 0, takenOut: 0, transferred: 0 }));
  const ratesByCurrency = new Map<string, number[]>();
  for (const { history, steps } of positions) {
    const rates = ratesByCurrency.get(history.currency) ?? calendar.map((date) => rateOn(history.currency, date));
    ratesByCurrency.set(history.currency, rates);
    let [bar, next, units] = [barIndexOn(history, calendar[0] ?? ""), 0, 0];
    for (const [index, day] of days.entries()) {
      while (bar + 1 < history.dates.length && (history.dates[bar + 1] ?? "") <= day.date) bar += 1;
      for (let step = steps[next]; step && step.date <= day.date; step = steps[++next]) {
        units = step.units;
        day.paidIn += step.paidIn;
        day.takenOut += step.takenOut;
        day.transferred += step.transferred;
      }
      day.value += units * (history.close[bar] ?? 0) * (rates[index] ?? 0);
    }
  }
  const isActive = (day: Day): boolean =>
    day.value > 0 || day.paidIn > 0 || day.takenOut !== 0 || day.transferred !== 0;
  return days.slice(0, days.findLastIndex(isActive) + 1);
}

function calendarOf(positions: PricedSteps[]): IsoDate[] {
  const starts = positions.flatMap(({ steps }) => steps.find((step) => step.units > 0 || step.paidIn > 0)?.date ?? []);
  const [start] = starts.sort();
  if (!start) return [];
  const dates = new Set<IsoDate>();
  for (const { history, steps } of positions) {
    for (const date of history.dates.slice(indexOnOrAfter(history.dates, start))) dates.add(date);
    for (const { date } of steps) if (date >= start) dates.add(date);
  }
  return [...dates].sort();
}

function benchmarkReturns(days: Day[], history: PriceHistory, rateOn: RateOn): Returns | undefined {
  const prices = days.map(
    ({ date }) => (history.adjClose[barIndexOn(history, date)] ?? 0) * rateOn(history.currency, date),
  );
  const [first = Number.NaN] = prices;
  if (Number.isNaN(first)) return undefined;
  let units = 0;
  const mirrored = days.map((day, index) => {
    const price = prices[index] ?? first;
    units += (day.paidIn + day.transferred - day.takenOut) / price;
    return { ...day, value: units * price };
  });
  const returns = returnsOf(
    prices.map((price) => price / first),
    mirrored,
  );
  // More was taken out than the benchmark would have held, so the same flows were not possible.
  return mirrored.some(({ value }) => value < 0) ? { ...returns, moneyWeighted: undefined } : returns;
}

function returnsOf(growth: number[], days: Day[]): Returns {
  return { growth, timeWeighted: (growth.at(-1) ?? 1) - 1, moneyWeighted: xirr(cashFlowsOf(days)) };
}
