import { formatDate, formatFact, formatMonth } from "../../domain/format.js";
import type { Fact, Ledger } from "../../domain/ledger.js";
import { metricInfo, nounOf } from "../../domain/metrics.js";
import { shortName } from "../../reference/listings.js";
import { monthsOf, SPAN_IN_LABEL } from "../checks/periods.js";
import { quotable } from "../text/plain-text.js";
import { isHeadline, type Source } from "./aliases.js";

const MAX_NAME_LENGTH = 40;

/** What the reader already knows, and so what a description may leave out. */
export interface Known {
  ledger: Ledger;
  owner?: string;
  label?: string;
  period?: string;
}

/** "Fiscal 2024", "the quarter to Dec 2024", "past year". Nothing where the label says it, or the value is today's. */
export function periodName(fact: Fact): string | undefined {
  const { metric, covers, period } = fact;
  const month = covers && formatMonth(covers.end);
  if (covers && metricInfo(metric).source === "economy") return month;
  if (covers?.kind === "fiscalYear") return `fiscal ${covers.year}`;
  if (covers?.kind === "quarter") return `the quarter to ${month}`;
  if (covers?.kind === "trailingYear") return `the 12 months to ${month}`;
  if (metric in SPAN_IN_LABEL) return undefined;
  const months = Math.round(monthsOf(fact) ?? 0);
  const isRecentSpan = /^(?:insider|volatility|beta)/.test(metric) && months > 1;
  if (isRecentSpan) return months === 12 ? "past year" : `past ${months} months`;
  return period?.replace(/\d{4}-\d\d-\d\d/g, formatDate);
}

function when(fact: Fact, { period: known }: Partial<Known> = {}): string {
  const period = periodName(fact);
  if (!period || period === known) return "";
  return /^(?:fiscal|the) /.test(period) ? ` in ${period}` : `, ${period}`;
}

/** "Intel's net margin", or as much of that as is not known. */
function title({ symbol, metric, label }: Fact, known: Known): string {
  const instrument = known.ledger.instruments.find((one) => one.symbol === symbol);
  const owner = instrument && symbol !== known.owner ? `${quotable(shortName(instrument), MAX_NAME_LENGTH)}'s` : "";
  const inSentence = label === metricInfo(metric).label ? nounOf(metric) : label;
  return `${owner} ${label === known.label ? "" : inSentence}`.trim();
}

/** A fact under its own label, so that it is right wherever it stands: "net margin 24.0% in fiscal 2024". */
export function describeFact(fact: Fact, known: Known): string {
  return `${title(fact, known)} ${formatFact(fact)}${when(fact, known)}`.trim();
}

/** What to put in brackets after a bare value: "net margin in fiscal 2024". */
export function describeValue(fact: Fact, known: Known): string {
  return title(fact, known) + when(fact, known);
}

/** Works out which of two facts is the greater, or how one has moved: "MACD −1.23, below MACD signal 1.03". */
export function describeComparison(one: Fact, other: Fact, known: Known): string {
  if (one.unit !== other.unit || one.currency !== other.currency)
    return `${describeFact(one, known)}; ${describeFact(other, known)}`;
  const order = (a: Fact, b: Fact): number => (formatFact(a) === formatFact(b) ? 1 : a.value > b.value ? 2 : 0);
  const isSeries =
    one.metric === other.metric && one.symbol === other.symbol && one.covers?.kind === other.covers?.kind;
  if (isSeries && one.covers && other.covers && one.covers.end !== other.covers.end) {
    const [earlier, later] = one.covers.end < other.covers.end ? [one, other] : [other, one];
    const move = ["down", "level", "up"][order(later, earlier)];
    return `${title(one, known)} ${move} from ${formatFact(earlier)}${when(earlier)} to ${formatFact(later)}${when(later)}`.trim();
  }
  const sides =
    one.metric === "maxDrawdown" ? ["deeper than", "level with", "milder than"] : ["below", "level with", "above"];
  const side = sides[order(one, other)];
  const shared = { ledger: known.ledger, owner: one.symbol, label: one.label, period: periodName(one) };
  return `${describeFact(one, known)}, ${side} ${describeFact(other, shared)}`;
}

/** A publisher's name is a vendor's text, so it keeps only what a name needs. */
export function creditOf(source: Source): string {
  const name = isHeadline(source) ? source.publisher : source.source;
  return quotable(name, MAX_NAME_LENGTH).replace(/[^\p{L}\d &',.-]/gu, "") || "the press";
}
