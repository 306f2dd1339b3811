import * as lexicon from "./lexicon.js";

/** What a word or phrase does in a headline. A plain word has no property. */
export interface Term {
  /** Its tone when nothing acts on it. One is enough to tip a headline. */
  tone?: number;
  /** 1 if more of it is good, −1 if more of it is bad. */
  quantity?: 1 | -1;
  /** 1 if it moves a quantity up, −1 if down. */
  direction?: 1 | -1;
  negates?: true;
  /** It starts a clause of this kind. */
  opens?: "main" | "cause" | "concession" | "contrast";
}

const MEANINGS: [entries: string, term: Term][] = [
  [lexicon.RISES, { direction: 1, tone: 1 }],
  [lexicon.FALLS, { direction: -1, tone: -1 }],
  [lexicon.RAISES, { direction: 1 }],
  [lexicon.CUTS, { direction: -1 }],
  [lexicon.GOOD_QUANTITIES, { quantity: 1 }],
  [lexicon.BAD_QUANTITIES, { quantity: -1 }],
  [lexicon.BLESSINGS, { quantity: 1, tone: 0.5 }],
  [lexicon.TROUBLES, { quantity: -1, tone: -1 }],
  [lexicon.VERY_GOOD, { tone: 2 }],
  [lexicon.VERY_BAD, { tone: -2 }],
  [lexicon.GOOD, { tone: 1 }],
  [lexicon.BAD, { tone: -1 }],
  [lexicon.MILDLY_GOOD, { tone: 0.25 }],
  [lexicon.MILDLY_BAD, { tone: -0.25 }],
  [lexicon.IDIOMS, {}],
  [lexicon.NEGATIONS, { negates: true }],
  [lexicon.FAILURES, { negates: true, tone: -1 }],
  [lexicon.CAUSES, { opens: "cause" }],
  [lexicon.CONCESSIONS, { opens: "concession" }],
  [lexicon.CONTRASTS, { opens: "contrast" }],
];

const PUNCTUATION = /^[,;:|]$/;
const WORD_OR_PUNCTUATION = /\d[\d.,]*\d|[\p{L}\d]+(?:'\p{L}+)?|[,;:|]/gu;
const LONGEST_PHRASE = 4;

let terms: Map<string, Term> | undefined;

/** Splits lower-case text into terms, taking the longest phrase at each word. */
export function readTerms(text: string): Term[] {
  terms ??= buildTerms();
  const words = text.match(WORD_OR_PUNCTUATION) ?? [];
  const read: Term[] = [];
  for (let at = 0; at < words.length; ) {
    const phrase = words.slice(at, at + LONGEST_PHRASE);
    while (phrase.length > 1 && !terms.has(phrase.join(" "))) phrase.pop();
    const key = phrase.join(" ");
    read.push(PUNCTUATION.test(key) ? { opens: "main" } : (terms.get(key) ?? {}));
    at += phrase.length;
  }
  return read;
}

/** A phrase in several lists has all their properties. */
function buildTerms(): Map<string, Term> {
  const built = new Map<string, Term>();
  for (const [entries, term] of MEANINGS) {
    for (const phrase of entries.split(/,\s+/).flatMap(spellings)) built.set(phrase, { ...built.get(phrase), ...term });
  }
  return built;
}

function spellings(entry: string): string[] {
  const starred = /(\w+)\*/.exec(entry);
  if (!starred?.[1]) return [entry];
  return inflections(starred[1]).flatMap((form) => spellings(entry.replace(starred[0], form)));
}

/** Errs on the side of too many: a form that is no word matches nothing. */
function inflections(word: string): string[] {
  const cut = word.slice(0, -1);
  if (word.endsWith("e")) return [word, `${word}s`, `${word}d`, `${cut}ing`];
  if (/[^aeiou]y$/.test(word)) return [word, `${cut}ies`, `${cut}ied`, `${word}ing`];
  const doubled = word + word.slice(-1);
  const plural = /(s|sh|ch|x)$/.test(word) ? `${word}es` : `${word}s`;
  return [word, plural, `${word}ed`, `${word}ing`, `${doubled}ed`, `${doubled}ing`];
}
