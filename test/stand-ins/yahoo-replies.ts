import { addDays } from "../../src/domain/dates.js";
import { listingFor, SYMBOLS, utcOffsetSeconds } from "./yahoo-market.js";
import { found, refusal, seconds } from "./yahoo-shapes.js";

export function chart({ symbol, listing, bars, today, query, withNullRow }) {
  if (!listing) return refusal(404, "chart", "Not Found", "No data found, symbol may be delisted");
  const rows = bars.filter(({ time }) => time >= Number(query.period1) && time <= Number(query.period2));
  const column = (name) => rows.map((bar, row) => (withNullRow && row === rows.length - 2 ? null : bar[name]));
  const splits = rows
    .filter(({ split }) => split)
    .map(({ time, split }) => [time, { date: time, numerator: split, denominator: 1, splitRatio: `${split}:1` }]);
  const dividends = rows
    .filter(({ dividend }) => dividend)
    .map(({ time, dividend }) => [time, { date: time, amount: dividend }]);
  const meta = {
    symbol,
    currency: listing.currency,
    longName: listing.name,
    instrumentType: listing.type,
    fullExchangeName: listing.exchange,
    exchangeTimezoneName: listing.zone,
    gmtoffset: utcOffsetSeconds(listing, today),
    regularMarketTime: bars.at(-1).time + 6.5 * 3600,
    regularMarketPrice: bars.at(-1).close,
  };
  const [open, high, low, close, volume] = ["open", "high", "low", "close", "volume"].map(column);
  const indicators = {
    quote: [{ open, high, low, close, volume }],
    adjclose: [{ adjclose: column("adjClose") }],
  };
  const listed = (name, asked, list) =>
    query.events?.includes(asked) && list.length > 0 && { [name]: Object.fromEntries(list) };
  const events = { ...listed("splits", "split", splits), ...listed("dividends", "div", dividends) };
  return found("chart", [{ meta, timestamp: rows.map(({ time }) => time), events, indicators }]);
}

/** US shares and funds have an expiry every Friday. At the money, the implied volatility is the listing's swing. */
export function options({ listing, bars, today, query }) {
  if (!listing) return found("optionChain", []);
  const price = bars.at(-1).close;
  const hasOptions = listing.currency === "USD" && ["EQUITY", "ETF"].includes(listing.type);
  const days = Array.from({ length: hasOptions ? 70 : 0 }, (_, ahead) => addDays(today, ahead + 1));
  const expirationDates = days.filter((date) => new Date(date).getUTCDay() === 5).map(seconds);
  const expirationDate = Number(query.date ?? expirationDates[0]);
  const contracts = (expirationDates.includes(expirationDate) ? [-0.1, -0.04, 0, 0.04, 0.1] : []).map((away) => {
    return { strike: price * (1 + away), bid: 1.2, ask: 1.3, impliedVolatility: listing.swing + Math.abs(away) };
  });
  const chains = hasOptions ? [{ expirationDate, calls: contracts, puts: contracts }] : [];
  return found("optionChain", [{ expirationDates, quote: { regularMarketPrice: price }, options: chains }]);
}

const STORIES = [
  "beats forecasts as profit jumps",
  "shares rise on strong demand",
  "to hold its annual meeting next month",
  "wins an upgrade from analysts",
  "falls as regulators open a probe",
];

export function search({ today, query }) {
  const text = query.q.toLowerCase();
  const isExact = (symbol) => symbol.toLowerCase() === text || listingFor(symbol).isin === query.q;
  const named = SYMBOLS.filter((symbol) => !isExact(symbol) && listingFor(symbol).name.toLowerCase().includes(text));
  const quotes = [...SYMBOLS.filter(isExact), ...named].map((symbol) => {
    const { name, type, exchange } = listingFor(symbol);
    return { symbol, longname: name, quoteType: type, exchDisp: exchange, isYahooFinance: true };
  });
  const subject = quotes[0]?.longname.replace(/^The |(\.com)?,? (Inc\.|Corporation|Company|Holdings plc|USD)$/g, "");
  // A symbol from outside the US finds only general news.
  const isForeignSymbol = /^\w+\.[a-z]{1,2}$/.test(text);
  const about = isForeignSymbol
    ? "Wall Street"
    : (subject ?? (/market|econom/.test(text) ? "The stock market" : undefined));
  const news = (about ? STORIES : []).map((story, age) => ({
    title: `${about} ${story}`,
    publisher: "Market Wire",
    link: `https://news.example.com/${encodeURIComponent(text)}/${age}`,
    providerPublishTime: seconds(addDays(today, -age)) + 12 * 3600,
    type: "STORY",
  }));
  return [200, { quotes: quotes.slice(0, Number(query.quotesCount)), news: news.slice(0, Number(query.newsCount)) }];
}
