import { stemOf, type Topic, wordsIn } from "./topic.js";

/** Enough of a passage to tell that a later report repeats it. */
const OPENING_LENGTH = 60;
/** Passages that share this many words in a row about the topic say the same of it. */
const RUN_WORDS = 10;

/** The first `count` passages that do not repeat an earlier one. */
export function firstDistinct<Found extends { text: string }>(hits: Found[], topic: Topic, count: number): Found[] {
  const said = new Set<string>();
  const kept: Found[] = [];
  for (const hit of hits) {
    if (kept.length === count) break;
    const marks = [hit.text.slice(0, OPENING_LENGTH), ...runsOnTopic(hit.text, topic)];
    if (marks.some((mark) => said.has(mark))) continue;
    for (const mark of marks) said.add(mark);
    kept.push(hit);
  }
  return kept;
}

/** Other runs do not count, because unlike passages end in the same legal formulas. */
function runsOnTopic(text: string, topic: Topic): string[] {
  if (topic.isGeneral) return [];
  const stems = new Set(topic.words.flatMap((word) => word.stems));
  const words = wordsIn(text).map((word) => stemOf(word) || word);
  return words
    .map((_, start) => words.slice(start, start + RUN_WORDS))
    .filter((run) => run.length === RUN_WORDS && run.some((word) => stems.has(word)))
    .map((run) => run.join(" "));
}
