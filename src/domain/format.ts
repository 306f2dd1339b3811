import type { IsoDate } from "./dates.js";
import type { FactPeriod } from "./fact-period.js";
import type { Fact } from "./ledger.js";
import { isCurrencyPair } from "./market.js";
import { metricInfo } from "./metrics.js";

const MINUS = "−";
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
/** The ISO code for no currency, which suits the level of an index. */
export const NO_CURRENCY = "XXX";
const CURRENCY_SIGNS: Record<string, string> = {
  [NO_CURRENCY]: "",
  USD: "$",
  EUR: "€",
  GBP: "£",
  JPY: "¥",
  INR: "₹",
  CAD: "C$",
  AUD: "A$",
  HKD: "HK$",
  KRW: "₩",
};
const RATE_DECIMALS = 4;
const SCALES = [
  [1e12, "trillion"],
  [1e9, "billion"],
  [1e6, "million"],
] as const;

/** Written by hand: the first use of `Intl` costs more than a whole cached what-if. */
export function formatNumber(value: number, decimals = 2): string {
  const [whole = "", fraction] = Math.abs(value).toFixed(decimals).split(".");
  const digits = whole.replace(/\B(?=(\d{3})+$)/g, ",") + (fraction ? `.${fraction}` : "");
  return value < 0 && /[1-9]/.test(digits) ? MINUS + digits : digits;
}

function withCurrency(digits: string, currency: string): string {
  const sign = CURRENCY_SIGNS[currency] ?? `${currency} `;
  return digits.startsWith(MINUS) ? MINUS + sign + digits.slice(1) : sign + digits;
}

/** A sum, to the nearest unit from 100 up: `$14,872`. */
export function formatMoney(value: number, currency: string): string {
  const isWhole = Math.abs(value) >= 100 || Math.abs(value - Math.round(value)) < 0.005;
  return withCurrency(formatNumber(value, isWhole ? 0 : 2), currency);
}

/** A price, to the cent, or to four significant digits below 1: `$256.60`. A currency pair's is a rate: `1.0712`. */
export function formatPrice(value: number, currency: string, symbol?: string): string {
  const size = Math.abs(value);
  const decimals = size >= 1 || size === 0 ? 2 : Math.min(12, 3 - Math.floor(Math.log10(size)));
  if (isCurrencyPair(symbol)) return formatNumber(value, Math.max(decimals, RATE_DECIMALS));
  return withCurrency(formatNumber(value, decimals), currency);
}

/** A company-sized sum: `$3.69 trillion`. */
function formatLarge(value: number, currency: string): string {
  const [size, word] = SCALES.find(([scale]) => Math.abs(value) >= scale) ?? [];
  if (!size) return formatMoney(value, currency);
  return `${withCurrency(formatNumber(value / size, Math.abs(value) >= 100 * size ? 1 : 2), currency)} ${word}`;
}

export function formatPercent(fraction: number): string {
  const size = Math.abs(fraction);
  return `${formatNumber(100 * fraction, size > 0 && size < 0.01 ? 2 : size < 10 ? 1 : 0)}%`;
}

/** A rise or fall, with its sign: `+48.7%`. */
export function formatChange(fraction: number): string {
  return (fraction > 0 ? "+" : "") + formatPercent(fraction);
}

/** `23 Jun 2026`. */
export function formatDate(date: IsoDate): string {
  return `${Number(date.slice(8))} ${formatMonth(date)}`;
}

/** A fact's value as every card, prompt and memo shows it. */
export function formatFact({
  metric,
  value,
  unit,
  currency = "USD",
  symbol,
}: Pick<Fact, "metric" | "value" | "unit" | "currency" | "symbol">): string {
  const { signed, shown } = metricInfo(metric);
  switch (unit) {
    case "fraction":
      if (shown === "exact") return `${formatNumber(100 * value)}%`;
      return signed ? formatChange(value) : formatPercent(value);
    case "count":
      return shown === "large" ? formatLarge(value, NO_CURRENCY) : formatNumber(value, 0);
    case "number":
      return formatNumber(value, Math.abs(value) >= 10 && shown !== "exact" ? 1 : 2);
    case "money":
      if (shown === "large") return formatLarge(value, currency);
      if (shown === "exact") return formatPrice(value, currency).replace(/(?<=\.\d{2,})0+$/, "");
      return shown === "sum" ? formatMoney(value, currency) : formatPrice(value, currency, symbol);
  }
}

/** A period as a card names it: `fiscal 2022`, `Q1 of fiscal 2025`, `3 Jan 2022 to 30 Dec 2022`. */
export function formatPeriod(period: FactPeriod): string {
  switch (period.kind) {
    case "day":
      return formatDate(period.end);
    case "span":
      return `${formatDate(period.start)} to ${formatDate(period.end)}`;
    case "fiscalYear":
      return `fiscal ${period.year}`;
    case "quarter":
      return period.quarter
        ? `Q${period.quarter} of fiscal ${period.year}`
        : `the quarter to ${formatMonth(period.end)}`;
    case "trailingYear":
      return `the twelve months to ${formatDate(period.end)}`;
  }
}

/** `Jun 2026`. */
export function formatMonth(date: IsoDate): string {
  return `${MONTHS[Number(date.slice(5, 7)) - 1]} ${date.slice(0, 4)}`;
}

/** `Apple, Tesla and Nvidia`. */
export function formatList(items: readonly string[], conjunction = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** `1 figure`, `3 figures`. */
export function formatCount(count: number, noun: string): string {
  return `${formatNumber(count, 0)} ${noun}${count === 1 ? "" : "s"}`;
}

/** `23 Jun 2026, 14:05 UTC`, for where the reader's own clock is not known. */
export function formatInstant(epochMs: number): string {
  const stamp = new Date(epochMs).toISOString();
  return `${formatDate(stamp.slice(0, 10))}, ${stamp.slice(11, 16)} UTC`;
}

/** At most `length` characters, with an ellipsis where it was cut. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).trimEnd()}…`;
}

/** Starts a sentence or a label. Names with a spelling of their own, such as eBay, keep it. */
export function capitalised(text: string): string {
  return /^[a-z]+(?:[ ',:]|$)/.test(text) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}
