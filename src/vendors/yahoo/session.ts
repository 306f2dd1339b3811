import createYahooFinance from "yahoo-finance2/createYahooFinance";
import { ExtendedCookieJar } from "yahoo-finance2/lib/cookieJar";
import chart from "yahoo-finance2/modules/chart";
import fundamentalsTimeSeries from "yahoo-finance2/modules/fundamentalsTimeSeries";
import options from "yahoo-finance2/modules/options";
import quote from "yahoo-finance2/modules/quote";
import quoteSummary from "yahoo-finance2/modules/quoteSummary";
import recommendationsBySymbol from "yahoo-finance2/modules/recommendationsBySymbol";
import screener from "yahoo-finance2/modules/screener";
import search from "yahoo-finance2/modules/search";
import { addressOf, type HttpReply, send } from "../http.js";
import type { ClientParts } from "../vendor.js";
import { errorForStatus, VendorError } from "../vendor-error.js";

/** The library's default of 4 would make the fetches for one answer queue behind each other. */
const CONCURRENCY = 32;

const YahooFinance = createYahooFinance({
  modules: { chart, fundamentalsTimeSeries, options, quote, quoteSummary, recommendationsBySymbol, screener, search },
});
type Yahoo = InstanceType<typeof YahooFinance>;

type ModuleCall = (yahoo: Yahoo, options: { validateResult: false; fetch: typeof fetch }) => Promise<unknown>;

/** Calls one of the library's modules. Resolves with Yahoo's JSON, or `undefined` if Yahoo does not know the symbol. */
export type Session = (module: ModuleCall) => Promise<unknown>;

/**
 * What every module is given in place of the real reply, which our own schemas read. Even with `validateResult` off, the
 * modules print to stdout when a field surprises them, drop the statements' currencies, and are slow on long histories.
 */
const EMPTY_REPLY = JSON.stringify({
  chart: { result: [{ indicators: { quote: [{}] } }] },
  finance: { result: [{}] },
  optionChain: { result: [{}] },
  quoteResponse: { result: [] },
  quoteSummary: { result: [{}] },
  timeseries: { result: [] },
});
/** The other requests are for the cookie, the crumb and consent. */
const DATA_PATH = /\/v\d+\/finance\//;

class NoSuchSymbol extends Error {}

const ignore = (): void => {};

/** yahoo-finance2 builds the requests, and does the queueing, cookies, consent pages and crumb. */
export function openSession({ baseUrl, pace }: ClientParts): Session {
  const open = (): Yahoo =>
    new YahooFinance({
      versionCheck: false,
      suppressNotices: ["yahooSurvey"],
      // The default logger prints to stdout, which belongs to answers and to MCP.
      logger: { info: ignore, warn: ignore, error: ignore, debug: ignore, dir: ignore },
      queue: { concurrency: CONCURRENCY },
      cookieJar: new ExtendedCookieJar(),
    });
  let current = open();

  const attempt: Session = async (module) => {
    let json: unknown;
    const fetchAndKeep: typeof fetch = async (url, init) => {
      const { status, headers, text } = await request(addressOf(String(url), baseUrl), init);
      if (!DATA_PATH.test(new URL(String(url)).pathname)) return new Response(text || null, { status, headers });
      json = JSON.parse(text);
      return new Response(EMPTY_REPLY, { headers });
    };
    await pace();
    await module(current, { validateResult: false, fetch: fetchAndKeep }).catch((error) => {
      if (!(error instanceof NoSuchSymbol)) throw error;
    });
    return json;
  };

  return async (module) => {
    const used = current;
    try {
      return await attempt(module);
    } catch (error) {
      if (!(error instanceof VendorError && error.status === 401)) throw error;
      // The crumb is stale, and it stays in the cookie jar for good. Calls that fail together share one new jar.
      if (current === used) current = open();
      return attempt(module);
    }
  };
}

/** Errors are raised here because the library would lose their status and print the address to the console. */
async function request(address: string, init?: RequestInit): Promise<HttpReply> {
  const reply = await send(address, init);
  const { status, text } = reply;
  if (status < 400) return reply;
  const isAboutSymbol = /^\{\s*"(chart|quoteSummary|optionChain)"/.test(text);
  if (isAboutSymbol && (status === 404 || text.includes("Data doesn't exist"))) throw new NoSuchSymbol();
  throw errorForStatus(status);
}
