import type { Fact, Ledger } from "../domain/ledger.js";
import { factAt } from "./aliases.js";
import { type Figure, UNREADABLE } from "./tokens/figures.js";
import type { Token } from "./tokens/tokens.js";
import { isAuxiliary, isDeterminer, isHedge, moveOf, sideOf } from "./tokens/words.js";

const LEADS_TO_VALUE =
  /^(?:of|at|to|by|from|into|between|than|over|worth|:|=|[$€£¥₹+−]|reached|hit|returned|returning|yields?|yielding|made|earned|totall?ed|equals|reads|turned|invested|investing|put|paid|versus|vs|against|with|generated|generates|posted|delivered|holds|became|costs?|near|on)$/;
const UNIT_AFTER = /^(?:%|percent|x|×|times\b.*|[mb]illion|trillion)$/;
const UNITS = { money: "money", fraction: "percent", number: "plain", count: "plain" } as const;

export const aliasOf = (token: Token): string => token.text.slice(1, -1).toUpperCase();

function figureOf(fact?: Fact): Figure {
  if (!fact) return UNREADABLE;
  return { size: Math.abs(fact.value), step: 1, unit: UNITS[fact.unit], sign: fact.value < 0 ? -1 : undefined };
}

/** Whether the sentence would have a hole without the alias, as "trades at [F1]" would. */
function standsForValue(tokens: Token[], index: number): boolean {
  const [before, after] = [tokens[index - 1], tokens[index + 1]];
  if (after?.kind === "figure" || before?.kind === "figure" || before?.kind === "alias") return false;
  if (UNIT_AFTER.test(after?.text ?? "")) return true;
  if (!before) return after?.kind === "term" || after?.text === "in";
  const clauseStart = tokens.findLastIndex(({ kind }, at) => at < index && kind === "break");
  const earlier = tokens.slice(0, index);
  if (/^(?:and|[,–-])$/.test(before.text)) return earlier.some(({ kind }) => kind === "figure");
  if (before.kind === "term")
    return /^(?:peaked|yields|yielding|invested|investing|paid in|put in|returns)$| (?:of|at)$/.test(before.text);
  const word = before.text;
  if (LEADS_TO_VALUE.test(word) || isDeterminer(word) || isHedge(word) || isAuxiliary(word)) return true;
  const hasFigure = earlier.slice(clauseStart + 1).some(({ kind }) => kind === "figure");
  if (hasFigure) return false;
  return (
    (moveOf(word) !== undefined && !word.endsWith("ing")) ||
    /^(?:above|below|under)$/.test(word) ||
    sideOf(after?.text) !== undefined ||
    after?.kind === "term"
  );
}

/** Turns each fact alias that stands for a value into a figure. Those that are left are citations. */
export function readValueAliases(tokens: Token[], ledger: Ledger): Token[] {
  const read = [...tokens];
  tokens.forEach((token, index) => {
    if (token.kind !== "alias" || !token.text.startsWith("[f") || !standsForValue(read, index)) return;
    const fact = factAt(aliasOf(token), ledger);
    read[index] = { ...token, kind: "figure", figure: figureOf(fact), fact };
  });
  return read;
}
