import { stemmer } from "stemmer";
import type { Ledger } from "../../domain/ledger.js";
import type { Claim } from "../claims/claims.js";
import { boundsAt, isPlain, periodsIn } from "../claims/clause.js";
import { isHeadline, type Source, textOf } from "../references/aliases.js";
import { normalise } from "../text/plain-text.js";
import { splitSentences } from "../text/sentences.js";
import { type Token, tokenise } from "../tokens/tokens.js";
import { isHolder, isNegation, isPast, moveOf, wordList } from "../tokens/words.js";
import { isEventNoun, isEventVerb, meaningsOf } from "./event-words.js";
import { fitsSize } from "./precision.js";
import type { Sentence } from "./sentence.js";

/** How many words on each side of a verb or figure say what it is about. */
const REACH = 4;

const isFraming =
  wordList(`headline headlines news report reports reported reportedly according says say said story article new
  recent recently week yesterday will plans plan planned planning into about its up out off that who management filing notes due next gone went`);
const isTentative = wordList(
  "may might could considers considering weighs mulls explores talks rumor rumour rumored seeks eyes ?",
);
const isDenial = wordList("denies denied rejects");

/** A sentence of a source. */
interface Excerpt {
  source: Source;
  tokens: Token[];
  meanings: Set<string>;
}

const excerptsBySource = new WeakMap<Source, Excerpt[]>();

function wordsIn(tokens: Token[]): string[] {
  return tokens.flatMap(({ text }) => text.match(/[\p{L}\d]+/gu) ?? []);
}

function excerptsOf(source: Source, ledger: Ledger): Excerpt[] {
  const text = normalise(textOf(source));
  const excerpts =
    excerptsBySource.get(source) ??
    (isHeadline(source) ? [text] : splitSentences(text)).map((part) => {
      const tokens = tokenise(part, ledger);
      return { source, tokens, meanings: new Set(wordsIn(tokens).flatMap(meaningsOf)) };
    });
  excerptsBySource.set(source, excerpts);
  return excerpts;
}

const allSources = ({ headlines, passages = [] }: Ledger): Source[] => [...headlines, ...passages];
const has = ({ meanings }: Excerpt, word: string): boolean => meaningsOf(word).some((meaning) => meanings.has(meaning));
const isCited = (source: Source, tokens: Token[]): boolean =>
  tokens.some((token) => token.kind === "reference" && token.source === source);

/** The words that carry a clause's meaning, apart from the firm's own name. */
function contentOf(tokens: Token[]): string[] {
  const carriers = tokens.filter(
    (token) => token.kind === "term" || token.kind === "stranger" || (token.kind === "word" && !isPlain(token)),
  );
  return wordsIn(carriers).filter((word) => word.length > 1 && !isFraming(word) && !isHolder(word));
}

/** Whether an excerpt is about the same thing as the words around a place. A citation earns a freer paraphrase. */
function matchesAround(excerpt: Excerpt, { tokens, subject }: Sentence, index: number): boolean {
  // Who a deal is with is part of the deal.
  const [start, end] = boundsAt(
    tokens.map((token) => (/^(?:with|against)$/.test(token.text) ? { ...token, kind: "word" } : token)),
    index,
  );
  const clause = tokens.slice(start, end);
  const firms = clause.flatMap((token) => (token.kind === "name" ? token.symbol : []));
  const isNamed = (symbol?: string): boolean =>
    symbol === excerpt.source.symbol ||
    excerpt.tokens.some((token) => token.kind === "name" && token.symbol === symbol);
  if (!firms.every(isNamed) || (firms.length === 0 && excerpt.source.symbol && !isNamed(subject))) return false;

  const [said, printed] = [clause, excerpt.tokens].map((some) => periodsIn(some).find(({ day }) => day));
  if (said && printed && (said.day !== printed.day || said.month !== printed.month)) return false;

  const near = [
    ...contentOf(tokens.slice(start, index)).slice(-REACH),
    ...contentOf(tokens.slice(index + 1, end)).slice(0, REACH),
  ];
  const words = near.filter((word) => !creditNames(excerpt.source, word));
  const shared = words.filter((word) => has(excerpt, word)).length;
  const names = clause.filter((token) => token.kind === "stranger" && token.written !== token.text && token.start > 0);
  if (
    !wordsIn(names).every(
      (word) => has(excerpt, word) || hasPlaceOf(excerpt, word) || creditNames(excerpt.source, word),
    )
  )
    return false;
  return (
    isCited(excerpt.source, tokens) ||
    (said !== undefined && printed !== undefined) ||
    words.length === 0 ||
    shared >= 2 ||
    shared > words.length / 2 ||
    (isEventNoun(tokens[index]?.text ?? "") && words.length - shared <= 2)
  );
}

/** "Indonesian" repeats "Indonesia", and "Chinese" "China". */
function hasPlaceOf({ tokens }: Excerpt, word: string): boolean {
  return /(?:an|ese|ish)$/.test(word) && tokens.some(({ text }) => text.startsWith(word.slice(0, 4)));
}

function creditNames(source: Source, word: string): boolean {
  return (isHeadline(source) ? source.publisher : source.source).toLowerCase().split(/\W+/).includes(word);
}

function findSource(sentence: Sentence, index: number, says: (excerpt: Excerpt) => boolean): Source | undefined {
  const { ledger, tokens } = sentence;
  const sources = allSources(ledger).sort(
    (one, other) => Number(isCited(other, tokens)) - Number(isCited(one, tokens)),
  );
  return sources.find((source) =>
    excerptsOf(source, ledger).some((excerpt) => says(excerpt) && matchesAround(excerpt, sentence, index)),
  );
}

/** The headline or passage that tells of the event or move at a place, and as firmly as the sentence does. */
export function sourceOfEvent(sentence: Sentence, index: number): Source | undefined {
  const { tokens } = sentence;
  const clause = tokens.slice(...boundsAt(tokens, index));
  const hedges = (some: Token[]): boolean => some.some(({ text }) => isTentative(text) || text === "reportedly");
  const denies = (some: Token[]): boolean =>
    some.some(({ text }) => isDenial(text) || (isNegation(text) && text !== "failed"));
  const verb = wordsIn(tokens.slice(index, index + 1)).filter(
    (word) => !isFraming(word) && !/^(?:announc|confirm|reveal)/.test(word),
  );
  const word = tokens[index]?.text ?? "";
  const isTold =
    isPast(word) &&
    !/^(?:announc|confirm|reveal)/.test(word) &&
    !clause.some(({ text }) => /^(?:will|to|plans?)$/.test(text));
  return findSource(sentence, index, (excerpt) => {
    const isAsFirm =
      !isHeadline(excerpt.source) ||
      ((hedges(clause) || !hedges(excerpt.tokens)) && denies(clause) === denies(excerpt.tokens));
    // With a citation, only a word for another kind of event is more than a paraphrase.
    const isFree = (word: string): boolean =>
      isCited(excerpt.source, tokens) && !isEventVerb(word) && !isEventNoun(word) && !moveOf(word);
    // That it will report does not say that it has.
    const isEarly = isTold && excerpt.tokens.some(({ text }) => text === "will");
    return isAsFirm && !isEarly && verb.every((word) => has(excerpt, word) || isFree(word));
  });
}

/** The headline or passage whose own figure a claim repeats. */
export function sourceOfFigure(claim: Claim, sentence: Sentence): Source | undefined {
  const {
    token: { figure: said },
    lead,
    direction,
    isNamed,
    index,
    tail,
  } = claim;
  const term = isNamed ? [...lead, ...tail].findLast(({ kind }) => kind === "term") : undefined;
  return findSource(sentence, index, (excerpt) => {
    const moves = excerpt.tokens.flatMap(({ text }) => moveOf(text) ?? []);
    const isOpposite = direction !== undefined && moves.length > 0 && !moves.includes(direction);
    // "Revenue is $500 billion" does not repeat "to spend $500 billion".
    const isOfOther = term !== undefined && !wordsIn([term]).some((word) => has(excerpt, word));
    const repeats = excerpt.tokens.some(
      (token) =>
        token.kind === "figure" &&
        token.figure.unit === said.unit &&
        (said.currencies?.some((currency) => token.figure.currencies?.includes(currency)) ?? true) &&
        fitsSize(said, token.figure.size, { isHedged: claim.isHedged }),
    );
    return repeats && !isOpposite && !isOfOther;
  });
}

/** The cited sources that have anything to do with the sentence. Crediting any other would lend it false weight. */
export function sourcesCited({ tokens, ledger }: Sentence): Source[] {
  const words = contentOf(tokens);
  return allSources(ledger).filter(
    (source) =>
      isCited(source, tokens) && excerptsOf(source, ledger).some((excerpt) => words.some((word) => has(excerpt, word))),
  );
}

/** Whether any source, or any fact's label, has this word. */
export function isInEvidence(word: string, ledger: Ledger): boolean {
  const stem = stemmer(word);
  const sources = allSources(ledger);
  return (
    sources.some(
      (source) => creditNames(source, word) || excerptsOf(source, ledger).some(({ meanings }) => meanings.has(stem)),
    ) ||
    ledger.facts.some(({ label }) => label.toLowerCase().includes(word)) ||
    ledger.instruments.some(({ name }) => name.toLowerCase().includes(word))
  );
}
