import { setImmediate } from "node:timers/promises";
import MiniSearch from "minisearch";
import type { FilingSection } from "../../domain/filings.js";
import { passagesOf, type SectionPassage } from "./passages.js";
import { stemOf, type Topic, wordsIn } from "./topic.js";

/** A few milliseconds' work, after which other answers get a turn. */
const PASSAGES_PER_TURN = 40;
/** A paragraph's first sentences stand alone better than its later ones, and an item of a list hardly does at all. */
const WEIGHTS = { opening: 1.3, fragment: 0.5, synonym: 0.4 };

interface Index {
  passages: SectionPassage[];
  engine: MiniSearch;
}

export interface Hit extends SectionPassage {
  /** The topic's words that it holds, as they were typed. */
  words: string[];
  score: number;
  /** Its place in the report. */
  position: number;
}

/** An index lasts as long as the vendors' cache keeps the document in memory. */
const indexes = new WeakMap<FilingSection[], Promise<Index>>();

/** Every passage of a report that has any word of the topic. */
export async function searchReport(sections: FilingSection[], topic: Topic): Promise<Hit[]> {
  const indexing = indexes.get(sections) ?? buildIndex(sections);
  indexes.set(sections, indexing);
  const { passages, engine } = await indexing;

  const query = topic.words.flatMap(({ stems }) => stems).join(" ");
  const typed = new Set(topic.words.map((word) => stemOf(word.typed)));
  const results = engine.search(query, {
    processTerm: (stem) => stem,
    boostTerm: (stem) => (typed.has(stem) ? 1 : WEIGHTS.synonym),
  });
  return results.flatMap(({ id, score, match, queryTerms }) => {
    const passage = passages[id];
    const found = topic.words.filter(({ stems }) => stems.some((stem) => match[stem]?.includes("text")));
    if (!passage || found.length === 0) return [];
    // MiniSearch multiplies a score by the number of terms matched, which would count each synonym as a word.
    const perWord = (score / queryTerms.length) * found.length;
    return { ...passage, words: found.map((word) => word.typed), score: perWord * weightOf(passage), position: id };
  });
}

function weightOf({ text, opensParagraph }: SectionPassage): number {
  if (/^[\p{Ll}…]|[^.”")]$/u.test(text)) return WEIGHTS.fragment;
  return opensParagraph ? WEIGHTS.opening : 1;
}

async function buildIndex(sections: FilingSection[]): Promise<Index> {
  const passages = sections.flatMap(passagesOf);
  const engine = new MiniSearch({ fields: ["text", "heading"], tokenize: wordsIn, processTerm: stemOf });
  for (const [id, { text, heading }] of passages.entries()) {
    engine.add({ id, text, heading });
    if (id % PASSAGES_PER_TURN === 0) await setImmediate();
  }
  return { passages, engine };
}
