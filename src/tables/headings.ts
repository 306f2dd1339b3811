import { currenciesMeant } from "./currencies.js";

export interface Heading {
  /** Its words as `plainWords` gives them, run together, without a currency. */
  name: string;
  /** The same, without a closing remark in brackets. */
  shortName: string;
  /** The words of the short name. */
  words: string[];
  /** The currency sign or code that it carries, as in `Close (€)` or `Price in EUR`. */
  unit?: string;
}

const LETTERS: Record<string, string> = { ø: "o", æ: "ae", ß: "ss", ł: "l", đ: "d", ı: "i" };
const MAX_HEADING_LENGTH = 100;
const LAST_WORD = /(?:\s(?:in|en|em|i))?[\s_,([]+([\p{L}\p{Sc}]{1,5})[)\]]?$|(\p{Sc})$/iu;

/** Lower case, with no accents, and one space for each run of punctuation. */
export function plainWords(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[øæßłđı]/g, (letter) => LETTERS[letter] ?? letter)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

export function readHeading(cell: string): Heading {
  const text = cell.slice(0, MAX_HEADING_LENGTH).trim();
  const last = LAST_WORD.exec(text);
  const word = last?.[1] ?? last?.[2] ?? "";
  // A bare "p" ends too many other names, such as "L/P".
  const isUnit = currenciesMeant(word).length > 0 && (word.length > 1 || /\p{Sc}|[)\]]$/u.test(last?.[0] ?? ""));
  const bare = isUnit ? text.slice(0, last?.index) : text;
  const words = plainWords(bare.replace(/[([][^([\])]*[)\]]$/, "")).split(" ");
  return {
    name: plainWords(bare).replaceAll(" ", ""),
    shortName: words.join(""),
    words,
    unit: isUnit ? word : undefined,
  };
}
