import type { Slot } from "./slots.js";
import { standardWords } from "./spelling.js";

export interface Token {
  /** In lower case and standard spelling, or the label of `slot`. It never holds a space. */
  word: string;
  /** As typed. */
  raw: string;
  /** Spelt as only a symbol is: `$NOW`, `^GSPC`, `SAP.DE`, `BRK.B`, `BTC-USD`. */
  symbolic?: true;
  slot?: Slot;
}

const EXCHANGES =
  "L|T|V|DE|PA|AS|BR|MI|MC|SW|ST|OL|CO|HE|LS|VI|IR|WA|TO|AX|NZ|HK|SS|SZ|KS|KQ|TW|SI|NS|BO|SA|MX|JO|TA|SR|JK";
const SYMBOL = [
  String.raw`\$?[a-z\d][a-z\d&]{0,11}(?:-[a-z])?\.(?:${EXCHANGES})(?!\.[a-z])`,
  String.raw`\$?[a-z]{2,6}(?:=[xf]|-(?:usd|eur|gbp))`,
  String.raw`\$?\^[a-z][a-z\d]{1,9}`,
  String.raw`\$[a-z][a-z\d]{0,11}(?:[.-][a-z])?`,
  "[a-z]{2,4}[.-][ab](?!-)",
].join("|");

const TOKEN = new RegExp(
  [
    String.raw`(?<![a-z\d]|[a-z]\.)(?<symbol>${SYMBOL})(?![a-z\d'])`,
    String.raw`(?<![a-z\d])'(?<year>\d\d)(?!\d)`,
    String.raw`(?<number>\d+(?:\.\d+|,\d{1,3}(?!\d)|'\d{3})*|(?<![\w.])\.\d+)(?:(?:st|nd|rd|th)\b)?`,
    String.raw`(?<letters>s\.w\.o\.t|p\/e\b|w\/o\b|(?:us|ca?|au?|hk|nz|s|r)\$|[a-z]+(?:'[a-z]+)?)`,
    String.raw`[$€£¥₹₩%&/+?,.;:!-]|→|🐂|🐻|[\u00c0-\u1fff\u3040-\ud7af]+`,
  ].join("|"),
  "gi",
);

/** Splits text into words, numbers and the marks that matter. Accents, apostrophes and emoji go. */
export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: raw, groups = {} } of text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .matchAll(TOKEN)) {
    if (groups.symbol) tokens.push({ word: raw.toLowerCase(), raw, symbolic: true });
    else if (groups.year) tokens.push({ word: fullYear(groups.year), raw });
    else if (groups.number) tokens.push({ word: groups.number.replaceAll("'", ""), raw });
    else for (const word of wordsOf(raw)) tokens.push({ word, raw });
  }
  return tokens;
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
