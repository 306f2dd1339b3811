import { listingOf } from "../../reference/listings.js";
import { type Place, phrase, type Sentence } from "../text/sentence.js";
import type { Slot } from "../text/slots.js";
import { NUMBER, numberOf } from "./numbers.js";

/** Each code, and the other ways to write it. A longer name comes before any that it starts with. */
const CURRENCY_NAMES = Object.entries({
  CAD: "ca?\\$|canadian(?: dollars?)?",
  AUD: "au?\\$|(?:australian|aussie) dollars?",
  HKD: "hk\\$|hong kong dollars?",
  NZD: "nz\\$|new zealand dollars?",
  SGD: "s\\$|singapore dollars?",
  BRL: "r\\$|reais",
  USD: "\\$|us\\$|(?:us )?dollars?|bucks?",
  EUR: "€|euros?",
  GBP: "£|(?:british )?pounds?(?: sterling)?|quid|sterling",
  INR: "₹|rs(?: \\.)?|(?:indian )?rupees?",
  JPY: "¥|(?:japanese )?yen",
  CHF: "(?:swiss )?francs?",
  CNY: "yuan|rmb",
  KRW: "₩|korean won",
  SEK: "(?:swedish )?kronor",
  NOK: "norwegian kroner",
  DKK: "danish kroner",
  PLN: "zlotys?",
  MXN: "(?:mexican )?pesos",
  ZAR: "rand",
  ILS: "shekels?",
  AED: "dirhams?",
}).map(([code, names]) => ({ code, source: `${names}|${code.toLowerCase()}` }));

const SCALES = [
  { size: 100, names: ["hundred"] },
  { size: 1e3, names: ["k", "grand", "thousand", "g", "gs"] },
  { size: 1e5, names: ["lakh", "lakhs", "lac", "lacs", "l"] },
  { size: 1e6, names: ["m", "mm", "mn", "mil", "mill", "million", "millions"] },
  { size: 1e7, names: ["crore", "crores", "cr"] },
  { size: 1e9, names: ["b", "bn", "billion"] },
  { size: 1e12, names: ["trillion"] },
];

export const CURRENCY = CURRENCY_NAMES.map(({ source }) => source).join("|");
export const SCALE = SCALES.flatMap(({ names }) => names).join("|");

const SHARES = phrase(`(${NUMBER}|an?)(?: (k))?(?: single| whole)? (?:shares?|units?|coins?|stocks(?= of))`);
const COUNT_OF_ASSET = phrase(`(${NUMBER}|an?)(?: whole| single)?(?= ASSET)`);
/** A currency after the number belongs to the next number if that follows at once: `2020 $500`. */
const SUM = phrase(
  `(?:(${CURRENCY}) )?(?:(?<=(?:^|[a-z] |[$€£] ))(-) )?(${NUMBER}|a(?= (?:grand|mil|lakh|crore|billion)))(?: (${SCALE}))?(?: (${CURRENCY})(?! \\d{3}| \\d{1,2} k))?`,
);
const INCOME = phrase("(?:i make|i earn|earning|salary (?:is|of)) SUM(?: EVERY)?");
const LONE_CURRENCY = phrase(`(${CURRENCY})`);

const SPENDS =
  /\b(?:put|invest\w*|with|had|have|make (?:it|that)|try|about|do|say|meant|was|to|of|and|add|deposit|dca)$/;
const IS_SPENT = /^(?:in|into|of|on|to|worth|each|EVERY|ASSET|instead|up ?front)\b/;
const STANDS_ALONE = /^(?:$|[?.,!]|then|please|PAST|SPAN)/;

export function claimMoney(sentence: Sentence): void {
  sentence.claim(SHARES, ([count = "", thousands], { before }) =>
    /[$€£]$/.test(before) || (count.startsWith("a") && /\b(?:is|SUM|\d+)$/.test(before))
      ? undefined
      : { label: "SHARES", count: countOf(count) * (thousands ? 1000 : 1) },
  );
  sentence.claim(COUNT_OF_ASSET, ([count = ""], place) =>
    countsAsset(sentence, count, place) ? { label: "SHARES", count: countOf(count) } : undefined,
  );
  sentence.claim(SUM, readSum);
  sentence.claim(INCOME, () => ({ label: "ASIDE" }));
  sentence.claim(LONE_CURRENCY, ([name = ""]) => {
    const currency = currencyOf(name);
    return currency ? { label: "CURRENCY", currency } : undefined;
  });
}

function countOf(numeral: string): number {
  return numeral.startsWith("a") ? 1 : numberOf(numeral, true);
}

/** "0.5 btc" and "bought 20 aapl" count coins and shares, while "500 spy 2015" is money. */
function countsAsset(sentence: Sentence, count: string, { at, before, after }: Place): boolean {
  const asset = sentence.tokens.slice(at + 1, at + 3).find(({ slot }) => slot)?.slot;
  if (asset?.label !== "ASSET" || /(?:[$€£¥₹]|\brs)$/.test(before)) return false;
  if (/^ASSET (?:shares?|stocks)/.test(after)) return !count.startsWith("a") || /\b(?:bought|buy)$/.test(before);
  const isBought = /\b(?:bought|buy|owns?|owned|hold|held|got)$/.test(before);
  if (listingOf(asset.symbol)?.type === "crypto") return isBought || !count.startsWith("a");
  return isBought && !count.startsWith("a");
}

function readSum([prefix, minus, numeral = "", scale, suffix]: (string | undefined)[], place: Place): Slot | undefined {
  const multiplier = SCALES.find(({ names }) => names.includes(scale ?? ""))?.size ?? 1;
  const size = numeral === "a" ? 1 : numberOf(numeral, Boolean(scale));
  const isIndian = multiplier === 1e5 || multiplier === 1e7;
  const currency = currencyOf(suffix ?? prefix) ?? (isIndian ? "INR" : undefined);
  if (!currency && !scale && !isBareSum(size, place)) return undefined;
  const isNegative = minus && (prefix || place.before === "" || SPENDS.test(place.before));
  const value = Number((size * multiplier).toPrecision(15)) * (isNegative ? -1 : 1);
  return { label: "SUM", value, ...(currency && { currency }) };
}

function isBareSum(size: number, { before, after }: Place): boolean {
  if (IS_SPENT.test(after)) return size >= 25 || !/\bat$/.test(before);
  return STANDS_ALONE.test(after)
    ? size >= 100 || SPENDS.test(before)
    : size >= 100 && /ASSET|invest|put|\b(?:dollars|euros|pounds)\b/.test(before + after);
}

let currencyPatterns: { code: string; pattern: RegExp }[] | undefined;

export function currencyOf(name: string | undefined): string | undefined {
  if (name === undefined) return undefined;
  currencyPatterns ??= CURRENCY_NAMES.map(({ code, source }) => ({ code, pattern: new RegExp(`^(?:${source})$`) }));
  return currencyPatterns.find(({ pattern }) => pattern.test(name))?.code;
}
