import { formatFact } from "../domain/format.js";
import type { Fact, Headline, Ledger } from "../domain/ledger.js";
import { metricInfo } from "../domain/metrics.js";
import { aliasOf } from "./alias-roles.js";
import { factAt, headlineAt } from "./aliases.js";
import { wordsOf } from "./claims/clause.js";
import { type Edit, evidence, publisherOf } from "./rewrite.js";
import type { Token } from "./tokens/tokens.js";
import { moveOf } from "./tokens/words.js";

/** More than this many facts in brackets would bury the sentence. */
const MAX_SHOWN = 2;

interface Setting {
  ledger: Ledger;
  subject: string | undefined;
  /** Facts whose values the sentence already shows. */
  shown: Fact[];
  /** Headlines whose figures the sentence repeats without saying whose they are. */
  uncredited: Headline[];
}

/** "The shares fell [F4]" or "Microsoft is dear [F7]" cannot rest on a rise, or on Apple's P/E. */
function contradicts(clause: Token[], fact: Fact, tokens: Token[]): boolean {
  const names = tokens.filter((token) => token.kind === "name");
  if (fact.symbol && names.length > 0 && !names.some(({ symbol }) => symbol === fact.symbol)) return true;
  const named = clause.at(-1);
  if (named?.kind === "term" && !named.metrics.includes(fact.metric) && fact.metric !== "price") return true;
  const moves = clause.flatMap(wordsOf).flatMap((word) => moveOf(word) ?? []);
  const isReturn = metricInfo(fact.metric).signed && fact.metric !== "maxDrawdown" && !fact.metric.startsWith("vs");
  return Boolean(isReturn) && moves.length > 0 && !moves.some((move) => move === Math.sign(fact.value));
}

function isJustNamed(fact: Fact, clause: Token[]): boolean {
  const named = clause.at(-1);
  return named?.kind === "term" && named.metrics.length === 1 && named.metrics[0] === fact.metric;
}

function runsOfAliases(tokens: Token[]): { run: Token[]; index: number }[] {
  const runs: { run: Token[]; index: number }[] = [];
  tokens.forEach((token, index) => {
    if (token.kind !== "alias") return;
    if (tokens[index - 1]?.kind === "alias") runs.at(-1)?.run.push(token);
    else runs.push({ run: [token], index });
  });
  return runs;
}

/** Settles the aliases that are citations: each is dropped, or shown in brackets if its clause has no figure. */
export function settleCitations(
  tokens: Token[],
  { ledger, subject, shown, uncredited }: Setting,
): { edits: Edit[]; facts: Fact[]; failed: number } {
  const edits: Edit[] = [];
  const facts: Fact[] = [];
  let failed = 0;
  for (const { run, index } of runsOfAliases(tokens)) {
    const [start, end] = [run[0]?.start ?? 0, run.at(-1)?.end ?? 0];
    const clause = tokens.slice(tokens.findLastIndex(({ kind }, at) => at < index - 1 && kind === "break") + 1, index);
    const cited = run.flatMap((token) => factAt(aliasOf(token), ledger) ?? []);
    const headlines = run.flatMap((token) => headlineAt(aliasOf(token), ledger) ?? []);
    const hasFigure = [...clause, tokens[index + run.length]].some((token) => token?.kind === "figure");
    if (!hasFigure && cited.length > 0 && cited.every((fact) => contradicts(clause, fact, tokens))) failed++;

    const [headline] = headlines;
    const isNoun = /^(?:in|by|to|per|from|as|and|see|)$/.test(tokens[index - 1]?.text ?? "");
    if (headline && isNoun) {
      edits.push({ start, end, text: `${index === 0 ? "A" : "a"} headline from ${publisherOf(headline)}` });
      continue;
    }
    const fresh =
      hasFigure || index === 0
        ? []
        : [...new Set(cited)].filter((fact) => !shown.includes(fact) && !facts.includes(fact));
    const source = headlines.find((one) => uncredited.includes(one));
    const notes = fresh
      .slice(0, MAX_SHOWN)
      .map((fact) =>
        isJustNamed(fact, clause) && fact.symbol === subject ? formatFact(fact) : evidence(fact, subject, ledger),
      );
    const parts = source ? [...notes, `according to ${publisherOf(source)}`] : notes;
    edits.push(...notes.map(() => ({ start, end: start, text: " ", isFigure: true })));
    edits.push({ start, end, text: parts.length > 0 ? ` (${parts.join("; ")})` : "" });
    facts.push(...cited);
  }
  return { edits, facts, failed };
}
