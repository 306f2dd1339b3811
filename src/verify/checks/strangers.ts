import { BENCHMARK_SYMBOL } from "../../domain/market.js";
import type { Token } from "../tokens/tokens.js";
import { wordList } from "../tokens/words.js";
import type { Sentence } from "./sentence.js";
import { isInEvidence } from "./sources.js";

const isRegion = wordList("china chinese europe european eu asia asian india japan america americas");
const opensMention = wordList("in from with like as than to against and or , across on by versus vs including for of");

/** Whether the sentence describes a firm, product or person that the evidence never names. "Rivals like X" does not. */
export function describesStranger({ tokens, ledger }: Sentence): boolean {
  const known = [
    BENCHMARK_SYMBOL,
    ...ledger.instruments.map(({ symbol }) => symbol),
    ...ledger.facts.map(({ symbol }) => symbol),
  ];
  const isUnknownName = (token: Token, index: number): boolean => {
    if (token.kind === "name") return !known.includes(token.symbol);
    // The capital that opens a sentence proves nothing.
    const telling = index === 0 && tokens[1]?.text !== "'s" ? token.written.slice(1) : token.written;
    return token.kind === "stranger" && /\p{Lu}/u.test(telling);
  };
  return tokens.some((token, index) => {
    if (!isUnknownName(token, index)) return false;
    const before = tokens.slice(0, index).findLast(({ kind, text }) => kind !== "stranger" && text !== "the");
    const [word = ""] = token.text.split(/[ .-]/);
    return !opensMention(before?.text) && !isRegion(word) && !isInEvidence(word, ledger);
  });
}
