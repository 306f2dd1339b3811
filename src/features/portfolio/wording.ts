import { clip, formatChange, formatDate, formatMoney, formatPrice } from "../../domain/format.js";
import { type Entry, keyOf } from "../../finance/portfolio/entry.js";
import type { Change } from "../../finance/portfolio/valuation.js";

const LONGEST_SYMBOL = 24;

/** With every digit: `1,200.5`. */
export function formatShares(shares: string): string {
  const [whole = "", fraction] = shares.split(".");
  return whole.replace(/\B(?=(\d{3})+$)/g, ",").replace("-", "−") + (fraction ? `.${fraction}` : "");
}

export function formatGain(amount: number, currency: string): string {
  return (amount >= 0.005 ? "+" : "") + formatMoney(amount, currency);
}

/** `+$120 (+1.2%)`. */
export function formatMove({ amount, fraction }: Change, currency: string): string {
  return formatGain(amount, currency) + (fraction === undefined ? "" : ` (${formatChange(fraction)})`);
}

/** A position with no ticker goes by its name, which may be long. */
export function shortSymbol(symbol: string): string {
  return clip(symbol, LONGEST_SYMBOL);
}

/** Completes "You …", for an entry that was typed. */
export function describeEntry(entry: Entry): string {
  const { kind, shares, price, currency = "USD", fee, otherFee, date, assumed = [] } = entry;
  const verb = { buy: "bought", sell: "sold", holding: "stated a holding of" }[kind as string] ?? "added";
  const mark = (part: "date" | "price"): string => (assumed.includes(part) ? " (assumed)" : "");
  const charge = fee ? formatPrice(fee, currency) : otherFee && formatPrice(otherFee.amount, otherFee.currency);
  return [
    `${verb} ${formatShares(shares)} ${keyOf(entry)}`,
    price !== undefined && ` at ${formatPrice(price, currency)}${mark("price")}`,
    (kind === "buy" || kind === "sell") && ` on ${formatDate(date)}${mark("date")}`,
    charge && `, fee ${charge}`,
  ]
    .filter(Boolean)
    .join("");
}
