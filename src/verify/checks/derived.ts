import type { Fact } from "../../domain/ledger.js";
import type { Claim } from "../claims/claims.js";
import { fitsSize } from "./precision.js";

const DIFFERENCE =
  /\b(?:by|gap|difference|spread|lead|premium|discount|upside)\b.*#|# (?:\S+ ){0,2}(?:above|below|under|over|off|ahead|behind|short|more|less|higher|lower|gap|lead|upside|\w+er than)\b|[↑↓](?: \w+){0,2} #|# \w+ [↑↓]/;
const RATIO = /# (?:times|x|×)/;

/** What a figure would be, if it were worked out from two facts in the way that its words say. */
function sizesFrom({ token: { figure }, outline, direction }: Claim, larger: Fact, smaller: Fact): number[] {
  const [high, low] = [larger.value, smaller.value];
  const isRatio = figure.unit === "multiple" || (figure.unit === "plain" && RATIO.test(outline));
  if (isRatio) return [high / low];
  if (figure.unit === "percent" && /# of\b/.test(outline)) return [low / high];
  if (figure.unit === "points")
    return larger.unit === "fraction" ? [high - low] : larger.unit === "number" ? [(high - low) / 100] : [];
  if (!DIFFERENCE.test(outline)) return [];
  if (figure.unit !== "percent")
    return larger.unit === (figure.unit === "money" ? "money" : "number") ? [high - low] : [];
  if (larger.unit === "fraction") return [high - low];
  return [...(direction === -1 ? [] : [high / low - 1]), ...(direction === 1 ? [] : [1 - low / high])];
}

/** Whether a figure is the difference or the ratio of two of the sentence's facts. */
export function isDerived(claim: Claim, facts: Fact[]): boolean {
  return facts.some((larger) =>
    facts.some(
      (smaller) =>
        larger.value > smaller.value &&
        larger.unit === smaller.unit &&
        larger.currency === smaller.currency &&
        sizesFrom(claim, larger, smaller).some((size) => fitsSize(claim.token.figure, size, claim)),
    ),
  );
}
