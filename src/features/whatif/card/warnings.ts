import { daysBetween } from "../../../domain/dates.js";
import { formatCount, formatDate, formatList } from "../../../domain/format.js";
import type { PriceHistory } from "../../../domain/market.js";
import { flawsBetween } from "../../../domain/price-flaws.js";
import { closesNeededBy } from "../../../finance/what-if/rules.js";
import { mayHideSplits } from "../../../finance/what-if/splits.js";
import { type Statement, statementOf } from "../../../finance/what-if/statement.js";
import { seriesName } from "../study/obstacles.js";
import { hasHole } from "../study/run.js";
import { allRunsOf, canPayDividends, historiesOf, lacksDividends, type Study } from "../study/study.js";

/** An adjustment worth less than this a year is no real dividend: it is pounds taken from a price in pence. */
const TOKEN_YIELD = 0.002;

const MAX_FLAWS_SHOWN = 3;

/** What would mislead if it went unsaid. Each kind is one warning, however many instruments it concerns. */
export function warningsOf(study: Study): string[] {
  const kinds = [lateStart, earlyEnd, flawedPrices, coldIndicator, unadjusted, unlistedSplits, londonDividends];
  return kinds.flatMap((warningOf) => warningOf(study) ?? []);
}

/** Repairs, doubtful jumps and holes, in the prices and exchange rates of the period that was asked about. */
function flawedPrices(study: Study): string | undefined {
  const { plan, today, runs } = study;
  const flaws = allRunsOf(study).flatMap((run) => {
    const [from, to] = runs.includes(run) ? [plan.start, plan.end ?? today] : [run.terms.start, run.terms.end];
    const pricings = run.positions.map(({ track }) => track.pricing);
    const series = pricings.flatMap(({ history, exchanges }) => [history, ...exchanges.map(({ pair }) => pair)]);
    return series.flatMap((history) => flawsBetween(history, from, to));
  });
  const texts = [...new Set(flaws.map(({ text }) => text))];
  if (texts.length === 0) return undefined;
  const moves = runs.flatMap(({ window, outcome }) => {
    const name = runs.length > 1 ? outcome.symbols.join("+") : "this";
    return [
      window.startedInHole && `So ${name} starts on ${formatDate(window.start)}.`,
      window.endedInHole && `So ${name} ends on ${formatDate(window.end)}.`,
    ];
  });
  const isDelayed = runs.some((run) => hasHole(run) && (plan.every ?? plan.withdrawal ?? plan.sales ?? plan.rule));
  return [
    ...texts.slice(0, MAX_FLAWS_SHOWN),
    texts.length > MAX_FLAWS_SHOWN && `The prices have ${formatCount(texts.length - MAX_FLAWS_SHOWN, "more flaw")}.`,
    ...moves,
    isDelayed && "Trades due in a gap are made at its edge, so the result may be far out.",
  ]
    .filter(Boolean)
    .join(" ");
}

function coldIndicator({ plan: { rule }, runs: [run] }: Study): string | undefined {
  const track = run.positions[0]?.track;
  if (!rule || !track) return undefined;
  const needed = closesNeededBy(rule);
  const firstSignal = track.pricing.history.dates[track.barOn(track.firstDay) + needed - 1];
  if (needed === 1 || (firstSignal && firstSignal <= run.outcome.buyDate)) return undefined;
  const isEverReady = firstSignal && firstSignal < run.outcome.endDate;
  return `The rule needs ${needed} closes, so it waits in cash ${isEverReady ? `until ${formatDate(firstSignal)}` : "throughout"}.`;
}

function lateStart({ runs, plan }: Study): string | undefined {
  const late = [...new Set(runs.flatMap(({ window }) => window.beginsLate ?? []))];
  const [only] = late;
  if (!only) return undefined;
  const firstDate = ({ dates }: PriceHistory): string => formatDate(dates[0] ?? plan.start);
  const asked = formatDate(plan.start);
  if (runs.length === 1)
    return `My ${seriesName(only)} begin on ${firstDate(only)}, so this starts then, not on ${asked}.`;
  return `I have no prices as early as ${asked} for ${byDate(late, firstDate)}, so ${late.length > 1 ? "they start" : "it starts"} then.`;
}

function earlyEnd({ runs, today }: Study): string | undefined {
  const stale = [...new Set(runs.flatMap(({ window }) => window.stopsEarly ?? []))];
  const [only] = stale;
  if (!only) return undefined;
  const lastDate = ({ dates }: PriceHistory): string => formatDate(dates.at(-1) ?? today);
  if (runs.length === 1) return `My ${seriesName(only)} stop on ${lastDate(only)}, so this ends there.`;
  return `Prices stop early for ${byDate(stale, lastDate)}, so ${stale.length > 1 ? "they end" : "it ends"} there.`;
}

/** "AAPL, MSFT (4 Jan 2010) and META (18 May 2012)". */
function byDate(histories: PriceHistory[], dateOf: (history: PriceHistory) => string): string {
  const symbolsOn = (date: string): string[] => histories.filter((each) => dateOf(each) === date).map(symbolOf);
  return formatList([...new Set(histories.map(dateOf))].map((date) => `${symbolsOn(date).join(", ")} (${date})`));
}

function unadjusted(study: Study): string | undefined {
  const symbols = [...new Set(allRunsOf(study).flatMap(historiesOf).filter(mayHideSplits).map(symbolOf))];
  if (symbols.length === 0) return undefined;
  return `My prices for ${formatList(symbols)} are not adjusted for splits. I see no sign of one in this period, but a small one would not show.`;
}

function unlistedSplits({ plan, runs }: Study): string | undefined {
  const symbols = runs
    .flatMap(historiesOf)
    .filter((history) => lacksDividends(history) && history.adjustment === "splits" && history.splits.length === 0)
    .map(symbolOf);
  if (plan.shares === undefined || symbols.length === 0) return undefined;
  return `My data for ${formatList(symbols)} lists no splits. If there has been one, these are shares as counted after it.`;
}

function londonDividends(study: Study): string | undefined {
  if (!study.plan.dividends) return undefined;
  const statements = allRunsOf(study).flatMap(({ positions }) => positions.map(statementOf));
  const symbols = [...new Set(statements.filter(missesLondonDividends).map(({ history }) => symbolOf(history)))];
  if (symbols.length === 0) return undefined;
  return `Adjusted prices from London all but ignore dividends, so any paid by ${formatList(symbols)} are mostly missing from this sum.`;
}

function missesLondonDividends({ history, first, last, splits }: Statement): boolean {
  const { instrument, adjustment } = history;
  if (!instrument.symbol.endsWith(".L") || adjustment !== "total" || !canPayDividends(instrument)) return false;
  const priceGrowth = splits.reduce((growth, { ratio }) => growth * ratio, last.price / first.price);
  const fromDividends = last.adjustedPrice / first.adjustedPrice / priceGrowth - 1;
  return fromDividends < (TOKEN_YIELD * daysBetween(first.date, last.date)) / 365;
}

function symbolOf({ instrument }: PriceHistory): string {
  return instrument.symbol;
}
