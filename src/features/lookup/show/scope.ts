import type { AskedPeriod, TimeUnit } from "../../../domain/asked-period.js";
import { addPeriods } from "../../../domain/dates.js";
import { METRICS, type Metric } from "../../../domain/metrics.js";
import { takePeriods } from "../../../understand/asked-periods.js";
import { type Found, phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import { isFromAccounts, isReturn, metricsOf } from "../items.js";
import type { Item, ShowPlan } from "../plan.js";

/** `wantsSeries`: the words ask for a history, but name no step. */
type StatedScope = Pick<ShowPlan, "periods" | "by" | "notes"> & { wantsSeries: boolean };

const OVER_TIME = phrase(
  "history|historical(?:ly)?|over (?:time|the years)|trends?|trended|trending|series|(?:chart|plot|graph)(?:ed)?",
);
const WHICH_STEP = phrase("(?<=(?:which|what|best|worst) )(?:fiscal )?(day|week|month|quarter|year)");
const QUARTER_OF_MONTH = phrase("(?<=(?:PAST|CURRENT) )quarter");
const FOR_A_FILE = phrase("csv|export|download|spreadsheet");
const TODAY = phrase("today");
const STEP_UNITS: TimeUnit[] = ["day", "week", "month", "quarter", "year"];
/** They are worked out from daily returns and scaled to a year. */
const FROM_DAILY_RETURNS = new Set<Item>(["volatility", "sharpe", "sortino", "beta", "correlation"]);

const isEstimate = (metric: Metric): boolean => metric === "expectedEps" || metric === "expectedRevenue";

/** Takes the periods and the step as the words give them. */
export function takeScope(words: Words, items: Item[], isChange: boolean): StatedScope {
  const metrics = metricsOf(items);
  if (metrics.length === 0) return { periods: [], notes: [], wantsSeries: false };
  const isPlural = words
    .find("ITEM")
    .some(({ item, token }) => item === "price" && /(?:closes|prices)$/i.test(token.raw));
  const isOverTime = words.take(OVER_TIME) !== undefined;
  const step = words.find("STEP").find(({ token }) => !words.isRead(token));
  const by = takeStep(words, step, items);

  const hasFiscalYears = metrics.some((metric) => isFromAccounts(metric) || METRICS[metric].source === "analysts");
  const { periods, notes } = takePeriods(words, { isChange: isChange || items.some(isReturn), hasFiscalYears });
  const [first = takeYearAhead(words, metrics)] = periods;
  if (first && periods.length === 0) return { periods: [first], by, notes, wantsSeries: false };
  if (step?.ends && !hasFiscalYears && first?.kind === "day" && step.unit !== "day") {
    return {
      periods: [{ kind: "between", start: addPeriods(first.date, step.unit, -1), end: first.date }],
      notes,
      wantsSeries: isOverTime,
    };
  }
  if (!first && items.some(isReturn) && words.has(TODAY))
    return { periods: [{ kind: "current", unit: "day" }], by, notes, wantsSeries: isOverTime };
  const wantsPrices = isPlural && first !== undefined && first.kind !== "day";
  return {
    periods,
    by: by ?? (wantsPrices && words.has(FOR_A_FILE) ? "day" : undefined),
    notes,
    wantsSeries: isOverTime || wantsPrices,
  };
}

function takeStep(words: Words, step: Found<"STEP"> | undefined, items: Item[]): TimeUnit | undefined {
  if (step && items.every((item) => FROM_DAILY_RETURNS.has(item))) {
    // "Annual volatility" and "daily correlation" are the usual figures. A day's own volatility is not offered.
    if (step.unit === "day" && items.includes("volatility")) return undefined;
    if (/^(?:annual|daily)$/i.test(words.use(step).token.raw)) return undefined;
  }
  if (step) return words.use(step).unit;
  if (words.take(QUARTER_OF_MONTH)) return "quarter";
  const asked = words.take(WHICH_STEP)?.groups[0];
  // A high, a low or a best day comes with its date.
  if (asked === "day" && !items.some((item) => item === "volume" || isReturn(item))) return undefined;
  return (
    STEP_UNITS.find((unit) => unit === asked) ?? (metricsOf(items).every(isEstimate) ? takeStepAhead(words) : undefined)
  );
}

/** "Next quarter" may be the one under way or the one after, so both are given, each with its date. */
function takeStepAhead(words: Words): TimeUnit | undefined {
  const ahead = words.find("FUTURE").find(({ token }) => /^(?:next|coming) (?:quarter|qtr|year)$/i.test(token.raw));
  return ahead && (/q/i.test(words.use(ahead).token.raw) ? "quarter" : "year");
}

function takeYearAhead(words: Words, metrics: Metric[]): AskedPeriod | undefined {
  const ahead = words.find("FUTURE").find(({ token }) => metrics.every(isEstimate) && /^\d{4}$/.test(token.raw));
  const year = Number(words.use(ahead)?.token.raw);
  return ahead && { kind: "years", first: year, last: year };
}
