import { savingsChart } from "../../answer/savings-chart.js";
import type { Chart, ChartFan } from "../../domain/chart.js";
import { addDays, addMonths, daysBetween, type IsoDate } from "../../domain/dates.js";
import { formatDate, formatMoney } from "../../domain/format.js";
import type { PriceHistory } from "../../domain/market.js";
import type { Range } from "../../domain/results.js";
import { forecasterFor } from "../../finance/ranges.js";
import { periodsPerYear } from "../../finance/risk.js";
import { projectSavings, type SavingsProjection } from "../../finance/savings.js";
import { lastBar } from "../../research/price-facts.js";
import type { PredictPlan } from "./plan.js";

const COVERAGES = [0.5, 0.8, 0.95];
const USUAL_MONTHS = { "1 month": 1, "3 months": 3, "1 year": 12 };
const USUAL_TRADING_DAYS = [21, 63, 252];
const DAYS_A_YEAR = 365.25;
const FAN_STEPS = 24;

interface Horizon {
  /** "3 months", or "to 31 Dec 2040". */
  label: string;
  end: IsoDate;
  ranges: Range[];
}

export interface Forecast {
  horizons: Horizon[];
  /** The one for the card: the horizon asked, or the month that the lean is for. */
  featured: Horizon;
  ranges: Range[];
  fan: ChartFan;
  savings?: SavingsProjection & { until: IsoDate; currency: string };
}

/** Ranges for the usual horizons and the one asked. Undefined when the history is too short to fit. */
export function forecast(history: PriceHistory, until?: IsoDate): Forecast | undefined {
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
  const horizon = (label: string, end: IsoDate, years: number): Horizon & { years: number } => ({
    label,
    end,
    years,
    ranges: COVERAGES.map((coverage) => range(barsIn(years), coverage)),
  });

  const usual = Object.entries(USUAL_MONTHS).map(([label, months]) =>
    horizon(label, addMonths(date, months), months / 12),
  );
  const asked = until && horizon(`to ${formatDate(until)}`, until, daysBetween(date, until) / DAYS_A_YEAR);
  const horizons = asked ? [...usual, asked] : usual;
  const featured = asked || horizon("1 month", addMonths(date, 1), 1 / 12);
  const tradingDays = new Set([
    ...USUAL_TRADING_DAYS,
    ...horizons.flatMap(({ ranges }) => ranges.map((each) => each.tradingDays)),
  ]);

  const fanYears = Array.from({ length: FAN_STEPS }, (_, i) => featured.years * ((i + 1) / FAN_STEPS) ** 2);
  const fanDays = [...new Set(fanYears.map(barsIn))];
  const daysABar = daysBetween(date, featured.end) / barsIn(featured.years);
  const fan: ChartFan = {
    dates: [date, ...fanDays.map((bars) => addDays(date, Math.round(bars * daysABar)))],
    bands: COVERAGES.map((coverage) => {
      const ranges = fanDays.map((bars) => range(bars, coverage));
      return {
        coverage,
        low: [price, ...ranges.map(({ low }) => low)],
        high: [price, ...ranges.map(({ high }) => high)],
      };
    }),
  };

  const ranges = [...tradingDays].flatMap((days) => COVERAGES.map((coverage) => range(days, coverage)));
  return { horizons, featured, ranges, fan };
}

/** What the money may be worth by `until`, and its chart. */
export function forecastSavings(
  history: PriceHistory,
  { amount, every, currency = history.currency }: NonNullable<PredictPlan["savings"]>,
  until: IsoDate,
): Pick<Forecast, "savings"> & { chart?: Chart } {
  const from = lastBar(history).date;
  const plan = { closes: history.adjClose, periodsPerYear: periodsPerYear(history), amount, every, from, until };
  const projection = projectSavings(plan);
  const title = `${formatMoney(amount, currency)} ${every ? `a ${every} ` : ""}in ${history.instrument.symbol}`;
  return { savings: projection && { ...projection, until, currency }, chart: savingsChart(plan, { title, currency }) };
}
