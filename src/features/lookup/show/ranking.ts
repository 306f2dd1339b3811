import type { Metric } from "../../../domain/metrics.js";
import { phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import { HAPPEN_ON_A_DAY, hasHistory, metricsOf } from "../items.js";
import type { Rank } from "../plan.js";
import { opposite, takeRank } from "../rank.js";
import type { FiguresAsked } from "./figures-asked.js";

const WHICH_ONE = phrase("(?:which|who|whose)(?: (?:one|of))?");
const SUPERLATIVE = phrase("(?!latest|interest)[a-z]+est|most(?! recent)|least|worst|peak");
const BY_AMOUNT = phrase("more|most|less|least|furthe(?:r|st)|hard(?:er|est)|bigg(?:er|est)");
const [HIGHEST, LOWEST, WORST] = [
  phrase("highest|best|peak"),
  phrase("lowest"),
  phrase("worst|biggest|largest|deepest|most"),
];
const NAMES_A_STEP = phrase("which|STEP");
/** "The highest yield in the Dow" ranks its members, and "the best year in the Dow" its years. */
const WITHIN_AN_INDEX = phrase("in (?:the )?ASSET");
const A_TIME_UNIT = phrase("STEP|day|week|month|quarter|year");

const isExtreme = (metric: Metric): boolean => HAPPEN_ON_A_DAY.has(metric) || metric === "maxDrawdown";

/** Takes the words that ask which of several instruments leads, or for one instrument, which of its periods. */
export function takeRanking(
  words: Words,
  { items, rank: implied, isFall }: FiguresAsked,
  contenders: number,
): Rank | undefined {
  const [metric] = metricsOf(items);
  if (!metric) return undefined;
  if (contenders <= 1) {
    // "Is it higher?" has nothing to rank, and "the highest it got" has been read as the period's high.
    const hasPeriodsToRank = words.has(SUPERLATIVE) || words.find("PERIOD", "PAST", "CURRENT").length > 1;
    if (isExtreme(metric) && !words.has(NAMES_A_STEP)) {
      words.take(
        metric === "low" || metric === "lowestClose"
          ? LOWEST
          : metric === "maxDrawdown" || metric === "worstDay"
            ? WORST
            : HIGHEST,
      );
      return undefined;
    }
    const ranksMembers = words.has(WITHIN_AN_INDEX) && !words.has(A_TIME_UNIT);
    if (!hasHistory(metric) || !hasPeriodsToRank || ranksMembers) return undefined;
  }
  const stated = takeRank(words, metric);
  const rank = implied ?? (stated && isFall && words.has(BY_AMOUNT) ? opposite(stated) : stated);
  const asksWhich = (rank !== undefined || contenders > 1) && words.take(WHICH_ONE) !== undefined;
  // The word of rank may be part of a name: "the lowest price target".
  const isLowest = words.find("ITEM").some(({ token }) => /^lowest/i.test(token.raw));
  return rank ?? (asksWhich ? (isLowest || isFall ? "lowest" : "highest") : undefined);
}
