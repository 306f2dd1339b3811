import type { Call, Reply } from "../../test/stand-ins/models/types.js";

/** What the stand-in must be told to draft in each free-text field. */
export const BLANK = "…";

/** A fact on a sheet, such as `[F3] Net margin 22.0%`. */
const QUOTABLE = /(\[F\d+\]) (Price|P\/E|Net margin|Revenue|Volatility|Beta|Worst fall) /g;
const OPENINGS = [
  "Demand has held up better than the market expected",
  "The valuation leaves little room for a stumble",
  "Management has been careful with the balance sheet",
  "Rivals are pressing hardest where margins are widest",
  "Recent news has been kinder than the price suggests",
  "A regulator's interest is an unwelcome distraction",
  "Cash generation gives the firm time to adapt",
];
const ENDINGS = [
  "which matters more to a patient holder than to a trader",
  "although a weak quarter would soon test that view",
  "and that is the point on which the bulls and bears differ",
  "so the coming results deserve a close reading",
  "but little of that would protect it in a broad sell-off",
];

/**
 * Fills a drafted reply with prose of a model's usual length: about 25 words for an item of a list, and 80 for anything
 * else. The first sentence of each cites the sheet, if there is one, which gives the figure check something to do.
 */
export function realisticReply({ text: prompt }: Call, draft: Reply): Reply {
  const cited = [...prompt.matchAll(QUOTABLE)].map(([, alias]) => `One figure is worth a close look ${alias}.`);
  let written = 0;

  function sentence(cites: boolean): string {
    const n = written++;
    return (cites && cited[n % cited.length]) || `${OPENINGS[n % OPENINGS.length]}, ${ENDINGS[n % ENDINGS.length]}.`;
  }

  function fill(value: unknown, name: string, isListed: boolean): unknown {
    if (Array.isArray(value)) return value.map((item) => fill(item, name, true));
    if (typeof value === "object" && value !== null) {
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fill(item, key, isListed)]));
    }
    if (value !== BLANK) return value;
    if (name === "cites") return `F${1 + (written++ % 9)}`;
    return Array.from({ length: isListed ? 2 : 5 }, (_, i) => sentence(i === 0)).join(" ");
  }

  return fill(draft, "", false) as Reply;
}
