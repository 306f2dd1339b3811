import type { Context, Plan, Subject } from "../../domain/plan.js";
import { findTerm, termsIn } from "../../reference/glossary/index.js";
import { listingOf } from "../../reference/listings.js";
import { looseWords, type Reading } from "../reading.js";
import { phrase } from "../text/sentence.js";
import { isEverydayWord, isFiller, isFinanceWord, isKnownWord, isOutlookWord } from "../text/vocabulary.js";
import { spelledCommand, viewOf } from "./commands.js";
import { type CuedKind, scoreCues } from "./cues.js";

export interface Intent {
  kind: Exclude<Plan["kind"], "clarify">;
  /** The message only changes, or completes, the question before it. */
  edits?: true;
  /** The talk is of investing, but the rules found no wording that says what is wanted. */
  unsure?: true;
}

/** What a message holds, apart from its wording. */
interface Evidence {
  words: string[];
  hasAsset: boolean;
  /** A ticker, a word of finance or a glossary term. */
  financial: boolean;
  everyday: boolean;
  asks: boolean;
}

const EDIT_WORDING = phrase(`
  (?:what|how) about|instead|make (?:it|that)|same (?:for|with|but|thing|question|again)|i meant?|(?:change|switch|swap|replace|bump)
  |^(?:ok |okay |and |now )*(?:try|add|compare|versus|do)`);
const EDITS_WITHOUT_SLOT = phrase(
  "(?:double|triple|halve|half) (?:it|that|the amount)|twice (?:that|as much)|\\d+ x(?: it| that)?$|lump sum|all at once|never sold|not sell|still held|until (?:now|today)",
);
const CHANGEABLE =
  /\b(?:ASSET|NAME|SUM|SHARES|CURRENCY|PAST|CURRENT|FUTURE|SPAN|IPO|EVERY|REBALANCE|DIVIDENDS|MIX|FAULT)\b/;
const ONLY_IN_WHATIF = /\b(?:SHARES|PAST|IPO|REBALANCE|DIVIDENDS|MIX|PERCENT|FAULT)\b/;
const STATEMENT =
  /^(?:(?:lol|haha|yeah|well|nice|wow|so) (?:, )?)?(?:i|we|he|she|they|my \w+)(?: just| also| already| still)? (?:bought|sold|have|had|has|got|own|owns|like|put|made|lost|am|was|went|want|invested|did|use)\b|^thanks\b|^ASSET (?:is|was|has) /;
const QUESTION =
  /\?|^(?:[^ ]+ ){0,2}(?:what|how|why|when|where|which|who|should|is|are|can|could|would|will|does|do|did|any|tell|give|show)\b/;
const MARKET_TALK = phrase(`
  (?:the|stock|us) markets?|markets|stocks|equities|economy|fed|ecb|rates?(?= (?:cuts?|hikes?|rises?|go|drop|fall|stay))|(?:interest|cuts?|raises?|hikes?) rates?
  |recession|inflation|tariffs?|election|war|invades?|crash(?:es)?|bubble|oil|unemployment|crypto|bonds|yields`);
const ABOUT_SOMETHING_ELSE =
  /\b(?:buy|bought|sell|sold|get|got|price of|much is|much does|for|on) (?:an?|some|new|my|the) (?!(?:stock|share|dip|market|fund|etf|index|compan|position|ASSET|SUM|PAST|IPO|FUTURE|SPAN|long|short|top|bottom|peak|bit|little|lot|good|while|same|swot|moment))[a-z]/;

export function isMarketTalk(shape: string): boolean {
  return MARKET_TALK.test(shape);
}

/** What a free-text message asks for. */
export function intentOf(reading: Reading, context: Context): Intent {
  const command = spelledCommand(reading);
  if (command && command !== "ask") return { kind: command };
  const evidence = evidenceIn(reading);
  const pending = context.asked?.pending;
  const edit = isEdit(reading, evidence);
  const cued = scoreCues(reading.sentence.shape).find(({ kind, score }) =>
    holds(kind, score, reading, evidence, context),
  );

  if (pending && (edit || completesCall(reading, pending.kind)) && (cued?.score ?? 0) < 12)
    return { kind: pending.kind, edits: true };
  if (isDefinition(reading, evidence, context) && !(edit && context.subject)) return { kind: "explain" };
  if (cued && !(edit && context.subject && cued.score < 5))
    return { kind: cued.kind, ...(edit && cued.kind === context.subject?.kind && { edits: true }) };
  if (edit) return editIntent(reading, context.subject);
  return uncuedIntent(reading, evidence);
}

function evidenceIn(reading: Reading): Evidence {
  const { sentence, text } = reading;
  const words = looseWords(reading);
  const assets = sentence.find("ASSET");
  return {
    words,
    hasAsset: assets.length > 0,
    financial:
      assets.some(({ ticker }) => ticker) ||
      words.some(isFinanceWord) ||
      /\b(?:DIVIDENDS|REBALANCE)\b/.test(sentence.shape) ||
      (assets.length === 0 && termsIn(text).length > 0),
    everyday: words.some(isEverydayWord),
    asks: QUESTION.test(sentence.shape),
  };
}

/** Whether the rest of the message bears a cue out: "should I buy a boat?" is worded like an outlook. */
function holds(
  kind: CuedKind,
  score: number,
  { sentence }: Reading,
  evidence: Evidence,
  { subject }: Context,
): boolean {
  const { shape } = sentence;
  const { words, hasAsset, financial, everyday, asks } = evidence;
  if (kind === "explain")
    return financial
      ? !hasAsset || score >= 6
      : score >= 6 && !everyday && /^(?:explain|define)\b|\bmean\b/.test(shape) && !words.every(isKnownWord);
  if (kind === "followup") return !everyday && (score >= 14 || (subject !== undefined && !hasAsset));
  if (hasAsset) return financial || !everyday || score >= 6 || /\b(?:SUM|SHARES)\b/.test(shape);
  if (kind === "swot" && /\bswot\b/.test(shape)) return true;
  const staysOnTopic = !everyday && !ABOUT_SOMETHING_ELSE.test(shape);
  if (kind === "whatif")
    return (
      /\binvest/.test(shape) ||
      (staysOnTopic &&
        (financial ||
          /\b(?:SUM|SHARES|MIX|NAME|bought|backtest)\b/.test(shape) ||
          (subject !== undefined && words.every(isPlain))))
    );
  if (shape.includes("NAME")) return staysOnTopic && score >= 6;
  if (kind !== "predict")
    return (
      staysOnTopic &&
      (words.length <= 6 || financial || subject !== undefined) &&
      (kind !== "quote" || subject !== undefined || words.length <= 4)
    );
  if (isMarketTalk(shape)) return !everyday || financial;
  if (/\bSUM\b/.test(shape) && (financial || /\bEVERY\b/.test(shape))) return true;
  const refersBack = subject !== undefined && /\b(?:it|they|them|its|their)\b/.test(shape) && asks;
  return (
    staysOnTopic &&
    (refersBack ||
      (words.every(isPlain) &&
        score >= 7 &&
        (subject !== undefined || /\b(?:buy|sell|invest\w*|hold|predict\w*|outlook|forecast|\w+valued)\b/.test(shape))))
  );
}

function isPlain(word: string): boolean {
  return isFiller(word) || isOutlookWord(word);
}

/** A term on its own, or a question about what one is, even if it is also the name of an answer or an instrument. */
function isDefinition({ sentence, text }: Reading, { hasAsset }: Evidence, { subject }: Context): boolean {
  const { shape } = sentence;
  if (/^(?:explain|what (?:is|are)) (?:an? |the )?ASSET(?: \?)*$/.test(shape)) {
    return sentence.find("ASSET").every(({ symbol }) => listingOf(symbol)?.type !== "equity");
  }
  if (hasAsset) return false;
  if (
    /\bwhat (?:is|are) an? (?!good|SUM)|\bwhat does (?!that|this|it)(?:[^ ]+ ){1,4}(?:mean|stand for)(?! for)|\bdifference between\b|^(?:define|explain) (?!that|this|it|your|the|why)|\bhow (?:does|do) (?:[^ ]+ ){1,4}work\b|\bwhat is (?:swot|[^ ]+ analysis)\b/.test(
      shape,
    )
  ) {
    return termsIn(text).length > 0 || /\b(?:swot|bull|bear|overvalued|undervalued|forecast|backtest)/.test(shape);
  }
  const term = text.replace(/^(?:what(?:'?s| is| are)|and) /i, "").replace(/[?!. ]{1,9}$/, "");
  const isRequest =
    /^(?:swot|debate|quote|outlook|price|forecast|buy|sell|hold|bull versus bear)\b/.test(shape) ||
    (subject !== undefined && /\b(?:its|the|their)\b/.test(shape));
  return !isRequest && term.length < 60 && findTerm(term) !== undefined;
}

/** Whether the message is no more than new values for a question, with the few words that introduce them. */
function isEdit({ sentence }: Reading, { words, everyday }: Evidence): boolean {
  const { shape } = sentence;
  if (everyday || (!CHANGEABLE.test(shape) && !EDITS_WITHOUT_SLOT.test(shape))) return false;
  const others = words.filter((word) => !isFiller(word) && word !== "x").length;
  if (EDIT_WORDING.test(shape)) return others <= 3;
  return others === 0 && !STATEMENT.test(shape);
}

function completesCall(reading: Reading, pending: Subject["kind"]): boolean {
  return pending === "call" && viewOf(reading) !== undefined && reading.sentence.tokens.length <= 5;
}

function editIntent({ sentence }: Reading, subject: Subject | undefined): Intent {
  const { shape } = sentence;
  const onlyNames = !CHANGEABLE.test(shape.replace(/ASSET|NAME/g, "")) && /ASSET|NAME/.test(shape);
  if (!subject) {
    if (!onlyNames) return { kind: "whatif", edits: true };
    const isChoice = /\b(?:versus|or|compare|buy|sell|invest|hold)\b/.test(shape);
    return { kind: isChoice ? "predict" : "quote", edits: true };
  }
  if (onlyNames) return { kind: subject.kind === "call" ? "quote" : subject.kind, edits: true };
  return { kind: subject.kind === "predict" && !ONLY_IN_WHATIF.test(shape) ? "predict" : "whatif", edits: true };
}

function uncuedIntent({ sentence }: Reading, { hasAsset, financial, everyday, asks, words }: Evidence): Intent {
  if (everyday && !financial) return { kind: "chatter" };
  if (hasAsset && financial && asks) return { kind: "predict" };
  if (financial && asks) return { kind: "explain" };
  const isOpen = hasAsset
    ? asks || /\b(?:SUM|SPAN)\b/.test(sentence.shape)
    : /^what (?:is|are) /.test(sentence.shape) && words.length <= 5 && !words.every(isKnownWord);
  return { kind: "chatter", ...(isOpen && { unsure: true }) };
}

/** Whether a message reads as a remark to other people, whatever it mentions. */
export function isRemark({ sentence }: Reading): boolean {
  return STATEMENT.test(sentence.shape) && !/\?|\b(?:what|how|should|if)\b/.test(sentence.shape);
}
