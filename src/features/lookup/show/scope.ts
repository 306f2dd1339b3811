import type { AskedPeriod, TimeUnit } from "../../../domain/asked-period.js";
import { addPeriods, daysBetween } from "../../../domain/dates.js";
import { METRICS, type Metric } from "../../../domain/metrics.js";
import { ACCOUNT_FORMULAS } from "../../../research/catalogue/account-formulas.js";
import { takePeriods } from "../../../understand/asked-periods.js";
import { phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import { figureThatGrows, GROWTH_OF, isFromAccounts, isMetric, isTopic, metricsOf } from "../items.js";
import type { Item, ShowPlan } from "../plan.js";
import { TOPICS } from "../topics.js";

export type Scoped = Pick<ShowPlan, "items" | "periods" | "by" | "change">;

const OVER_TIME = phrase(
  "history|historical(?:ly)?|over (?:time|the years)|trends?|trended|trending|series|(?:chart|plot|graph)(?:ed)?",
);
const WHICH_STEP = phrase("(?<=(?:which|what|best|worst) )(?:fiscal )?(day|week|month|quarter|year)");
const QUARTER_OF_MONTH = phrase("(?<=(?:PAST|CURRENT) )quarter");
const TODAY = phrase("today");
const STEP_UNITS: TimeUnit[] = ["day", "week", "month", "quarter", "year"];
const RETURNS = new Set<Item>(["totalReturn", "priceReturn", "annualReturn"]);
/** They are worked out from daily returns and scaled to a year, so "daily" and "annual" add nothing. */
const FROM_DAILY_RETURNS = new Set<Item>(["volatility", "sharpe", "sortino", "beta", "correlation"]);

const isEstimate = (metric: Metric): boolean => metric === "expectedEps" || metric === "expectedRevenue";

/** The periods and the step as the words give them. `wantsSeries`: they ask for a history, but name no step. */
export function takeScope(
  words: Words,
  items: Item[],
  isChange: boolean,
): Pick<ShowPlan, "periods" | "by" | "notes"> & { wantsSeries: boolean } {
  const metrics = metricsOf(items);
  const isReturn = items.some((item) => RETURNS.has(item));
  const hasFiscalYears = metrics.some((metric) => isFromAccounts(metric) || METRICS[metric].source === "analysts");
  const wantsSeries = words.take(OVER_TIME) !== undefined;
  if (metrics.length === 0) return { periods: [], notes: [], wantsSeries };

  const step = words.useFirst("STEP");
  const stepWord = words.take(WHICH_STEP)?.groups[0] ?? (words.take(QUARTER_OF_MONTH) && "quarter");
  let by =
    step?.unit ??
    STEP_UNITS.find((unit) => unit === stepWord) ??
    (metrics.every(isEstimate) ? takeStepAhead(words) : undefined);
  if (by === "day" && items.every((item) => FROM_DAILY_RETURNS.has(item)) && !items.includes("volatility"))
    by = undefined;
  if (by === "year" && /^annual$/i.test(step?.token.raw ?? "") && items.every((item) => FROM_DAILY_RETURNS.has(item)))
    by = undefined;
  if (by === "day" && stepWord && items.every((item) => item !== "volume" && !RETURNS.has(item))) by = undefined;

  const { periods, notes } = takePeriods(words, { isChange: isChange || isReturn, hasFiscalYears });
  const [only] = periods;
  if (step?.ends && !hasFiscalYears && only?.kind === "day" && step.unit !== "day") {
    return {
      periods: [{ kind: "between", start: addPeriods(only.date, step.unit, -1), end: only.date }],
      notes,
      wantsSeries,
    };
  }
  const isToday = periods.length === 0 && isReturn && words.has(TODAY);
  return { periods: isToday ? [{ kind: "current", unit: "day" }] : periods, by, notes, wantsSeries };
}

/** "Next quarter" may be the one under way or the one after, so both are given, each with its date. */
function takeStepAhead(words: Words): TimeUnit | undefined {
  const [ahead] = words
    .find("FUTURE")
    .filter(({ token }) => /^(?:next|coming) (?:quarter|qtr|year)$|^20\d\d$/i.test(token.raw));
  return ahead && (/q/i.test(words.use(ahead).token.raw) ? "quarter" : "year");
}

/** Settles what the words leave open: the step of a series, and what a change is measured from. */
export function settle(scoped: Scoped, wantsSeries: boolean): Scoped {
  const settled = scoped.items.every((item) => isMetric(item) && isFromAccounts(item)) ? withGrowth(scoped) : scoped;
  const { items, periods, by, change } = settled;
  if (by) return settled;
  const metrics = metricsOf(items);
  const [period] = periods;
  const isStatement = items.some((item) => isTopic(item) && TOPICS[item].isStatement);
  if (metrics.some(isFromAccounts))
    return { ...settled, by: !period && (isStatement || wantsSeries || change) ? "year" : undefined };
  if (periods.length > 1 || metrics.length === 0) return settled;
  const isLevelOverTime =
    period && isLong(period) && (items.includes("price") || METRICS[metrics[0] ?? "price"].source === "economy");
  const isSumOverYears = period && stepFor(period) === "year" && items.includes("dividendPerShare");
  if (wantsSeries || change || isLevelOverTime || isSumOverYears) {
    const isYearly = items.includes("dividendPerShare") || (!period && items.some((item) => RETURNS.has(item)));
    return { ...settled, by: isYearly ? "year" : stepFor(period) };
  }
  return settled;
}

/** A stretch of time, where "in 2022" or "on 3 March" names the moment at which it ends. */
function isLong(period: AskedPeriod): boolean {
  if (period.kind === "years") return period.first < period.last;
  if (period.kind === "calendar") return period.start.slice(0, 7) !== period.end?.slice(0, 7);
  return period.kind === "last" || period.kind === "between" || period.kind === "all";
}

/** A step that gives a period a dozen rows or so. */
function stepFor(period: AskedPeriod | undefined): TimeUnit {
  if (!period || period.kind === "trailingYear") return "month";
  if (period.kind === "years") return period.first < period.last ? "year" : "month";
  if (period.kind === "all") return "year";
  if (period.kind === "last")
    return stepForDays(period.count * { day: 1, week: 7, month: 30, quarter: 91, year: 365 }[period.unit]);
  if ("unit" in period) return period.unit === "quarter" ? "week" : period.unit === "year" ? "month" : "day";
  if (!("start" in period)) return period.kind === "day" ? "day" : "week";
  return period.end ? stepForDays(daysBetween(period.start, period.end)) : "year";
}

function stepForDays(days: number): TimeUnit {
  return days <= 31 ? "day" : days <= 100 ? "week" : days < 730 ? "month" : "year";
}

/**
 * Growth over one period is that period's growth rate. Over several it is the figure itself, since the card of a
 * series gives each step's growth and the whole change.
 */
function withGrowth(scoped: Scoped): Scoped {
  const { items, periods, by, change } = scoped;
  const [period] = periods;
  const isSeries =
    periods.length > 1 ||
    (period !== undefined &&
      isLong(period) &&
      !(period.kind === "last" && stepFor(period) !== "year" && period.unit !== "quarter"));
  const figures = items.flatMap((item) => figureThatGrows(item) ?? []);
  if (!change && !(isSeries && !by && figures.length === items.length)) return scoped;
  const plain = items.map((item) => figureThatGrows(item) ?? item);
  if (isSeries) return { items: plain, periods, by, change: true };
  const rates = plain.flatMap((item) => (isMetric(item) && GROWTH_OF[item]) || []);
  if (rates.length === items.length) return { items: rates, periods, by };
  return { items: plain, periods: withYearBefore(period, plain), by, change: true };
}

function withYearBefore(period: AskedPeriod | undefined, items: Item[]): AskedPeriod[] {
  if (period?.kind === "years") return [{ ...period, first: period.first - 1 }];
  if (period?.kind === "quarter" && period.year) return [{ ...period, year: period.year - 1 }, period];
  if (period && "unit" in period && period.unit === "quarter") return [{ kind: "last", count: 4, unit: "quarter" }];
  if (period?.kind === "day" && metricsOf(items).every((metric) => ACCOUNT_FORMULAS[metric]?.over === "balance")) {
    return [{ kind: "day", date: addPeriods(period.date, "year", -1) }, period];
  }
  if (period?.kind === "previous") return [{ kind: "last", count: 1, unit: "year" }];
  return period ? [period] : [];
}
