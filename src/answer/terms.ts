import type { Block } from "../domain/blocks.js";
import { type Term, termsIn } from "../reference/glossary/index.js";
import { toMarkdown } from "./markdown.js";

const MAX_TERMS = 10;

/** The glossary entries for the jargon that these blocks use. */
export function termsUsedIn(blocks: readonly Block[]): Term[] {
  return termsIn(toMarkdown(blocks)).slice(0, MAX_TERMS);
}

export function defineTerms(terms: readonly Term[]): Block[] {
  return terms.map(({ name, meaning, example }) => ({
    type: "text",
    title: name,
    text: `${meaning} Example: ${example}`,
  }));
}
