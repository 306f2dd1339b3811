import { addDays } from "../../src/domain/dates.js";
import { listingFor, SYMBOLS, utcOffsetSeconds } from "./yahoo-market.js";

const seconds = (date) => Date.parse(date) / 1000;
const formatted = (raw) => ({ raw, fmt: String(raw) });
const SHARES = 5e9;

export const refusal = (status, key, code, description) => [
  status,
  { [key]: { result: null, error: { code, description } } },
];
const found = (key, result) => [200, { [key]: { result, error: null } }];
const majorCurrency = ({ currency }) => (currency === "GBp" ? "GBP" : currency);
const sizeOf = (price, { currency }) => (price * SHARES) / (currency === "GBp" ? 100 : 1);

export function chart({ symbol, listing, bars, today, query, withNullRow }) {
  if (!listing) return refusal(404, "chart", "Not Found", "No data found, symbol may be delisted");
  const rows = bars.filter(({ time }) => time >= Number(query.period1) && time <= Number(query.period2));
  const column = (name) => rows.map((bar, row) => (withNullRow && row === rows.length - 2 ? null : bar[name]));
  const splits = rows
    .filter(({ split }) => split)
    .map(({ time, split }) => [time, { date: time, numerator: split, denominator: 1, splitRatio: `${split}:1` }]);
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
  const [close, high, low] = ["close", "high", "low"].map(column);
  const indicators = {
    quote: [{ close, high, low, open: close, volume: rows.map(() => 1_000_000) }],
    adjclose: [{ adjclose: column("adjClose") }],
  };
  const events = splits.length > 0 ? { splits: Object.fromEntries(splits) } : undefined;
  return found("chart", [{ meta, timestamp: rows.map(({ time }) => time), events, indicators }]);
}

export function quoteSummary({ symbol, listing, bars, today, query }) {
  if (!listing) return refusal(404, "quoteSummary", "Not Found", `Quote not found for symbol: ${symbol}`);
  const { type, currency, yearlyYield, earningsInDays = 40, reportsIn = majorCurrency(listing) } = listing;
  const trade = (daysAgo, shares, transactionText) => {
    return { shares: formatted(shares), startDate: formatted(seconds(addDays(today, -daysAgo))), transactionText };
  };
  const ofCompany = {
    assetProfile: { sector: "Technology", industry: "Consumer Electronics", country: "United States" },
    calendarEvents: { earnings: { earningsDate: [seconds(addDays(today, earningsInDays))] } },
    summaryDetail: {
      currency,
      marketCap: sizeOf(bars.at(-1).close, listing),
      trailingPE: 28.5,
      forwardPE: 24.2,
      priceToSalesTrailing12Months: 6.4,
      dividendYield: yearlyYield,
    },
    defaultKeyStatistics: { priceToBook: 9.1, enterpriseToEbitda: 19.3, pegRatio: 1.8 },
    financialData: { financialCurrency: reportsIn },
    recommendationTrend: {
      trend: [
        { period: "0m", strongBuy: 6, buy: 18, hold: 12, sell: 3, strongSell: 1 },
        { period: "-1m", strongBuy: 5, buy: 17, hold: 14, sell: 3, strongSell: 1 },
      ],
    },
    insiderTransactions: {
      transactions: [
        trade(12, 4000, "Sale at price 101.50 per share."),
        trade(30, 900, "Stock Gift at price 0.00 per share."),
        trade(45, 1500, "Purchase at price 96.10 per share."),
        trade(60, 7000, ""),
      ],
    },
  };
  const modules = type === "EQUITY" ? ofCompany : { summaryDetail: { currency, yield: yearlyYield } };
  const asked = query.modules.split(",");
  return found("quoteSummary", [Object.fromEntries(Object.entries(modules).filter(([name]) => asked.includes(name)))]);
}

const SHARES_OF_REVENUE = {
  annualTotalRevenue: 1,
  annualGrossProfit: 0.45,
  annualOperatingIncome: 0.3,
  annualNetIncome: 0.22,
  annualCashAndCashEquivalents: 0.15,
  annualTotalDebt: 0.25,
  annualStockholdersEquity: 0.5,
  annualOperatingCashFlow: 0.28,
  annualCapitalExpenditure: -0.06,
};

/** Four calendar years, with revenue growing by a tenth a year. */
export function timeseries({ symbol, listing, today, query }) {
  const lastYear = Number(addDays(today, -60).slice(0, 4)) - 1;
  const result = query.type.split(",").map((type) => {
    const meta = { symbol: [symbol], type: [type] };
    if (listing?.type !== "EQUITY" || !SHARES_OF_REVENUE[type]) return { meta };
    const rows = [3, 2, 1, 0].map((yearsAgo) => ({
      asOfDate: `${lastYear - yearsAgo}-12-31`,
      periodType: "12M",
      currencyCode: listing.reportsIn ?? majorCurrency(listing),
      reportedValue: formatted(
        Math.round((SHARES_OF_REVENUE[type] * sizeOf(listing.price, listing)) / 8 / 1.1 ** yearsAgo),
      ),
    }));
    return { meta, timestamp: rows.map(({ asOfDate }) => seconds(asOfDate)), [type]: rows };
  });
  return found("timeseries", result);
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
  const isExact = (symbol) => symbol.toLowerCase() === text;
  const named = SYMBOLS.filter((symbol) => !isExact(symbol) && listingFor(symbol).name.toLowerCase().includes(text));
  const quotes = [...SYMBOLS.filter(isExact), ...named].map((symbol) => {
    const { name, type, exchange } = listingFor(symbol);
    return { symbol, longname: name, quoteType: type, exchDisp: exchange, isYahooFinance: true };
  });
  const subject = quotes[0]?.longname.replace(/^The |(\.com)?,? (Inc\.|Corporation|Company|Holdings plc|USD)$/g, "");
  const about = subject ?? (/market|econom/.test(text) ? "The stock market" : undefined);
  const news = (about ? STORIES : []).map((story, age) => ({
    title: `${about} ${story}`,
    publisher: "Market Wire",
    link: `https://news.example.com/${encodeURIComponent(text)}/${age}`,
    providerPublishTime: seconds(addDays(today, -age)) + 12 * 3600,
    type: "STORY",
  }));
  return [200, { quotes: quotes.slice(0, Number(query.quotesCount)), news: news.slice(0, Number(query.newsCount)) }];
}
