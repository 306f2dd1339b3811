import type { InstrumentType } from "../domain/market.js";

/** Symbols go into addresses and file names, so nothing else gets that far. */
export function isSymbol(text: string): boolean {
  return /^\^?[A-Z0-9][A-Z0-9.&=_-]{0,29}$/i.test(text);
}

/** A share or fund on a US exchange, which is all that several vendors cover. */
export function isUsListing(symbol: string): boolean {
  return /^[A-Z]{1,5}(-[A-Z])?$/.test(symbol);
}

/** `BRK-B` as most vendors spell it. */
export function withDottedClass(symbol: string): string {
  return symbol.replace("-", ".");
}

export function withDashedClass(symbol: string): string {
  return symbol.replace(/\.([AB])$/, "-$1");
}

/** Whether the text is, or starts with, a security's twelve-character international number. */
export function startsWithIsin(text: string): boolean {
  return /^[A-Z]{2}[A-Z0-9]{9}\d\b/i.test(text);
}

const TYPES: [RegExp, InstrumentType][] = [
  [/^(equity|common stock|adr)$/i, "equity"],
  [/^(etf|etp|mutual ?fund|moneymarket)$/i, "fund"],
  [/^index$/i, "index"],
  [/^cryptocurrency$/i, "crypto"],
  [/^currency$/i, "currency"],
  [/^future$/i, "future"],
];

export function instrumentTypeOf(vendorType: string | undefined): InstrumentType {
  return TYPES.find(([pattern]) => pattern.test(vendorType ?? ""))?.[1] ?? "other";
}
