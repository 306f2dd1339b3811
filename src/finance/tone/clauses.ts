import type { Term } from "./terms.js";

/** How many terms ahead a movement finds its quantity ("raises full-year guidance"), and a negation its target. */
const REACH = 4;

/** "Did not fall" is less good than "rose". */
const NEGATED = -0.5;

/** The sum of every clause's tone, each by its weight. */
export function toneOfTerms(terms: readonly Term[]): number {
  let clause = { weight: 1, terms: [] as Term[] };
  const clauses = [clause];
  for (const term of terms) {
    if (term.clauseWeight === undefined) clause.terms.push(term);
    else {
      clause = { weight: term.clauseWeight, terms: [] };
      clauses.push(clause);
    }
  }
  return clauses.reduce((total, { weight, terms }) => total + weight * toneOfClause(terms), 0);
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
    if (negated >= 0) tones[negated] = NEGATED * (tones[negated] ?? 0);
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
