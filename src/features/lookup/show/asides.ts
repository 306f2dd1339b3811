import type { Reading } from "../../../understand/grammar.js";
import type { Token } from "../../../understand/text/tokens.js";
import type { Words } from "../../../understand/words.js";

/** What an instruction about the form of the answer is made of: "Round to two decimal places." */
const ABOUT_FORM =
  /^(?:answer|respond|response|round(?:ed)?|decimals?|places?|nearest|whole|digits?|units?|one|two|three|\d|percents?|format|only|primarily|information|provided|based?|by|judge?ment|reference|referencing|rely|relying|utili[sz](?:e|ing)|question|explain|briefly|sources?|cite)$/;
const INSTRUCTS = /^(?:answer|respon|round|decimal)/;

/**
 * What may be left unread. Any word beside a figure may narrow it, as in "services revenue", so only an instruction about
 * form, or words in a clause of their own, can be left out.
 */
export function toleranceOf(words: Words): Reading["tolerates"] {
  const unread = words.unread();
  const namesFigure = words.find("ITEM").length > 0;
  const isOfQuestion = (token: Token): boolean =>
    words.isRead(token) && token.slot !== undefined && (token.slot.label !== "ASSET" || !namesFigure);
  const isMixed = (clause: Token[]): boolean =>
    clause.some(isOfQuestion) && clause.some((token) => unread.includes(token));
  const isOfForm = unread.every(({ word }) => ABOUT_FORM.test(word));
  if (isOfForm && unread.some(({ word }) => INSTRUCTS.test(word))) return "anything";
  if (clausesOf(words.tokens).some(isMixed)) return undefined;
  return isOfForm ? "anything" : "asides";
}

function clausesOf(tokens: readonly Token[]): Token[][] {
  const clauses: Token[][] = [[]];
  for (const token of tokens) {
    if (/^[,.?!;:]$/.test(token.word)) clauses.push([]);
    else clauses.at(-1)?.push(token);
  }
  return clauses;
}
