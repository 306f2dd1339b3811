import type { Metric } from "../../domain/metrics.js";
import { phrase } from "../../understand/text/sentence.js";
import type { Words } from "../../understand/words.js";
import type { Rank } from "./plan.js";

const MORE = "(?:high|larg|bigg|great|strong|fast|wid)(?:er|est)|most(?! recent)|more|top|maximum|max|peak|descending";
const LESS = "(?:low|small|weak|slow|few|cheap|thinn)(?:er|est)|least|less|minimum|min|ascending";
const BETTER = "best|better|beats?|beaten|beating|outperform(?:s|ed|ing)?|won|wins?|winner|leads?|ahead of";
const WORSE = "worst|worse|underperform(?:s|ed|ing)?|lag(?:s|ged)?|loser|behind";
const RANK = phrase(`(?:(${MORE})|(${LESS})|(${BETTER})|(${WORSE}))(?: first| to (?:lowest|highest))?`);
const SORTED = phrase("(?:rank|sort|order)(?:ed|ing)?(?: by)?");

/** "Better" means less of these. A fall is ranked by its size. */
const LESS_IS_BETTER = new Set<Metric>([
  "pe",
  "forwardPe",
  "ps",
  "pb",
  "evToEbitda",
  "peg",
  "expenseRatio",
  "debt",
  "netDebt",
  "debtToEquity",
  "debtToAssets",
  "volatility",
  "maxDrawdown",
  "worstDay",
]);

export const opposite = (rank: Rank): Rank => (rank === "highest" ? "lowest" : "highest");

export function asksForRank(words: Words): boolean {
  return words.has(RANK) || words.has(SORTED);
}

/** Takes the word that says which end of `metric` comes first. Two such words would be two questions, so both stay unread. */
export function takeRank(words: Words, metric: Metric | undefined): Rank | undefined {
  const isSorted = words.take(SORTED) !== undefined;
  const best = metric && LESS_IS_BETTER.has(metric) ? "lowest" : "highest";
  const ranks = [...words.shape.matchAll(new RegExp(RANK, "g"))].map(([, more, less, better]): Rank => {
    if (more || less) return more ? "highest" : "lowest";
    return better ? best : opposite(best);
  });
  if (new Set(ranks).size > 1) return undefined;
  words.take(RANK);
  return ranks[0] ?? (isSorted ? best : undefined);
}
