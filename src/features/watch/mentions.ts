import { isListedTicker, typedSymbol } from "../../understand/extract/listed.js";
import { entryNamed } from "../../understand/extract/name-index.js";
import type { Message } from "../../understand/message.js";
import { type Found, phrase, type Sentence } from "../../understand/text/sentence.js";
import { isKnownWord } from "../../understand/text/vocabulary.js";
import type { Words } from "../../understand/words.js";

const BARE_NAME = phrase("(?<=my )[a-z]+(?= alerts?)|(?<=watching )[a-z]+$");
const CALLED_A_SECURITY = phrase("(?<=ASSET )(?:stocks?|shares?|etf|fund|index|coin)");

/** Where a command takes little but symbols, a short word in capitals is one, even `NOW` or `ALL`. */
export function claimCapitals(sentence: Sentence, { text }: Message, ownWords: RegExp): void {
  const isShouted = text === text.toUpperCase();
  sentence.scan((_, { raw, word, slot }) => {
    const isTicker = !slot && /^(?!I$)[A-Z]{1,5}$/.test(raw) && !(isShouted && ownWords.test(word));
    const isListed = !slot && !isKnownWord(word) && !ownWords.test(word) && isListedTicker(raw.toUpperCase());
    return isTicker || isListed ? { length: 1, read: typedSymbol(raw) } : undefined;
  });
}

/** Elsewhere "my Tesla" is a car and "watching Netflix" a pastime, but here they are shares. */
export function claimBareNames(sentence: Sentence): void {
  sentence.claim(BARE_NAME, (_, { at }) => {
    const symbol = entryNamed(sentence.tokens[at]?.word ?? "")?.listing.symbol;
    return symbol ? { label: "ASSET", symbol, ticker: false } : undefined;
  });
}

/** Takes every instrument and list that is named. */
export function takeMentions(words: Words): { at: number; symbols: string[]; note?: string }[] {
  words.take(CALLED_A_SECURITY);
  const assets = words.find("ASSET").map((asset) => ({ ...words.use(asset), symbols: [asset.symbol] }));
  const lists = words
    .find("LIST")
    .map((list: Found<"LIST">) => ({ ...words.use(list), symbols: list.symbols ?? [list.name] }));
  return [...assets, ...lists].sort((a, b) => a.at - b.at);
}

/** What "it" means: the instruments of the question before. */
export function symbolsInContext({ context: { asked, subject } }: Message): string[] {
  return asked?.pending?.symbols?.length ? asked.pending.symbols : (subject?.symbols ?? []);
}
