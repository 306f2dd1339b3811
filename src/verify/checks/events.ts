import { boundsAt, isPlain } from "../claims/clause.js";
import type { Token } from "../tokens/tokens.js";
import { isAuxiliary, isComparer, isDeterminer, isPast, isReportingVerb, moveOf, wordList } from "../tokens/words.js";
import { isEventNoun, isEventVerb } from "./event-words.js";
import { citedFrom, isHypothetical, type Sentence } from "./sentence.js";

const INTENT = /(?:\bwill|\b(?:plans|agreed|set|intends) to)$/;
const RECENTLY = /\b(?:(?:this|last|next) week|yesterday|this morning|on (?:mon|tues|wednes|thurs|fri)day)\b/;
const isActor = wordList(`company firm management board ceo cfo chief executive founder regulator regulators court judge
  jury government authorities commission fed reserve hackers workers union customer supplier rival investor broker brokers`);
const isStateVerb = wordList(`changed doubled performed moved priced valued positioned placed exposed rated expected
  stayed held tended based diversified facing looking showing holding sitting running paying generating earning
  becoming getting doing going testing nearing approaching`);

const textOf = (tokens: Token[]): string => tokens.map(({ text }) => text).join(" ");
const isProperName = ({ kind, written, text }: Token): boolean =>
  kind === "name" || (kind === "stranger" && written !== text);

/** "The recent lawsuit" is an event. "Lawsuits" and "a good deal" are not. */
function namesEvent(word: string, lead: Token[]): boolean {
  const isDefinite = lead.slice(-4).some(({ text }) => isDeterminer(text) || /^(?:recent|on|under)$/.test(text));
  return isEventNoun(word) && isDefinite && !/\b(?:great|good) deal$/.test(`${textOf(lead)} ${word}`);
}

/** "Apple closed at $245", "it lost ground" and "it spent more on research [F7]" are about figures, with their own checks. */
function isAboutFigures({ tokens, traced }: Sentence, index: number, actor: Token | undefined, rest: Token[]): boolean {
  const word = tokens[index]?.text ?? "";
  const object = rest.find((token) => !isPlain(token));
  const hasObject =
    isDeterminer(rest[0]?.text) && rest[1]?.kind !== "period" && object?.kind !== "term" && object?.kind !== "name";
  const isMarketVerb = isReportingVerb(word) || moveOf(word) !== undefined || isComparer(word) || isStateVerb(word);
  const isOfEvent =
    [actor, ...rest.slice(0, 4)].some((token) => isEventNoun(token?.text ?? "")) || isEventNoun(tokens[1]?.text ?? "");
  const isCited =
    citedFrom(tokens, index).length > 0 && (!actor || !isProperName(actor) || rest.some(({ kind }) => kind === "term"));
  return (
    (isMarketVerb && !(hasObject && (isEventVerb(word) || moveOf(word))) && !isOfEvent) ||
    isCited ||
    rest.some((token) => traced.has(token))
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
  const actor = lead.slice(0, lead.length - intent).findLast((token) => !isPlain(token));
  const isRecent = RECENTLY.test(textOf([...lead, ...rest]));
  // In "the reduced price" and "it is built on trust" the word describes, and tells of nothing.
  const isDone =
    isPast(word) && index > 0 && !isDeterminer(before) && !/^(?:is|are|looks|remains|of|on|by|in)$/.test(before);
  const isUnderWay = word.endsWith("ing") && (isAuxiliary(before) || before === "reportedly");
  const isScheduled = isRecent && isEventVerb(word) && word.endsWith("s");
  if (!(isDone || isUnderWay || isScheduled || intent > 0) || isAboutFigures(sentence, index, actor, rest))
    return false;
  if (actor && isListedTrade(word, actor, sentence)) return false;

  // An opening capital is no sign of a name.
  const isNamed =
    actor !== undefined && (isActor(actor.text) || (isProperName(actor) && (actor.kind === "name" || actor.start > 0)));
  if (isEventVerb(word)) return isNamed || isDone || before === "been" || actor === undefined || actor.text === "it";
  // Any other deed is an event if it has a named actor or a day, unless it is about figures.
  const hasFigures =
    citedFrom(sentence.tokens, index).length > 0 ||
    (rest.some(({ kind }) => kind === "term") && !rest.some(isProperName));
  // In "it issued a recall" the noun is the event.
  return (
    (isDone || isUnderWay) &&
    (isNamed || isRecent) &&
    !hasFigures &&
    !rest.slice(0, 3).some(({ text }) => isEventNoun(text))
  );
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
    if ((kind !== "word" && text !== "split") || (lead.at(-1)?.text !== "will" && isHypothetical(tokens, index)))
      return [];
    const isEvent =
      namesEvent(text, lead) || tellsOfDeed(sentence, index, lead, rest) || datesResults(text, [...lead, ...rest]);
    return isEvent ? index : [];
  });
}
