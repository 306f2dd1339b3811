import type { IsoDate } from "./dates.js";
import type { Source } from "./ledger.js";
import type {
  AnalystRatings,
  Article,
  BalanceSheet,
  CashFlowStatement,
  IncomeStatement,
  InsiderTrade,
  Instrument,
  MacroSeries,
  Observation,
  OptionsSummary,
  PriceHistory,
  Profile,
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
  profile: BySymbol<Profile>;
  ratios: BySymbol<Ratios>;
  income: BySymbol<IncomeStatement>;
  balanceSheet: BySymbol<BalanceSheet>;
  cashFlow: BySymbol<CashFlowStatement>;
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
