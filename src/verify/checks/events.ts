import { boundsAt, isPlain } from "../claims/clause.js";
import type { Token } from "../tokens/tokens.js";
import { isAuxiliary, isComparer, isDeterminer, isReportingVerb, moveOf, wordList } from "../tokens/words.js";
import { isEventNoun, isEventVerb } from "./event-words.js";
import { citedFrom, isHypothetical, type Sentence } from "./sentence.js";

const PAST = /ed$|^(?:bought|sold|spun|built|shut|quit|cut|laid|won|lost|struck|spent|took|began|met|broke|got|gave)$/;
const INTENT = /(?:\bwill|\b(?:plans|agreed|set|intends) to)$/;
const isActor = wordList(`company firm management board ceo cfo chief executive founder regulator regulators court judge
  jury government authorities commission fed hackers workers union`);
const isStateVerb = wordList(`changed doubled performed moved priced valued positioned placed exposed rated expected
  stayed held tended based diversified`);

const textOf = (tokens: Token[]): string => tokens.map(({ text }) => text).join(" ");
const isProperName = ({ kind, written, text }: Token): boolean =>
  kind === "name" || (kind === "stranger" && written !== text);

/** "The recent lawsuit" is an event. "Lawsuits" and "a good deal" are not. */
function namesEvent(word: string, lead: Token[]): boolean {
  const isDefinite = lead.slice(-4).some(({ text }) => isDeterminer(text) || text === "recent");
  return isEventNoun(word) && isDefinite && !/\b(?:great|good) deal$/.test(`${textOf(lead)} ${word}`);
}

/** "Apple closed at $245", "it lost ground" and "it spent more on research [F7]" are about figures, with their own checks. */
function isAboutFigures({ tokens, traced }: Sentence, index: number, rest: Token[]): boolean {
  const word = tokens[index]?.text;
  const object = rest.find((token) => !isPlain(token));
  const hasObject = isDeterminer(rest[0]?.text) && object?.kind !== "term" && object?.kind !== "name";
  const isMarketVerb = isReportingVerb(word) || moveOf(word) !== undefined || isComparer(word) || isStateVerb(word);
  const isCited = citedFrom(tokens, index).length > 0 && rest.some(({ kind }) => kind === "term");
  return (
    (isMarketVerb && !(hasObject && isEventVerb(word ?? ""))) || isCited || rest.some((token) => traced.has(token))
  );
}

/** "Tim Cook sold shares", where the ledger has a sale under that name. */
function isListedTrade(word: string, actor: Token, { ledger }: Sentence): boolean {
  const side = /^s(?:old|ell)/.test(word) ? "Sale" : /^(?:bought|buy|purchas)/.test(word) && "Purchase";
  return ledger.facts.some(({ label }) => label.startsWith(`${side} by`) && label.toLowerCase().includes(actor.text));
}

function tellsOfDeed(sentence: Sentence, index: number, lead: Token[], rest: Token[]): boolean {
  const word = sentence.tokens[index]?.text ?? "";
  const before = lead.at(-1)?.text ?? "";
  const intent = INTENT.exec(textOf(lead))?.[0].split(" ").length ?? 0;
  const isUnderWay = word.endsWith("ing") && (isAuxiliary(before) || before === "reportedly");
  if (!(PAST.test(word) || isUnderWay || intent > 0) || isAboutFigures(sentence, index, rest)) return false;

  const actor = lead.slice(0, lead.length - intent).findLast((token) => !isPlain(token));
  if (actor && isListedTrade(word, actor, sentence)) return false;
  const isNamed = actor !== undefined && (isProperName(actor) || isActor(actor.text));
  if (isEventVerb(word))
    return isNamed || /^(?:it|analysts|)$/.test(actor?.text ?? "") || /^(?:was|were|been)$/.test(before);
  // Any other past deed of a named actor is an event too, unless figures are given for it. An opening capital is no name.
  const hasFigures = citedFrom(sentence.tokens, index).length > 0 || rest.some(({ kind }) => kind === "term");
  const isOpeningWord = actor?.kind === "stranger" && actor.start === 0;
  return isNamed && !isOpeningWord && PAST.test(word) && !hasFigures && !/^(?:is|are|looks|remains)$/.test(before);
}

/** "It reports earnings on 26 February". */
function datesResults(word: string, clause: Token[]): boolean {
  const hasDay = clause.some((token) => token.kind === "period" && token.period.day !== undefined);
  return hasDay && /^(?:reports?|due)$/.test(word) && /\b(?:earnings|results)\b/.test(textOf(clause));
}

/** The places of the words that say that something has happened, or is planned. */
export function readEvents(sentence: Sentence): number[] {
  const { tokens } = sentence;
  return tokens.flatMap(({ kind, text }, index) => {
    const [start, end] = boundsAt(tokens, index);
    const [lead, rest] = [tokens.slice(start, index), tokens.slice(index + 1, end)];
    if (kind !== "word" || (lead.at(-1)?.text !== "will" && isHypothetical(tokens, index))) return [];
    const isEvent =
      namesEvent(text, lead) || tellsOfDeed(sentence, index, lead, rest) || datesResults(text, [...lead, ...rest]);
    return isEvent ? index : [];
  });
}
