import { addDays, addMonths } from "../../src/domain/dates.js";
import { sec } from "./sec.js";
import { COMMON_FAULTS, faultQueue, serve } from "./vendors-server.js";
import { YAHOO_TODAY } from "./yahoo.js";

const keyOf = (vendor) => `${vendor}-stand-in-key`;
const range = (length) => Array.from({ length }, (_, index) => index);
const stories = (today) =>
  [1, 3, 50].map((daysAgo) => ({
    title: `Apple story from ${daysAgo} days ago`,
    url: `https://www.paper.example/${daysAgo}`,
    day: addDays(today, -daysAgo),
  }));

/** Every rate is 3.9%, and prices rise by 0.25% a month. A month's figure is out 35 days after it starts. */
function fred({ query }, today) {
  if (query.api_key !== keyOf("fred"))
    return [400, { error_message: "The value for variable api_key is not registered." }];
  const knownOn = [today, query.realtime_end ?? today].sort()[0];
  if (knownOn < "1990") return [400, { error_message: "The series does not exist in ALFRED but may exist in FRED." }];
  const isLevel = query.series_id === "CPIAUCSL" && query.units === "lin";
  const observations = range(600)
    .map((month) => ({
      date: addMonths("1985-01-01", month),
      value: isLevel ? (100 * 1.0025 ** month).toFixed(3) : "3.9",
    }))
    .map((row) => (row.date === "2025-10-01" ? { ...row, value: "." } : row))
    .filter(({ date }) => addDays(date, 35) <= knownOn);
  return [200, { observations: observations.reverse().slice(0, Number(query.limit)) }];
}

function alphavantage({ query }, today) {
  if (query.apikey !== keyOf("alphavantage"))
    return [200, { "Error Message": "the parameter apikey is invalid or missing." }];
  if (query.symbol && query.symbol !== "AAPL") {
    return [200, query.function.startsWith("TIME") ? { "Error Message": "Invalid API call. Please retry." } : {}];
  }
  const bar = (age) => ({ "2. high": `${181 - age}.0`, "3. low": `${179 - age}.0`, "4. close": `${180 - age}.5000` });
  const annual = (lines) => ({
    annualReports: [{ fiscalDateEnding: "2024-09-30", reportedCurrency: "USD", ...lines }],
  });
  const overview = { Symbol: "AAPL", Currency: "USD", Country: "USA", Sector: "TECHNOLOGY", Industry: "None" };
  const replies = {
    TIME_SERIES_DAILY: {
      "Time Series (Daily)": Object.fromEntries(range(100).map((age) => [addDays(today, -age), bar(age)])),
    },
    OVERVIEW: { ...overview, TrailingPE: "31.5", PEGRatio: "-", PriceToBookRatio: "45", AnalystRatingBuy: "20" },
    INCOME_STATEMENT: annual({ totalRevenue: "900", grossProfit: "None", netIncome: "-40" }),
    BALANCE_SHEET: annual({ shortLongTermDebtTotal: "300", shortTermInvestments: "70", totalShareholderEquity: "500" }),
    CASH_FLOW: annual({ operatingCashflow: "120", capitalExpenditures: "30" }),
    NEWS_SENTIMENT: {
      feed: stories(today)
        .map(({ title, url, day }) => ({
          title,
          url,
          source: "Paper",
          time_published: `${day.replaceAll("-", "")}T101500`,
        }))
        .filter(({ time_published }) => time_published >= query.time_from && time_published <= query.time_to),
    },
    SYMBOL_SEARCH: {
      bestMatches: ["AAPL", "APC.DEX"].map((symbol) => ({
        "1. symbol": symbol,
        "2. name": "Apple Inc",
        "3. type": "Equity",
      })),
    },
    GLOBAL_QUOTE: { "Global Quote": { "05. price": "180.5" } },
  };
  return [200, replies[query.function]];
}

function finnhub({ path, query, headers }, today) {
  if (headers["x-finnhub-token"] !== keyOf("finnhub")) return [401, { error: "Invalid API key" }];
  const news = stories(today)
    .filter(({ day }) => !query.from || (day >= query.from && day <= query.to))
    .map(({ title, url, day }) => ({ headline: title, url, source: "Paper", datetime: Date.parse(day) / 1000 + 3600 }));
  const trade = (transactionCode, change, daysAgo) => {
    return {
      transactionCode,
      change,
      name: "Doe Jane",
      transactionPrice: 100,
      transactionDate: addDays(today, -daysAgo),
      filingDate: addDays(today, 2 - daysAgo),
    };
  };
  const replies = {
    "company-news": query.symbol === "AAPL" ? news : [],
    news,
    quote: { c: 180.5 },
    search: { result: [{ symbol: "BRK.B", description: "BERKSHIRE HATHAWAY INC-CL B", type: "Common Stock" }] },
    "stock/peers": query.symbol === "AAPL" ? ["AAPL", "DELL", "2498.TW", "HPQ"] : [],
    "stock/profile2": query.symbol === "AAPL" ? { finnhubIndustry: "Technology", country: "US" } : {},
    "stock/recommendation": [1, 0].map((age) => ({
      period: addMonths(today, -age),
      strongBuy: 2,
      buy: 8 + age,
      hold: 5,
    })),
    "stock/insider-transactions": { data: [trade("S", -700, 10), trade("A", 5000, 20), trade("P", 300, 30)] },
  };
  return [200, replies[path.replace("/api/v1/", "")]];
}

function tavily({ headers, body }, today) {
  if (headers.authorization !== `Bearer ${keyOf("tavily")}`) return [401, { detail: { error: "Invalid API key." } }];
  const { topic, start_date = "", end_date = "9" } = JSON.parse(body);
  const results = stories(today)
    .filter(({ day }) => day >= start_date && day <= end_date)
    .map(({ title, url, day }) => ({ title, url, published_date: topic && new Date(day).toUTCString() }));
  return [200, { results }];
}

function stocktwits({ path }, today) {
  if (!/\/(AAPL|BTC\.X)\.json$/.test(path)) return [404, { errors: [{ message: "Symbol not found" }] }];
  const messages = ["Bullish", "Bullish", "Bearish", null].map((basic) => {
    return { body: "To the moon", created_at: `${today}T12:00:00Z`, entities: { sentiment: basic && { basic } } };
  });
  return [200, { messages }];
}

const VENDORS = {
  sec: {
    reply: sec,
    env: { SEC_USER_AGENT: "Akinator tests tests@example.com" },
    limit: [429, "<h1>Request Rate Threshold Exceeded</h1>"],
  },
  fred: { reply: fred, limit: [429, { error_message: "Too Many Requests.  Exceeded Rate Limit" }] },
  alphavantage: {
    reply: alphavantage,
    limit: [
      200,
      { Information: `API key ${keyOf("alphavantage")}: the rate limit is 25 requests per day. Go premium.` },
    ],
  },
  finnhub: { reply: finnhub, limit: [429, { error: "API limit reached. Please try again later." }] },
  tavily: { reply: tavily, limit: [432, { detail: { error: "This request exceeds your plan's set usage limit." } }] },
  stocktwits: {
    reply: stocktwits,
    env: { AKINATOR_STOCKTWITS: "true" },
    limit: [429, { errors: [{ message: "Rate limit" }] }],
  },
};

/**
 * One of sec, fred, alphavantage, finnhub, tavily or stocktwits on loopback, with a little made-up data about AAPL.
 * `failNext` takes "rate-limit" (the vendor's own refusal), "server-error", "garbage", "oversized", "hang" or "reset".
 */
export async function startVendor(vendor, { today = YAHOO_TODAY, latencyMs = 0 } = {}) {
  const prefix = vendor.toUpperCase();
  const { reply, limit, env = { [`${prefix}_API_KEY`]: keyOf(vendor) } } = VENDORS[vendor];
  const faults = faultQueue({ ...COMMON_FAULTS, "rate-limit": limit });
  const { url, calls, stop } = await serve((call) => faults.take() ?? reply(call, today), latencyMs);
  return { env: { ...env, [`${prefix}_BASE_URL`]: url }, calls, stop, failNext: faults.failNext };
}
