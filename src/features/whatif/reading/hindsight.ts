import { type IsoDate, indexOnOrAfter, indexOnOrBefore } from "../../../domain/dates.js";
import { formatDate } from "../../../domain/format.js";
import type { ClarifyPlan } from "../../../domain/plan.js";
import type { MarketData } from "../../../domain/vendor.js";
import { clarify } from "../../../understand/grammar.js";
import { phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import type { WhatIfPlan } from "../plan.js";
import { SELL } from "./own-words.js";

/** A purchase or a sale at the highest or lowest close of some stretch. */
export interface Extreme {
  side: "start" | "end";
  isHigh: boolean;
  within?: { first: IsoDate; last: IsoDate };
}

const KIND = "(?:very |absolute )?(?:top|peak|high|bottom|low)";
const AT_AN_EXTREME = phrase(`(?:right )?at (?:the|its) (?:PAST ${KIND}|${KIND}(?: (?:in|of) PAST)?)`);
const AFTER_A_SALE = new RegExp(`\\b(?:${SELL})(?: it| all| everything| ASSET)?$`);

/** "Sold at the top", "at the 2022 low". The dates stay for their own reader. A purchase needs a stretch to be in. */
export function takeExtremes(words: Words): Extreme[] {
  const extremes: Extreme[] = [];
  words.claim(AT_AN_EXTREME, (_, { at, before }) => {
    const text =
      AT_AN_EXTREME.exec(
        words.tokens
          .slice(at)
          .map(({ word }) => word)
          .join(" "),
      )?.[0] ?? "";
    const within = text.includes("PAST") ? words.find("PAST").find((date) => date.at > at) : undefined;
    const side = AFTER_A_SALE.test(before) ? "end" : "start";
    if (within?.event || (side === "start" && !within)) return undefined;
    extremes.push({
      side,
      isHigh: /top|peak|high/.test(text),
      within: within && { first: within.first, last: within.last },
    });
    return within ? { label: "PAST", first: within.first, last: within.last } : { label: "ASIDE" };
  });
  return extremes;
}

/** Moves the start or the end of a plan for one instrument to the close that was meant. */
export async function moveToExtremes(
  plan: WhatIfPlan,
  extremes: Extreme[],
  market: MarketData,
  today: IsoDate,
): Promise<WhatIfPlan | ClarifyPlan> {
  const [symbol = "", another] = plan.symbols;
  if (another) return clarify("Each of them has a top and a bottom of its own. Which date should I use?", plan);
  const prices = await market.get("prices", { symbol });
  let moved = plan;
  for (const { side, isHigh, within } of extremes) {
    const { dates = [], close = [] } = prices.ok ? prices.data : {};
    const first = Math.max(indexOnOrAfter(dates, within?.first ?? ""), indexOnOrAfter(dates, moved.start));
    const closes = close.slice(first, indexOnOrBefore(dates, within?.last ?? today) + 1);
    const date = closes.length > 0 && dates[first + closes.indexOf(isHigh ? Math.max(...closes) : Math.min(...closes))];
    if (!date) return clarify("I could not get the prices to find that day. Which date should I use?", plan);
    const note = `Took ${formatDate(date)}, the ${isHigh ? "highest" : "lowest"} close, which only hindsight could pick.`;
    moved = { ...moved, [side]: date, notes: [...moved.notes, note] };
  }
  return moved;
}
