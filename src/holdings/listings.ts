import type { Gap } from "../domain/ledger.js";
import type { PriceHistory } from "../domain/market.js";
import type { Found, MarketData } from "../domain/vendor.js";
import { tradedBarOn } from "../finance/portfolio/as-traded.js";
import { type Entry, type Identity, keyOf } from "../finance/portfolio/entry.js";
import type { InstrumentRecords } from "../finance/portfolio/position.js";
import { LISTINGS, withoutLegalSuffix } from "../reference/listings.js";
import type { DailyRates } from "./rates.js";
import { spellingsOf } from "./tickers.js";

/** A recorded price within this factor of the day's range is taken to be of the same instrument. */
const SAME_INSTRUMENT = 1.2;
const SAMPLED_TRADES = 5;
const MOST_SEARCH_RESULTS = 3;
/** Their exchanges quote in hundredths, and so do many brokers' files, without saying so. */
const QUOTED_IN_HUNDREDTHS = ["GBP", "ILS", "ZAR"];

export interface ListedRecords extends InstrumentRecords {
  prices?: Found<PriceHistory>;
  /** Why it has no prices, or why they are in doubt. */
  gap?: Gap;
}

export interface Listings {
  records: ListedRecords[];
  /** The symbol that an entry's instrument was matched to. */
  symbolOf(identity: Identity): string;
}

interface Candidate {
  symbol: string;
  /** The records name it outright, so it stands even with no price to confirm it. */
  isNamed: boolean;
}

type Match = Pick<ListedRecords, "symbol" | "prices" | "gap">;

/**
 * Matches what the records name to listings, and groups the entries by listing. A ticker can mean another firm on another
 * exchange, so the prices that were paid decide between candidates.
 */
export async function matchListings(entries: Entry[], market: MarketData, rates: DailyRates): Promise<Listings> {
  const named = groupBy(entries, nameOf);
  const matching = [...named].map(async ([name, own]) => [name, await match(own, market, rates)] as const);
  const matches = new Map(await Promise.all(matching));
  const symbolOf = (identity: Identity): string => matches.get(nameOf(identity))?.symbol ?? keyOf(identity);

  const records = [...groupBy(entries, symbolOf)].map(([symbol, own]): ListedRecords => {
    const { prices, gap } = matches.get(nameOf(own[0] ?? {})) ?? {};
    const history = prices?.data;
    const currency = history?.currency ?? own.find((entry) => entry.currency)?.currency ?? "USD";
    return { symbol, entries: history ? inWholeUnits(own, history) : own, history, currency, prices, gap };
  });
  return { records, symbolOf };
}

function nameOf(identity: Identity): string {
  return `${keyOf(identity)} ${identity.code ?? ""}`;
}

function groupBy(entries: Entry[], keyFor: (entry: Entry) => string): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const key = keyFor(entry);
    if (!groups.get(key)?.push(entry)) groups.set(key, [entry]);
  }
  return groups;
}

async function match(entries: Entry[], market: MarketData, rates: DailyRates): Promise<Match> {
  const [first = {}] = entries as Identity[];
  const key = keyOf(first);
  const trades = entries
    .filter(({ kind, price }) => price && (kind === "buy" || kind === "sell"))
    .slice(-SAMPLED_TRADES);
  const currency = (trades[0] ?? entries.find(({ kind }) => kind !== "dividend"))?.currency;
  let doubtful: Found<PriceHistory> | undefined;

  let outage: string | undefined;
  const search = async (text: string): Promise<string[]> => {
    const found = await market.get("search", { text });
    if (!found.ok && found.reason === "unavailable") outage = found.message;
    return found.ok ? found.data.slice(0, MOST_SEARCH_RESULTS).map(({ symbol }) => symbol) : [];
  };

  for await (const { symbol, isNamed } of candidatesFor(first, currency, search)) {
    const prices = await market.get("prices", { symbol });
    if (!prices.ok && prices.reason === "not-found") continue;
    if (!prices.ok) {
      outage = prices.message;
      break;
    }
    const isSameCurrency = (currency ?? prices.data.currency) === prices.data.currency;
    if (trades.length > 0 ? await fitsTrades(prices.data, trades, rates) : isNamed) return { symbol, prices };
    if (isNamed && isSameCurrency) doubtful ??= prices;
  }
  if (!doubtful) {
    const cause = outage ? `I could not get prices for ${key}. ${outage}` : `I found no prices for ${key}.`;
    return { symbol: key, gap: { text: cause, failed: outage !== undefined } };
  }
  const { symbol, name } = doubtful.data.instrument;
  const text = `The prices recorded for ${key} are far from those of ${name} (${symbol}) on the same days. Check that it is the same instrument.`;
  return { symbol, prices: doubtful, gap: { text, failed: false } };
}

/** Likeliest first. Each search is made only when the candidates before it have been turned down. */
async function* candidatesFor(
  { symbol, code, name = "" }: Identity,
  currency: string | undefined,
  search: (text: string) => Promise<string[]>,
): AsyncGenerator<Candidate> {
  const found = async (text: string, isNamed: boolean): Promise<Candidate[]> =>
    (await search(text)).map((each) => ({ symbol: each, isNamed }));
  const isIsin = code?.length === 12;
  const isAbroad = isIsin && !code.startsWith("US");
  if (isAbroad) yield* await found(code, true);
  for (const spelling of symbol ? spellingsOf(symbol, currency) : []) {
    const isGuess = spelling === `${symbol}-USD` || (spelling === `${symbol}.L` && !currency);
    yield { symbol: spelling, isNamed: !isGuess && !(isAbroad && currency !== "USD" && !spelling.includes(".")) };
  }
  if (code && !isAbroad) yield* await found(code, isIsin);
  if (symbol || !name) return;

  const everyday = withoutLegalSuffix(name).toLowerCase();
  const known = LISTINGS.find((each) =>
    [each.name.toLowerCase(), each.symbol.toLowerCase(), ...each.aliases].includes(everyday),
  );
  if (known) yield { symbol: known.symbol, isNamed: !code };
  yield* await found(name, false);
}

async function fitsTrades(history: PriceHistory, trades: Entry[], rates: DailyRates): Promise<boolean> {
  const rateOn = await rates.into(
    history.currency,
    trades.flatMap(({ currency }) => currency ?? []),
  );
  const fitting = inWholeUnits(trades, history).filter(({ price = 0, currency = history.currency, date }) => {
    const { low, high } = tradedBarOn(history, date);
    const paid = price * rateOn(currency, date);
    return paid >= low / SAME_INSTRUMENT && paid <= high * SAME_INSTRUMENT;
  });
  return fitting.length * 2 >= trades.length;
}

/** Whether a price is far nearer to a hundred times the day's close than to the close. */
export function isInHundredths(price: number, history: PriceHistory, date: string): boolean {
  return QUOTED_IN_HUNDREDTHS.includes(history.currency) && price > 20 * tradedBarOn(history, date).close;
}

function inWholeUnits(entries: Entry[], history: PriceHistory): Entry[] {
  return entries.map((entry) => {
    const { price, currency = history.currency, date } = entry;
    const isHundredfold = price && currency === history.currency && isInHundredths(price, history, date);
    return isHundredfold ? { ...entry, price: price / 100 } : entry;
  });
}
