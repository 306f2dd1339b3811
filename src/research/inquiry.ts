import type { IsoDate } from "../domain/dates.js";
import { type Gap, type Ledger, ledgerOf, type Source } from "../domain/ledger.js";
import type { Instrument } from "../domain/market.js";
import type { Fetched, MarketData } from "../domain/vendor.js";

/** Where and when research looks. */
export interface ResearchContext {
  market: MarketData;
  today: IsoDate;
  /** Set when looking from a past day. */
  asOf?: IsoDate;
}

export interface Inquiry extends ResearchContext {
  instrument: Instrument;
}

export type Findings = Partial<Ledger>;

export function dayOfInquiry({ asOf, today }: ResearchContext): IsoDate {
  return asOf ?? today;
}

/** What went wrong with one fetch, whether or not it brought data in the end. */
export function gapsOf(what: string, fetched: Fetched<unknown>): Gap[] {
  return fetched.ok
    ? fetched.failures.map((text) => ({ text, failed: true }))
    : [{ text: `${what}: ${fetched.message}`, failed: fetched.reason === "unavailable" }];
}

/** Turns one fetch into findings. What is missing becomes a gap called `what`. `copiedOn` dates an old copy. */
export async function collect<T>(
  what: string,
  fetching: Promise<Fetched<T>>,
  read: (data: T, source: Source, copiedOn?: IsoDate) => Findings,
): Promise<Ledger> {
  const fetched = await fetching;
  return ledgerOf(fetched.ok ? read(fetched.data, fetched.source, fetched.copiedOn) : {}, {
    gaps: gapsOf(what, fetched),
  });
}
