import type { Period } from "../tokens/periods.js";
import type { Token, TokenOf } from "../tokens/tokens.js";
import { isDescriptive, isFiller, isHolder, moveOf, sideOf } from "../tokens/words.js";

const MAX_TAIL = 8;

/** A figure's surroundings, as far as the nearest comma or conjunction on each side. */
export interface Clause {
  token: TokenOf<"figure">;
  /** The whole sentence, and the figure's place in it. */
  tokens: Token[];
  index: number;
  start: number;
  end: number;
  /** The tokens before the figure that no earlier figure has claimed. */
  lead: Token[];
  /** The tokens after it that say what it is: "above its 200-day average", "a year", "for Microsoft". */
  tail: Token[];
  /** The clause in the form that the patterns in `metric-words.ts` expect. */
  outline: string;
}

export function isPlain(token: Token): boolean {
  return token.kind === "period" || token.kind === "reference" || (token.kind === "word" && isFiller(token.text));
}

export function wordsOf(token: Token): string[] {
  return token.kind === "word" || token.kind === "term" ? token.text.split(/[ -]/) : [];
}

function continuesTail(token: Token): boolean {
  if (token.kind !== "word") return token.kind !== "figure" && token.kind !== "break";
  const { text } = token;
  if (/^(?:beat|lead|trail|lag)s$/.test(text)) return false;
  const isLink =
    /^(?:of|in|on|for|from|over|at|to|since|during|than|its|their|the|'s|times|x|×|past|last|share|stock|price)$/.test(
      text,
    );
  return isLink || isDescriptive(text) || moveOf(text) !== undefined || sideOf(text) !== undefined;
}

function tailOf(tokens: Token[], index: number): Token[] {
  const after = tokens.slice(index + 1, index + 1 + MAX_TAIL);
  const stop = after.findIndex((token) => !continuesTail(token));
  const tail = stop < 0 ? after : after.slice(0, stop);
  // Words that lead on to the next figure, as in "$100 grew to $120" or "sales of $9 million grew 2%", are left for it.
  if (after[tail.length]?.kind === "figure") {
    const token = tokens[index];
    const isJourney =
      token?.kind === "figure" && token.figure.unit !== "percent" && /^(?:in)?to$/.test(tail.at(-1)?.text ?? "");
    if (isJourney) tail.pop();
    if (moveOf(tail.at(-1)?.text)) tail.pop();
  }
  while (
    tail.at(-1)?.kind === "word" &&
    /^(?:of|to|at|from|on|for|in|the|its|over|than)$/.test(tail.at(-1)?.text ?? "")
  )
    tail.pop();
  return tail;
}

function outlineOf(token: Token): string {
  if (token.kind === "figure") return "0";
  if (token.kind === "name") return "@";
  const move = wordsOf(token).map(moveOf).find(Boolean);
  return move ? `${token.text} ${move > 0 ? "↑" : "↓"}` : token.text;
}

/** Where the clause around a token starts, and where the next break or the sentence's end is. */
export function boundsAt(tokens: Token[], index: number): [start: number, end: number] {
  const start = tokens.findLastIndex(({ kind }, at) => at < index && kind === "break") + 1;
  const end = tokens.findIndex(({ kind }, at) => at > index && kind === "break");
  return [start, end < 0 ? tokens.length : end];
}

export function periodsIn(tokens: Token[]): Period[] {
  return tokens.flatMap((token): Period | [] => {
    if (token.kind === "term")
      return /^(?:annualReturn|revenueGrowth3y)$/.test(token.metrics[0] ?? "") ? { rate: "yearly" } : [];
    return token.kind === "period" ? token.period : [];
  });
}

/** A period that opens the sentence, as in "Over the past year, …", holds for every clause without its own. */
export function periodsOf(own: Token[], sentence: Token[]): Period[] {
  const stated = periodsIn(own);
  const openingEnd = sentence.findIndex((token) => !isPlain(token) && !/^(?:during|since|within)$/.test(token.text));
  return stated.length > 0 ? stated : periodsIn(sentence.slice(0, openingEnd));
}

export function clauseAt(tokens: Token[], index: number, token: TokenOf<"figure">, previous?: Clause): Clause {
  const [start, end] = boundsAt(tokens, index);
  const claimed = previous ? previous.index + previous.tail.length + 1 : 0;
  const isSigned = token.figure.sign !== undefined || token.figure.unit === "multiple";
  const opening = start > 0 && tokens[0]?.kind === "period" ? [tokens[0]] : [];
  const outline = [...opening, ...tokens.slice(start, end)]
    .filter(({ kind }) => kind !== "reference")
    .map((one) => (one === token ? "#" : outlineOf(one)))
    .concat(isSigned ? "change" : [])
    .join(" ");
  return {
    token,
    tokens,
    index,
    start,
    end,
    lead: tokens.slice(Math.max(start, claimed), index),
    tail: tailOf(tokens, index),
    outline,
  };
}

export function isSubjectWord(token: Token): boolean {
  return token.kind === "name" || (token.kind === "word" && isHolder(token.text));
}

/** In "A and B are 1 and 2", the term or name that is in the same place in its list as the figure is in its own. */
export function counterpart<Kind extends "term" | "name">(
  { token, tokens, index }: Clause,
  kind: Kind,
): TokenOf<Kind> | undefined {
  const listAround = (at: number): Token[] => {
    const sameKind = tokens[at]?.kind;
    const inList = (token?: Token): boolean =>
      token?.kind === sameKind || token?.kind === "reference" || /^(?:,|and|the|its|'s)$/.test(token?.text ?? "");
    let [first, last] = [at, at];
    while (inList(tokens[first - 1])) first--;
    while (inList(tokens[last + 1])) last++;
    return tokens.slice(first, last + 1).filter((token) => token.kind === sameKind);
  };
  const figures = listAround(index);
  if (figures.length < 2) return undefined;
  const at = tokens.findLastIndex((token, place) => place < index && token.kind === kind);
  const list = at < 0 ? [] : listAround(at).filter((token): token is TokenOf<Kind> => token.kind === kind);
  return list.length === figures.length ? list[figures.indexOf(token)] : undefined;
}
