const REASONING = "(?:think|thinking|thought|reasoning|analysis|reflection|scratchpad)";
const REASONING_BLOCK = new RegExp(`<${REASONING}\\b[^<>]{0,40}>.*?(?:</${REASONING} ?>|$)`, "gis");
/** Some servers swallow the opening tag, and gpt-oss marks the start of its answer instead. */
const REASONING_END = new RegExp(`</${REASONING} ?>|<\\|channel\\|>final<\\|message\\|>`, "i");
const REASONING_CHANNEL = /<\|channel\|>analysis.*/s;
const MENTION = /<[@#!][^<>\n]{0,80}>|<(?:a?:\w{1,32}|t|\/[\w ]{1,64}):[\w:]{1,30}>|@(?:everyone|here|channel)\b/gi;
const TAG = /<\/?[a-z]{1,12}(?: [a-z-]{1,20}=[^<>\n]{0,200})? ?\/?>|<\|\w{1,20}\|>/gi;
const HEADING_OR_TABLE = /^(?:#{1,6} |\||```|~~~|[-=_*:| ]{3,}$)| \| .* \| /;
const LIST_MARKER = /^(?:>+ ?|-# |[-*+•] |\d{1,2}[.)] ){1,3}/;

/** One spelling for each character that small models vary: spaces, hyphens, brackets, quotes and digits. */
export function normalise(text: string): string {
  return text
    .replace(/(?<=(?<![\d.,])\d{1,3}(?:[\u00a0\u2009\u202f]\d{3}){0,4})[\u00a0\u2009\u202f](?=\d{3}(?!\d))/g, ",")
    .normalize("NFKC")
    .replace(/[\r\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\S\n]/g, " ")
    .replace(/\p{Default_Ignorable_Code_Point}|\p{Cf}|[^\P{Cc}\n]/gu, "")
    .replace(/[\u2010-\u2012]/g, "-")
    .replace(/[【〔〖]/g, "[")
    .replace(/[】〕〗]/g, "]")
    .replace(/[‘’]/g, "'")
    .replaceAll("。", ".")
    .replace(/ {2,}/g, " ");
}

function withoutReasoning(text: string): string {
  const answer = text.replace(REASONING_BLOCK, "\n").split(REASONING_END).at(-1) ?? "";
  return answer.replace(REASONING_CHANNEL, "");
}

function withoutInlineMarkup(line: string): string {
  return line
    .replace(/!?\[([^[\]]{0,200})\]\((?![FHP]\d)([^()\s]{0,500}[./:][^()\s]{0,500})\)/g, "$1 ($2)")
    .replace(/[*`]+|~~|\|\||\\(?=[^\w\s])|(?<![\p{L}\d_])_+|(?<!_)_+(?![\p{L}\d_])/gu, "")
    .replace(TAG, " ")
    .replace(MENTION, "")
    .replace(/ {2,}/g, " ")
    .trim();
}

/** A model's output as lines of plain text, without its reasoning, markup or mentions. */
export function plainText(text: string): string {
  return withoutReasoning(normalise(text))
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => !HEADING_OR_TABLE.test(line))
    .map((line) => withoutInlineMarkup(line.replace(LIST_MARKER, "")))
    .filter(Boolean)
    .join("\n");
}

/** A vendor's words on one bounded line, with nothing that could pass for an alias or end a quotation. */
export function quotable(text: string, maxLength: number): string {
  const line = normalise(text.slice(0, 4 * maxLength))
    .replace(/[[\]<>]/g, " ")
    .replace(/["“”]/g, "'")
    .replace(/\(([FHP]\d+)\)/gi, "$1")
    .replace(/\s+/g, " ");
  return cutAtWord(line.trim(), maxLength);
}

/** Never parts a number from its scale: "$3.69…" is not "$3.69 trillion". */
export function cutAtWord(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const words = text.slice(0, Math.max(0, maxLength)).split(" ").slice(0, -1);
  while (/\d$/.test(words.at(-1) ?? "")) words.pop();
  return words.length > 0 ? `${words.join(" ").replace(/[,;:]$/, "")}…` : "";
}
