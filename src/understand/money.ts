import type { Found } from "./text/sentence.js";
import type { Words } from "./words.js";

const LARGEST_SUM = 1e12;
const SMALLEST_SUM = 0.01;
const IS_PRICE = /\b(?:at|hits?|reach(?:es)?|above|below|under)$/;

/** The unread sums that are paid in, as opposed to prices. */
export function sumsIn(words: Words): Found<"SUM">[] {
  return words
    .find("SUM")
    .filter(
      ({ token, before, after }) => !words.isRead(token) && !IS_PRICE.test(before) && !/^(?:a|per) share/.test(after),
    );
}

export function isRecurring({ before, after }: Found<"SUM">): boolean {
  return /^(?:more |(?:in|into|of) ASSET )?EVERY/.test(after) || /(?<!SUM )EVERY(?: \w+)?(?: of)?$/.test(before);
}

/** What to ask about a sum that cannot be invested. */
export function faultInSum(value: number): string | undefined {
  if (value >= SMALLEST_SUM && value <= LARGEST_SUM) return undefined;
  return value > LARGEST_SUM
    ? "That is more than any market could take. How much should I use?"
    : "The amount has to be above zero. How much should I use?";
}

/** A sum as it must be typed to be read as itself: `$2500`, `2500 EUR`, or `2500` for the listing's currency. */
export function writeSum(value: number, currency?: string): string {
  const digits = String(Number(value.toFixed(2)));
  if (!currency) return digits;
  return currency === "USD" ? `$${digits}` : `${digits} ${currency}`;
}
