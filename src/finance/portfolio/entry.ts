import type { IsoDate } from "../../domain/dates.js";

export interface Money {
  amount: number;
  currency: string;
}

/** How the records name an instrument. At least one is given. */
export interface Identity {
  symbol?: string;
  /** An ISIN, or a national code such as a CUSIP. */
  code?: string;
  name?: string;
}

/**
 * - `buy`, `sell`: a trade.
 * - `transfer`: shares that arrive or leave with no payment. They count as money paid in or out at that day's close, so a
 *   purchase whose date is not known is a transfer on the day that it was told.
 * - `holding`: a statement of how many shares are held, whatever earlier entries add up to.
 * - `split`: shares added or taken away by a split or a stock dividend.
 * - `dividend`: cash received.
 */
export type EntryKind = "buy" | "sell" | "transfer" | "holding" | "split" | "dividend";

/** One line of a portfolio's records, in shares and prices as traded. */
export interface Entry extends Identity {
  kind: EntryKind;
  date: IsoDate;
  /** A decimal, so that quantities add up exactly. Negative only for a transfer or split that takes shares away. */
  shares: string;
  /** For one share. A trade without it takes that day's close, and other shares without it have no known cost. */
  price?: number;
  /** A dividend's cash. */
  amount?: number;
  fee?: number;
  /** A fee that was charged in another currency. */
  otherFee?: Money;
  /** Of the price, amount and fee. Absent: the listing's. */
  currency?: string;
  /** A transfer that is one side of a merger, a conversion or a change of name. */
  isExchanged?: true;
  /** What nobody stated. */
  assumed?: ("date" | "price")[];
}

/** The ticker, or failing that the code or the name. */
export function keyOf({ symbol, code, name }: Identity): string {
  return symbol ?? code ?? name ?? "";
}

/** The shares that an entry adds, or with a minus sign takes away. */
export function signedShares({ kind, shares }: Entry): string {
  return kind === "sell" ? `-${shares}` : shares;
}
