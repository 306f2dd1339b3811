import type { Block } from "../domain/blocks.js";
import { capitalised } from "../domain/format.js";
import { type Term, termsIn } from "../reference/glossary/index.js";
import { toMarkdown } from "./markdown.js";

const MAX_TERMS = 10;

/** `shownAs` is set where a card calls it something else. */
type UsedTerm = Term & { shownAs?: string };

/** The glossary entries for the jargon that these blocks use. */
export function termsUsedIn(blocks: readonly Block[]): UsedTerm[] {
  const text = toMarkdown(blocks);
  const words = ` ${text.replace(/[*\n.,:;()]/g, " ")} `;
  const has = (whole: string, part: string): boolean => whole.toLowerCase().includes(part.toLowerCase());
  return termsIn(text)
    .slice(0, MAX_TERMS)
    .map((term) => {
      const alias = term.aliases?.find((each) => has(words, ` ${each} `));
      return alias && !has(text, term.name) && !has(term.name, alias) ? { ...term, shownAs: alias } : term;
    });
}

export function defineTerms(terms: readonly UsedTerm[]): Block[] {
  return terms.map(({ name, shownAs, meaning, example }) => ({
    type: "text",
    title: shownAs ? `${capitalised(shownAs)} (${name})` : name,
    text: `${meaning} Example: ${example}`,
  }));
}
