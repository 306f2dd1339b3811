import type { Fact } from "../../domain/ledger.js";
import { metricInfo } from "../../domain/metrics.js";
import { type Figure, UNREADABLE } from "../tokens/figures.js";
import type { Token } from "../tokens/tokens.js";
import { isAuxiliary, isDeterminer, isHedge, moveOf, sideOf, wordList } from "../tokens/words.js";

const needsObject =
  wordList(`of at to by from into between than over in on per as see worth : = $ € £ ¥ ₹ + − - – reached hit
  returned earned pay pays paying totalled totaled versus vs against with near above below under`);
const UNIT = /^(?:%|percent|x|×|times\b.*|[mb]illion|trillion)$/;
const UNITS = { money: "money", fraction: "percent", number: "plain", count: "plain" } as const;

function figureOf(fact?: Fact): Figure {
  if (!fact) return UNREADABLE;
  return { size: Math.abs(fact.value), step: 1, unit: UNITS[fact.unit], sign: fact.value < 0 ? -1 : undefined };
}

/** Whether the sentence would have a hole without the reference, as "trades at [F1]" would. */
export function fillsHole(tokens: Token[], index: number): boolean {
  const [before, after] = [tokens[index - 1], tokens[index + 1]];
  if (!before) return true;
  if (after?.kind === "figure" || before.kind === "figure" || before.kind === "reference") return false;
  if (before.text === "and") return tokens.slice(0, index).some(({ kind }) => kind === "figure");
  const word = before.text.split(" ").at(-1);
  const isMeasure = UNIT.test(after?.text ?? "") || (sideOf(after?.text) !== undefined && before.kind === "word");
  return isMeasure || needsObject(word) || isDeterminer(word) || isHedge(word) || isAuxiliary(word);
}

/** Turns each reference that stands for one fact's value into a figure. Those that are left are citations. */
export function readValues(tokens: Token[]): Token[] {
  const read = [...tokens];
  tokens.forEach((token, index) => {
    if (token.kind !== "reference" || !/^\[f\d+\]$/.test(token.text) || index === 0) return;
    const [fact] = token.facts;
    // "It fell [F2]" takes the size of the fall.
    const isSize =
      fact &&
      metricInfo(fact.metric).signed &&
      /(?:ed|ell|ose|ew|ost|en)$/.test(read[index - 1]?.text ?? "") &&
      moveOf(read[index - 1]?.text);
    if (isSize || fillsHole(read, index)) read[index] = { ...token, kind: "figure", figure: figureOf(fact), fact };
  });
  return read;
}
