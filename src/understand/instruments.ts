import type { Message } from "./message.js";
import { type Found, phrase } from "./text/sentence.js";
import type { Words } from "./words.js";

export { writeSymbol } from "./extract/listed.js";

export const MOST_SYMBOLS = 10;
export const TOO_MANY_SYMBOLS = `I can take up to ${MOST_SYMBOLS} at once. Which should I keep?`;
export const WHICH_INSTRUMENT = "Which stock, fund or coin do you mean?";

export interface Instruments {
  symbols: string[];
  notes: string[];
  /** How the symbols stand to those of the question before. */
  change: "kept" | "replaced" | "swapped" | "added" | "compared" | "removed";
}

const SECURITY = "(?:stocks?|shares?|etf|fund|index|coin|token|company|inc|corp|plc)";
const CALLED_A_SECURITY = phrase(
  `(?<=ASSET )${SECURITY}|(?:stock|shares?|ticker|symbol)(?= (?:of |in )?ASSET)|(?<=(?:the|this|that) )(?:stock|company)`,
);
const TURNED_DOWN = /\b(?:instead of|rather than|not)(?: in| the)?$/;
/** In a new question, "Apple, not Tesla" names one instrument, and "Apple instead of Tesla" weighs two. */
const DENIED = /\bnot(?: in| the)?$/;
const REMOVES = /\b(?:without|drop|remove|exclude|except|minus|take out|swap|swap out|replace|no)(?: the)?$/;
const COMPARES =
  /(?:^(?:(?:and|ok|now|what about|how about) )?(?:versus|against|compared? (?:to|with|against))|\b(?:that|it|this|them|they) (?:(?:compare|stack up|measure up|do|look) )?(?:versus|against|next to|beside|alongside)|\bcompared? (?:that|it|this|them) (?:to|with|and)|\b(?:that|it|this) (?:compare (?:to|with)|beat|beaten|better than))(?: the)?$/;
const DID_BETTER =
  /^(?:have )?(?:done|do|been|did) (?:any )?(?:better|worse)(?! than ASSET)|^(?:have )?beat(?:en)? (?:it|that)|^(?:compare|stack up)(?: \?)?$/;
const ADDS =
  /\b(?:add|adding|plus|include|throw in|also|(?:split|mix) (?:it|that)(?: MIX)? with|MIX with)(?: in)?(?: PERCENT| some| the)?$/;

const CHANGE_WORDS: Partial<Record<Instruments["change"], RegExp>> = {
  removed: phrase("without|drop|remove|exclude|except|minus|take out|no|not"),
  swapped: phrase("swap(?: out)?|replace|instead of|rather than|not|drop|add"),
  added: phrase("add|adding|plus|include|throw(?: in)?|also|too|as well|comparison"),
  compared: phrase("versus|against|compared?|next to|beside|alongside|(?:stack|measure) up|side by side"),
};

/**
 * Takes the instruments that a message is about, given those that the conversation was about. Mentions that the
 * grammar has already read are passed over. With `lists`, "my portfolio" stands for the instruments in it.
 */
export function takeInstruments(words: Words, message: Message, { edits = false, lists = false } = {}): Instruments {
  const previous = symbolsBefore(message, edits);
  const mentions = words.find("ASSET").filter(({ token }) => !words.isRead(token));
  // In "should I add NVDA to my portfolio?", the list is only where it would go.
  const isDestination = ({ before }: Found<"LIST">): boolean =>
    mentions.length > 0 && /\b(?:to|for|in|into)$/.test(before);
  const listed = (lists ? words.find("LIST").filter((list) => !isDestination(list)) : []).flatMap(
    (list) => words.use(list).symbols ?? list.name,
  );
  for (const mention of mentions) words.use(mention);
  words.take(CALLED_A_SECURITY);

  const notes = unique(mentions.flatMap(({ note }) => note ?? []));
  const chosen = choose(mentions, previous, edits);
  if (listed.length > 0) {
    return { notes, change: "replaced", symbols: unique([...listed, ...mentions.map(({ symbol }) => symbol)]) };
  }
  const changeWords = CHANGE_WORDS[chosen.change];
  if (changeWords) words.take(changeWords);
  return { ...chosen, notes };
}

/** Takes the one instrument of a command that cannot compare. Any other that is named stays unread. */
export function takeInstrument(words: Words, message: Message, { edits = false } = {}): Omit<Instruments, "change"> {
  words.take(CALLED_A_SECURITY);
  const [first, ...others] = words.find("ASSET").filter(({ token }) => !words.isRead(token));
  if (first) {
    for (const mention of [first, ...others.filter(({ symbol }) => symbol === first.symbol)]) words.use(mention);
    return { symbols: [first.symbol], notes: first.note ? [first.note] : [] };
  }
  const previous = symbolsBefore(message, edits);
  const notes = previous.length > 1 ? [`This takes one at a time, so it is about ${previous[0]}.`] : [];
  return { symbols: previous.slice(0, 1), notes };
}

function symbolsBefore({ context: { asked, declined, subject } }: Message, edits: boolean): string[] {
  return (edits ? asked?.pending?.symbols : undefined) ?? declined?.symbols ?? subject?.symbols ?? [];
}

function choose(mentions: Found<"ASSET">[], previous: string[], edits: boolean): Omit<Instruments, "notes"> {
  const isDropped = ({ symbol, before }: Found<"ASSET">): boolean =>
    previous.includes(symbol)
      ? TURNED_DOWN.test(before) || REMOVES.test(before)
      : DENIED.test(before) && mentions.length > 1;
  const dropped = mentions.filter(isDropped).map(({ symbol }) => symbol);
  const wanted = mentions.filter(({ symbol }) => !dropped.includes(symbol));
  const named = unique(wanted.map(({ symbol }) => symbol));

  if (previous.some((symbol) => dropped.includes(symbol))) {
    const symbols = unique(previous.flatMap((symbol) => (dropped.includes(symbol) ? named : symbol)));
    return { symbols, change: named.length > 0 ? "swapped" : "removed" };
  }
  const [first] = wanted;
  if (!first) return { symbols: previous, change: "kept" };
  const compares = COMPARES.test(first.before) || (named.length === 1 && DID_BETTER.test(first.after));
  const adds = edits && (ADDS.test(first.before) || /^(?:in )?(?:too|as well)\b/.test(first.after));
  if (previous.length > 0 && (compares || adds)) {
    return { symbols: unique([...previous, ...named]), change: compares ? "compared" : "added" };
  }
  return { symbols: named, change: "replaced" };
}

function unique(items: string[]): string[] {
  return [...new Set(items)];
}
