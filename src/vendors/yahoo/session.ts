import createYahooFinance, { type YahooFinance } from "yahoo-finance2/createYahooFinance";
import { ExtendedCookieJar } from "yahoo-finance2/lib/cookieJar";
import { addressOf, send } from "../http.js";
import { errorForStatus, VendorError } from "../vendor-error.js";

/** The library's default of 4 would make the fetches for one answer queue behind each other. */
const CONCURRENCY = 32;

/** The library's schemas fail whenever Yahoo adds a field, so the fields in use are validated here instead. */
export const UNVALIDATED = { validateResult: false } as const;

/** Runs one of the library's modules. `undefined` means that Yahoo does not know the symbol. */
export type Session = (call: (yahoo: YahooFinance) => Promise<unknown>) => Promise<unknown>;

class NoSuchSymbol extends Error {}

/** Yahoo's own reply, through the library's queue, cookies and crumb but past its module for that address. */
export function fetchRaw(
  session: Session,
  path: string,
  symbol: string,
  query: Record<string, string>,
  needsCrumb = false,
): Promise<unknown> {
  const address = `https://query2.finance.yahoo.com/${path}/${encodeURIComponent(symbol)}`;
  return session((yahoo) => yahoo._fetch(address, { ...query }, {}, "json", needsCrumb));
}

const ignore = (): void => {};

export function openSession(baseUrl?: string): Session {
  // Modules are imported where they are used: their schemas are slow to load, and a what-if needs none.
  const Yahoo = createYahooFinance({ modules: {} });
  const open = (): YahooFinance =>
    new Yahoo({
      versionCheck: false,
      suppressNotices: ["yahooSurvey"],
      validation: { logErrors: false },
      logger: { info: ignore, warn: ignore, error: ignore, debug: ignore, dir: ignore },
      queue: { concurrency: CONCURRENCY },
      cookieJar: new ExtendedCookieJar(),
      fetch: (url, init) => fetchFrom(addressOf(String(url), baseUrl), init),
    });
  let current = open();

  const attempt: Session = (call) =>
    call(current).catch((error) => {
      if (!(error instanceof NoSuchSymbol)) throw error;
    });

  return async (call) => {
    const used = current;
    try {
      return await attempt(call);
    } catch (error) {
      if (!(error instanceof VendorError && error.status === 401)) throw error;
      // The crumb is stale, and it stays in the cookie jar for good. Calls that fail together share one new jar.
      if (current === used) current = open();
      return attempt(call);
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
