import type { IsoDate, Period } from "../../domain/dates.js";

interface Mention {
  symbol: string;
  /** Typed as a ticker, which leaves no doubt that the talk is of investing. */
  ticker: boolean;
  /** How it was read, where that is not obvious. */
  note?: string;
  /** Set until the reader has looked the words up. `symbol` is then a placeholder. */
  unknown?: UnknownName;
}

/** Words that may name an instrument that the built-in list lacks. */
export interface UnknownName {
  text: string;
  /** What stands if no vendor knows the name. */
  fallback?: string;
}

interface Sum {
  value: number;
  currency?: string;
}

/** A day, or a longer stretch such as a month. */
export interface Stretch {
  first: IsoDate;
  last: IsoDate;
  /** Says which day was chosen, where the words leave room for doubt. */
  note?: string;
  /** Named by an event, so any stated date overrides it. */
  event?: true;
  /** The year was not given, and the latest that fits was taken. */
  yearless?: true;
  /** It is the first day of "the last 6 months", which runs to today, and not the one day "6 months ago". */
  rolling?: Duration;
}

export interface Duration {
  months: number;
  days: number;
}

/**
 * What a run of words can be recognised as. The label stands in for those words from then on.
 * @public A grammar adds labels of its own by augmenting this interface.
 */
export interface Slots {
  ASSET: Mention;
  /** "My portfolio". Its symbols are known only once the reader has fetched them. */
  LIST: { name: string; symbols?: string[] };
  SUM: Sum;
  SHARES: { count: number };
  CURRENCY: { currency: string };
  PAST: Stretch;
  FUTURE: Stretch;
  /** This year, month or week, which may be looked back over or ahead to. */
  CURRENT: Stretch;
  /** A length of time with no direction of its own. */
  SPAN: Duration;
  IPO: object;
  /** With no period, it is a rhythm that cannot be simulated, such as daily. */
  EVERY: { period?: Period };
  REBALANCE: { period: Period | "never" };
  DIVIDENDS: { reinvested: boolean };
  MIX: { parts: number[] | "equal" };
  PERCENT: { value: number };
  /** Words that matter to no grammar, such as a greeting or the asker's age. */
  ASIDE: object;
  /** Words that cannot be right, and the question to ask about them. */
  FAULT: { question: string };
}

export type Label = keyof Slots;
export type Slot = { [L in Label]: { label: L } & Slots[L] }[Label];
export type SlotOf<L extends Label> = Slot & { label: L };
