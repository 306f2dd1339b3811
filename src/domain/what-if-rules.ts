import type { IsoDate, Period } from "./dates.js";

/** When to be in an instrument. `fall` is a positive fraction. */
export type TradingRule =
  | { kind: "stop"; fall: number; trailing: boolean }
  | { kind: "dip"; fall: number }
  | { kind: "average"; days: number }
  | { kind: "crossover"; fastDays: number; slowDays: number }
  | { kind: "rsi"; buyBelow: number; sellAbove: number };

/** A sum, or a fraction of some other sum. */
export type Portion = { amount: number } | { fraction: number };

/** What a what-if may do besides buying and holding. Rates are fractions. */
export interface WhatIfRules {
  /** A fraction is of the starting amount. */
  withdrawal?: Portion & { every: Period };
  /** Each sells a fraction of what is held by then. Oldest first. */
  sales?: { date: IsoDate; fraction: number }[];
  yearlyFee?: number;
  /** On the final value less the money paid in. */
  taxRate?: number;
  /** For each purchase and sale. A fraction is of the sum traded. */
  tradeCost?: Portion;
  /** Yearly, on the proceeds of sales and on money that waits for a signal. */
  cashRate?: number;
  /** The final value to reach. The amount to pay in is then the answer. */
  goal?: number;
  rule?: TradingRule;
}
