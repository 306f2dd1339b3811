import { listingOf } from "../../reference/listings.js";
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
import type { QuotePlan } from "./plan.js";

const KEY_FIGURE = "market cap|pe(?: ratio)?|dividend yield|52-week (?:high|low|range)";
const PRICE = phrase(`
  quotes?|(?:share |stock )?prices?|trading(?: at)?|going for|how much (?:is|are|for)|cost|worth|doing|sitting|stats
  |key figures|${KEY_FIGURE}`);
const VOCABULARY = phrase("where|latest|live|much|(?:a|per) share|versus|compare|at all");

export function read(message: Message): Reading<QuotePlan> | undefined {
  const words = message.words();
  const mentions = words.find("ASSET");
  const isAsked = words.take(PRICE) !== undefined || message.isNamed;
  // One unlisted word in capitals is more often "DANG" than a ticker.
  const isExclaimed =
    mentions.every(({ symbol, ticker }) => !ticker && !listingOf(symbol)) && /^ASSET(?: !)*$/.test(words.shape);
  const edits = !isAsked && message.earlier("quote") !== undefined && takeEditWords(words);
  if (!isAsked && (mentions.length === 0 || (isExclaimed && !message.context.asked))) return undefined;

  takeEditWords(words);
  words.take(VOCABULARY);
  words.use(words.find("SHARES").find(({ count }) => count === 1));
  const { symbols, notes } = takeInstruments(words, message, { edits });
  const question = symbols.length === 0 ? WHICH_INSTRUMENT : symbols.length > MOST_SYMBOLS && TOO_MANY_SYMBOLS;
  return {
    plan: question ? clarify(question, { kind: "quote" }) : { kind: "quote", symbols, notes },
    words,
    edits,
    yields: !isAsked && !edits,
  };
}

export function write({ symbols }: QuotePlan): string {
  return commandOf("quote", ...symbols.map(writeSymbol));
}
