import type { Token } from "../tokens/tokens.js";
import {
  isAuxiliary,
  isComparer,
  isDeterminer,
  isHolder,
  isOutsider,
  isReportingVerb,
  moveOf,
} from "../tokens/words.js";
import { type Clause, counterpart, isPlain } from "./clause.js";

/** The owner of a figure that is given for something outside the ledger. No symbol has a space. */
export const OUTSIDER = "an outsider";

const isOwner = (token: Token): boolean => token.kind === "name" || token.kind === "stranger";
const symbolOf = (token: Token): string => (token.kind === "name" ? token.symbol : OUTSIDER);

function wordBefore(tokens: Token[], at: number): string | undefined {
  return tokens.slice(Math.max(0, at - 3), at).findLast(({ text }) => !isDeterminer(text))?.text;
}

/** Whether the instrument is only what the subject is compared with: "it trailed the market". */
function isObject(tokens: Token[], at: number): boolean {
  const before = wordBefore(tokens, at);
  if (before === "of")
    return tokens
      .slice(Math.max(0, at - 3), at)
      .some(({ text }) => /^(?:ahead|short|part|member|that|those)$/.test(text));
  if (before === "with" || before === "to") return tokens[at + 1]?.kind !== "word" || !isPlainVerb(tokens[at + 1]);
  return isComparer(before);
}

function isPlainVerb(token?: Token): boolean {
  return isAuxiliary(token?.text) || isReportingVerb(token?.text) || moveOf(token?.text) !== undefined;
}

/** An unknown word is taken for an owner only where it is placed like one: "Rivian's", "Rivian trades", "cloud revenue". */
function actsAsOwner(tokens: Token[], at: number, { start, index }: Pick<Clause, "start" | "index">): boolean {
  const next = tokens.slice(at + 1, at + 4).find((token) => token.kind !== "period" && token.text !== "average");
  const opensClause =
    at === 0 ||
    tokens.slice(Math.max(0, at - 4), at).findLast((token) => token.kind !== "stranger" && !isDeterminer(token.text))
      ?.kind !== "word";
  const isSubject = opensClause && (isPlainVerb(next) || isHolder(next?.text));
  if (at < start) return isSubject && tokens.slice(start, index).every((token) => !isHolder(token.text));
  const qualifiesTerm =
    tokens.slice(start, at).some(({ kind }) => kind === "term") &&
    /^(?:in|into|for|from|of|at)$/.test(wordBefore(tokens, at) ?? "");
  return (
    isSubject ||
    qualifiesTerm ||
    next?.text === "'s" ||
    next?.kind === "term" ||
    next?.kind === "figure" ||
    next?.text === "at"
  );
}

/** "32.9 for Microsoft", "$14,590 in the S&P 500". */
function ownerAfter({ tail, tokens, index }: Clause): string | undefined {
  const at = tail.findIndex(isOwner);
  const owner = tail[at];
  if (!owner || tail.slice(0, at).some(({ text }) => text === "than")) return undefined;
  const link = wordBefore(tokens, index + 1 + at) ?? "";
  if (owner.kind === "stranger" && at === 0 && tail[1]?.kind === "term") return OUTSIDER;
  return /^(?:for|in|at|from)$/.test(link) ? symbolOf(owner) : undefined;
}

/** Whether an instrument that is the object of a comparison still owns the figure: "cheaper than Intel's 48". */
function takesFigure({ tokens, index, start }: Clause, at: number): boolean {
  const between = tokens.slice(at + 1, index);
  const next = between[0]?.text;
  if (next === "'s" && at >= start) return true;
  if (next === "by" || next === "over" || (next === "(" && between.length > 2)) return false;
  return between.every((token) => isPlain(token) || token.kind === "term" || token.text === "(");
}

function ownerBefore(clause: Clause): string | undefined {
  const { tokens, index } = clause;
  const owner = tokens.slice(0, index).findLast((token, at) => {
    if (!isOwner(token)) return false;
    if (tokens.slice(at + 1, at + 3).some(({ text }) => text === "which" || text === "whose") && at + 2 < index)
      return true;
    if (token.kind === "stranger" && !actsAsOwner(tokens, at, clause)) return false;
    // In "beta against the market is 1.1", the market is only the yardstick.
    const isYardstick =
      isComparer(wordBefore(tokens, at)) &&
      wordBefore(tokens, at) !== "of" &&
      tokens.slice(Math.max(0, at - 3), at).some(({ text }) => text === "beta");
    return !isYardstick && (!isObject(tokens, at) || takesFigure(clause, at));
  });
  return owner && symbolOf(owner);
}

/** "At $408.21, Microsoft looks dear": an opening phrase is about the subject that follows it. */
function subjectAfter({ tokens, index }: Clause): string | undefined {
  if (!/^(?:at|with|up|down|despite|after|given|priced|valued|\w+ing)$/.test(tokens[0]?.text ?? "")) return undefined;
  const at = tokens.findIndex((token, place) => place > index && isOwner(token) && wordBefore(tokens, place) === ",");
  const subject = tokens[at];
  if (!subject || subject.text === "the market") return undefined;
  return subject.kind === "name" || isPlainVerb(tokens[at + 1]) ? symbolOf(subject) : undefined;
}

/** "37 analysts follow Nike": with no subject before the figure, the clause is about what it goes on to name. */
function objectAfter({ tokens, index }: Clause): string | undefined {
  if (
    tokens
      .slice(0, index)
      .some((token) => (isHolder(token.text) && !/^(?:you|money)$/.test(token.text)) || token.text === "its")
  )
    return undefined;
  const end = tokens.findIndex(({ kind }, at) => at > index && kind === "break");
  const object = tokens.find((token, at) => {
    if (at <= index || (end >= 0 && at > end) || !isOwner(token)) return false;
    const before = tokens[at - 1]?.text ?? "";
    if (isDeterminer(before) || token.text.startsWith("the ") || (isComparer(before) && before !== "of")) return false;
    return token.kind === "name" || !(isOutsider(token.text) || /^(?:in|from|on|by)$/.test(before));
  });
  return object && symbolOf(object);
}

/** "Nike is dearer than Intel (33.5 vs 12.1)": a bare pair of figures follows the order of the two names. */
function ownerInPair({ tokens, index }: Clause): string | undefined {
  const isVersus = (at: number): boolean => /^(?:vs|versus|against)$/.test(tokens[at]?.text ?? "");
  const figureBy = (step: number): Token | undefined =>
    (step > 0 ? tokens.slice(index + 1, index + 5) : tokens.slice(Math.max(0, index - 4), index).reverse()).find(
      ({ text }) => !/^(?:vs|versus|against|x|\.)$/.test(text),
    );
  const side = [1, -1].findIndex(
    (step) => (isVersus(index + step) || isVersus(index + 2 * step)) && figureBy(step)?.kind === "figure",
  );
  const names = [...new Set(tokens.slice(0, index).flatMap((token) => (token.kind === "name" ? token.symbol : [])))];
  return names.length === 2 ? names[side] : undefined;
}

/** The symbol of the instrument that a sentence gives a figure for, if it names one. */
export function claimedOwner(clause: Clause): string | undefined {
  return (
    counterpart(clause, "name")?.symbol ??
    ownerAfter(clause) ??
    ownerInPair(clause) ??
    ownerBefore(clause) ??
    subjectAfter(clause) ??
    objectAfter(clause)
  );
}

/** The instrument that a following "it" would mean. */
export function subjectOf(tokens: Token[]): string | undefined {
  const subject = tokens.find((token, at) => token.kind === "name" && !isObject(tokens, at));
  return subject && symbolOf(subject);
}
