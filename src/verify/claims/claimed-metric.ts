import { type Metric, metricInfo } from "../../domain/metrics.js";
import { fitsUnit } from "../checks/precision.js";
import { HINTS, IDIOMS } from "../tokens/metric-words.js";
import type { Token, TokenOf } from "../tokens/tokens.js";
import { isAuxiliary, isDeterminer, isHolder, moveOf, sideOf } from "../tokens/words.js";
import { type Clause, counterpart, isPlain, isSubjectWord } from "./clause.js";

type Term = TokenOf<"term">;

/** What a figure could be measuring, going by the words around it. */
interface Measure {
  metrics: Metric[];
  /** The figure borrows its metric from the one before, as in "38.9, against 32.9 for Microsoft". */
  isBorrowed?: boolean;
  isNamed?: boolean;
}

/** The figure before this one: its metrics, and its place in the sentence. */
type Earlier = Measure & { index: number };

/** "Beat the market by 5%" is not a return of 5%. */
const MARGIN_OF_VICTORY =
  /\b(?:beat|outp|underp|trail|lag)\w* [↑↓] (?:the )?@.* by(?: \w+)? #|# (?:ahead|behind|(?:more|less|better|worse) than (?:the )?@)/;

/** Nor is "earnings beat estimates by 5%" a rise in earnings. */
const SURPRISE =
  /^(?!.*\b(?:revenue|sales))(?:.*\b(?:estimate|forecast|expectation|consensus).* by(?: \w+)? #|.*# (?:ahead|above|below|short|better|worse)\b.*\b(?:estimate|forecast|expect|consensus))/;

const isTerm = (token: Token): token is Term => token.kind === "term";
const isMove = (token: Token): boolean => token.kind === "word" && moveOf(token.text) !== undefined;
const suits = (metrics: Metric[], { token }: Clause): boolean =>
  metrics.some((metric) => fitsUnit(token.figure, metric));

function matching(patterns: typeof HINTS, { outline }: Clause): Metric[] {
  return patterns.flatMap(([pattern, metrics]) => (pattern.test(outline) ? metrics : []));
}

/** "24% net margin", "9% above its 200-day average", "a 2% rise in revenue". */
function termAfter(clause: Clause): Term | undefined {
  const { tail, token } = clause;
  const at = tail.findIndex(isTerm);
  const term = tail[at];
  if (!term || !isTerm(term)) return undefined;
  const between = tail.slice(0, at).map(({ text }) => text);
  if (between.some((word) => sideOf(word) || word === "from"))
    return token.figure.unit === "percent" ? term : undefined;
  if (between[0] === "on" && term.metrics.some((metric) => metric.endsWith("Yield"))) return term;
  if (between.some((word) => /^(?:on|for|at|to|since|during|over)$/.test(word))) return undefined;
  const object = tail[at + 1]?.text === "in" ? tail.slice(at + 2, at + 4).find(isTerm) : undefined;
  if (object) return object;
  return suits(term.metrics, clause) || term.metrics.length === 0 || tail.slice(0, at).some(isMove) ? term : undefined;
}

/** The last term in the lead, unless a new subject has come since: "strong margins lifted the shares 35%". */
function termBefore({ lead }: Clause): { term: Term; isTied: boolean } | undefined {
  const at = lead.findLastIndex(isTerm);
  const term = lead[at];
  if (!term || !isTerm(term)) return undefined;
  const inRealTerms = lead.filter(isTerm).find(({ metrics }) => metrics.includes("realValue"));
  if (inRealTerms && term.metrics.includes("finalValue")) return { term: inRealTerms, isTied: true };
  const between = lead.slice(at + 1);
  const hasNewSubject = between.some(
    (token, place) =>
      isSubjectWord(token) &&
      !/^(?:of|for|on|in|into|than|to|at)$/.test(
        between.slice(0, place).findLast(({ text }) => !isDeterminer(text))?.text ?? "of",
      ),
  );
  return hasNewSubject ? undefined : { term, isTied: between.every((token) => isPlain(token) || isMove(token)) };
}

/** Whether the clause is about the instrument itself: "the shares have risen", but not "Apple users have risen". */
function isAboutInstrument({ lead, tail, tokens, index }: Clause): boolean {
  const object = tail.findIndex(isMove);
  const [link, next] = object < 0 ? [] : tokens.slice(index + object + 2).filter(({ text }) => !isDeterminer(text));
  if (link?.text === "in" && next && next.kind !== "period" && !isSubjectWord(next)) return false;
  if (object >= 0 && lead.some(({ text }) => isDeterminer(text))) return true;

  const subject = lead.findLastIndex(isSubjectWord);
  const rest = lead.slice(subject + 1);
  const unknown = rest.filter((token) => !isPlain(token) && !isMove(token));
  return unknown.every((token) => {
    const following = rest[rest.indexOf(token) + 1];
    const isVerb =
      /^(?:trad|clos|return|worth|end|finish|valu|bought|compound|averag|turn|left|leav|mak|made|earn|giv|produc|deliver|bec[ao]m|cost|work|out$|amount|equa|edg|translat|means)|ing$/.test(
        token.text,
      );
    const isSubjectOfVerb = following !== undefined && (isMove(following) || isAuxiliary(following.text));
    return isVerb || (subject >= 0 && rest[0]?.text !== "'s" && !isSubjectOfVerb);
  });
}

/** The metrics of the last figure or name, for a clause with no subject of its own: "…, against 32.9 for Microsoft". */
function borrow({ tokens, index, lead }: Clause, previous?: Earlier): Metric[] {
  const hasSubject = lead.some((token) => token.kind === "word" && isHolder(token.text) && token.text !== "it");
  const isElliptical = lead.every(
    (token) => isPlain(token) || isMove(token) || isSubjectWord(token) || sideOf(token.text),
  );
  if (hasSubject || !(isElliptical || lead.at(-1)?.text === "'s")) return [];
  const term = tokens.slice(previous?.index ?? 0, index).findLast(isTerm);
  return term?.metrics ?? previous?.metrics ?? [];
}

function unnamed(clause: Clause, previous?: Earlier): Measure {
  const borrowed = borrow(clause, previous);
  // In "net income was $6 billion, up 27%", the rise is not that of the shares.
  const continues =
    borrowed.some((metric) => metricInfo(metric).source === "accounts") && !clause.lead.some(isSubjectWord);
  const isHinted = !continues && isAboutInstrument(clause) && !MARGIN_OF_VICTORY.test(clause.outline);
  return { metrics: [...borrowed, ...(isHinted ? matching(HINTS, clause) : [])], isBorrowed: borrowed.length > 0 };
}

/** The metrics that a sentence could be giving a figure for. `previous` is the answer for the figure before it. */
export function claimedMetrics(clause: Clause, previous?: Earlier): Measure {
  if (SURPRISE.test(clause.outline)) return { metrics: ["epsSurprise"], isNamed: true };
  const named = counterpart(clause, "term") ?? termAfter(clause);
  const before = termBefore(clause);
  const isTiedBefore = before?.isTied && suits(before.term.metrics, clause);
  // In "debt is 0.6 times equity" and "earning a 9% margin", the name after the figure is the only one that counts.
  const standsAlone = /^(?:times|x|×)/.test(named?.text ?? "") || /^an?$/.test(clause.lead.at(-1)?.text ?? "");
  if (named && isTiedBefore && clause.tail.includes(named) && !standsAlone)
    return { metrics: named.metrics.filter((metric) => before.term.metrics.includes(metric)), isNamed: true };
  if (named) return { metrics: named.metrics, isNamed: true };
  if (isTiedBefore) return { metrics: before.term.metrics, isNamed: true };

  const measure = before ? { metrics: before.term.metrics } : unnamed(clause, previous);
  return { ...measure, metrics: [...measure.metrics, ...matching(IDIOMS, clause)], isNamed: before?.isTied };
}
