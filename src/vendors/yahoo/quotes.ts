import * as z from "zod";
import { addDays, dayOf, type IsoDate } from "../../domain/dates.js";
import type { MoverList, Quote } from "../../domain/market.js";
import { currencyCode, ifPositive, optionalText, rowsOf } from "../replies.js";
import { instrumentTypeOf, isSymbol } from "../symbols.js";
import { currencyOf, dividedBy, epochMs, optionalDay, optionalNumber, resultsOf } from "./fields.js";
import type { Session } from "./session.js";

const MAX_MOVERS = 10;
const PER_CENT = 100;

const SCREENS = { gainers: "day_gainers", losers: "day_losers", active: "most_actives" } as const;
/** Yahoo's other states, such as PREPRE and POSTPOST, are the night. */
const MARKET_STATES: Record<string, Quote["marketState"]> = { REGULAR: "open", PRE: "pre", POST: "post" };

const rowSchema = z.object({
  symbol: z.string().refine(isSymbol),
  longName: optionalText,
  shortName: optionalText,
  quoteType: optionalText,
  fullExchangeName: optionalText,
  currency: currencyCode.optional(),
  financialCurrency: optionalText,
  marketState: optionalText,
  gmtOffSetMilliseconds: z.number().default(0),
  exchangeDataDelayedBy: optionalNumber,
  regularMarketTime: epochMs.optional(),
  regularMarketPrice: optionalNumber,
  regularMarketPreviousClose: optionalNumber,
  regularMarketOpen: optionalNumber,
  regularMarketDayHigh: optionalNumber,
  regularMarketDayLow: optionalNumber,
  regularMarketVolume: optionalNumber,
  averageDailyVolume3Month: optionalNumber,
  fiftyTwoWeekHigh: optionalNumber,
  fiftyTwoWeekLow: optionalNumber,
  fiftyTwoWeekChangePercent: optionalNumber,
  fiftyDayAverage: optionalNumber,
  twoHundredDayAverage: optionalNumber,
  marketCap: optionalNumber,
  trailingPE: optionalNumber,
  forwardPE: optionalNumber,
  priceToBook: optionalNumber,
  epsTrailingTwelveMonths: optionalNumber,
  dividendYield: optionalNumber,
  trailingAnnualDividendRate: optionalNumber,
  averageAnalystRating: optionalText,
  netExpenseRatio: optionalNumber,
  netAssets: optionalNumber,
  earningsTimestamp: optionalDay,
  earningsTimestampStart: optionalDay,
  isEarningsDateEstimate: z.boolean().optional().catch(undefined),
});
const screenSchema = z.object({ quotes: rowsOf(rowSchema) });

type Row = z.infer<typeof rowSchema>;

export async function fetchQuotes(session: Session, symbols: string[], day: IsoDate): Promise<Quote[]> {
  const reply = await session((yahoo, options) => yahoo.quote(symbols, {}, options));
  return quotesOf(rowsOf(rowSchema).parse(resultsOf(reply, "quoteResponse")), day);
}

export async function fetchMovers(session: Session, list: MoverList, day: IsoDate): Promise<Quote[]> {
  const query = { scrIds: SCREENS[list], count: MAX_MOVERS };
  const reply = await session((yahoo, options) => yahoo.screener(query, undefined, options));
  return quotesOf(screenSchema.parse(resultsOf(reply, "finance")[0]).quotes, day).slice(0, MAX_MOVERS);
}

/** Nothing after the market clock is given. Exchanges in the east are up to a day ahead of it. */
function quotesOf(rows: Row[], day: IsoDate): Quote[] {
  return rows.flatMap((row) => quoteOf(row, day) ?? []).filter(({ date }) => date <= addDays(day, 1));
}

function quoteOf(row: Row, day: IsoDate): Quote | undefined {
  const { symbol, regularMarketTime: timeMs, regularMarketPrice: quoted = 0 } = row;
  if (!row.currency || !timeMs || quoted <= 0) return undefined;
  const { currency, quotedUnits } = currencyOf(row.currency);
  const inMajorUnits = (price: number | undefined): number | undefined => dividedBy(price, quotedUnits);
  const [price, previousClose] = [quoted / quotedUnits, ifPositive(inMajorUnits(row.regularMarketPreviousClose))];
  const type = instrumentTypeOf(row.quoteType);
  const nextEarnings = [row.earningsTimestamp, row.earningsTimestampStart].find((date) => date && date >= day);
  return {
    instrument: { symbol, name: row.longName ?? row.shortName ?? symbol, type, exchange: row.fullExchangeName },
    currency,
    price,
    timeMs,
    date: dayOf(timeMs + row.gmtOffSetMilliseconds),
    marketState: MARKET_STATES[row.marketState ?? ""] ?? "closed",
    delayMinutes: row.exchangeDataDelayedBy,
    previousClose,
    dayChange: previousClose && price / previousClose - 1,
    open: inMajorUnits(row.regularMarketOpen),
    dayHigh: inMajorUnits(row.regularMarketDayHigh),
    dayLow: inMajorUnits(row.regularMarketDayLow),
    volume: row.regularMarketVolume,
    averageVolume: row.averageDailyVolume3Month,
    high52w: inMajorUnits(row.fiftyTwoWeekHigh),
    low52w: inMajorUnits(row.fiftyTwoWeekLow),
    change52w: dividedBy(row.fiftyTwoWeekChangePercent, PER_CENT),
    sma50: inMajorUnits(row.fiftyDayAverage),
    sma200: inMajorUnits(row.twoHundredDayAverage),
    ...valuationOf(row, currency, quotedUnits),
    nextEarnings,
    nextEarningsConfirmed: nextEarnings ? row.isEarningsDateEstimate === false : undefined,
  };
}

function valuationOf(row: Row, currency: string, quotedUnits: number): Partial<Quote> {
  const isFund = instrumentTypeOf(row.quoteType) === "fund";
  // Yahoo divides a price in pence, or in another currency, by a book value as reported.
  const inOneUnit = quotedUnits === 1 && row.financialCurrency === currency;
  return {
    // A fund's is worked out from a share count that is years old.
    marketCap: isFund ? undefined : ifPositive(row.marketCap),
    pe: ifPositive(row.trailingPE),
    forwardPe: quotedUnits === 1 ? ifPositive(row.forwardPE) : undefined,
    pb: inOneUnit ? ifPositive(row.priceToBook) : undefined,
    eps: row.epsTrailingTwelveMonths,
    dividendYield: dividedBy(row.dividendYield, PER_CENT) ?? (row.trailingAnnualDividendRate === 0 ? 0 : undefined),
    analystRating: Number.parseFloat(row.averageAnalystRating ?? "") || undefined,
    fee: dividedBy(row.netExpenseRatio, PER_CENT),
    fundSize: ifPositive(row.netAssets),
  };
}
