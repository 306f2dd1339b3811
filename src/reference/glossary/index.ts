import { COMPANY_TERMS } from "./companies.js";
import { MARKET_TERMS } from "./markets.js";
import { RISK_TERMS } from "./risk.js";
import type { Term } from "./term.js";
import { TRADING_TERMS } from "./trading.js";

export type { Term };

export const TERMS: readonly Term[] = [...MARKET_TERMS, ...COMPANY_TERMS, ...RISK_TERMS, ...TRADING_TERMS];

/** Names that are also ordinary words. They are defined when asked for, but do not count as a mention. */
const EVERYDAY = new Set(
  `bear bull buy call correction drip earnings entry equity hedge hold horizon index long margin option profit put
  resistance return sales sell share short split spread stock stop support target volume yield`.split(/\s+/),
);

const ARTICLES = new Set(["a", "an", "the"]);

/** A name never runs across the end of a clause. */
const CLAUSE_END = /[.,;:!?]\s|[\n()·]/;

interface Index {
  /** By a name's words run together, so that "stop-loss", "stop loss" and "stoploss" are one. */
  names: Map<string, { term: Term; everyday: boolean }>;
  mostWords: number;
}

let index: Index | undefined;

/** The term that the whole text names, whatever its case, number, hyphens, articles and punctuation. */
export function findTerm(text: string): Term | undefined {
  index ??= buildIndex();
  const words = wordsOf(text).filter((word) => !ARTICLES.has(word));
  return (index.names.get(wordsOf(text).join("")) ?? index.names.get(words.join("")))?.term;
}

/** The terms that a text mentions, once each and in order. Where names overlap, the longest wins. */
export function termsIn(text: string): Term[] {
  index ??= buildIndex();
  const found = new Set<Term>();
  for (const words of text.split(CLAUSE_END).map(wordsOf)) {
    for (let start = 0; start < words.length; ) {
      const mention = longestMention(words.slice(start, start + index.mostWords), index);
      if (mention) found.add(mention.term);
      start += mention?.length ?? 1;
    }
  }
  return [...found];
}

function longestMention(words: string[], { names }: Index): { term: Term; length: number } | undefined {
  let longest: { term: Term; length: number } | undefined;
  let key = "";
  for (const [position, word] of words.entries()) {
    key += word;
    const name = names.get(key);
    if (name && !name.everyday) longest = { term: name.term, length: position + 1 };
  }
  return longest;
}

function buildIndex(): Index {
  const built: Index = { names: new Map(), mostWords: 0 };
  for (const term of TERMS) {
    for (const words of [term.name, ...(term.aliases ?? [])].map(wordsOf)) {
      const key = words.join("");
      const name = { term, everyday: EVERYDAY.has(key) };
      built.names.set(key, name).set(pluralOf(key), name);
      built.mostWords = Math.max(built.mostWords, words.length);
    }
  }
  return built;
}

function pluralOf(word: string): string {
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(s|x|ch)$/.test(word) ? `${word}es` : `${word}s`;
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
