/** Where the GPT tokenizers split text before they look anything up: words, up to three digits, punctuation, spaces. */
const PIECES =
  /[^\r\n\p{L}\p{N}]?(?:\p{Lu}*[\p{Ll}\p{Lo}\p{Lm}\p{M}]+|\p{Lu}+)(?:'(?:s|t|re|ve|m|ll|d))?|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+|[^\s]/gu;

/** Longer than any English word, so it is a link or a code, which splits into short tokens. */
const LONGEST_WORD = 20;
const UTF8 = new TextEncoder();

/**
 * The tokens in a text, within a few percent of o200k (gpt-oss, GPT-5) on English and figures, and over on other scripts.
 * Loading the vocabulary itself would add a quarter of a second and 70 MB to every process.
 */
export function countTokens(text: string): number {
  let tokens = 0;
  for (const [piece] of text.matchAll(PIECES)) tokens += Math.max(1, tokensInPiece(piece));
  return Math.ceil(tokens);
}

function tokensInPiece(piece: string): number {
  if (/\P{ASCII}/u.test(piece)) return UTF8.encode(piece).length / (/\p{L}/u.test(piece) ? 3.5 : 2);
  if (/^\s+$/.test(piece)) return piece.length / 16;
  if (/[a-z]/.test(piece)) return piece.length > LONGEST_WORD ? piece.length / 1.7 : tokensInWord(piece);
  return piece.length / (/[A-Z]/.test(piece) ? 2.5 : 3);
}

/** The vocabulary has most words whole after a space, and fewer at the start of a line or after punctuation. */
function tokensInWord(word: string): number {
  const wholeLength = word.startsWith(" ") ? 9 : 6;
  const punctuation = /^[^\sa-z]/i.test(word) ? 0.3 : 0;
  return 1 + punctuation + Math.max(0, word.length - wholeLength) / 5;
}

/** Text that a prompt can do without, a line at a time. */
interface OptionalPart {
  text: string;
  /** The part with the lowest priority is shortened first. */
  priority: number;
  /** Which lines to keep: by default the first, and for a history the last. */
  keep?: "first" | "last";
}

/** A string is never shortened. An empty or absent part is skipped. */
export type PromptPart = string | OptionalPart | false | undefined;

/** Joins the parts by line, shortening the optional ones until the whole fits. Each cut is marked for the model. */
export function fitParts(parts: readonly PromptPart[], maxTokens: number): string {
  const texts = parts.map((part) => (typeof part === "object" ? part.text : part || ""));
  const optional = parts.flatMap((part, index) => (typeof part === "object" ? [{ ...part, index }] : []));
  const whole = (): string => texts.filter(Boolean).join("\n");
  for (const part of optional.sort((a, b) => a.priority - b.priority)) {
    const excess = countTokens(whole()) - maxTokens;
    if (excess <= 0) break;
    texts[part.index] = shorten(part, countTokens(part.text) - excess);
  }
  return whole();
}

const CUT_MARK = "(More was left out for lack of room.)";

function shorten({ text, keep = "first" }: OptionalPart, maxTokens: number): string {
  const lines = keep === "first" ? text.split("\n") : text.split("\n").reverse();
  const kept: string[] = [];
  let spare = maxTokens - countTokens(`\n${CUT_MARK}\n`);
  for (const line of lines) {
    spare -= countTokens(`${line}\n`);
    if (spare < 0) break;
    kept.push(line);
  }
  if (kept.length === 0) return "";
  kept.push(CUT_MARK);
  return (keep === "first" ? kept : kept.reverse()).join("\n");
}
