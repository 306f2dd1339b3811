import { mean, sum } from "simple-statistics";
import { addMonths, daysBetween, type IsoDate, indexOnOrAfter, indexOnOrBefore } from "../../domain/dates.js";
import type { PriceHistory } from "../../domain/market.js";
import type { Metric } from "../../domain/metrics.js";
import type { Indicators } from "../../domain/results.js";
import { computeIndicators, movingAverage } from "../../finance/indicators.js";
import { type BarSpan, measureComovement, measureSpread, worstFall } from "../../finance/risk.js";

/** `from` is the close that a return starts at, and `first` the first bar inside the period. */
export interface PeriodBars extends BarSpan {
  first: number;
}

/** A figure, with the bar on which it fell or the span that it covers where those differ from the period's. */
interface PriceFigure {
  value: number | undefined;
  bar?: number;
  span?: BarSpan;
}

export interface PriceFormula {
  /** `close`: a reading at the period's last bar. `days`: taken from the bars inside it. `returns`: from the close before it. */
  over: "close" | "days" | "returns";
  /** With no period asked, how many months back it looks. Without this, it is the latest day's. */
  months?: number;
  /** A price at which shares changed hands, which a later split has rescaled. */
  isTradedPrice?: true;
  /** Measured against another instrument. */
  isRelative?: true;
  /** Why there may be no figure. */
  needs?: string;
  compute(history: PriceHistory, bars: PeriodBars, other?: PriceHistory): PriceFigure | number | undefined;
}

const ALL_TIME = Number.POSITIVE_INFINITY;
/** Two trading weeks, so that a single month can be measured. */
const MIN_RETURNS = 10;
/** Longer than Easter's weekend. A step across more days is not one day's move. */
const MAX_CLOSED_DAYS = 5;
/** A calendar year's last closes can be three days less than a year apart. */
const MIN_YEAR_DAYS = 362;

const at = (column: readonly number[], bar: number): number => column[bar] ?? Number.NaN;
const dateAt = ({ dates }: PriceHistory, bar: number): IsoDate => dates[bar] ?? "";
const change = (column: readonly number[], { from, to }: BarSpan): number | undefined =>
  from >= 0 && from < to ? at(column, to) / at(column, from) - 1 : undefined;

/** The bar from `first` to `last` with the largest value, or with a `sign` of -1 the smallest. */
function extreme(valueAt: (bar: number) => number, first: number, last: number, sign: 1 | -1): PriceFigure {
  let best: PriceFigure = { value: undefined };
  for (let bar = first; bar <= last; bar++) {
    const value = valueAt(bar);
    if (Number.isFinite(value) && (best.value === undefined || sign * (value - best.value) > 0)) best = { value, bar };
  }
  return best;
}

function extremePrice(column: "high" | "low" | "close", sign: 1 | -1, months?: number): PriceFormula {
  return {
    over: "days",
    months,
    isTradedPrice: true,
    compute: (history, { first, to }) => extreme((bar) => at(history[column], bar), first, to, sign),
  };
}

function extremeDay(sign: 1 | -1): PriceFormula {
  const moveAt = (history: PriceHistory, bar: number): number =>
    daysBetween(dateAt(history, bar - 1), dateAt(history, bar)) > MAX_CLOSED_DAYS
      ? Number.NaN
      : at(history.close, bar) / at(history.close, bar - 1) - 1;
  return {
    over: "returns",
    months: 12,
    compute: (history, { from, to }) => extreme((bar) => moveAt(history, bar), from + 1, to, sign),
  };
}

const yearStart = (history: PriceHistory, bar: number): number =>
  indexOnOrAfter(history.dates, addMonths(dateAt(history, bar), -12));
const yearHigh = (history: PriceHistory, bar: number): PriceFigure =>
  extreme((each) => at(history.high, each), yearStart(history, bar), bar, 1);
const yearLow = (history: PriceHistory, bar: number): PriceFigure =>
  extreme((each) => at(history.low, each), yearStart(history, bar), bar, -1);
const recordHigh = (history: PriceHistory, bar: number): PriceFigure =>
  extreme((each) => at(history.high, each), 0, bar, 1);

function atClose(read: (history: PriceHistory, bar: number) => PriceFigure | number | undefined): PriceFormula {
  return { over: "close", needs: "a longer history of prices", compute: (history, { to }) => read(history, to) };
}

function priceAgainst(level: (history: PriceHistory, bar: number) => number | undefined): PriceFormula {
  return atClose((history, bar) => at(history.close, bar) / (level(history, bar) ?? Number.NaN) - 1);
}

const indicator = (name: keyof Indicators): PriceFormula =>
  atClose((history, bar) => computeIndicators(history, bar)[name]);
const average = (days: number): PriceFormula => atClose((history, bar) => movingAverage(history, days, bar));

function trailingReturn(months: number, column: "adjClose" | "close" = "adjClose"): PriceFormula {
  return atClose((history, to) => {
    const span = { from: indexOnOrBefore(history.dates, addMonths(dateAt(history, to), -months)), to };
    return { value: change(history[column], span), span };
  });
}

const RISK = { over: "returns", months: 12, needs: `at least ${MIN_RETURNS} days of returns` } as const;

function spread(name: "volatility" | "sharpe" | "sortino"): PriceFormula {
  return { ...RISK, compute: (history, bars) => measureSpread(history, bars, MIN_RETURNS)?.[name] };
}

function comovement(name: "beta" | "correlation"): PriceFormula {
  return {
    ...RISK,
    isRelative: true,
    compute: (history, bars, other) => other && measureComovement(history, bars, other, MIN_RETURNS)?.[name],
  };
}

function volumeOf(summarise: (volumes: number[]) => number, months?: number): PriceFormula {
  return {
    over: "days",
    months,
    needs: "volumes, which the prices lack",
    compute({ volume = [] }, { first, to }) {
      const known = volume.slice(first, to + 1).filter((shares) => shares > 0);
      return known.length > 0 ? summarise(known) : undefined;
    },
  };
}

function dividendsBetween({ dividends }: PriceHistory, first: IsoDate, last: IsoDate): number | undefined {
  return dividends && sum(dividends.filter(({ date }) => date >= first && date <= last).map(({ amount }) => amount));
}

const NEEDS_DIVIDENDS = "a list of dividends, which the prices lack";

export const PRICE_FORMULAS: Partial<Record<Metric, PriceFormula>> = {
  price: { ...atClose(({ close }, bar) => close[bar]), isTradedPrice: true },
  splitAdjustedPrice: atClose(({ close }, bar) => close[bar]),
  adjustedClose: atClose(({ adjClose }, bar) => adjClose[bar]),
  open: {
    over: "days",
    isTradedPrice: true,
    needs: "opening prices, which the prices lack",
    compute: ({ open }, { first }) => ({ value: open?.[first] || undefined, bar: first }),
  },
  high: extremePrice("high", 1),
  low: extremePrice("low", -1),
  highestClose: extremePrice("close", 1, ALL_TIME),
  lowestClose: extremePrice("close", -1, ALL_TIME),
  averagePrice: { over: "days", months: 12, compute: ({ close }, { first, to }) => mean(close.slice(first, to + 1)) },
  volume: volumeOf(sum),
  averageVolume: volumeOf(mean, 3),

  totalReturn: { over: "returns", months: 12, compute: ({ adjClose }, bars) => change(adjClose, bars) },
  priceReturn: { over: "returns", months: 12, compute: ({ close }, bars) => change(close, bars) },
  annualReturn: {
    over: "returns",
    months: ALL_TIME,
    needs: "a period of a year or more",
    compute(history, bars) {
      const days = daysBetween(dateAt(history, bars.from), dateAt(history, bars.to));
      const total = change(history.adjClose, bars);
      return days < MIN_YEAR_DAYS || total === undefined ? undefined : (1 + total) ** (365.25 / days) - 1;
    },
  },
  return1m: trailingReturn(1),
  return3m: trailingReturn(3),
  return1y: trailingReturn(12),
  priceReturn1y: trailingReturn(12, "close"),
  bestDay: extremeDay(1),
  worstDay: extremeDay(-1),

  high52w: atClose(yearHigh),
  low52w: atClose(yearLow),
  vsHigh52w: priceAgainst((history, bar) => yearHigh(history, bar).value),
  vsLow52w: priceAgainst((history, bar) => yearLow(history, bar).value),
  allTimeHigh: atClose((history, to) => ({ ...recordHigh(history, to), span: { from: 0, to } })),
  vsAllTimeHigh: priceAgainst((history, bar) => recordHigh(history, bar).value),

  dividendPerShare: {
    over: "days",
    months: 12,
    needs: NEEDS_DIVIDENDS,
    compute: (history, { first, to }) => dividendsBetween(history, dateAt(history, first), dateAt(history, to)),
  },
  dividendYield: {
    over: "close",
    needs: NEEDS_DIVIDENDS,
    compute(history, { to }) {
      const yearBefore = indexOnOrBefore(history.dates, addMonths(dateAt(history, to), -12));
      const paid = dividendsBetween(history, dateAt(history, yearBefore + 1), dateAt(history, to));
      return (paid ?? Number.NaN) / at(history.close, to);
    },
  },

  volatility: spread("volatility"),
  sharpe: spread("sharpe"),
  sortino: spread("sortino"),
  maxDrawdown: {
    over: "returns",
    months: 12,
    compute(history, bars) {
      const { fall, to } = worstFall(history, bars);
      return { value: fall, bar: to };
    },
  },
  beta: comovement("beta"),
  correlation: comovement("correlation"),

  sma20: average(20),
  sma50: average(50),
  sma100: average(100),
  sma200: average(200),
  vsSma50: priceAgainst((history, bar) => movingAverage(history, 50, bar)),
  vsSma200: priceAgainst((history, bar) => movingAverage(history, 200, bar)),
  rsi14: indicator("rsi14"),
  macd: indicator("macd"),
  macdSignal: indicator("macdSignal"),
  bollingerUpper: indicator("bollingerUpper"),
  bollingerLower: indicator("bollingerLower"),
  atr14: indicator("atr14"),
};
