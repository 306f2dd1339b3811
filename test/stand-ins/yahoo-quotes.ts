import { addDays } from "../../src/domain/dates.js";
import { listingFor, SYMBOLS, utcOffsetSeconds } from "./yahoo-market.js";
import { found, majorCurrency, refusal, seconds, sizeOf } from "./yahoo-shapes.js";

const MAX_SYMBOLS = 100;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Changes, yields and fees are in per cent here, and fractions in a summary. */
function quoteRow(symbol, bars, today) {
  const listing = listingFor(symbol);
  const { type, name, currency, yearlyYield = 0, earningsInDays } = listing;
  const [last, previous = last] = [bars.at(-1), bars.at(-2)];
  const year = bars.filter(({ date }) => date > addDays(today, -365));
  const closes = bars.slice(-200).map(({ close }) => close);
  const ofCompany = {
    marketCap: sizeOf(last.close, listing),
    trailingPE: 28.5,
    forwardPE: 24.2,
    priceToBook: 9.1,
    epsTrailingTwelveMonths: sizeOf(last.close, listing) / 5e9 / 28.5,
    financialCurrency: listing.reportsIn ?? majorCurrency(listing),
    averageAnalystRating: "2.1 - Buy",
    earningsTimestamp: seconds(addDays(today, -50)),
    earningsTimestampStart: seconds(addDays(today, earningsInDays ?? 40)),
    isEarningsDateEstimate: earningsInDays === undefined,
  };
  return {
    symbol,
    longName: name,
    quoteType: type,
    fullExchangeName: listing.exchange,
    currency,
    marketState: type === "CRYPTOCURRENCY" ? "REGULAR" : "CLOSED",
    gmtOffSetMilliseconds: utcOffsetSeconds(listing, today) * 1000,
    exchangeDataDelayedBy: currency === "USD" ? 0 : 15,
    regularMarketTime: last.time + 6.5 * 3600,
    regularMarketPrice: last.close,
    regularMarketPreviousClose: previous.close,
    regularMarketChangePercent: (last.close / previous.close - 1) * 100,
    regularMarketOpen: last.open,
    regularMarketDayHigh: last.high,
    regularMarketDayLow: last.low,
    regularMarketVolume: last.volume,
    averageDailyVolume3Month: Math.round(mean(bars.slice(-63).map(({ volume }) => volume))),
    fiftyTwoWeekHigh: Math.max(...year.map(({ high }) => high)),
    fiftyTwoWeekLow: Math.min(...year.map(({ low }) => low)),
    fiftyTwoWeekChangePercent: (last.close / year[0].close - 1) * 100,
    fiftyDayAverage: mean(closes.slice(-50)),
    twoHundredDayAverage: mean(closes),
    trailingAnnualDividendRate: last.close * yearlyYield,
    dividendYield: yearlyYield * 100 || undefined,
    ...(type === "EQUITY" && ofCompany),
    ...(type === "ETF" && { netExpenseRatio: 0.2, netAssets: 300e9 }),
  };
}

const rowsFor = (symbols, barsOf, today) =>
  symbols
    .filter((symbol) => listingFor(symbol) && barsOf(symbol).length > 0)
    .map((symbol) => quoteRow(symbol, barsOf(symbol), today));

export function quote({ today, query, barsOf }) {
  const symbols = query.symbols.split(",");
  if (symbols.length > MAX_SYMBOLS) return refusal(400, "finance", "Bad Request", "Too many symbols");
  return found("quoteResponse", rowsFor(symbols, barsOf, today));
}

const SCREENS = {
  day_gainers: (row) => row.regularMarketChangePercent,
  day_losers: (row) => -row.regularMarketChangePercent,
  most_actives: (row) => row.regularMarketVolume,
};
const US_SHARES = SYMBOLS.filter(
  (symbol) => listingFor(symbol).type === "EQUITY" && listingFor(symbol).currency === "USD",
);

export function screener({ today, query, barsOf }) {
  const score = SCREENS[query.scrIds];
  if (!score) return refusal(404, "finance", "Not Found", "No such screener");
  const rows = rowsFor(US_SHARES, barsOf, today)
    .filter((row) => score(row) > 0)
    .sort((a, b) => score(b) - score(a));
  return found("finance", [{ total: rows.length, quotes: rows.slice(0, Number(query.count)) }]);
}

/** As on Yahoo, these are what people also look at, and only some are of the same industry. */
export function recommendations({ symbol, listing }) {
  const others = ["CRM", "MSFT", "TSLA", "GOOGL", "AAPL", "META"].filter((other) => other !== symbol).slice(0, 5);
  const recommendedSymbols = others.map((other, rank) => ({ symbol: other, score: 0.3 - rank / 100 }));
  return found("finance", listing ? [{ symbol, recommendedSymbols }] : []);
}
