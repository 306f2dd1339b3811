import createYahooFinance, { type YahooFinance } from "yahoo-finance2/createYahooFinance";
import { ExtendedCookieJar } from "yahoo-finance2/lib/cookieJar";
import { addressOf, send } from "../http.js";
import { errorForStatus, VendorError } from "../vendor-error.js";

const HOST = "https://query2.finance.yahoo.com";
/** The library's default of 4 would make the fetches for one answer queue behind each other. */
const CONCURRENCY = 32;

interface YahooRequest {
  path: string;
  /** Goes at the end of the path. */
  symbol?: string;
  query: Record<string, string>;
  needsCrumb?: boolean;
}

/** Resolves with Yahoo's JSON, or with `undefined` if Yahoo does not know the symbol. */
export type Session = (request: YahooRequest) => Promise<unknown>;

class NoSuchSymbol extends Error {}

const ignore = (): void => {};

/**
 * yahoo-finance2 does the queueing, cookies, consent pages and crumb. Its modules are passed over: their validation
 * cannot be turned off, prints to stdout when a reply surprises it, and takes longer than all our own reading.
 */
export function openSession(baseUrl?: string): Session {
  const Yahoo = createYahooFinance({ modules: {} });
  const open = (): YahooFinance =>
    new Yahoo({
      versionCheck: false,
      suppressNotices: ["yahooSurvey"],
      logger: { info: ignore, warn: ignore, error: ignore, debug: ignore, dir: ignore },
      queue: { concurrency: CONCURRENCY },
      cookieJar: new ExtendedCookieJar(),
      fetch: (url, init) => fetchFrom(addressOf(String(url), baseUrl), init),
    });
  let current = open();

  const attempt: Session = ({ path, symbol, query, needsCrumb }) => {
    const address = `${HOST}/${path}${symbol ? `/${encodeURIComponent(symbol)}` : ""}`;
    return current._fetch(address, { ...query }, {}, "json", needsCrumb).catch((error) => {
      if (!(error instanceof NoSuchSymbol)) throw error;
    });
  };

  return async (request) => {
    const used = current;
    try {
      return await attempt(request);
    } catch (error) {
      if (!(error instanceof VendorError && error.status === 401)) throw error;
      // The crumb is stale, and it stays in the cookie jar for good. Calls that fail together share one new jar.
      if (current === used) current = open();
      return attempt(request);
    }
  };
}

/** Errors are raised here because the library would lose their status and print the address to the console. */
async function fetchFrom(address: string, init?: RequestInit): Promise<Response> {
  const { status, headers, text } = await send(address, init);
  if (status < 400) return new Response(text || null, { status, headers });
  const isAboutSymbol = /^\{\s*"(chart|quoteSummary|optionChain)"/.test(text);
  if (isAboutSymbol && (status === 404 || text.includes("Data doesn't exist"))) throw new NoSuchSymbol();
  throw errorForStatus(status);
}
