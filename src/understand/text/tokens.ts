import { PASTED_SYMBOL } from "./pasted.js";
import type { Slot } from "./slots.js";
import { standardWords } from "./spelling.js";

export interface Token {
  /** In lower case and standard spelling, or the label of `slot`. It never holds a space. */
  word: string;
  /** As typed, without accents. */
  raw: string;
  /** Where it stands in the text. */
  start: number;
  end: number;
  /** Spelt as only a symbol is: `$NOW`, `^GSPC`, `SAP.DE`, `BTC-USD`, `NASDAQ:AAPL`. */
  symbolic?: true;
  slot?: Slot;
}

const TOKEN = new RegExp(
  [
    String.raw`(?<![a-z\d]|[a-z]\.)(?<symbol>${PASTED_SYMBOL})(?:'s)?(?![a-z\d'])`,
    String.raw`(?<![a-z\d])'(?<year>\d\d)(?!\d)`,
    String.raw`(?<number>\d+(?:\.\d+|,\d{1,3}(?!\d)|'\d{3})*|(?<![\w.])\.\d+)(?:(?:st|nd|rd|th)\b)?`,
    String.raw`s\.w\.o\.t|p\/[ebs]\b|w\/o\b|(?:us|ca?|au?|hk|nz|s|r)\$|[a-z]+(?:'[a-z]+)?`,
    String.raw`[$€£¥₹₩%&/+?,.;:!<>=@-]|→|🐂|🐻|[\u00c0-\u1fff\u3040-\ud7af]+`,
  ].join("|"),
  "gi",
);

/** Splits text into words, numbers and the marks that matter. Accents, apostrophes and emoji go. */
export function tokenise(text: string): Token[] {
  // Letter for letter, so that positions in the text hold.
  const unaccented = text.replace(/[\u00c0-\u024f]/g, (letter) => letter.normalize("NFD").charAt(0));
  return [...unaccented.matchAll(TOKEN)].flatMap(({ 0: raw, index, groups = {} }): Token[] => {
    const typed = { raw, start: index, end: index + raw.length };
    if (groups.symbol) {
      const word = groups.symbol.toLowerCase().replaceAll(" ", "");
      return [{ ...typed, raw: groups.symbol, word, symbolic: true }];
    }
    if (groups.year) return [{ ...typed, word: fullYear(groups.year) }];
    if (groups.number) return [{ ...typed, word: groups.number.replaceAll("'", "") }];
    return wordsOf(raw).map((word) => ({ ...typed, word }));
  });
}

function wordsOf(raw: string): string[] {
  const lower = raw.toLowerCase();
  if (lower === "w/o") return ["without"];
  if (lower === "it's") return ["it", "is"];
  return standardWords(raw.length > 1 ? lower.replace(/['./]/g, "") : lower);
}

/** Two digits stand for a year from 1960 to 2059. */
export function fullYear(digits: string): string {
  return digits.length === 2 ? (digits < "60" ? "20" : "19") + digits : digits;
}
