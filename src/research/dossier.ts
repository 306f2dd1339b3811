import { BASKET_NAMES, type BasketName } from "../domain/baskets.js";
import { daysBetween, type IsoDate } from "../domain/dates.js";
import { type Gap, type Ledger, ledgerOf } from "../domain/ledger.js";
import type { Instrument, PriceHistory, Profile } from "../domain/market.js";
import type { Indicators } from "../domain/results.js";
import { computeIndicators } from "../finance/indicators.js";
import { listingOf } from "../reference/listings.js";
import type { Background } from "./background.js";
import { BASKETS } from "./baskets/index.js";
import { dayOfInquiry, type Findings, gapsOf, type Inquiry, type ResearchContext } from "./inquiry.js";
import { indicatorFacts, lastBar, priceCurrency, priceFacts } from "./price-facts.js";
import { fetchPrices } from "./prices.js";

/** Longer than any exchange's holiday. */
const STALE_AFTER_DAYS = 10;

/** What research found out about one instrument, apart from its facts. */
export interface Subject {
  instrument: Instrument;
  /** Of its price. */
  currency: string;
  price: number;
  priceDate: IsoDate;
  priceSource: string;
  isStale: boolean;
  profile: Profile;
  indicators: Indicators;
  /** The baskets that brought something. */
  covered: BasketName[];
}

type Some<T> = [T, ...T[]];

interface Dossier {
  ok: true;
  subjects: Some<Subject>;
  /** One for each subject. They are large, so keep them out of journals and reports. */
  histories: Some<PriceHistory>;
  ledger: Ledger;
}

type Compiled = Dossier | { ok: false; gap: Gap };

/** Prices, baskets and background, all fetched together. A symbol with no prices is a gap; it fails only if none has any. */
export async function compileDossier(
  context: ResearchContext,
  symbols: readonly string[],
  baskets: readonly BasketName[] = BASKET_NAMES,
  background: readonly Background[] = [],
): Promise<Compiled> {
  const parts = await Promise.all(symbols.map((symbol) => compileOne(context, symbol, baskets, background)));
  const gaps = parts.flatMap((part) => (part.ok ? [] : part.gap));
  const [first, ...others] = parts.filter((part) => part.ok);
  if (!first)
    return {
      ok: false,
      gap: { text: gaps.map(({ text }) => text).join(" "), failed: gaps.some(({ failed }) => failed) },
    };
  const subjects: Some<Subject> = [...first.subjects, ...others.flatMap((other) => other.subjects)];
  const instruments = subjects.map(({ instrument }) => instrument);
  return {
    ok: true,
    subjects,
    histories: [...first.histories, ...others.flatMap(({ histories }) => histories)],
    // Part of the question goes unanswered, so even an unknown symbol is a failure here.
    ledger: ledgerOf(
      { instruments, gaps: gaps.map((gap) => ({ ...gap, failed: true })) },
      first.ledger,
      ...others.map(({ ledger }) => ledger),
    ),
  };
}

async function compileOne(
  context: ResearchContext,
  symbol: string,
  baskets: readonly BasketName[],
  background: readonly Background[],
): Promise<Compiled> {
  // For a household name the baskets need not wait to learn what the symbol is. For others, waiting saves quota on typos.
  const listing = listingOf(symbol);
  const early = listing && fetchBaskets({ ...context, instrument: listing }, baskets, background);
  const prices = await fetchPrices(context.market, symbol, context.asOf);
  if (!prices.ok) return prices;

  const { data: history, source } = prices;
  const { instrument } = history;
  const indicators = history.adjustment === "none" ? {} : computeIndicators(history);
  const own: Findings = {
    instruments: [instrument],
    facts: [...priceFacts(history, source), ...indicatorFacts(history, indicators, source)],
    gaps: [...gapsOf("Prices", prices), ...notesOn(history).map((text) => ({ text, failed: false }))],
  };
  const { profile, contents, gaps } = await (early ?? fetchBaskets({ ...context, instrument }, baskets, background));
  const { date: priceDate, price } = lastBar(history);
  const isStale = daysBetween(priceDate, dayOfInquiry(context)) > STALE_AFTER_DAYS;
  const covered = baskets.filter((_, i) => contents[i]?.facts?.length || contents[i]?.headlines?.length);
  const subject = {
    instrument,
    currency: priceCurrency(history),
    price,
    priceDate,
    priceSource: source.name,
    isStale,
    profile,
    indicators,
    covered,
  };
  return { ok: true, subjects: [subject], histories: [history], ledger: ledgerOf(own, ...contents, { gaps }) };
}

/** The firm's profile comes with its accounts. Only its failure is a gap, since an earnings date may then be missed. */
async function fetchBaskets(
  inquiry: Inquiry,
  names: readonly BasketName[],
  background: readonly Background[],
): Promise<{ profile: Profile; contents: Findings[]; gaps: Gap[] }> {
  const { market, instrument, asOf } = inquiry;
  const { symbol, type } = instrument;
  const [profile, contents] = await Promise.all([
    type === "equity" && names.includes("financials") ? market.get("profile", { symbol }, asOf) : undefined,
    Promise.all([...names.map((name) => BASKETS[name]), ...background].map((fetch) => fetch(inquiry))),
  ]);
  const gaps = profile ? gapsOf(`${symbol} earnings date`, profile).filter(({ failed }) => failed) : [];
  return { profile: profile?.ok ? profile.data : {}, contents, gaps };
}

function notesOn(history: PriceHistory): string[] {
  const hasLaterSplit = history.splits.some(({ date }) => date > lastBar(history).date);
  const rescaled = `${history.instrument.symbol}'s prices are per share of today, after later splits.`;
  return hasLaterSplit ? [...history.notes, rescaled] : history.notes;
}
