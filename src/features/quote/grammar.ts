import type { AskedPeriod } from "../../domain/asked-period.js";
import { compact } from "../../domain/plan.js";
import { listingOf } from "../../reference/listings.js";
import { claimPeriods, takePeriods, writePeriod } from "../../understand/asked-periods.js";
import { clarify, commandOf, type Reading, takeEditWords } from "../../understand/grammar.js";
import {
  MOST_SYMBOLS,
  TOO_MANY_SYMBOLS,
  takeInstruments,
  WHICH_INSTRUMENT,
  writeSymbol,
} from "../../understand/instruments.js";
import type { Message } from "../../understand/message.js";
import { phrase } from "../../understand/text/sentence.js";
import { Words } from "../../understand/words.js";
import type { QuotePlan } from "./plan.js";

const PRICE = phrase(`
  quotes?|(?:share |stock )?prices?|trading(?: at)?|going for|how much (?:is|are|for)|cost|worth|doing|looking(?= today)|sitting|stats
  |key figures`);
/** These words are otherwise ignored, but "what does Apple do?" and "what is in QQQ?" ask for no price. */
const ASKS_SOMETHING_ELSE = phrase(
  "what(?! about| is (?:the )?ASSET at)|how(?! about| is| are)|was|were|did|does|do|ASSET (?:it|that|this|me)",
);
const CHART = phrase("charts?|graph|plot|draw");
/** The card has these, but asked for alone they are better answered by `show`. */
const KEY_FIGURE = phrase("market cap|pe(?: ratio)?|dividend yield|52-week (?:high|low|range)");
const VOCABULARY = phrase("where|latest|live|much|(?:a|per) share|versus|compare|at all");

export function read(message: Message): Reading<QuotePlan> | undefined {
  const words = message.words(claimPeriods);
  const mentions = words.find("ASSET");
  const isChart = words.take(CHART) !== undefined;
  const isAsked = words.take(PRICE) !== undefined || isChart || message.isNamed;
  const earlier = message.earlier("quote");
  // One unlisted word in capitals is more often "DANG" than a ticker.
  const isExclaimed =
    mentions.every(({ symbol, ticker }) => !ticker && !listingOf(symbol)) && /^ASSET(?: !)*$/.test(words.shape);
  const edits = !isAsked && earlier !== undefined && takeEditWords(words);
  const stated = isChart || edits || message.isNamed ? takeChartPeriod(words) : undefined;
  if (!isAsked && !stated && (mentions.length === 0 || (isExclaimed && !message.context.asked))) return undefined;
  if (!isAsked && words.has(ASKS_SOMETHING_ELSE)) return undefined;
  // "Chart it" under a series of figures is about those figures.
  if (isChart && mentions.length === 0 && message.context.subject?.kind === "show") return undefined;

  takeEditWords(words);
  words.take(VOCABULARY);
  if (message.isNamed) words.take(KEY_FIGURE);
  const { symbols, notes } = takeInstruments(words, message, { edits });
  const question = symbols.length === 0 ? WHICH_INSTRUMENT : symbols.length > MOST_SYMBOLS && TOO_MANY_SYMBOLS;
  const period = stated?.period ?? (edits ? earlier?.period : undefined);
  const count = period ? undefined : takeShares(words, symbols, isAsked);
  const shares = count === 1 ? undefined : count;
  const plan: QuotePlan = compact({
    kind: "quote",
    symbols,
    notes: [...notes, ...(stated?.notes ?? [])],
    shares,
    period,
  });
  return {
    plan: question ? clarify(question, { kind: "quote", period }) : plan,
    words,
    edits,
    yields: !isAsked && !edits,
  };
}

/** "What are 100 shares of Apple worth?" A count needs one instrument to count, unless it is just "a share". */
function takeShares(words: Words, symbols: string[], isAsked: boolean): number | undefined {
  const [first] = words.find("SHARES");
  const isClear = first && first.count > 0 && (first.count === 1 || (isAsked && symbols.length === 1));
  return isClear ? words.use(first).count : undefined;
}

/** One stretch of time. A single day makes no chart, and nor do several periods, so those stay unread. */
function takeChartPeriod(words: Words): { period: AskedPeriod; notes: string[] } | undefined {
  const { periods, notes } = takePeriods(new Words(words.tokens), { isChange: true });
  const [period, ...others] = periods;
  if (!period || period.kind === "day" || others.length > 0) return undefined;
  takePeriods(words, { isChange: true });
  return { period, notes };
}

export function write({ symbols, shares, period }: QuotePlan): string {
  return commandOf(
    "quote",
    shares !== undefined && `${shares} shares of`,
    ...symbols.map(writeSymbol),
    period && `chart ${writePeriod(period)}`,
  );
}
