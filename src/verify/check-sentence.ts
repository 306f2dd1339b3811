import type { Fact, Headline, Ledger } from "../domain/ledger.js";

interface Verdict {
  text: string;
  failed: number;
  tracedAt: number[];
  facts: Fact[];
  headlines: Headline[];
  subject?: string;
}

/** Passes only a sentence with no digits. */
export function checkSentence(
  text: string,
  _context: { ledger: Ledger; opinions: number[]; previousSubject?: string },
): Verdict {
  return { text, failed: text.match(/\d[\d,.]*/g)?.length ?? 0, tracedAt: [], facts: [], headlines: [] };
}
