import type { IsoDate, Period } from "../../domain/dates.js";

interface Mention {
  symbol: string;
  /** Typed as a ticker, which leaves no doubt that the talk is of investing. */
  ticker: boolean;
  /** How it was read, where that is not obvious. */
  note?: string;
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
}

export interface Duration {
  months: number;
  days: number;
}

/** What a run of words has been recognised as. The label stands in for those words from then on. */
export type Slot =
  | ({ label: "ASSET" } & Mention)
  | ({ label: "NAME" } & UnknownName)
  | ({ label: "SUM" } & Sum)
  | { label: "SHARES"; count: number }
  | { label: "CURRENCY"; currency: string }
  /** `CURRENT` is this year or month, which may be looked back over or ahead to. */
  | ({ label: "PAST" | "FUTURE" | "CURRENT" } & Stretch)
  /** A length of time with no direction of its own. */
  | ({ label: "SPAN" } & Duration)
  | { label: "IPO" }
  /** With no period, it is a rhythm that cannot be simulated, such as daily. */
  | { label: "EVERY"; period?: Period }
  | { label: "REBALANCE"; period: Period | "never" }
  | { label: "DIVIDENDS"; reinvested: boolean }
  | { label: "MIX"; parts: number[] | "equal" }
  | { label: "PERCENT"; value: number }
  /** Words that only look like a slot, such as an age. */
  | { label: "ASIDE" }
  /** Words that cannot be right, and the question to ask about them. */
  | { label: "FAULT"; question: string };

export type Label = Slot["label"];
export type SlotOf<L extends Label> = Slot & { label: L };
