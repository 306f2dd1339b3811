import { compact } from "../../domain/plan.js";
import { CURRENCY, currencyOf } from "../../understand/extract/money.js";
import { MONTHS, NUMBER, numberOf } from "../../understand/extract/numbers.js";
import { commandOf } from "../../understand/grammar.js";
import { writeSymbol } from "../../understand/instruments.js";
import { phrase, type Sentence } from "../../understand/text/sentence.js";
import type { Token } from "../../understand/text/tokens.js";
import type { Words } from "../../understand/words.js";
import type { TypedTrade } from "./plan.js";

interface Charge {
  value: number;
  currency?: string;
}

declare module "../../understand/text/slots.js" {
  interface Slots {
    /** `unsure`: "for 310" may be the price of one share or of all. */
    TRADEPRICE: Charge & { of: "each" | "all" | "unsure" };
    TRADEFEE: Charge;
  }
}

const MOST_SHARES = 1e12;
const SIDES: Record<string, TypedTrade["side"]> = Object.fromEntries(
  Object.entries({
    buy: "buy bought purchase purchased",
    sell: "sell sold",
    add: "add added",
    own: "own owns hold holds holding have has got",
  } as const).flatMap(([side, words]) => words.split(" ").map((word) => [word, side as TypedTrade["side"]])),
);
const SIDE = Object.keys(SIDES).join("|");

const UNIT = `${CURRENCY}|p|pence|gbx`;
const MONEY = `(?:(${CURRENCY}) )?(${NUMBER})(?: (k))?(?: (${UNIT}))?`;
const NOT_A_DATE = `(?! (?:[-/:%] \\d|%|${MONTHS.join("|")}|(?:years?|months?|weeks?|days?)(?: |$)))`;
const EACH = "each|apiece|(?:a|per|/) (?:share|coin|unit)";
const PRICE = phrase(
  `((?:(?:at|with) )?(?:an? )?(?:(?:average|avg) )?(?:price|cost(?: basis)?)(?: of| is| was)?|(?:at (?:an? )?)?(?:average|avg)(?: of)?|at|@|for|paid)(?: about| around)? ${MONEY}${NOT_A_DATE}(?: (${EACH})| ((?:in )?(?:total|all)))?`,
);
const FEE_WORD = "(?:fees?|commissions?)";
const FEE_AFTER = phrase(`(?:(?:with|plus) )?(?:an? )?${FEE_WORD}(?: of| :| was)? ${MONEY}`);
const FEE_BEFORE = phrase(`(?:(?:with|plus) )?(?:an? )?${MONEY}(?: in)? ${FEE_WORD}`);
const COUNT_FIRST = phrase(
  `(?<=^|(?:${SIDE}|and|,|:|another|plus|is) )(${NUMBER})${NOT_A_DATE}(?! (?:${CURRENCY}|k|in|into|of|worth|on|to|TRADEPRICE)(?: |$))(?: more)?(?: (?:shares?|units?|x))?(?= [a-zA-Z$^])`,
);
const COUNT_ALONE = phrase(`(?<=(?:sell|sold) )(${NUMBER})(?: of them)?(?= TRADEPRICE)`);
const COUNT_LAST = phrase(`(?<=ASSET )(?:x )?(${NUMBER})(?= TRADEPRICE| on | ,| and |$)`);

/** Claims prices, fees and share counts, which the shared extractors would take for sums or years. */
export function claimTrades(sentence: Sentence): void {
  const chargeOf = ([before, digits = "", thousands, after]: (string | undefined)[]): Charge => ({
    value: numberOf(digits, true) * (thousands ? 1000 : 1),
    currency: /^(p|pence|gbx)$/.test(after ?? "") ? "GBX" : currencyOf(after ?? before),
  });
  sentence.claim(PRICE, ([lead, ...parts]) => {
    const [each, total] = parts.slice(4);
    const isUnsure = !each && (lead === "for" || lead === "paid");
    return { label: "TRADEPRICE", ...chargeOf(parts), of: total ? "all" : isUnsure ? "unsure" : "each" };
  });
  for (const fee of [FEE_AFTER, FEE_BEFORE])
    sentence.claim(fee, (parts) => ({ label: "TRADEFEE", ...chargeOf(parts) }));
  for (const count of [COUNT_FIRST, COUNT_ALONE, COUNT_LAST]) {
    sentence.claim(count, ([digits = ""]) => ({ label: "SHARES", count: numberOf(digits, true) }));
  }
}

export interface TradesRead {
  trades: TypedTrade[];
  notes: string[];
  /** What must be asked before they can be used. */
  question?: string;
  /** Some date is a month or a year, and was left out. */
  hasVagueDate: boolean;
}

type PartialTrade = Partial<TypedTrade> & { priceOf?: "each" | "all" | "unsure" };

/** Reads the trades from left to right. A price, fee or date belongs to the trade before it. */
export function takeTrades(words: Words, today: string, firstSide?: TypedTrade["side"]): TradesRead {
  const drafts: PartialTrade[] = [];
  const read: TradesRead = { trades: [], notes: [], hasVagueDate: false };
  let [side, leadingDate]: [TypedTrade["side"] | undefined, string | undefined] = [firstSide, undefined];
  const draftLacking = (field: "shares" | "symbol"): PartialTrade => {
    const last = drafts.at(-1);
    if (last && last[field] === undefined) return last;
    const draft = { side, date: leadingDate };
    drafts.push(draft);
    return draft;
  };
  /** "10 AAPL and 5 MSFT on Monday" dates both. */
  const takeDate = (date: string): boolean => {
    const undated = drafts.filter((draft) => draft.side === drafts.at(-1)?.side && draft.date === undefined);
    for (const draft of undated) draft.date = date;
    if (drafts.length === 0) leadingDate = date;
    return drafts.length === 0 || undated.length > 0;
  };

  const take = ({ word, slot }: Token, before: string, after: string): boolean => {
    const last = drafts.at(-1);
    if (Object.hasOwn(SIDES, word)) {
      side = SIDES[word];
      // "Should I sell?" starts no trade, so its verb is left unread.
      return /^(?:[a-z:-]+ ){0,3}(?:SHARES|ASSET|SUM)/.test(after);
    }
    if (word === "all" && side === "sell" && /^(?:sell|sold)$/.test(before)) {
      draftLacking("shares").shares = "all";
      return true;
    }
    if (word === "today" && (!last || /^(ASSET|TRADE)/.test(before))) return takeDate(today);
    if (!slot || (!side && slot.label !== "PAST")) return false;
    if (slot.label === "SHARES") draftLacking("shares").shares = before === "-" ? -slot.count : slot.count;
    else if (slot.label === "ASSET") {
      draftLacking("symbol").symbol = slot.symbol;
      if (slot.note) read.notes.push(slot.note);
    } else if (slot.label === "TRADEPRICE" && last && last.price === undefined) {
      Object.assign(last, { price: slot.value, currency: slot.currency, priceOf: slot.of });
    } else if (slot.label === "TRADEFEE" && last && last.fee === undefined) {
      Object.assign(last, { fee: slot.value, feeCurrency: slot.currency });
    } else if (slot.label === "PAST" || slot.label === "FUTURE" || slot.label === "CURRENT") {
      if (slot.first === slot.last && slot.note) read.notes.push(slot.note);
      if (slot.first === slot.last && !slot.rolling) return takeDate(slot.first);
      read.hasVagueDate = true;
    } else return false;
    return true;
  };
  for (const [at, token] of words.tokens.entries()) {
    if (!words.isRead(token) && take(token, words.tokens[at - 1]?.word ?? "", words.place(at).after))
      words.use({ token });
  }

  for (const [at, draft] of drafts.entries()) {
    // "Bought 10 AAPL and sold 5" is of one instrument.
    if (draft.side === "sell") draft.symbol ??= drafts[at - 1]?.symbol;
    const trade = completed(draft, today);
    if (typeof trade === "string") read.question ??= trade;
    else read.trades.push(trade);
  }
  return read;
}

/** The trade, or what to ask about it. */
function completed(
  { priceOf, side = "buy", symbol, shares, ...terms }: PartialTrade,
  today: string,
): TypedTrade | string {
  if (!symbol) return "Shares of what? For example: portfolio buy 10 AAPL.";
  const example = `For example: portfolio ${side} 10 ${symbol}`;
  if (shares === undefined) return `How many shares of ${symbol}? ${example}.`;
  const count = shares === "all" ? Number.NaN : shares;
  if (count < 0 || (count === 0 && side !== "own") || count > MOST_SHARES) {
    return `The number of shares has to be above zero, and under a trillion. ${example}.`;
  }
  if (terms.date && terms.date > today) return "That day is still ahead, and I record only trades that have been made.";
  if (shares === "all" && priceOf && priceOf !== "each") return "At what price for one share? Write it as: at 180.";
  if (priceOf === "unsure" && shares !== 1) {
    return `Is ${terms.price} the price of one share, or of all ${shares}? Say it again with "each" or "in total".`;
  }
  const price = priceOf === "all" && terms.price ? Number((terms.price / count).toPrecision(12)) : terms.price;
  return compact({ side, symbol, shares, ...terms, price });
}

export function writeTrade(
  { side, symbol, shares, price, currency, fee, feeCurrency, date }: TypedTrade,
  verb: string = side,
): string {
  const sum = (value: number, code?: string): string => commandOf(digitsOf(value), code);
  return commandOf(
    verb,
    shares === "all" ? shares : digitsOf(shares),
    writeSymbol(symbol),
    price !== undefined && `at ${sum(price, currency)}`,
    date && `on ${date}`,
    fee !== undefined && `fee ${sum(fee, feeCurrency)}`,
  );
}

/** Never with an exponent. */
export function digitsOf(value: number): string {
  return /e/.test(String(value)) ? value.toFixed(18).replace(/\.?0+$/, "") : String(value);
}
