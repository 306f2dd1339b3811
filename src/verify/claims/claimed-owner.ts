import type { Token } from "../tokens/tokens.js";
import {
  isAuxiliary,
  isComparer,
  isDeterminer,
  isForecast,
  isHolder,
  isReportingVerb,
  moveOf,
} from "../tokens/words.js";
import { boundsAt, type Clause, counterpart, isPlain } from "./clause.js";

/** The owner of a figure that is given for something outside the ledger. No symbol has a space. */
export const OUTSIDER = "an outsider";

const isOwner = (token: Token): boolean => token.kind === "name" || token.kind === "stranger";
const isVerb = (token?: Token): boolean =>
  isAuxiliary(token?.text) || isReportingVerb(token?.text) || moveOf(token?.text) !== undefined;

export const symbolOf = (token: Token): string => (token.kind === "name" ? token.symbol : OUTSIDER);

function wordBefore(tokens: Token[], at: number): string {
  return tokens.slice(Math.max(0, at - 3), at).findLast(({ text }) => !isDeterminer(text))?.text ?? "";
}

/** Whether the instrument is only what the subject is compared with: "it trailed the market". */
function isObject(tokens: Token[], at: number): boolean {
  const before = wordBefore(tokens, at);
  if (before === "in") return tokens.slice(Math.max(0, at - 3), at).some(({ text }) => text === "is");
  if (before === "of") return /^(?:ahead|short|part|member|that|those)$/.test(wordBefore(tokens, at - 1));
  return isComparer(before) && !(/^(?:with|to)$/.test(before) && isVerb(tokens[at + 1]));
}

/** An unknown word is taken for an owner only where it is placed like one: "Rivian's", "cloud revenue", "sales in Peru". */
function actsAsOwner(tokens: Token[], at: number, index: number): boolean {
  const [start] = boundsAt(tokens, index);
  const next = tokens.slice(at + 1, at + 4).find(({ kind }) => kind !== "period");
  const isSubject = isVerb(next) || isHolder(next?.text);
  if (at < start) return isSubject && !tokens.slice(start, index).some(({ text }) => isHolder(text));
  const followsTerm = tokens.slice(start, at).some(({ kind }) => kind === "term");
  const qualifies = next?.kind === "term" || next?.kind === "figure" || next?.text === "'s" || next?.text === "at";
  return isSubject || qualifies || (followsTerm && /^(?:in|for|from|of|at)$/.test(wordBefore(tokens, at)));
}

/** Whose is the figure or metric at `index`, going by the words before it. */
export function ownerBefore(tokens: Token[], index: number): string | undefined {
  const owner = tokens.slice(0, index).findLast((token, at) => {
    if (!isOwner(token) || (token.kind === "stranger" && !actsAsOwner(tokens, at, index))) return false;
    // What "the market expects" is not the market's own.
    if (token.text === "the market" && isForecast(tokens[at + 1]?.text)) return false;
    if (!isObject(tokens, at)) return true;
    // The object of a comparison owns what follows at once: "cheaper than Intel's 48", "than Intel, which trades at 48".
    const between = tokens.slice(at + 1, index);
    if (between.slice(0, 2).some(({ text }) => text === "which" || text === "whose")) return true;
    const isClose = between.every((one) => isPlain(one) || one.kind === "term" || one.text === "(");
    return isClose && !between.some(({ text }) => text === "by" || isAuxiliary(text));
  });
  return owner && symbolOf(owner);
}

/** "32.9 for Microsoft", "$14,590 in the S&P 500". */
function ownerAfter({ tail, tokens, index }: Clause): string | undefined {
  const at = tail.findIndex(isOwner);
  const owner = tail[at];
  if (!owner || tail.slice(0, at).some(({ text }) => text === "than")) return undefined;
  const qualifiesTerm = at === 0 && tail[1]?.kind === "term";
  return qualifiesTerm || /^(?:for|in|at|from)$/.test(wordBefore(tokens, index + 1 + at)) ? symbolOf(owner) : undefined;
}

/** "At $408.21, Microsoft looks dear", "37 analysts follow Nike": with no subject yet, the first one named later. */
function ownerLater({ tokens, index }: Clause): string | undefined {
  if (tokens.slice(0, index).some(({ text }) => text === "its" || (isHolder(text) && !/^(?:you|money)$/.test(text))))
    return undefined;
  const isOthers = (at: number): boolean =>
    isObject(tokens, at) || tokens.slice(index + 1, at).some(({ text }) => text === "for");
  const owner = tokens.find((token, at) => at > index && isOwner(token) && !isOthers(at));
  return owner && owner.text !== "the market" && !/^\p{Ll}/u.test(owner.written) ? symbolOf(owner) : undefined;
}

/** "Nike is dearer than Intel (33.5 vs 12.1)": a bare pair of figures follows the order of the two names. */
function ownerInPair({ tokens, index, lead }: Clause): string | undefined {
  const place = [tokens[index + 1], tokens[index - 1]].findIndex((token) => /^(?:vs|versus)$/.test(token?.text ?? ""));
  const names = tokens.slice(0, index).flatMap((token) => (token.kind === "name" ? token.symbol : []));
  return names.length === 2 && lead.length === 0 ? names[place] : undefined;
}

/** The symbol of the instrument that a sentence gives a figure for, if it names one. */
export function claimedOwner(clause: Clause): string | undefined {
  return (
    counterpart(clause, "name")?.symbol ??
    ownerAfter(clause) ??
    ownerInPair(clause) ??
    ownerBefore(clause.tokens, clause.index) ??
    ownerLater(clause)
  );
}

/** The instrument that a following "it" would mean. */
export function subjectOf(tokens: Token[]): string | undefined {
  const subject = tokens.find((token, at) => token.kind === "name" && !isObject(tokens, at));
  return subject && symbolOf(subject);
}
