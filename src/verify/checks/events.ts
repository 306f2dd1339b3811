import { boundsAt, isPlain } from "../claims/clause.js";
import type { Token } from "../tokens/tokens.js";
import { isAuxiliary, isComparer, isDeterminer, isReportingVerb, moveOf, wordList } from "../tokens/words.js";
import { isEventNoun, isEventVerb } from "./event-words.js";
import { isHypothetical, type Sentence } from "./sentence.js";
import { isInEvidence } from "./sources.js";

const PAST = /ed$|^(?:bought|sold|spun|built|shut|quit|cut|laid|won|lost|struck|spent|took|began|met|broke|got|gave)$/;
const isActor =
  wordList(`company firm management board ceo cfo chief executive founder regulator regulators court judge jury
  government authorities commission fed hackers workers union`);
const isMarketVerb = wordList(
  "changed doubled performed moved priced valued positioned placed exposed rated expected stayed held lagged tended based diversified",
);
const isRegion = wordList("china chinese europe european eu asia asian india japan america americas");
const introducesOther = wordList(
  "in from with like as than to against and or , across on by versus vs including for of",
);

function isEventAt({ tokens, traced }: Sentence, token: Token, index: number): boolean {
  const [start, end] = boundsAt(tokens, index);
  const [lead, rest] = [tokens.slice(start, index), tokens.slice(index + 1, end)];
  const word = token.text;
  const before = lead.at(-1)?.text;
  if (isEventNoun(word) && lead.slice(-4).some(({ text }) => isDeterminer(text) || text === "recent"))
    return !/^(?:great|good|a)$/.test(before ?? "") || word !== "deal";

  const isUnderWay = word.endsWith("ing") && (isAuxiliary(before) || before === "reportedly");
  const isPlanned =
    before === "to" ? /^(?:plans|agreed|set|intends)$/.test(lead.at(-2)?.text ?? "") : before === "will";
  if (!PAST.test(word) && !isUnderWay && !isPlanned) return false;
  // "Apple closed at $245" and "it lost ground" are about figures, which have their own checks.
  const next = rest.find((one) => !isPlain(one));
  const isMarketTalk = isReportingVerb(word) || moveOf(word) !== undefined || isComparer(word) || isMarketVerb(word);
  const hasObject = isDeterminer(rest[0]?.text) && rest.length > 1 && next?.kind !== "term" && next?.kind !== "name";
  if ((isMarketTalk && !(hasObject && isEventVerb(word))) || rest.some((one) => traced.has(one))) return false;

  const actor = lead
    .slice(0, isPlanned && before === "to" ? -2 : isPlanned ? -1 : undefined)
    .findLast((one) => !isPlain(one));
  const isNamed =
    actor !== undefined &&
    (actor.kind === "name" || isActor(actor.text) || (actor.kind === "stranger" && actor.written !== actor.text));
  if (isEventVerb(word))
    return (
      isNamed ||
      actor?.text === "it" ||
      actor?.text === "analysts" ||
      (!actor && start > 0) ||
      /^(?:was|were|been)$/.test(before ?? "")
    );
  // Any other deed of a named actor is an event too, unless figures are cited for it.
  const isCited = rest.some((one) => one.kind === "reference" && one.facts.length > 0);
  return (
    isNamed && PAST.test(word) && !isCited && !/^(?:is|are|looks|remains)$/.test(before ?? "") && next?.kind !== "term"
  );
}

/** The places of the words that say that something has happened, or is planned. */
export function readEvents(sentence: Sentence): number[] {
  const { tokens } = sentence;
  return tokens.flatMap((token, index) => {
    const isPlanned = tokens[index - 1]?.text === "will";
    const isSaid =
      token.kind !== "figure" && isEventAt(sentence, token, index) && (isPlanned || !isHypothetical(tokens, index));
    return isSaid ? index : [];
  });
}

/** Whether the sentence describes a firm, product or person that the evidence never mentions. A passing mention is none. */
export function describesStranger({ tokens, ledger }: Sentence): boolean {
  return tokens.some((token, index) => {
    const isProper =
      token.kind === "stranger" && /\p{Lu}/u.test(token.written.slice(index === 0 && tokens[1]?.text !== "'s" ? 1 : 0));
    const isOtherFirm =
      token.kind === "name" &&
      token.written !== token.text &&
      !/^(?:the |s&p|spy)/.test(token.text) &&
      !ledger.instruments.some(({ symbol }) => symbol === token.symbol) &&
      !token.symbol.includes("+");
    if (!isProper && !isOtherFirm) return false;
    const before = tokens.slice(0, index).findLast((one) => one.kind !== "stranger" && one.text !== "the");
    const [word = ""] = token.text.split(/[ .-]/);
    return !introducesOther(before?.text) && !isRegion(word) && !isInEvidence(word, ledger);
  });
}
