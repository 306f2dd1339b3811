import type { Accounts } from "./accounts.js";
import type { IsoDate } from "./dates.js";
import type { Filing, FilingSection } from "./filings.js";
import type { Source } from "./ledger.js";
import type {
  AnalystRatings,
  Article,
  Earnings,
  Fund,
  InsiderTrade,
  Instrument,
  MacroSeries,
  MoverList,
  Observation,
  OptionsSummary,
  Peers,
  PriceHistory,
  PriceTargets,
  Profile,
  Quote,
  Ratios,
  SocialPost,
} from "./market.js";

interface BySymbol<Data> {
  query: { symbol: string };
  data: Data;
}

/** What can be asked of a vendor, and what comes back. */
interface Capabilities {
  /** The whole history, up to the as-of date. */
  prices: BySymbol<PriceHistory>;
  /**
   * Any number of symbols, fetched 100 to a request and given in the order asked. An unknown symbol is left out; so are
   * those of a request that failed, and then `failures` says so. A quote fetched up to `maxAgeMs` ago, by default a
   * minute, is used again. An older one is never given, even when the vendor is down.
   */
  quotes: { query: { symbols: string[]; maxAgeMs?: number }; data: Quote[] };
  /** The largest move first. */
  movers: { query: { list: MoverList }; data: Quote[] };
  /** Every vendor's, merged. As of a past date, a period with no filing date counts as known 90 days after its end. */
  accounts: BySymbol<Accounts>;
  earnings: BySymbol<Earnings>;
  targets: BySymbol<PriceTargets>;
  fund: BySymbol<Fund>;
  peers: BySymbol<Peers>;
  /** Newest first. */
  filings: BySymbol<Filing[]>;
  /** The text of a 10-K or 10-Q, by the `url` and `form` of its filing. */
  filingText: { query: { url: string; form: string }; data: FilingSection[] };
  profile: BySymbol<Profile>;
  ratios: BySymbol<Ratios>;
  insiders: BySymbol<InsiderTrade[]>;
  ratings: BySymbol<AnalystRatings>;
  options: BySymbol<OptionsSummary>;
  social: BySymbol<SocialPost[]>;
  /** Unfiltered: it may hold old, undated, repeated or unrelated items. */
  companyNews: { query: { symbol: string; name: string }; data: Article[] };
  worldNews: { query: { topic: string }; data: Article[] };
  /** Pages that need not be news, such as guides to a strategy. */
  webSearch: { query: { text: string }; data: Article[] };
  /** Oldest first. */
  macro: { query: { series: MacroSeries }; data: Observation[] };
  /** Best match first. */
  search: { query: { text: string }; data: Instrument[] };
}

export type Capability = keyof Capabilities;
export type Query<C extends Capability> = Capabilities[C]["query"];
export type Data<C extends Capability> = Capabilities[C]["data"];

export interface Found<T> {
  ok: true;
  data: T;
  source: Source;
  /** One sentence for each configured vendor that failed on the way, and one if this is an old copy from the cache. */
  failures: string[];
  /** Set only on an old copy: the market day it was fetched on, which dates any figure that has no date of its own. */
  copiedOn?: IsoDate;
}

export interface Missing {
  ok: false;
  /**
   * `not-found`: the vendors answered and have no such thing. `unsupported`: no configured vendor offers it, or none
   * can go back to the as-of date. `unavailable`: a vendor that might have it failed.
   */
  reason: "not-found" | "unsupported" | "unavailable";
  /** Names the vendors and causes, for the reader. It holds no key and no raw reply. */
  message: string;
}

export type Fetched<T> = Found<T> | Missing;

/** All the vendors behind one call. */
export interface MarketData {
  /**
   * Never rejects, and settles within 18 s. With `asOf`, nothing that became known later is returned, undated items
   * included. The data is shared between callers and must not be changed.
   */
  get<C extends Capability>(capability: C, query: Query<C>, asOf?: IsoDate): Promise<Fetched<Data<C>>>;
}
