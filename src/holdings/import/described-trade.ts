import { findAction } from "./action-words.js";

/** A trade that is told in words, such as "Koop 6 @ 33,9 USD" or "Bought 1,550 Foo ETF (FOO)". */
export interface DescribedTrade {
  side?: "buy" | "sell";
  quantity: string;
  price?: string;
  currency?: string;
  /** The words between the quantity and the price. */
  subject: string;
}

const NUMBER = String.raw`-?(?:\d{1,3}(?: \d{3})+(?:[.,]\d+)?(?=\s*(?:@|\D))|[.,]?\d[\d.,']*(?<![.,]))`;
/** "3/10" is three of an order for ten. */
const AFTER_WORD = new RegExp(String.raw`(?<!\p{L})(\p{L}+):?\s+(${NUMBER})(?:/[\d.]+)?(?=[\s@]|$)`, "gu");
const BEFORE_PRICE = new RegExp(
  String.raw`(?<![\w.,/-])(${NUMBER})\s*(?:shares?|units?|stk\.?|stück|st\.?)?\s*@`,
  "iu",
);
/** British brokers write "100 BAE SYS Del 11.80". */
const DELIVERED = /^(\d[\d.,]*) (\D.{0,60}?) (?:Del|Bal) +(\d*\.?\d+)/;
const PRICE = new RegExp(
  String.raw`(?:@|\s(?:at|à|zu je|zu|price)\s)\s*([A-Z]{3} |\p{Sc})?(${NUMBER})(?!\d*[-/:]\d)\s*([A-Z]{3}\b|\p{Sc})?`,
  "iu",
);

export function describedTrade(text: string): DescribedTrade | undefined {
  if (!/\d/.test(text)) return undefined;
  for (const match of text.matchAll(AFTER_WORD)) {
    const [whole, word = "", quantity = ""] = match;
    // One letter is a side only at the start: "B 100 CBA @ 80.00".
    const side = word.length > 1 || (match.index === 0 && text.includes("@")) ? findAction(word)?.action : undefined;
    if (side === "buy" || side === "sell")
      return { side, quantity, ...termsIn(text.slice(match.index + whole.length)) };
  }
  const [, count, subject = "", price] = DELIVERED.exec(text) ?? [];
  if (count) return { quantity: count, price, subject };
  const bare = BEFORE_PRICE.exec(text);
  if (!bare?.[1]) return undefined;
  return {
    quantity: bare[1],
    ...termsIn(text.slice(bare.index + bare[0].length - 1)),
    subject: text.slice(0, bare.index).trim(),
  };
}

function termsIn(rest: string): Pick<DescribedTrade, "price" | "currency" | "subject"> {
  const priced = PRICE.exec(rest);
  const subject = rest.slice(0, priced?.index).replace(/^\s*(shares?|units?|x)\b( of\b)?/i, "");
  return { price: priced?.[2], currency: (priced?.[1] ?? priced?.[3])?.trim(), subject: subject.trim() };
}
