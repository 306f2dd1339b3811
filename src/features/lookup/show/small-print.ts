import { readAsCommand } from "../../../answer/footer.js";
import type { Span } from "../../../domain/blocks.js";
import type { IsoDate } from "../../../domain/dates.js";
import { capitalised, formatDate, formatList, formatPeriod } from "../../../domain/format.js";
import type { Fact, Source } from "../../../domain/ledger.js";
import { METRICS, type Metric } from "../../../domain/metrics.js";
import { listingOf } from "../../../reference/listings.js";
import { rangeOf } from "../../../research/catalogue/date-range.js";
import type { ShowPlan } from "../plan.js";
import type { Gathered } from "./gather.js";
import { groupBy, lineKey } from "./section.js";
import { nounOfFact } from "./wording.js";
import { write } from "./write.js";

const MOST_PERIODS = 6;
const WITH_DIVIDENDS = new Set<Metric>(["totalReturn", "annualReturn"]);

/** How the question was read, what each single figure covers, and where all came from. */
export function smallPrint(plan: ShowPlan, found: Gathered, singles: Fact[], series: Fact[]): Span[] {
  const unlisted = found.instruments.filter(({ symbol }) => !listingOf(symbol));
  const sentences = [
    ...unlisted.map(({ name, symbol, exchange }) => `${name} (${symbol}${exchange ? `, ${exchange}` : ""}).`),
    ...plan.notes,
    ...periodsOf(groupBy(singles, lineKey).map(([newest]) => newest)),
    ...yearEndsOf(series),
    ...conventionsOf(found, series),
  ];
  return [...readAsCommand(write(plan)), ...sentences.map((sentence) => `${sentence} `), ...sourcesOf(found)];
}

/** Says that the day asked for had no trading, when a price of the day before stands in for it. */
export function closedDayNotes({ periods, by }: ShowPlan, facts: readonly Fact[], today: IsoDate): string[] {
  const ends = facts
    .filter(({ metric }) => METRICS[metric].source === "prices")
    .flatMap(({ covers }) => covers?.end ?? []);
  const days = periods.filter(
    (each) => each.kind === "day" || (each.kind !== "last" && "unit" in each && each.unit === "day"),
  );
  return (by || ends.length === 0 ? [] : days)
    .map((each) => rangeOf(each, today).end)
    .filter((day) => !ends.includes(day) && ends.some((end) => end < day))
    .map((day) => `There is no close for ${formatDate(day)}, so this is the last before it.`);
}

function coverageOf({ covers, period, asOf, metric }: Fact): string {
  // Its date is that of the high or low, and not that of the reading.
  if (!covers && (metric === "high52w" || metric === "low52w")) return "";
  if (!covers) return `${period?.startsWith("trailing") ? `${period} on` : "as of"} ${formatDate(asOf)}`;
  if (covers.kind === "fiscalYear" || (covers.kind === "quarter" && covers.quarter))
    return `${formatPeriod(covers)}, to ${formatDate(covers.end)}`;
  return formatPeriod(covers);
}

function periodsOf(facts: Fact[]): string[] {
  const groups = groupBy(facts.filter(coverageOf), coverageOf);
  if (groups.length > MOST_PERIODS) return ["Their periods differ, and Details has each."];
  // The headline has named the one day.
  if (groups.length === 1 && groups[0]?.[0].covers?.kind === "day") return [];
  const areOwnersSeveral = new Set(facts.map(({ symbol }) => symbol)).size > 1;
  const areMetricsSeveral = new Set(facts.map(({ metric }) => metric)).size > 1;
  return groups.map((group) => {
    const coverage = coverageOf(group[0]);
    const symbols = areOwnersSeveral ? [...new Set(group.flatMap(({ symbol }) => symbol ?? []))] : [];
    const labels = areMetricsSeveral ? [...new Set(group.map(nounOfFact))] : [];
    const which = [formatList(symbols), formatList(labels)].filter(Boolean).join(" ");
    return groups.length > 1 && which ? `${capitalised(which)}: ${coverage}.` : `${capitalised(coverage)}.`;
  });
}

function yearEndsOf(series: Fact[]): string[] {
  const reported = series.filter(({ metric }) => METRICS[metric].source === "accounts");
  return groupBy(reported, ({ symbol = "" }) => symbol).flatMap((group) => {
    const covers = group
      .flatMap((fact) => fact.covers ?? [])
      .sort((a, b) => a.end.localeCompare(b.end))
      .at(-1);
    return covers ? `${group[0].symbol}: ${formatPeriod(covers)} ended on ${formatDate(covers.end)}.` : [];
  });
}

function conventionsOf({ facts, instruments }: Gathered, series: Fact[]): string[] {
  const hasReturn = (type: string): boolean =>
    facts.some(
      ({ metric, symbol }) =>
        WITH_DIVIDENDS.has(metric) && instruments.some((each) => each.symbol === symbol && each.type === type),
    );
  const isAdjusted = series.some(({ metric, unit }) => unit === "money" && METRICS[metric].source === "prices");
  return [
    (hasReturn("equity") || hasReturn("fund")) && "Dividends are reinvested.",
    hasReturn("index") && "An index's level leaves out dividends.",
    isAdjusted && "Figures are adjusted for splits.",
  ].filter((sentence) => sentence !== false);
}

/** Each source once, with a link to its page, or to one page for each instrument. */
function sourcesOf({ facts, descriptions }: Gathered): Span[] {
  const cited = [
    ...facts.map(({ source, url, symbol }) => ({ name: source, url, symbol })),
    ...descriptions.map(({ source, symbol }) => ({ ...source, symbol })),
  ];
  const vendorOf = ({ name }: Source): string => name.replace("Computed from ", "");
  const linked = (text: string, url?: string): Span => (url ? { link: text, url } : text);
  const sources = groupBy(cited, vendorOf).map((group): Span[] => {
    // The last of a series is the newest, and so has the newest filing.
    const pages = groupBy(group, ({ symbol = "" }) => symbol).map((each) => each.at(-1) ?? each[0]);
    if (pages.length === 1) return pages.map(({ name, url }) => linked(name, url));
    return [
      `${vendorOf(group[0])} (`,
      ...withCommas(pages.map(({ symbol = "US", url }) => [linked(symbol, url)])),
      ")",
    ];
  });
  return sources.length > 0 ? [...withCommas(sources), "."] : [];
}

function withCommas(parts: Span[][]): Span[] {
  return parts.flatMap((spans, at) => (at > 0 ? [", ", ...spans] : spans));
}
