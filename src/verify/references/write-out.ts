import { capitalised, formatFact } from "../../domain/format.js";
import type { Fact } from "../../domain/ledger.js";
import { namesOf } from "../../domain/metrics.js";
import type { Sentence } from "../checks/sentence.js";
import type { Claim } from "../claims/claims.js";
import { boundsAt } from "../claims/clause.js";
import type { Token, TokenOf } from "../tokens/tokens.js";
import type { Source } from "./aliases.js";
import { creditOf, describeComparison, describeFact, describeValue, type Known } from "./describe.js";
import { fillsHole } from "./roles.js";

/** More than this in one pair of brackets would bury the sentence. */
const MAX_NOTES = 3;

/** Text to put in place of part of a sentence. */
export interface Edit {
  start: number;
  end: number;
  text: string;
  /** How many traced figures it shows. */
  figures: number;
}

/** A reference as its value, without the sign or unit that the words give. Unless they confirm it, it is labelled. */
export function writeValue(claim: Claim, fact: Fact, isConfirmed: boolean, { text, ledger, subject }: Sentence): Edit {
  const { token, direction, isNegative } = claim;
  const prefix =
    /(?:(?<= )[-+−])?(?:US)?[$€£¥₹]?$/.exec(text.slice(Math.max(0, token.start - 5), token.start))?.[0] ?? "";
  const suffix = /^ ?(?:%|percent\b|[mb]illion\b|trillion\b|dollars\b)/.exec(text.slice(token.end))?.[0] ?? "";
  const isSignSaid = isNegative || (fact.unit !== "number" && direction === Math.sign(fact.value));
  const value = isSignSaid ? formatFact(fact).replace(/^[+−]/, "") : formatFact(fact);
  const label = isConfirmed ? "" : ` (${describeValue(fact, { ledger, owner: claim.owner ?? subject })})`;
  return { start: token.start - prefix.length, end: token.end + suffix.length, text: value + label, figures: 1 };
}

function runsOfReferences(tokens: Token[]): TokenOf<"reference">[][] {
  const runs: TokenOf<"reference">[][] = [];
  tokens.forEach((token, index) => {
    if (token.kind !== "reference") return;
    if (tokens[index - 1]?.kind === "reference") runs.at(-1)?.push(token);
    else runs.push([token]);
  });
  return runs;
}

/** Writes each citation out in brackets, unless the sentence already shows it. Only `credited` sources are named. */
export function writeCitations({ tokens, ledger, subject, traced }: Sentence, credited: Source[]): Edit[] {
  const shown = new Set(traced.values());
  return runsOfReferences(tokens).map((run) => {
    const index = tokens.findIndex(({ start }) => start === run[0]?.start);
    const named = tokens.slice(boundsAt(tokens, index)[0], index).findLast(({ kind }) => kind === "term");
    const isAlone = run.length === 1 && !tokens.some((token) => token.kind === "name" && token.symbol !== subject);
    const notes = run.flatMap(({ facts, source }) => {
      const [fact, other] = facts;
      if (source)
        return credited.includes(source) || fillsHole(tokens, index) ? { text: creditOf(source), figures: 0 } : [];
      if (!fact || facts.every((one) => shown.has(one))) return [];
      for (const one of facts) shown.add(one);
      const isNamed = isAlone && namesOf(fact.metric).includes(named?.text ?? "");
      const known: Known = { ledger, owner: subject, label: isNamed ? fact.label : undefined };
      return {
        text: other ? describeComparison(fact, other, known) : describeFact(fact, known),
        figures: facts.length,
      };
    });
    const kept = notes.slice(0, MAX_NOTES);
    const text = [...new Set(kept.map((note) => note.text))].join("; ");
    const inPlace = index === 0 ? capitalised(text) : text;
    return {
      start: run[0]?.start ?? 0,
      end: run.at(-1)?.end ?? 0,
      text: !text || fillsHole(tokens, index) ? inPlace : ` (${text})`,
      figures: kept.reduce((sum, note) => sum + note.figures, 0),
    };
  });
}

/** Applies edits that do not overlap, and gives the offset of each traced figure in the result. */
export function applyEdits(sentence: string, edits: Edit[]): { text: string; figuresAt: number[] } {
  const figuresAt: number[] = [];
  let [text, position] = ["", 0];
  for (const edit of edits.toSorted((one, other) => one.start - other.start)) {
    text += sentence.slice(position, edit.start);
    figuresAt.push(...Array<number>(edit.figures).fill(text.length));
    text = edit.text ? text + edit.text : text.trimEnd();
    position = edit.end;
  }
  return { text: (text + sentence.slice(position)).replace(/ {2,}/g, " ").trim(), figuresAt };
}
