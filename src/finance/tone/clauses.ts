import type { Term } from "./terms.js";

/** How many terms ahead a movement finds its quantity ("raises full-year guidance"), and a negation its target. */
const REACH = 4;

/** "Is not profitable" is bad news, but "did not fall" is barely good. */
const NEGATED_GOOD = -0.6;
const NEGATED_BAD = -0.3;

export interface Clause {
  kind: NonNullable<Term["opens"]>;
  tone: number;
}

export function clausesOf(terms: readonly Term[]): Clause[] {
  const clauses: { kind: Clause["kind"]; terms: Term[] }[] = [{ kind: "main", terms: [] }];
  for (const term of terms) {
    if (term.opens) clauses.push({ kind: term.opens, terms: [] });
    else clauses.at(-1)?.terms.push(term);
  }
  return clauses.map(({ kind, terms }) => ({ kind, tone: toneOfClause(terms) }));
}

function toneOfClause(terms: readonly Term[]): number {
  const tones = terms.map(({ tone = 0 }) => tone);

  terms.forEach(({ direction }, at) => {
    if (!direction) return;
    const moved = quantityMoved(terms, at);
    const quantity = terms[moved]?.quantity;
    if (!quantity) return;
    tones[at] = direction * quantity;
    tones[moved] = 0;
  });

  terms.forEach(({ negates }, at) => {
    if (!negates) return;
    const negated = tones.findIndex((tone, i) => i > at && i <= at + REACH && tone !== 0);
    const tone = tones[negated];
    if (tone) tones[negated] = tone * (tone > 0 ? NEGATED_GOOD : NEGATED_BAD);
  });

  return tones.reduce((total, tone) => total + tone, 0);
}

/** The position of the quantity that the movement at `at` acts on, or -1. */
function quantityMoved(terms: readonly Term[], at: number): number {
  const before = terms.findLastIndex((term, i) => i < at && term.quantity);
  let after = terms.findIndex((term, i) => i > at && i <= at + REACH && term.quantity);
  // The last noun of a run is its head: "revenue loss" is a loss.
  while (after >= 0 && terms[after + 1]?.quantity) after++;
  const takesObject = terms[at]?.tone === undefined;
  if (after >= 0 && (takesObject || before < 0 || after === at + 1)) return after;
  return takesObject && at - before > 2 ? -1 : before;
}
