import type { Rating, Stance } from "../../domain/results.js";
import { VIEWS } from "./trade-plan.js";

const ACTIONS: Record<Stance, string> = {
  bullish: "buy(?:ing)?|overweight|accumulat(?:e|ing)|bullish|go(?:ing)? long|outperform|beat the (?:market|s&p)",
  bearish:
    "sell(?:ing)?(?!-)|underweight|avoid(?:ing)? (?:it|the stock|the shares)|bearish|go(?:ing)? short|underperform|(?:trail|lag) the (?:market|s&p)",
  neutral: "hold(?! up)",
};

/** What comes just before a word when it is the speaker's own conclusion, and not somebody's that is reported. */
const CONCLUDES =
  "(?:^|(?:verdict|(?:my|our|final|the) (?:rating|call|view|stance|decision|recommendation))(?: is|:| remains)(?: to| an?)?" +
  "|\\b(?:i|we)(?: am| are| would| recommend| advise| rate (?:it|this)(?: an?)?| expect it to)|(?:investors|you|holders|it|the stock) (?:should|will|is likely to)" +
  "|(?:it|this|the stock) is an?(?: clear| strong)?|(?:best|better|time) to)\\s*";
const IS_CONDITIONAL = /\b(?:if|unless|once|until|when)\b/;

/** The views that a sentence concludes with. "Do not buy" is against buying, and says no more. */
function conclusionsIn(sentence: string): { view: Stance; isDenied: boolean }[] {
  if (IS_CONDITIONAL.test(sentence)) return [];
  return (["bullish", "bearish", "neutral"] as const).flatMap((view) => {
    const match = new RegExp(`${CONCLUDES}((?:do )?not |don't |never )?(?:${ACTIONS[view]})\\b(.*)`).exec(sentence);
    // Opening a sentence, only an order counts: "Sell now", but not "Selling by insiders" or "Buy ratings dominate".
    const isOrder =
      match?.index !== 0 ||
      !new RegExp(`^(?:${ACTIONS[view]})`).test(sentence) ||
      /^(?:\W*$| (?:it|now|the|this)\b)/.test(match[2] ?? "");
    return match && isOrder ? { view, isDenied: match[1] !== undefined } : [];
  });
}

/** Whether a verdict's reasons conclude something else than its rating does. Evidence for the other side is no conclusion. */
export function contradicts(rating: Rating, reasons: readonly string[]): boolean {
  const sentences = reasons.flatMap((reason) =>
    reason
      .toLowerCase()
      .replaceAll("*", "")
      .split(/(?<=[.!?;])\s+/),
  );
  return sentences
    .flatMap(conclusionsIn)
    .some(({ view, isDenied }) => (isDenied ? view === VIEWS[rating] : view !== VIEWS[rating] && view !== "neutral"));
}
