import { isListedTicker, typedSymbol, unknownName } from "../../understand/extract/listed.js";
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

/** Among known instruments, a strange word is one more. If no search finds it, it is tried as a ticker and fails alone. */
export function claimStrangers(words: Words, { envelope }: Message, isPlainList: boolean): void {
  if (words.find("ASSET").every(({ unknown }) => unknown)) return;
  words.scan((at, token) => {
    const { raw, word, slot } = token;
    const isListed = isPlainList || /ASSET(?: ,| and){1,2}$/.test(words.place(at).before);
    const isStrange = slot ? slot.label === "ASSET" && slot.unknown : isListed && !isKnownWord(word);
    if (!isStrange || words.isRead(token) || !/^[a-z]{2,12}$/i.test(raw)) return undefined;
    return { length: 1, read: envelope.names?.get(raw) ?? unknownName({ text: raw, fallback: raw.toUpperCase() }) };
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
