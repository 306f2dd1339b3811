import { formatFact } from "../domain/format.js";
import type { Fact, Headline, Ledger } from "../domain/ledger.js";
import { shortName } from "../reference/listings.js";
import type { Claim } from "./claims/claims.js";
import { quotable } from "./text/plain-text.js";

const MAX_NAME_LENGTH = 40;

/** Text to put in place of part of a sentence. */
export interface Edit {
  start: number;
  end: number;
  text: string;
  /** It shows a traced figure. */
  isFigure?: boolean;
}

/** An alias as its value, without the sign or unit that the words around it already give. */
export function valueEdit({ token, direction, isNegative }: Claim, fact: Fact, sentence: string): Edit {
  const prefix = /[-+−]?(?:US)?[$€£¥₹]?$/.exec(sentence.slice(Math.max(0, token.start - 4), token.start))?.[0] ?? "";
  const suffix =
    /^ ?(?:%|percent\b|[mb]illion\b|trillion\b|dollars\b)/.exec(sentence.slice(token.end, token.end + 10))?.[0] ?? "";
  const value = formatFact(fact);
  const isSignSaid =
    isNegative || (direction !== undefined && fact.unit !== "number" && direction === Math.sign(fact.value));
  const joinsRange = prefix.startsWith("-") && sentence[token.start - prefix.length - 1] !== " ";
  return {
    start: token.start - prefix.length + (joinsRange ? 1 : 0),
    end: token.end + suffix.length,
    text: isSignSaid ? value.replace(/^[+−]/, "") : value,
    isFigure: true,
  };
}

/** A cited fact under its own label, so that it is right wherever it stands: "P/E: 38.9". */
export function evidence(fact: Fact, subject: string | undefined, { instruments }: Ledger): string {
  const instrument = instruments.find(({ symbol }) => symbol === fact.symbol);
  const owner = instrument && fact.symbol !== subject ? `${quotable(shortName(instrument), MAX_NAME_LENGTH)}, ` : "";
  const label =
    /^[A-Z][a-z]/.test(fact.label) && !fact.label.startsWith("Sharpe")
      ? fact.label.charAt(0).toLowerCase() + fact.label.slice(1)
      : fact.label;
  return `${owner}${label}: ${formatFact(fact)}`;
}

/** A publisher's name is a vendor's text, so it keeps only what a name needs. */
export function publisherOf({ publisher }: Headline): string {
  return quotable(publisher, MAX_NAME_LENGTH).replace(/[^\p{L}\d &'.-]/gu, "") || "the press";
}

/** Applies edits that do not overlap, and gives the offset of each traced figure in the result. */
export function applyEdits(sentence: string, edits: Edit[]): { text: string; figuresAt: number[] } {
  const figuresAt: number[] = [];
  let [text, position] = ["", 0];
  for (const edit of edits.toSorted((one, other) => one.start - other.start)) {
    text += sentence.slice(position, edit.start);
    if (edit.isFigure) figuresAt.push(text.length);
    text = edit.text ? text + edit.text : text.trimEnd();
    position = edit.end;
  }
  return { text: (text + sentence.slice(position)).replace(/ {2,}/g, " ").trim(), figuresAt };
}
