import type { Understood } from "../../domain/answer.js";
import { type ClarifyPlan, compact } from "../../domain/plan.js";
import { formOf } from "../../understand/form.js";
import { asQuestion, clarify, commandOf, type Reading, takeEditWords } from "../../understand/grammar.js";
import {
  MOST_SYMBOLS,
  TOO_MANY_SYMBOLS,
  takeInstruments,
  WHICH_INSTRUMENT,
  writeSymbol,
} from "../../understand/instruments.js";
import type { Message } from "../../understand/message.js";
import { faultInSum, isRecurring, sumsIn, writeSum } from "../../understand/money.js";
import { phrase } from "../../understand/text/sentence.js";
import { futureAsOf, looksAhead, takeAsOf, takeHorizon } from "../../understand/time.js";
import { unreadPhrases } from "../../understand/unread.js";
import type { Words } from "../../understand/words.js";
import { ADVICE, FORECAST, VOCABULARY } from "./evidence.js";
import type { PredictPlan } from "./plan.js";

/** Beside words that look ahead, these are enough: "NVDA in 2030", "$200 a month from now on". */
const STAKE = phrase("SUM|FUTURE");
/** An outlook is about an instrument, and chooses none. */
const PICK = phrase("(?:what|which|where)(?: [^ ]+)? should (?:i|we)");
const CHOICE = phrase("ASSET(?: stock)? (?:or|versus) (?:the )?ASSET");
const THE_MARKET = phrase("(?:the )?(?:us |stock )?markets?|stocks|equities");
/** A hoped-for price is a question for the analyst. */
const PRICE_LEVEL = phrase("(?:hit|reach|break|cross|to|above|below|past|at) SUM");
const UNCERTAIN = phrase("will|would|could|should|might|if|going to|FUTURE");
const PANEL = phrase("panel");

export function read(message: Message): Reading<PredictPlan> | undefined {
  const words = message.words();
  const earlier = message.earlier("predict");
  const isAdvice = words.has(ADVICE);
  const isForecast = isAdvice || words.has(FORECAST) || (looksAhead(words) && words.has(STAKE));
  const isAsked = message.isNamed || isForecast;
  const hasNewValue = words.find("ASSET", "FUTURE", "CURRENT", "SPAN", "SUM", "EVERY", "PAST").length > 0;
  const edits = !isAsked && earlier !== undefined && (hasNewValue || words.has(PANEL)) && takeEditWords(words);
  const isChoice = !isAsked && !edits && words.has(CHOICE);
  const asksForPick = words.has(PICK) && words.find("ASSET", "LIST").length === 0 && !message.context.subject;
  if ((!isAsked && !edits && !isChoice) || (asksForPick && !message.isNamed)) return undefined;

  takeEditWords(words);
  const base = edits ? earlier : {};
  const { symbols, notes, change } = takeInstruments(words, message, { edits, lists: true });
  const isAboutMarket = change === "kept" && words.take(THE_MARKET) !== undefined;
  const asOf = takeAsOf(words, message, base.asOf);
  const level = words.take(PRICE_LEVEL)?.slots("SUM")[0];
  const until = takeHorizon(words, asOf ?? message.today) ?? base.until;
  const savings = takeSavings(words, base.savings);
  const isPanelAsked = words.take(PANEL) !== undefined;
  for (const wording of [ADVICE, FORECAST, VOCABULARY]) words.take(wording);

  const forModel = level ? [message.text.slice(level.token.start, level.token.end)] : [];
  const asksMore = level !== undefined || words.unread().length > 0;
  if (message.envelope.namedBy === "command") {
    forModel.push(...unreadPhrases(words, message.text));
    words.takeRest();
  }
  const isAnswerToUs = message.context.asked && !message.context.isAnothers;
  const isFactual = asksMore && !isForecast && formOf(message) === "question" && !words.has(UNCERTAIN);
  const plan: PredictPlan = compact({
    kind: "predict",
    symbols: isAboutMarket ? [] : symbols,
    notes,
    until,
    savings,
    question: asksMore ? asQuestion(message.text) : isAnswerToUs ? base.question : undefined,
    unscored: isChoice || isFactual || base.unscored || undefined,
    panel: message.envelope.options.panel ?? (isPanelAsked || (base.panel ?? false)),
    asOf,
  });
  const hasSubject = plan.symbols.length > 0 || isAboutMarket;
  const tolerates = isAdvice && hasSubject ? "anything" : isAsked && hasSubject ? "asides" : undefined;
  const question = questionAbout(plan, message, hasSubject);
  return { plan: question ?? plan, words, edits, yields: isChoice || !hasSubject, tolerates, forModel };
}

function questionAbout(plan: PredictPlan, { today, context }: Message, hasSubject: boolean): ClarifyPlan | undefined {
  const { savings, symbols, until, question } = plan;
  const fault = savings && faultInSum(savings.amount);
  if (fault) return clarify(fault, { ...plan, savings: undefined });
  if (symbols.length > MOST_SYMBOLS) return clarify(TOO_MANY_SYMBOLS, { ...plan, symbols: [] });
  const canBeMarket = question || (savings && (until || savings.every)) || context.subject?.kind === "predict";
  return futureAsOf(plan, today) ?? (hasSubject || canBeMarket ? undefined : clarify(WHICH_INSTRUMENT, plan));
}

/** Money to be put in. Beside a past date it went in long ago, and stays unread. */
function takeSavings(words: Words, base: PredictPlan["savings"]): PredictPlan["savings"] {
  const isPast = words.find("PAST", "IPO").some(({ token }) => !words.isRead(token));
  const sums = isPast ? [] : sumsIn(words).filter(({ before }) => !/\b(?:worth|be|up|down|lost)$/.test(before));
  const sum = words.use(sums.find(isRecurring) ?? sums[0]);
  const amount = sum?.value ?? base?.amount;
  if (amount === undefined) return undefined;
  const currency = words.useFirst("CURRENCY")?.currency ?? sum?.currency ?? base?.currency;
  const rhythm = words.use(words.find("EVERY").find(({ period }) => period));
  return compact({ amount, currency, every: rhythm?.period ?? base?.every });
}

export function write({ symbols, savings, until, panel, asOf }: PredictPlan): string {
  return commandOf(
    "predict",
    savings && `${writeSum(savings.amount, savings.currency)}${savings.every ? ` a ${savings.every}` : ""} in`,
    symbols.map(writeSymbol).join(" ") || "the market",
    until && `by ${until}`,
    asOf && `as of ${asOf}`,
    panel && "with the panel",
  );
}

export function understood({ savings, until }: Partial<PredictPlan>): Omit<Understood, "symbols"> {
  return compact({ ...savings, end: until });
}
