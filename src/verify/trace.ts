import { type Fact, findFact, type Ledger } from "../domain/ledger.js";
import { type Metric, metricInfo } from "../domain/metrics.js";
import { OUTSIDER } from "./claims/claimed-owner.js";
import type { Claim } from "./claims/claims.js";
import { fitsSize, fitsUnit } from "./claims/precision.js";
import { METRIC_WORDS } from "./tokens/metric-words.js";
import { periodOfFact } from "./tokens/periods.js";

const FORWARD_LOOKING: Metric[] = ["rangeLow", "rangeHigh", "forwardPe", "impliedVolatility"];
/** The same money goes into every instrument that a what-if compares. */
const SHARED: Metric[] = ["invested", "contribution"];
const TRAILING_RETURNS: Metric[] = ["dayChange", "return1m", "return3m", "return1y"];
const EARLIER = /\b(?:from|previous|prior|earlier|before|ago|last year)\b/;

const isSameSpan = (one: number, other: number): boolean => Math.abs(one - other) <= 0.1 * other;

function fitsValue(claim: Claim, fact: Fact): boolean {
  const { figure, fact: cited } = claim.token;
  if (cited) return cited === fact;
  if (!fitsUnit(figure, fact.metric) || figure.currencies?.includes(fact.currency ?? "USD") === false) return false;
  return fitsSize(figure, figure.unit === "multiple" ? 1 + fact.value : Math.abs(fact.value), claim);
}

function fitsDirection({ token, direction, isNegative, isMove }: Claim, { metric, value }: Fact): boolean {
  const { sign, unit } = token.figure;
  if (unit === "multiple" || value === 0) return true;
  const actual = Math.sign(value);
  if (sign !== undefined && sign !== actual) return false;
  if (metricInfo(metric).signed) {
    const stated = isNegative ? -1 : (direction ?? sign);
    return stated === undefined ? actual > 0 || metric === "maxDrawdown" : stated === actual;
  }
  if (metric === "inflation" && isMove) return direction === actual;
  // A level is not a move: volatility of 24% did not rise by 24%.
  if (isMove && !(isNegative && metric === "netIncome")) return false;
  return actual < 0 ? isNegative || sign === -1 : !isNegative;
}

/** "$100 fell to $120" has both figures right, and the direction wrong. */
function fitsJourney({ outline }: Claim, { metric, symbol }: Fact, ledger: Ledger): boolean {
  const arrow = metric === "finalValue" ? /\b0 \w+ ([↑↓]) (?:in)?to #/.exec(outline)?.[1] : undefined;
  const result = findFact(ledger, "totalReturn", symbol);
  return !arrow || !result || (arrow === "↑") === result.value > 0;
}

function fitsSpan({ periods }: Claim, { metric, unit, period }: Fact): boolean {
  const isYearly = periods.some(({ rate }) => rate === "yearly");
  if (metric === "annualReturn") return isYearly;
  if (metric === "totalReturn") return !isYearly;

  // "Today" can mean "now", which is no span for a sum of money.
  const spans = periods.flatMap(({ months }) =>
    months === undefined || (months === 0 && unit === "money") ? [] : months,
  );
  const isRange = metric === "rangeLow" || metric === "rangeHigh";
  const covered = isRange ? periodOfFact(period).months : METRIC_WORDS[metric]?.months;
  if (covered === undefined) return true;
  if (spans.length > 0) return spans.some((span) => isSameSpan(span, covered));
  if (TRAILING_RETURNS.includes(metric) && periods.some(({ year }) => year)) return false;
  return metric === "revenueGrowth3y" ? isYearly : !isYearly || covered >= 12;
}

/** A figure with no year is the latest, unless the clause looks back. */
function fitsYear(claim: Claim, fact: Fact, ledger: Ledger): boolean {
  const { periods, outline } = claim;
  const { year } = periodOfFact(fact.period);
  if (year === undefined || fact.symbol === undefined) return fitsDate(claim, fact, ledger);
  const others = ledger.facts.filter(
    (other) => other !== fact && other.metric === fact.metric && other.symbol === fact.symbol,
  );
  const stated = periods.flatMap((period) => period.year ?? []);
  // A financial year that ends early in 2025 is often called 2024.
  const endsEarly = others.length === 0 && /-0[1-3]-/.test(fact.period ?? "");
  if (stated.length > 0) return stated.includes(year) || (endsEarly && stated.includes(year - 1));
  return EARLIER.test(outline) || others.every((other) => (periodOfFact(other.period).year ?? 0) <= year);
}

/** A present-day level is not what it was "in 2019" or "a year ago". A what-if's figures do reach back. */
function fitsDate({ periods }: Claim, { metric, asOf }: Fact, ledger: Ledger): boolean {
  if (findFact(ledger, "finalValue") || METRIC_WORDS[metric]?.months !== undefined) return true;
  return periods.every(({ year, isAgo }) => !isAgo && (year === undefined || year >= Number(asOf.slice(0, 4)) - 1));
}

function fitsOwner({ owner, lead }: Claim, fact: Fact, { instruments }: Ledger, subject: string | undefined): boolean {
  if (fact.symbol === undefined) {
    const term = lead.findLastIndex(({ kind }) => kind === "term");
    return owner !== OUTSIDER || !lead.slice(Math.max(0, term - 2)).some(({ kind }) => kind === "stranger");
  }
  return (
    (owner ?? subject) === fact.symbol ||
    (SHARED.includes(fact.metric) && instruments.some(({ symbol }) => symbol === owner))
  );
}

/** The fact that bears a claim out in every respect. `subject` owns a figure for which the sentence names nobody. */
export function traceClaim(claim: Claim, ledger: Ledger, subject: string | undefined): Fact | undefined {
  return ledger.facts.find(
    (fact) =>
      claim.metrics.includes(fact.metric) &&
      fitsValue(claim, fact) &&
      (METRIC_WORDS[fact.metric]?.needs?.test(claim.outline) ?? true) &&
      (!claim.isForecast || FORWARD_LOOKING.includes(fact.metric)) &&
      fitsOwner(claim, fact, ledger, subject) &&
      fitsDirection(claim, fact) &&
      fitsJourney(claim, fact, ledger) &&
      fitsSpan(claim, fact) &&
      fitsYear(claim, fact, ledger),
  );
}
