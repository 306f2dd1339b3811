import { addMonths } from "../../domain/dates.js";
import type { FactPeriod } from "../../domain/fact-period.js";
import { formatDate } from "../../domain/format.js";
import { type Fact, factsFrom, type Gap, ledgerOf, type Source } from "../../domain/ledger.js";
import { BENCHMARK_SYMBOL, type PriceHistory } from "../../domain/market.js";
import { type Metric, nounOf } from "../../domain/metrics.js";
import { flawsBetween } from "../../domain/price-flaws.js";
import { lastBreak, tradedPrice } from "../../finance/what-if/splits.js";
import { collect, dayOfInquiry, type Findings, gapsOf } from "../inquiry.js";
import { computedFrom, dayChangeFacts, lastBar, priceCurrency } from "../price-facts.js";
import { daysIn, endUpTo } from "./date-range.js";
import { type Measure, type Measures, type MetricQuery, measuresOf, notKnown } from "./measure.js";
import { type PeriodBars, PRICE_FORMULAS, type PriceFormula } from "./price-formulas.js";
import { barsFor, rangeFor } from "./price-periods.js";

/** Read from a bar, where the rest are worked out. */
const REPORTED = new Set<Metric>(["price", "open", "high", "low", "volume", "splitAdjustedPrice", "adjustedClose"]);

interface Prices {
  history: PriceHistory;
  source: Source;
  /** What a relative figure is measured against. */
  other?: PriceHistory;
}

function withPrices(query: MetricQuery, read: (prices: Prices) => Findings): Promise<Findings> {
  const { symbol } = query.instrument;
  return collect(`${symbol} prices`, query.market.get("prices", { symbol }, query.asOf), (history, source) => {
    const findings = read({ history, source });
    return ledgerOf(findings, { gaps: caveatsOn(history, findings.facts ?? []) });
  });
}

/** The repairs, doubts and holes that touch the days behind some facts, and the notes that hold for all of a history. */
function caveatsOn(history: PriceHistory, facts: Fact[]): Gap[] {
  const [first, last] = [facts[0], facts.at(-1)];
  if (!first || !last) return [];
  const end = last.covers?.end ?? lastBar(history).date;
  // A reading at one close, such as an average or a 52-week high, rests on up to a year before it.
  const readingStart = addMonths(first.covers?.end ?? end, REPORTED.has(first.metric) ? 0 : -12);
  const start = first.covers?.kind === "span" ? first.covers.start : readingStart;
  const dated = new Set(
    flawsBetween(history, history.dates[0] ?? start, lastBar(history).date).map(({ text }) => text),
  );
  const texts = [
    ...history.notes.filter((note) => !dated.has(note)),
    ...flawsBetween(history, start, end).map(({ text }) => text),
  ];
  return texts.map((text) => ({ text, failed: false }));
}

async function measurePrices(formula: PriceFormula, query: MetricQuery): Promise<Findings> {
  if (!formula.isRelative) return withPrices(query, (prices) => applyFormula(formula, query, prices));
  const { market, asOf, instrument, against = BENCHMARK_SYMBOL } = query;
  const [other] = await Promise.all([
    market.get("prices", { symbol: against }, asOf),
    market.get("prices", { symbol: instrument.symbol }, asOf),
  ]);
  const gaps = gapsOf(`${against} prices`, other);
  if (!other.ok) return { gaps };
  return ledgerOf(await withPrices(query, (prices) => applyFormula(formula, query, { ...prices, other: other.data })), {
    gaps,
  });
}

function applyFormula(formula: PriceFormula, query: MetricQuery, prices: Prices): Findings {
  const { history } = prices;
  const { symbol } = history.instrument;
  const today = dayOfInquiry(query);
  const range = rangeFor(query, formula, lastBar(history).date, today);
  const { parts, caveat } = barsFor(history, range, query.by, today);
  // A reading at the end of a period is not harmed by a late start.
  const isHarmless = !query.period || (formula.over === "close" && !query.by && !caveat?.includes("stop"));
  const gaps: Gap[] = caveat && (parts.length === 0 || !isHarmless) ? [{ text: caveat, failed: false }] : [];
  const [first] = parts;
  if (!first) return { gaps };

  const last = parts.at(-1) ?? first;
  const broken = lastBreak(history, history.dates[last.to] ?? today);
  const looksBack = formula.over === "close" && !formula.isTradedPrice;
  if (broken && (looksBack ? broken.cause === "split" : broken.date > (history.dates[first.from] ?? ""))) {
    const cause = broken.cause === "split" ? "are not adjusted for what may be a split" : "are zero or less";
    return notKnown(
      `${symbol}'s prices ${cause} on ${formatDate(broken.date)}, so its ${nounOf(query.metric)} would be wrong.`,
    );
  }

  const facts = parts.flatMap((bars) => factsAt(formula, bars, query, prices));
  if (facts.length > 0) return { facts, gaps };
  return notKnown(`${symbol}'s ${nounOf(query.metric)} needs ${formula.needs ?? "two closes or more"}.`);
}

function factsAt(
  formula: PriceFormula,
  bars: PeriodBars,
  query: MetricQuery,
  { history, source, other }: Prices,
): Fact[] {
  const { metric, period, by } = query;
  const computed = formula.compute(history, bars, other);
  const { value, bar = bars.to, span } = typeof computed === "object" ? computed : { value: computed };
  const dateAt = (index: number): string => history.dates[index] ?? "";
  const isOneBar = !span && (formula.over === "close" || (formula.over === "days" && bars.first === bars.to));
  const start = span?.from ?? (formula.over === "days" ? bars.first : bars.from);
  const covers: FactPeriod = isOneBar
    ? { kind: "day", end: dateAt(bars.to) }
    : { kind: "span", start: dateAt(start), end: dateAt(bars.to) };
  const [fact] = factsFrom(
    { [metric]: value },
    {
      symbol: history.instrument.symbol,
      currency: priceCurrency(history),
      covers: isOneBar && !period && !by ? undefined : covers,
      asOf: dateAt(bar),
      source: REPORTED.has(metric) ? source : computedFrom(source),
    },
  );
  if (!fact) return [];
  if (other) {
    const { symbol } = other.instrument;
    return [
      {
        ...fact,
        id: `${fact.id}.${symbol}`,
        label: `${fact.label} ${metric === "beta" ? "against" : "with"} ${symbol}`,
      },
    ];
  }
  const splitFactor = tradedPrice(history, bar) / (history.close[bar] ?? Number.NaN);
  return formula.isTradedPrice && !by && splitFactor !== 1 ? beforeAndAfterSplits(fact, splitFactor, isOneBar) : [fact];
}

/** One day's price is given as it traded, and a span's for today's shares, each with the other beside it. */
function beforeAndAfterSplits(adjusted: Fact, splitFactor: number, isOneDay: boolean): Fact[] {
  const traded = { ...adjusted, value: adjusted.value * splitFactor };
  const id = `${adjusted.id}.rescaled`;
  return isOneDay
    ? [traded, { ...adjusted, id, metric: "splitAdjustedPrice", label: `${adjusted.label}, split-adjusted` }]
    : [adjusted, { ...traded, id, metric: "tradedPrice", label: `${adjusted.label}, as traded` }];
}

const dayChange: Measure = (query) =>
  withPrices(query, ({ history, source }) => {
    const today = dayOfInquiry(query);
    const { parts, caveat } = barsFor(history, rangeFor(query, {}, lastBar(history).date, today), query.by, today);
    const facts = parts.flatMap(({ to }) => dayChangeFacts(history, to, source));
    if (facts.length === 0) return notKnown(caveat ?? `${history.instrument.symbol} has no close before that day.`);
    if (!query.period && !query.by) return { facts };
    const dated = (fact: Fact): Fact => ({
      ...fact,
      id: `${fact.symbol}.dayChange.${fact.asOf}`,
      period: fact.asOf,
      covers: { kind: "day", end: fact.asOf },
    });
    return { facts: facts.map((fact) => (fact.covers ? fact : dated(fact))) };
  });

/** One fact for each split or dividend in the period, which is by default `months` up to the last bar. */
function events(
  read: (history: PriceHistory) => { date: string; value: number }[] | undefined,
  months: number,
): Measure {
  return (query) =>
    withPrices(query, ({ history, source }) => {
      const { metric, period, instrument } = query;
      const today = dayOfInquiry(query);
      const range = period ? daysIn(period, today) : rangeFor({}, { months }, today, today);
      const all = read(history);
      if (!all) return notKnown(`${instrument.symbol}'s prices come with no list of dividends.`);
      const about = { symbol: instrument.symbol, currency: history.currency, source };
      const facts = all
        .filter(({ date }) => date > (range.after ?? "") && date <= range.end && date <= today)
        .flatMap(({ date, value }) =>
          factsFrom({ [metric]: value }, { ...about, asOf: date, covers: { kind: "day", end: date } }),
        );
      if (facts.length > 0) return { facts };
      const [firstDate = today] = history.dates;
      if (range.end < firstDate)
        return notKnown(`${instrument.symbol}'s prices begin on ${formatDate(firstDate)}, after that.`);
      const start = range.after && range.after > firstDate ? range.after : firstDate;
      const span = `from ${formatDate(start)} to ${formatDate(endUpTo(range, today))}`;
      return notKnown(`${instrument.symbol} has no ${nounOf(metric)} on record ${span}.`);
    });
}

export const PRICE_MEASURES: Measures = {
  ...measuresOf(PRICE_FORMULAS, measurePrices),
  dayChange,
  splitRatio: events(
    ({ splits }) => splits.map(({ date, ratio }) => ({ date, value: ratio })),
    Number.POSITIVE_INFINITY,
  ),
  dividendPayment: events(({ dividends }) => dividends?.map(({ date, amount }) => ({ date, value: amount })), 24),
};
