const ABBREVIATION = /(?:\b(?:vs|e\.g|i\.e|approx|est|incl|Mr|Mrs|Ms|Dr|St|U\.S|U\.K)|^[A-Z]|\bJ\.P)\.$/;
/** These end a sentence only when a capital letter follows. */
const MAY_END = /\b(?:Inc|Corp|Co|Ltd|plc|No|etc|p\.a|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\.$/;
const FULL_STOP = /[.!?…]["”')]{0,2}$/;

function endsSentence(word: string, next: string): boolean {
  if (!FULL_STOP.test(word) || ABBREVIATION.test(word)) return false;
  return !MAY_END.test(word) || /^[A-Z]/.test(next);
}

/** A line break ends a sentence too, unless the next line carries on in lower case. */
export function splitSentences(text: string): string[] {
  return text.split(/\n(?![a-z]+\b)/).flatMap((line) => {
    const words = line.split(/\s+/);
    const sentences: string[] = [];
    let start = 0;
    words.forEach((word, index) => {
      const next = words[index + 1];
      if (next !== undefined && !endsSentence(word, next)) return;
      sentences.push(words.slice(start, index + 1).join(" "));
      start = index + 1;
    });
    return sentences.filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
  });
}

/** Joins two sentences on one line; the first may have been a list item with no full stop. */
export function joinSentences(first: string, second: string): string {
  if (!first) return second;
  return `${first}${FULL_STOP.test(first) || /[:;,]$/.test(first) ? "" : "."} ${second}`;
}
