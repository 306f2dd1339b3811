import type { ChartFan } from "../../domain/chart.js";
import { addDays, daysBetween, type IsoDate } from "../../domain/dates.js";
import { formatDate } from "../../domain/format.js";
import type { PriceHistory } from "../../domain/market.js";
import type { Range } from "../../domain/results.js";
import { forecasterFor } from "../../finance/ranges.js";
import { periodsPerYear } from "../../finance/risk.js";
import { projectSavings } from "../../finance/savings.js";
import { lastBar } from "../../research/price-facts.js";
import type { PredictPlan } from "./plan.js";

const COVERAGES = [0.5, 0.8, 0.95];
const USUAL_HORIZONS = [
  { label: "1 month", years: 1 / 12 },
  { label: "3 months", years: 1 / 4 },
  { label: "1 year", years: 1 },
];
const USUAL_TRADING_DAYS = [21, 63, 252];
const DAYS_A_YEAR = 365.25;
const FAN_STEPS = 24;
/** A longer fan would squeeze the past year of prices out of the chart. */
const MAX_FAN_YEARS = 3;
const DEFAULT_SAVING_YEARS = 10;

interface Horizon {
  /** "3 months", or "to 31 Dec 2040". */
  label: string;
  ranges: Range[];
}

export interface Forecast {
  horizons: Horizon[];
  /** The one for the card: the horizon asked, or three months. */
  featured: Horizon;
  ranges: Range[];
  fan: ChartFan;
  savings?: NonNullable<ReturnType<typeof projectSavings>> & { until: IsoDate; currency: string };
}

/** Ranges for the usual horizons and the one asked. Undefined when the history is too short to fit. */
export function forecast(history: PriceHistory, { until, savings }: PredictPlan): Forecast | undefined {
  const { date, price } = lastBar(history);
  const barsAYear = periodsPerYear(history);
  const rangeAt = forecasterFor(history.adjClose, barsAYear);
  if (!rangeAt) return undefined;

  // The fit is to adjusted closes, which differ from the price on a past day.
  const toPrice = price / (history.adjClose.at(-1) ?? price);
  const range = (tradingDays: number, coverage: number): Range => {
    const { low, high } = rangeAt(tradingDays, coverage);
    return { tradingDays, coverage, low: low * toPrice, high: high * toPrice };
  };
  const barsIn = (years: number): number => Math.max(1, Math.round(years * barsAYear));
  const horizon = (label: string, years: number): Horizon => ({
    label,
    ranges: COVERAGES.map((coverage) => range(barsIn(years), coverage)),
  });

  const asked =
    until && until > date
      ? { label: `to ${formatDate(until)}`, years: daysBetween(date, until) / DAYS_A_YEAR }
      : undefined;
  const featured = asked ?? { label: "3 months", years: 1 / 4 };
  const horizons = [...USUAL_HORIZONS, ...(asked ? [asked] : [])].map(({ label, years }) => horizon(label, years));
  const tradingDays = new Set([
    ...USUAL_TRADING_DAYS,
    ...horizons.flatMap(({ ranges }) => ranges.map((each) => each.tradingDays)),
  ]);

  const fanYears = Array.from(
    { length: FAN_STEPS },
    (_, i) => Math.min(featured.years, MAX_FAN_YEARS) * ((i + 1) / FAN_STEPS) ** 2,
  );
  const fanDays = [...new Set(fanYears.map(barsIn))];
  const fan: ChartFan = {
    dates: [date, ...fanDays.map((bars) => addDays(date, Math.round((bars * DAYS_A_YEAR) / barsAYear)))],
    bands: COVERAGES.map((coverage) => {
      const ranges = fanDays.map((bars) => range(bars, coverage));
      return {
        coverage,
        low: [price, ...ranges.map(({ low }) => low)],
        high: [price, ...ranges.map(({ high }) => high)],
      };
    }),
  };

  const end = asked && until ? until : addDays(date, Math.round(DEFAULT_SAVING_YEARS * DAYS_A_YEAR));
  const projection =
    savings &&
    projectSavings({ closes: history.adjClose, periodsPerYear: barsAYear, ...savings, from: date, until: end });
  return {
    horizons,
    featured: horizon(featured.label, featured.years),
    ranges: [...tradingDays].flatMap((days) => COVERAGES.map((coverage) => range(days, coverage))),
    fan,
    savings: projection && { ...projection, until: end, currency: savings?.currency ?? history.currency },
  };
}
