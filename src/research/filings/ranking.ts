import type { Hit } from "./search.js";
import type { Topic } from "./topic.js";

/** The hits that are worth quoting, best first. With `item`, that is every hit in that item of the report. */
export function rankHits<Found extends Hit>(hits: Found[], topic: Topic, item?: string): Found[] {
  const byScore = hits.toSorted((a, b) => b.score - a.score);
  if (item) return byScore.filter((hit) => hit.section.item === item);
  return topic.isGeneral ? ofSection(byScore, topic) : onTopic(byScore, topic);
}

function isInSection(hit: Hit, { section }: Topic): boolean {
  return section?.test(hit.section.title) ?? false;
}

function ofSection<Found extends Hit>(hits: Found[], topic: Topic): Found[] {
  const inside = hits.filter((hit) => isInSection(hit, topic));
  if (inside.length === 0) return hits;
  return topic.opensWithSummary ? inside.sort((a, b) => a.position - b.position) : inside;
}

/**
 * A passage needs half of the topic's words and, unless no passage has more of them, the rarest. Those with the most
 * words come first, and then those of the section that the topic names.
 */
function onTopic<Found extends Hit>(hits: Found[], topic: Topic): Found[] {
  const countOf = (word: string): number => hits.filter(({ words }) => words.includes(word)).length;
  const [rarest = ""] = [...new Set(hits.flatMap(({ words }) => words))].sort((a, b) => countOf(a) - countOf(b));
  const most = hits.reduce((count, { words }) => Math.max(count, words.length), 0);
  return hits
    .filter(({ words }) => 2 * words.length >= topic.words.length && (words.length === most || words.includes(rarest)))
    .sort((a, b) => b.words.length - a.words.length || Number(isInSection(b, topic)) - Number(isInSection(a, topic)));
}
