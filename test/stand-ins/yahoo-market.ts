import { addDays, DAY_MS, dayOf } from "../../src/domain/dates.js";

const NEW_YORK = { exchange: "NasdaqGS", currency: "USD", zone: "America/New_York", opensAtHour: 9.5, utcOffset: -5 };
const LONDON = { exchange: "LSE", currency: "GBp", zone: "Europe/London", opensAtHour: 8, utcOffset: 0 };
const TOKYO = { exchange: "Tokyo", currency: "JPY", zone: "Asia/Tokyo", opensAtHour: 9, utcOffset: 9 };
const COINS = { exchange: "CCC", currency: "USD", zone: "UTC", opensAtHour: 0, utcOffset: 0 };

const share = (name, price, more) => ({ ...NEW_YORK, type: "EQUITY", name, price, growth: 0.12, swing: 0.25, ...more });
const fund = (name, price, more) => share(name, price, { type: "ETF", growth: 0.09, swing: 0.15, ...more });
const gauge = (name, price, swing) => share(name, price, { type: "INDEX", growth: 0, swing });

/** Real names and made-up numbers. `price` is roughly the level in 2026, and `split` is `[day, ratio]`. */
const LISTINGS = {
  AAPL: share("Apple Inc.", 200, { isin: "US0378331005", yearlyYield: 0.006, split: ["2020-08-31", 4] }),
  MSFT: share("Microsoft Corporation", 400, { isin: "US5949181045", industry: "Software", yearlyYield: 0.008 }),
  NVDA: share("NVIDIA Corporation", 150, { growth: 0.3, swing: 0.45, yearlyYield: 0.001, split: ["2024-06-10", 10] }),
  TSLA: share("Tesla, Inc.", 300, {
    industry: "Auto Manufacturers",
    growth: 0.2,
    swing: 0.55,
    split: ["2022-08-25", 3],
    listed: "2010-06-29",
  }),
  AMZN: share("Amazon.com, Inc.", 180, { split: ["2022-06-06", 20] }),
  GOOGL: share("Alphabet Inc.", 170, { industry: "Internet Content", split: ["2022-07-18", 20] }),
  META: share("Meta Platforms, Inc.", 500, { industry: "Internet Content", swing: 0.35, listed: "2012-05-18" }),
  KO: share("The Coca-Cola Company", 65, { exchange: "NYSE", growth: 0.04, swing: 0.15, yearlyYield: 0.03 }),
  JNJ: share("Johnson & Johnson", 160, { exchange: "NYSE", growth: 0.05, swing: 0.16, yearlyYield: 0.028 }),
  CRM: share("Salesforce, Inc.", 250, { exchange: "NYSE", industry: "Software", swing: 0.32, earningsInDays: 5 }),
  "BRK-B": share("Berkshire Hathaway Inc.", 450, { exchange: "NYSE", swing: 0.17 }),
  "HSBA.L": share("HSBC Holdings plc", 800, {
    ...LONDON,
    isin: "GB0005405286",
    growth: 0.03,
    yearlyYield: 0.05,
    reportsIn: "USD",
  }),
  "7203.T": share("Toyota Motor Corporation", 2800, {
    ...TOKYO,
    industry: "Auto Manufacturers",
    growth: 0.07,
    yearlyYield: 0.025,
  }),
  SPY: fund("SPDR S&P 500 ETF Trust", 600, { exchange: "NYSEArca", yearlyYield: 0.014 }),
  QQQ: fund("Invesco QQQ Trust", 520, { growth: 0.13, swing: 0.2, yearlyYield: 0.006 }),
  GLD: fund("SPDR Gold Shares", 280, { exchange: "NYSEArca", growth: 0.06 }),
  "BTC-USD": share("Bitcoin USD", 80_000, { ...COINS, type: "CRYPTOCURRENCY", growth: 0.35, swing: 0.6 }),
  "ETH-USD": share("Ethereum USD", 2500, { ...COINS, type: "CRYPTOCURRENCY", growth: 0.25, swing: 0.7 }),
  "^GSPC": share("S&P 500", 6000, { type: "INDEX", growth: 0.09, swing: 0.15 }),
  "^IXIC": share("NASDAQ Composite", 20_000, { type: "INDEX", growth: 0.12, swing: 0.2 }),
  "^DJI": share("Dow Jones Industrial Average", 44_000, { type: "INDEX", growth: 0.07, swing: 0.14 }),
  "GC=F": share("Gold", 3000, { exchange: "COMEX", type: "FUTURE", growth: 0.06, swing: 0.15 }),
  "^VIX": gauge("CBOE Volatility Index", 18, 0.3),
  "^TNX": gauge("CBOE Interest Rate 10 Year T Note", 4.2, 0.15),
  "^IRX": gauge("13 Week Treasury Bill", 3.8, 0.1),
};

const IN_DOLLARS = { USD: 1, EUR: 1.1, GBP: 1.3, JPY: 1 / 150, INR: 1 / 85, CAD: 0.73, AUD: 0.66, CHF: 1.15 };

export const SYMBOLS = Object.keys(LISTINGS);

export function listingFor(symbol) {
  if (Object.hasOwn(LISTINGS, symbol)) return LISTINGS[symbol];
  const [, base = "USD", currency] = /^([A-Z]{3})?([A-Z]{3})=X$/.exec(symbol) ?? [];
  if (!IN_DOLLARS[base] || !IN_DOLLARS[currency] || base === currency) return undefined;
  return { ...LONDON, exchange: "CCY", type: "CURRENCY", name: `${base}/${currency}`, base, currency, opensAtHour: 0 };
}

/** A repeatable number from -0.5 to 0.5. */
function noise(name, index) {
  let hash = 7;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash, 31) + name.charCodeAt(at);
  hash ^= Math.imul(index, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32 - 0.5;
}

/** Noise at every scale from days to years. It wanders like a price, yet depends on the day alone. */
function wander(name, dayNumber, swing) {
  let sum = 0;
  for (let span = 1; span <= 1024; span *= 2) {
    const [step, part] = [Math.floor(dayNumber / span), (dayNumber % span) / span];
    const [from, to] = [noise(name + span, step), noise(name + span, step + 1)];
    sum += (from + (to - from) * part) * Math.sqrt(span / 252);
  }
  return Math.exp(1.7 * swing * sum);
}

function closeOn(symbol, { price, growth, swing, base, currency }, dayNumber) {
  const inDollars = (code) => IN_DOLLARS[code] * (code === "USD" ? 1 : wander(code, dayNumber, 0.07));
  if (base) return inDollars(base) / inDollars(currency);
  const years = (dayNumber - Date.parse("2026-01-01") / DAY_MS) / 365.25;
  return price * (1 + growth) ** years * wander(symbol, dayNumber, swing);
}

/** Summer time is taken to run from April to October. */
export function utcOffsetSeconds({ zone, utcOffset }, date) {
  const isSummer = /^(America|Europe)/.test(zone) && date.slice(5) >= "04" && date.slice(5) < "11";
  return (utcOffset + Number(isSummer)) * 3600;
}

const histories = new Map();

/** Bars up to `today`, in the units that Yahoo quotes. A day's close is the same whatever `today` is. */
export function barsFor(symbol, today, years) {
  const key = `${symbol} ${today} ${years}`;
  if (!histories.has(key)) histories.set(key, makeBars(symbol, today, years));
  return histories.get(key);
}

function makeBars(symbol, today, years) {
  const listing = listingFor(symbol);
  const { type, listed = "1970-01-02", yearlyYield = 0, split, opensAtHour } = listing;
  const first = [listed, addDays(today, -Math.round(years * 365.25))].sort()[1];
  const bars = [];
  for (let ms = Date.parse(first); ms <= Date.parse(today); ms += DAY_MS) {
    const [date, weekday] = [dayOf(ms), new Date(ms).getUTCDay()];
    if (type !== "CRYPTOCURRENCY" && (weekday % 6 === 0 || /-(01-01|12-25)$/.test(date))) continue;
    const close = Math.fround(closeOn(symbol, listing, ms / DAY_MS));
    const isExDividend = weekday === 3 && /-(02|05|08|11)-(0[89]|1[0-4])$/.test(date);
    bars.push({
      date,
      time: ms / 1000 + opensAtHour * 3600 - utcOffsetSeconds(listing, date),
      close,
      open: Math.fround(close * 0.995),
      volume: Math.round(2_000_000 * (1 + noise(symbol, ms / DAY_MS))),
      high: Math.fround(close * 1.01),
      low: Math.fround(close * 0.99),
      dividend: isExDividend ? (close * yearlyYield) / 4 : 0,
      split: split?.[0] === date ? split[1] : 0,
    });
  }
  let factor = 1;
  for (let row = bars.length - 1; row >= 0; row--) {
    bars[row].adjClose = Math.fround(bars[row].close * factor);
    if (row > 0) factor *= 1 - bars[row].dividend / bars[row - 1].close;
  }
  return bars;
}
