import { METRICS, type Metric } from "../../domain/metrics.js";
import { METRIC_WORDS } from "../tokens/metric-words.js";
import type { Token, TokenOf } from "../tokens/tokens.js";
import { isAuxiliary, isDeterminer, isHolder, moveOf, sideOf } from "../tokens/words.js";
import { type Clause, counterpart, isPlain, isSubjectWord } from "./clause.js";
import { fitsUnit } from "./precision.js";

type Term = TokenOf<"term">;

/** What a figure could be measuring, going by the words around it. */
interface Measure {
  metrics: Metric[];
  /** The figure borrows its metric from the one before, as in "38.9, against 32.9 for Microsoft". */
  isBorrowed?: boolean;
}

/** The figure before this one: its metrics, and its place in the sentence. */
type Earlier = Measure & { index: number };

const ALL_METRICS = Object.keys(METRICS) as Metric[];
/** After one of these, a bare "up 12%" is about the holding. After "net income" it is not. */
const WORTH: Metric[] = ["price", "finalValue", "invested", "gain", "high52w", "low52w", "sma50", "sma200"];

/** "Beat the market by 5%" is not a return of 5%. */
const MARGIN_OF_VICTORY =
  /\b(?:beat|outp|underp|trail|lag)\w* [↑↓] (?:the )?@.* by(?: \w+)? #|# (?:ahead|behind|(?:more|less|better|worse) than (?:the )?@)/;

const isTerm = (token: Token): token is Term => token.kind === "term";
const isMove = (token: Token): boolean => token.kind === "word" && moveOf(token.text) !== undefined;
const suits = (metrics: Metric[], { token }: Clause): boolean =>
  metrics.some((metric) => fitsUnit(token.figure, metric));

function matching(pattern: "hint" | "idiom", { outline }: Clause): Metric[] {
  return ALL_METRICS.filter((metric) => METRIC_WORDS[metric]?.[pattern]?.test(outline));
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
      /^(?:trad|clos|return|worth|end|finish|valu|bought|compound|averag|turn|left|leav|mak|made|earn|giv|produc|deliver|bec[ao]m|cost|work|out$|amount|equa|translat|means)|ing$/.test(
        token.text,
      );
    const isSubjectOfVerb = following !== undefined && (isMove(following) || isAuxiliary(following.text));
    return isVerb || (subject >= 0 && rest[0]?.text !== "'s" && !isSubjectOfVerb);
  });
}

/** For a clause that names no metric: the one before it, or after an opening "At 38.9," the one that follows. */
function borrow(clause: Clause, previous?: Earlier): Metric[] | undefined {
  const { tokens, index, lead } = clause;
  const opensSentence = !previous && tokens[0]?.text === "at" && clause.start === 0;
  if (opensSentence) {
    const subject = tokens
      .slice(index + 1)
      .find(
        (token, at, rest) =>
          isTerm(token) || token.kind === "figure" || (isSubjectWord(token) && rest[at + 1]?.text !== "'s"),
      );
    return subject && isTerm(subject) ? subject.metrics : undefined;
  }
  const hasSubject = lead.some((token) => token.kind === "word" && isHolder(token.text) && token.text !== "it");
  const isElliptical = lead.every(
    (token) =>
      isPlain(token) ||
      isMove(token) ||
      token.kind === "name" ||
      sideOf(token.text) ||
      /^(?:it|stands|exceeds|tops|dwarfs|offers|posts|managed)$/.test(token.text),
  );
  if (hasSubject || !(isElliptical || lead.at(-1)?.text === "'s")) return undefined;
  const at = tokens.findLastIndex((token, place) => place < index && isTerm(token));
  const term = tokens[at];
  return term && isTerm(term) && at > (previous?.index ?? -1) ? term.metrics : previous?.metrics;
}

/** Whether a clause that could borrow a metric may instead be making a new point about the instrument. */
function mayStartAfresh(clause: Clause, borrowed: Metric[]): boolean {
  const { tokens, index, start, lead, tail } = clause;
  const earlierTerm = tokens.findIndex((token, at) => at < index && isTerm(token));
  if (earlierTerm < 0) return start > 0 || !tokens.some(isTerm) || !suits(borrowed, clause);
  if (!lead.some(isMove) && !tail.some(isMove)) return !suits(borrowed, clause);

  const hasSubjectIn = (some: Token[]): boolean =>
    some.some((token, at) => isSubjectWord(token) && some[at + 1]?.text !== "'s");
  const isJoined = /^(?:and|but|yet|after|despite)$/.test(tokens[start - 1]?.text ?? "");
  const isOwnNoun = /\ban? \w+ [↑↓] of #/.test(clause.outline);
  return (
    isOwnNoun ||
    hasSubjectIn(lead) ||
    (isJoined && hasSubjectIn(tokens.slice(0, earlierTerm))) ||
    (!suits(borrowed, clause) && borrowed.some((metric) => WORTH.includes(metric)))
  );
}

function unnamed(clause: Clause, previous?: Earlier): Measure {
  const hinted = isAboutInstrument(clause) && !MARGIN_OF_VICTORY.test(clause.outline) ? matching("hint", clause) : [];
  const borrowed = borrow(clause, previous);
  if (!borrowed) return { metrics: hinted };
  return { metrics: mayStartAfresh(clause, borrowed) ? [...borrowed, ...hinted] : borrowed, isBorrowed: true };
}

/** The metrics that a sentence could be giving a figure for. `previous` is the answer for the figure before it. */
export function claimedMetrics(clause: Clause, previous?: Earlier): Measure {
  const listed = counterpart(clause, "term");
  if (listed) return { metrics: listed.metrics };

  const [before, after] = [termBefore(clause), termAfter(clause)];
  if (after) {
    const both = before?.isTied
      ? after.metrics.filter((metric) => before.term.metrics.includes(metric))
      : after.metrics;
    const isQualifier =
      before?.isTied &&
      !suits(before.term.metrics, clause) &&
      suits(after.metrics, clause) &&
      clause.lead.some(({ text }) => /^an?$/.test(text));
    return { metrics: isQualifier ? after.metrics : both };
  }
  if (before?.isTied && suits(before.term.metrics, clause)) return { metrics: before.term.metrics };

  const naming = before ? { metrics: before.term.metrics } : unnamed(clause, previous);
  return { ...naming, metrics: [...naming.metrics, ...matching("idiom", clause)] };
}
