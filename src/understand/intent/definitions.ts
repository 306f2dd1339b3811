import { findTerm, type Term, termsIn } from "../../reference/glossary/index.js";
import { listingOf } from "../../reference/listings.js";
import type { Reading } from "../reading.js";
import { phrase } from "../text/sentence.js";

const MOST_TERMS = 3;
const LONGEST_TERM = 80;

const OPENING =
  /^(?:(?:hey|so|ok|okay|um|and|wait|sorry|please|pls|can you|could you)[, ]{1,2}){0,3}(?:(?:wh?at|wtf)(?:'?s| is| are| does| do)?|explain|define|eli5|meaning of|definition of|tell me about) /i;
const CLOSING = /(?: means?| meaning)?[?!. ]{0,9}$/i;

const ASKS_ABOUT_ASSET = /^(?:explain|what (?:is|are)|how (?:does|do)) (?:an? |the )?ASSET(?: work)?(?: \?)*$/;
const DEFINING = phrase(`
  what (?:is|are) an?(?! good| SUM)|what does(?! that| this| it)(?: [^ ]+){1,4} (?:mean|stand for)(?! for)|mean (?:when|if|to be|by)
  |differences? between|^(?:define|explain)(?! that| this| it| your| the| why)|how (?:does|do)(?: [^ ]+){1,4} work
  |what is (?:swot|[^ ]+ analysis)|meaning|definition`);
/** Words that would otherwise ask for an answer of that name. */
const ANSWER_NAME = phrase("swot|bull|bear|overvalued|undervalued|forecast|backtest|target|quote|outlook");
const REQUEST = /^(?:swot|debate|quote|outlook|price|forecast|buy|sell|hold|bull versus bear|(?:bull|bear) case)\b/;
const POINTS_AT_SUBJECT = phrase("its|the|their");
const ASKS_MEANING = phrase(
  "(?:what|wtf) (?:is|are|does|do|even|exactly)|explain|define|definition|meaning|means?|difference|same as|versus|works?|understand|not get",
);
const ASKS_ADVICE = phrase("should|best|good|better|how (?:do|can) (?:i|we|you)");

/** Whether a message is a term on its own or asks what one is, even if the term also names an answer or a fund. */
export function isDefinition({ sentence, text }: Reading, hasSubject: boolean): boolean {
  const { shape } = sentence;
  if (shape.includes("ASSET")) {
    const isCompany = sentence.find("ASSET").some(({ symbol }) => (listingOf(symbol)?.type ?? "equity") === "equity");
    return ASKS_ABOUT_ASSET.test(shape) && !isCompany;
  }
  if (DEFINING.test(shape))
    return ANSWER_NAME.test(shape) || /^what does [A-Z]+ /.test(shape) || termsIn(text).length > 0;
  if (!ANSWER_NAME.test(shape) && contrastsTerms(text)) return true;
  if (REQUEST.test(shape) || (hasSubject && POINTS_AT_SUBJECT.test(shape))) return false;
  return soleTerm(text) !== undefined;
}

/** The glossary entries that answer a question. One that merely mentions a term needs a lesson instead. */
export function termsAsked({ sentence, text }: Reading): Term[] {
  const sole = soleTerm(text);
  if (sole) return [sole];
  return ASKS_MEANING.test(sentence.shape) && !ASKS_ADVICE.test(sentence.shape)
    ? termsIn(text).slice(0, MOST_TERMS)
    : [];
}

function soleTerm(text: string): Term | undefined {
  if (text.length > LONGEST_TERM) return undefined;
  return findTerm(text) ?? findTerm(text.replace(OPENING, "").replace(CLOSING, ""));
}

/** "ETF vs mutual fund?" */
function contrastsTerms(text: string): boolean {
  const sides = text.split(/ (?:vs\.?|versus) /i);
  return sides.length === 2 && sides.every((side) => soleTerm(side) !== undefined);
}
