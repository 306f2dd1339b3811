import { addDays, daysBetween, type IsoDate } from "../../domain/dates.js";
import type { Fact, Ledger } from "../../domain/ledger.js";
import { type Metric, metricInfo } from "../../domain/metrics.js";
import type { Period } from "../tokens/periods.js";

const DAYS_A_MONTH = 30.44;
/** In months. These metrics cover one span, whatever the fact. */
export const SPAN_IN_LABEL: Partial<Record<Metric, number>> = {
  dayChange: 0,
  return1m: 1,
  return3m: 3,
  return1y: 12,
  priceReturn1y: 12,
  high52w: 12,
  low52w: 12,
  vsHigh52w: 12,
  revenueGrowth3y: 36,
};

export const isForward = ({ metric }: Fact): boolean =>
  /^(?:range|expected|priceTarget|forwardPe|implied)/.test(metric);
export const endOf = ({ covers, asOf }: Fact): IsoDate => covers?.end ?? asOf;
export const monthsBetween = (earlier: Fact, later: Fact): number =>
  daysBetween(endOf(earlier), endOf(later)) / DAYS_A_MONTH;
export const isSameSpan = (one: number, other: number): boolean => Math.abs(one - other) <= 0.12 * other;

/** How many months a fact covers. A level, such as a price, covers none. */
export function monthsOf({ metric, covers }: Fact): number | undefined {
  if (metric in SPAN_IN_LABEL || !covers || covers.kind === "day") return SPAN_IN_LABEL[metric];
  // A rate of inflation, or the money paid in, is not of its period's length.
  if (["economy", "what-if"].includes(metricInfo(metric).source) && metric !== "gain") return undefined;
  if (covers.kind === "span") return daysBetween(covers.start, covers.end) / DAYS_A_MONTH;
  return covers.kind === "quarter" ? 3 : 12;
}

/** The same measure in every period of this one's kind, newest first. Estimates are nearest first. */
export function seriesOf(fact: Fact, { facts }: Ledger): Fact[] {
  const isAlike = ({ metric, symbol, covers }: Fact): boolean =>
    metric === fact.metric && symbol === fact.symbol && covers?.kind === fact.covers?.kind;
  return facts.filter(isAlike).sort((one, other) => endOf(other).localeCompare(endOf(one)));
}

const isYearlyRate = ({ metric }: Fact): boolean => metric === "annualReturn" || metric === "revenueGrowth3y";

function fitsSpan(periods: Period[], fact: Fact): boolean {
  const { metric, unit } = fact;
  const covered = monthsOf(fact);
  const isYearly = periods.some(({ rate }) => rate === "yearly");
  const spans = periods.flatMap(({ months, isAgo, rate }) => {
    if (rate === "year on year") return metricInfo(metric).source === "prices" ? 12 : [];
    // "Today" can mean "now", which is no span for anything but a change.
    const meansNow = months === 0 && (unit !== "fraction" || !metricInfo(metric).signed);
    return months === undefined || isAgo || meansNow ? [] : months;
  });
  const isAverage = periods.some((period) => period.isAverage);
  if (isAverage && !isYearlyRate(fact) && !/^average|^priceTarget/.test(metric)) return false;
  if (isYearly && metric === "totalReturn") return false;
  if (covered === undefined)
    return metric.endsWith("Return") || isWhatIf(fact) || isForward(fact) || spans.every((span) => span <= 12);
  if (spans.length > 0) return spans.some((span) => isSameSpan(span, covered));
  return !isYearly || covered >= 11;
}

const isWhatIf = ({ metric }: Fact): boolean => metricInfo(metric).source === "what-if";

function fitsDate(period: Period, fact: Fact, isYearAlone: boolean): boolean {
  const { year, month, quarter, isStart, isFiscal, isYearToDate } = period;
  const { covers } = fact;
  const start = covers?.kind === "span" ? addDays(covers.start, 5) : undefined;
  if (isYearToDate) return isForward(fact) || start?.slice(0, 7) === `${endOf(fact).slice(0, 4)}-01`;
  // A what-if's figures are of all the years that it spans.
  const isOfWhatIf = isWhatIf(fact) || /^(?:totalReturn|annualReturn|maxDrawdown)$/.test(fact.metric);
  if (isOfWhatIf && (!start || isWhatIf(fact))) return true;
  if (isOfWhatIf && start && year && (monthsOf(fact) ?? 0) > 13)
    return year >= Number(start.slice(0, 4)) && year <= Number(endOf(fact).slice(0, 4));
  if (isStart && (year ?? month) && !start) return false;

  // A period of 52 or 53 weeks may end in the first days of the next month.
  const day = isStart && start ? start : addDays(endOf(fact), metricInfo(fact.metric).source === "accounts" ? -6 : 0);
  const [calendarYear = 0, calendarMonth = 0] = day.split("-").map(Number);
  const fiscal = covers?.kind === "quarter" || covers?.kind === "fiscalYear" ? covers : undefined;
  if (month !== undefined && month !== calendarMonth) return false;
  const isOfOneMonth = month !== undefined && period.day === undefined && !isStart;
  if (isOfOneMonth && fact.metric.startsWith("return") && monthsOf(fact) !== 1) return false;
  const quarters = [fiscal?.kind === "quarter" && fiscal.quarter, !isFiscal && Math.ceil(calendarMonth / 3)];
  if (quarter !== undefined && !quarters.includes(quarter)) return false;
  if (year === undefined) return true;
  if (!isYearAlone || isStart || monthsOf(fact) === undefined) return year === calendarYear || year === fiscal?.year;
  // A fiscal year that ends early in 2025 is often called 2024.
  if (fiscal?.kind === "fiscalYear")
    return year === fiscal.year || (!isFiscal && calendarMonth <= 2 && year === fiscal.year - 1);
  return year === calendarYear && (isForward(fact) || (calendarMonth === 12 && isSameSpan(monthsOf(fact) ?? 0, 12)));
}

/** Whether nothing that the words say of time rules the fact out. */
export function allowsPeriod(periods: Period[], fact: Fact, ledger: Ledger): boolean {
  const isYearAlone = periods.every(({ month, months }) => month === undefined && months !== 3);
  const [latest = fact] = seriesOf(fact, ledger);
  // "Up 4% on a year earlier" names what a change is measured from.
  const isChange = fact.unit === "fraction" && metricInfo(fact.metric).signed;
  const changeSpan = SPAN_IN_LABEL[fact.metric] ?? Math.max(12, monthsOf(fact) ?? 0);
  const fitsAgo = ({ isAgo, months = 0 }: Period): boolean =>
    !isAgo || isSameSpan(months, isChange ? changeSpan : monthsBetween(fact, latest));
  return fitsSpan(periods, fact) && periods.every((period) => fitsDate(period, fact, isYearAlone) && fitsAgo(period));
}

/** The same, but words that name no date mean the latest figure, and a yearly rate must be called one. */
export function fitsPeriod(periods: Period[], fact: Fact, ledger: Ledger): boolean {
  const isDated = periods.some(({ year, month, quarter, isAgo }) => year ?? month ?? quarter ?? isAgo);
  const isLatest = isForward(fact) || endOf(seriesOf(fact, ledger)[0] ?? fact) === endOf(fact);
  const isRateSaid = periods.some(
    ({ rate, months }) => rate === "yearly" || (months === SPAN_IN_LABEL[fact.metric] && months !== undefined),
  );
  return (isDated || isLatest) && (isRateSaid || !isYearlyRate(fact)) && allowsPeriod(periods, fact, ledger);
}
