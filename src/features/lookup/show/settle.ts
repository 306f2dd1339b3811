import type { AskedPeriod, TimeUnit } from "../../../domain/asked-period.js";
import { addPeriods, daysBetween, type IsoDate } from "../../../domain/dates.js";
import { METRICS } from "../../../domain/metrics.js";
import { compact } from "../../../domain/plan.js";
import { rangeOf } from "../../../research/catalogue/date-range.js";
import {
  figureThatGrows,
  GROWTH_OF,
  isFromAccounts,
  isMetric,
  isOfAccounts,
  isReturn,
  isStatement,
  metricsOf,
} from "../items.js";
import type { ShowPlan } from "../plan.js";

type Scoped = Pick<ShowPlan, "items" | "periods" | "by" | "change">;

interface Hints {
  /** A history is wanted, but no step was named. */
  wantsSeries: boolean;
  /** One instrument's periods are to be ranked. */
  picksPeriod: boolean;
  isRecord?: boolean;
  today: IsoDate;
}

const ALL_TIME: AskedPeriod = { kind: "all" };
const DAYS_IN = { day: 1, week: 7, month: 30, quarter: 91, year: 365 };

/** Settles what the words leave open: the step of a series, and what a change is measured from. */
export function settle(asked: Scoped, { wantsSeries, picksPeriod, isRecord, today }: Hints): Scoped {
  if (isRecord && asked.periods.length === 0) return compact({ ...asked, periods: [ALL_TIME] });
  if (picksPeriod && asked.periods.length <= 1) {
    const by = asked.by ?? (asked.items.includes("volume") ? "day" : "year");
    return compact({ ...asked, by, periods: asked.periods.length === 0 && by === "year" ? [ALL_TIME] : asked.periods });
  }
  const isOneDay = asked.by === "day" && asked.periods.length === 1 && asked.periods[0]?.kind === "day";
  if (isOneDay) return compact({ ...asked, by: undefined });
  const scoped = asked.items.every((item) => isMetric(item) && isFromAccounts(item)) ? withGrowth(asked) : asked;
  return compact({ ...scoped, by: scoped.by ?? stepOf(scoped, wantsSeries, today) });
}

function stepOf({ items, periods, change }: Scoped, wantsSeries: boolean, today: IsoDate): TimeUnit | undefined {
  const [period] = periods;
  if (isOfAccounts(items)) return !period && (wantsSeries || change || items.some(isStatement)) ? "year" : undefined;
  const metrics = metricsOf(items);
  if (periods.length > 1 || metrics.length === 0 || items.includes("dividendPayment") || items.includes("splitRatio"))
    return undefined;
  const isLevel =
    items.includes("price") || metrics.some((metric) => METRICS[metric].source === "economy" || metric === "bondYield");
  const isDividend = items.includes("dividendPerShare");
  const spansSteps =
    period !== undefined && isLong(period) && (isLevel || (isDividend && usualStep(period, today) === "year"));
  if (!wantsSeries && !change && !spansSteps) return undefined;
  if (metrics.every((metric) => METRICS[metric].source === "analysts" || METRICS[metric].source === "insiders"))
    return undefined;
  return isDividend || (!period && items.some(isReturn)) ? "year" : usualStep(period, today);
}

/** A stretch of time, where "in 2022" or "on 3 March" names the moment at which it ends. */
function isLong(period: AskedPeriod): boolean {
  if (period.kind === "years") return period.first < period.last;
  if (period.kind === "calendar") return period.start.slice(0, 7) !== period.end?.slice(0, 7);
  return period.kind === "last" || period.kind === "between" || period.kind === "all";
}

/** A step that gives a period a dozen rows or so. */
function usualStep(period: AskedPeriod | undefined, today: IsoDate): TimeUnit {
  const { after, end } = rangeOf(period ?? { kind: "trailingYear" }, today);
  const days = after ? daysBetween(after, end) : Number.POSITIVE_INFINITY;
  if (days <= 31) return "day";
  return days <= 100 ? "week" : days < 2 * DAYS_IN.year ? "month" : "year";
}

/**
 * Growth over one period is that period's growth rate. Over several it is the figure itself, since the card of a series
 * gives each step's growth and the whole change.
 */
function withGrowth(scoped: Scoped): Scoped {
  const { items, periods, by, change } = scoped;
  const [period] = periods;
  const isPastYear =
    period?.kind === "last" && period.unit !== "quarter" && period.count * DAYS_IN[period.unit] <= DAYS_IN.year;
  const isSeries = periods.length > 1 || (period !== undefined && isLong(period) && !isPastYear);
  if (!change && !(isSeries && !by && items.every(figureThatGrows))) return scoped;
  const figures = items.map((item) => figureThatGrows(item) ?? item);
  if (isSeries || by) return { items: figures, periods, by, change: true };
  const rates = metricsOf(figures).flatMap((metric) => GROWTH_OF[metric] ?? []);
  return rates.length === items.length
    ? { items: rates, periods }
    : { items: figures, periods: withYearBefore(period), change: true };
}

/** A change over the last few periods starts from the one before them, which is added when the plan runs. */
function withYearBefore(period: AskedPeriod | undefined): AskedPeriod[] {
  if (!period) return [];
  if (period.kind === "years") return [{ ...period, first: period.first - 1 }];
  if (period.kind === "quarter" && period.year) return [{ ...period, year: period.year - 1 }, period];
  if (period.kind === "day") return [{ kind: "day", date: addPeriods(period.date, "year", -1) }, period];
  if ("unit" in period && period.unit === "quarter") return [{ kind: "last", count: 4, unit: "quarter" }];
  return period.kind === "previous" || period.kind === "last" ? [{ kind: "last", count: 1, unit: "year" }] : [period];
}
