import { COMMON_FAULTS, faultQueue, serve } from "./vendors-server.js";
import { quoteSummary, timeseries } from "./yahoo-company.js";
import { barsFor, listingFor } from "./yahoo-market.js";
import { quote, recommendations, screener } from "./yahoo-quotes.js";
import { chart, options, search } from "./yahoo-replies.js";
import { refusal } from "./yahoo-shapes.js";

export const YAHOO_TODAY = "2026-06-23";

const COOKIE = "A3=stand-in";
const STALE_CRUMB = refusal(401, "finance", "Unauthorized", "Invalid Crumb");

const ROUTES = [
  { route: "cookie", pattern: /^\/quote\/AAPL$/ },
  { route: "crumb", pattern: /^\/v1\/test\/getcrumb$/ },
  { route: "chart", pattern: /^\/v8\/finance\/chart\/([^/]+)$/, reply: chart },
  { route: "quoteSummary", pattern: /^\/v10\/finance\/quoteSummary\/([^/]+)$/, reply: quoteSummary, needsCrumb: true },
  { route: "options", pattern: /^\/v7\/finance\/options\/([^/]+)$/, reply: options, needsCrumb: true },
  {
    route: "timeseries",
    pattern: /^\/ws\/fundamentals-timeseries\/v1\/finance\/timeseries\/([^/]+)$/,
    reply: timeseries,
  },
  { route: "quote", pattern: /^\/v7\/finance\/quote$/, reply: quote, needsCrumb: true },
  { route: "screener", pattern: /^\/v1\/finance\/screener\/predefined\/saved$/, reply: screener, needsCrumb: true },
  { route: "recommendations", pattern: /^\/v6\/finance\/recommendationsbysymbol\/([^/]+)$/, reply: recommendations },
  { route: "search", pattern: /^\/v1\/finance\/search$/, reply: search },
];

/**
 * Yahoo Finance on loopback, with made-up data as it stood after the close of `today`.
 *
 * - `calls`: each request, with its `route`, `symbol`, `query` and `status`.
 * - `failNext(kind, times = 1, route?)`: "rate-limit", "server-error", "garbage", "hang", "reset", "not-found" or
 *   "null-row". `Infinity` lasts until `failNext(kind, 0)`.
 * - `bar(symbol, date)`: the last bar on or before that day, in the units quoted (pence for HSBA.L).
 * - `rewrite(change)`: `change(body, call)` may alter each successful reply in place, until `rewrite(null)`.
 * - `expireCrumb()`: refuses the crumb handed out so far.
 */
export async function startYahoo({ today = YAHOO_TODAY, latencyMs = 0, years = 7 } = {}) {
  const faults = faultQueue({
    ...COMMON_FAULTS,
    "rate-limit": [429, "Edge: Too Many Requests"],
    "not-found": "not-found",
    "null-row": "null-row",
  });
  const barsOf = (symbol) => barsFor(symbol, today, years);
  let rewrite = null;
  let crumb = "crumb/0";

  function respond(call) {
    const match = ROUTES.find(({ pattern }) => pattern.test(call.path));
    if (!match) return refusal(404, "finance", "Not Found", "HTTP 404 Not Found");
    const { route, pattern, reply, needsCrumb } = match;
    const symbol = decodeURIComponent(pattern.exec(call.path)[1] ?? "");
    Object.assign(call, { route, symbol });

    const fault = faults.take(route, !reply);
    if (fault && fault !== "not-found" && fault !== "null-row") return fault;
    const hasCookie = call.headers.cookie?.includes(COOKIE);
    if (route === "cookie")
      return [200, "<html></html>", { "set-cookie": `${COOKIE}; Domain=.yahoo.com; Path=/; Secure` }];
    if (route === "crumb") return hasCookie ? [200, crumb] : STALE_CRUMB;
    if (needsCrumb && !(hasCookie && call.query.crumb === crumb)) return STALE_CRUMB;

    const isKnown = fault !== "not-found" && listingFor(symbol) && barsOf(symbol).length > 0;
    const about = isKnown && { listing: listingFor(symbol), bars: barsOf(symbol) };
    const [status, body] = reply({
      symbol,
      today,
      query: call.query,
      barsOf,
      withNullRow: fault === "null-row",
      ...about,
    });
    if (status !== 200 || !rewrite) return [status, body];
    const copy = structuredClone(body);
    rewrite(copy, call);
    return [status, copy];
  }

  const { url, calls, stop } = await serve(respond, latencyMs);
  return {
    env: { YAHOO_BASE_URL: url },
    today,
    calls,
    stop,
    failNext: faults.failNext,
    bar: (symbol, date = today) => barsOf(symbol).findLast((bar) => bar.date <= date),
    rewrite(change) {
      rewrite = change;
    },
    expireCrumb() {
      crumb += "0";
    },
  };
}
