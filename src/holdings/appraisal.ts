import { setImmediate } from "node:timers/promises";
import { daysBetween, type IsoDate } from "../domain/dates.js";
import { formatDate, formatList } from "../domain/format.js";
import type { Gap } from "../domain/ledger.js";
import { BENCHMARK_SYMBOL } from "../domain/market.js";
import { flawsBetween } from "../domain/price-flaws.js";
import type { Store } from "../domain/store.js";
import type { MarketData } from "../domain/vendor.js";
import type { Entry } from "../finance/portfolio/entry.js";
import { type PortfolioRisk, portfolioRisk } from "../finance/portfolio/risk.js";
import { type Replayed, replayEach, type Valuation, valuePortfolio } from "../finance/portfolio/valuation.js";
import { type ListedRecords, matchListings } from "./listings.js";
import { entriesOf, type Owner, Portfolios } from "./portfolios.js";
import { DailyRates } from "./rates.js";

/** Longer than any exchange's holiday. */
const STALE_DAYS = 11;
const MOST_NAMED = 8;

export interface MarketView {
  market: MarketData;
  today: IsoDate;
}

/** A portfolio's figures, with what they rest on. */
export interface Appraisal extends Valuation {
  currency: string;
  risk?: PortfolioRisk;
  /** The vendors of its prices. */
  sources: string[];
  /** What makes the value or the returns incomplete. They belong on the card. */
  warnings: Gap[];
  /** What else a careful reader should know. */
  gaps: Gap[];
}

/** Values entries at the latest prices. The reporting currency is that of the first trade unless one is given. */
export async function appraise(entries: Entry[], { market, today }: MarketView, currency?: string): Promise<Appraisal> {
  const rates = new DailyRates(market);
  const [{ records }, benchmark] = await Promise.all([
    matchListings(entries, market, rates),
    market.get("prices", { symbol: BENCHMARK_SYMBOL }),
  ]);
  const reporting = currency ?? firstCurrencyOf(records);
  const used = entries.flatMap((entry) => [entry.currency ?? [], entry.otherFee?.currency ?? []].flat());
  const needed = [...records.map((each) => each.currency), ...used, ...(benchmark.ok ? [benchmark.data.currency] : [])];
  const context = {
    rateOn: await rates.into(reporting, needed),
    today,
    benchmark: benchmark.ok ? benchmark.data : undefined,
  };
  const replayed: Replayed[] = [];
  for (const each of replayEach(records, context)) {
    replayed.push(each);
    await setImmediate();
  }
  const valuation = valuePortfolio(replayed, context);

  const found = records.flatMap(({ prices }) => prices ?? []);
  const held = new Set(valuation.held.map(({ symbol }) => symbol));
  const lacksBenchmark = !benchmark.ok && valuation.performance;
  return {
    ...valuation,
    currency: reporting,
    risk: portfolioRisk(valuation, context),
    sources: [...new Set(found.map(({ source }) => source.name))],
    warnings: [...warningsOf(valuation, today), ...records.flatMap(({ gap, prices }) => (prices && gap) || [])],
    gaps: [
      ...records.flatMap(({ gap, prices }) => (!prices && gap) || []),
      ...rates.gaps,
      ...[...new Set(found.flatMap(({ failures }) => failures))].map((text) => ({ text, failed: true })),
      ...(lacksBenchmark
        ? [{ text: `${BENCHMARK_SYMBOL}: ${benchmark.message}`, failed: benchmark.reason === "unavailable" }]
        : []),
      ...records.flatMap((each) => dataGapsOf(each, held.has(each.symbol), today)),
    ],
  };
}

/** The stored portfolio of a member or a club, valued. Undefined if it has no records. */
export async function appraiseStored(store: Store, owner: Owner, view: MarketView): Promise<Appraisal | undefined> {
  const entries = entriesOf(await new Portfolios(store).get(owner));
  return entries.length > 0 ? appraise(entries, view) : undefined;
}

function firstCurrencyOf(records: ListedRecords[]): string {
  let first: { date: IsoDate; currency: string } | undefined;
  for (const { entries, currency } of records) {
    for (const entry of entries) {
      const isEarlier = entry.kind !== "dividend" && (!first || entry.date < first.date);
      if (isEarlier) first = { date: entry.date, currency: entry.currency ?? currency };
    }
  }
  return first?.currency ?? "USD";
}

function warningsOf({ held, closed }: Valuation, today: IsoDate): Gap[] {
  const lastCloseOf = ({ history }: Valuation["held"][number]): IsoDate => history?.dates.at(-1) ?? today;
  const about = (positions: Valuation["held"], say: (names: string) => string): Gap[] => {
    const symbols = positions.map(({ symbol }) => symbol);
    const named =
      symbols.length > MOST_NAMED
        ? [...symbols.slice(0, MOST_NAMED - 1), `${symbols.length - MOST_NAMED + 1} more`]
        : symbols;
    return symbols.length > 0 ? [{ text: say(formatList(named)), failed: false }] : [];
  };
  const stale = held.filter((position) => daysBetween(lastCloseOf(position), today) > STALE_DAYS);
  const oldest = stale.map(lastCloseOf).sort()[0] ?? today;
  return [
    ...about(
      held.filter(({ value }) => value === undefined),
      (names) => `The value and returns leave out ${names}, for which I have no price.`,
    ),
    ...about(
      [...held, ...closed].filter(({ shortfalls }) => shortfalls.length > 0),
      (names) =>
        `The history is partial: more of ${names} left than the records show arriving, so I counted only the shares that they show.`,
    ),
    ...about(stale, (names) => `The prices of ${names} are out of date: the oldest is of ${formatDate(oldest)}.`),
  ];
}

function dataGapsOf({ symbol, entries, history }: ListedRecords, isHeld: boolean, today: IsoDate): Gap[] {
  if (!history) return [];
  const dates = entries.map(({ date }) => date).sort();
  const [first = today, last = today] = [dates[0], isHeld ? today : dates.at(-1)];
  const lacksDividends =
    !history.dividends &&
    first < last &&
    history.instrument.type !== "crypto" &&
    !entries.some(({ kind }) => kind === "dividend");
  const texts = [
    ...flawsBetween(history, first, last).map(({ text }) => text),
    lacksDividends && `The dividends of ${symbol} are not known, so they are left out.`,
    history.adjustment === "none" &&
      first < last &&
      `The splits of ${symbol} are not known, so only those in the records count.`,
    first < (history.dates[0] ?? "") &&
      `The prices of ${symbol} start on ${formatDate(history.dates[0] ?? "")}, and earlier days use that close.`,
  ];
  return texts.flatMap((text) => (text ? [{ text, failed: false }] : []));
}
