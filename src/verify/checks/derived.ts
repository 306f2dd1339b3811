import type { Fact } from "../../domain/ledger.js";
import type { Claim } from "../claims/claims.js";
import { isLevel, RETURNS } from "../tokens/metric-words.js";
import { wordList } from "../tokens/words.js";
import { fitsSize } from "./precision.js";
import { factsMeant, type Sentence } from "./sentence.js";

const DIFFERENCE =
  /\b(?:by|lead|premium|discount|upside)\b.*#|# (?:\S+ ){0,2}(?:above|below|under|over|off|ahead|behind|short|more|less|higher|lower|gap|lead|upside|\w+er than)\b|[↑↓](?: \w+){0,2} #|# \w+ [↑↓]/;
const isGap = wordList("gap difference spread width");
const RATIO = /# (?:times|x|×)/;

/** What a figure would be, if it were worked out from two facts in the way that its words say. */
function sizesFrom({ token: { figure }, outline, direction, tokens }: Claim, first: Fact, second: Fact): number[] {
  const [high, low] = [Math.max(first.value, second.value), Math.min(first.value, second.value)];
  const isRatio = figure.unit === "multiple" || (figure.unit === "plain" && RATIO.test(outline));
  if (isRatio) return /\bfrom 0/.test(outline) ? [second.value / first.value] : [first.value / second.value];
  if (figure.unit === "percent" && /# of\b/.test(outline)) return [low / high];
  if (figure.unit === "points")
    return first.unit === "fraction" ? [high - low] : first.unit === "number" ? [(high - low) / 100] : [];
  if (!DIFFERENCE.test(outline) && !tokens.some(({ text }) => isGap(text))) return [];
  if (figure.unit !== "percent")
    return first.unit === (figure.unit === "money" ? "money" : "number") ? [high - low] : [];
  if (first.unit === "fraction") return [high - low];
  return [...(direction === -1 ? [] : [high / low - 1]), ...(direction === 1 ? [] : [1 - low / high])];
}

/** A month's return less a year's means nothing, and so could be any figure. */
function isOfOneSpan(first: Fact, second: Fact): boolean {
  return first.metric === second.metric || !RETURNS.includes(first.metric) || !RETURNS.includes(second.metric);
}

/** Whether a figure is the difference or the ratio of two of the sentence's facts, which are in the order written. */
export function isDerived(claim: Claim, facts: Fact[]): boolean {
  const { figure } = claim.token;
  // A writer works from rounded figures, so the last decimal may be one out.
  const fits = (size: number): boolean =>
    fitsSize(figure, size, claim) ||
    (figure.step <= 0.01 && !figure.isLoose && Math.abs(size - figure.size) <= Math.min(figure.step, 0.01 * size));
  return facts.some((first, place) =>
    facts
      .slice(place + 1)
      .some(
        (second) =>
          first.unit === second.unit &&
          first.currency === second.currency &&
          isOfOneSpan(first, second) &&
          sizesFrom(claim, first, second).some(fits),
      ),
  );
}

/** A distance from a high, an average or a target is the price's, though the sentence may give neither figure. */
export function withLevels(facts: Fact[], { tokens, start, end, index, owner }: Claim, sentence: Sentence): Fact[] {
  const levels = tokens
    .slice(start, end)
    .flatMap((token) => (token.kind === "term" ? token.metrics.filter(isLevel) : []));
  if (levels.length === 0 && !facts.some(({ metric }) => isLevel(metric))) return facts;
  return [
    ...new Set([...facts, ...factsMeant({ metrics: ["price", ...levels], owner, periods: [] }, sentence, index)]),
  ];
}
