import { phrase, type Sentence } from "../text/sentence.js";

export const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);
export const NUMBER = String.raw`[\d.,]{0,24}\d`;

const UNITS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
seventeen eighteen nineteen`.split(/\s/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const MULTIPLIERS: Record<string, number> = { hundred: 100, thousand: 1000 };

const NUMBER_WORD = [...UNITS, ...TENS, "hundred", "thousand"].join("|");
const SPELLED = phrase(
  `(?:a (?=hundred|thousand))?((?:${NUMBER_WORD})(?: (?:- |(?<=(?:hundred|thousand) )and )?(?:${NUMBER_WORD})){0,7})`,
);
/** What can be counted. Anywhere else, "one" is a pronoun and "a" an article. */
const COUNTED =
  /^(?:(?:year|month|week|day|decade|share|coin|dollar|buck|euro|pound|lakh|crore|mill?|[mb]illion)s?|grand|k|ASSET|and a half|hundred|thousand|single share)\b/;

const VAGUE_COUNT = phrase(
  "(?:a )?(couple|few|dozen)(?: of)?|(half) (?:of )?an?|(?:a )?(quarter) (?:of )?(?:a )?(?=mil)\\w+",
);
const VAGUE_COUNTS: Record<string, string> = { couple: "2", few: "3", dozen: "12", half: "0.5", quarter: "250000" };
const FIFTY_FIFTY = phrase("fifty (?:[-/] )?fifty|50 50");
const THREE_QUARTERS = phrase("(?:three|3) (?:- )?quarters of an?");
const ORDINALS =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s/);
const ORDINAL = phrase(`(?:(twenty|thirty) (?:- )?)?(${ORDINALS.join("|")})(?= (?:of )?(?:${MONTHS.join("|")}))`);
const AND_A_HALF = phrase(String.raw`(\d{1,3}) and (?:a half|0\.5)`);
const SPACED_THOUSANDS = phrase(String.raw`(\d{1,3}(?: \d{3}){1,3}(?:,\d\d)?)`);

/** Rewrites numbers in words, and those grouped by spaces, as plain numerals. */
export function normaliseNumbers(sentence: Sentence): void {
  sentence.claim(FIFTY_FIFTY, () => ({ label: "MIX", parts: [50, 50] }));
  sentence.claim(THREE_QUARTERS, () => "0.75");
  sentence.claim(ORDINAL, ([twenty, word = ""]) =>
    String((twenty ? spelledValue(twenty) : 0) + ORDINALS.indexOf(word) + 1),
  );
  sentence.claim(VAGUE_COUNT, ([count, half, quarter], { after }) =>
    quarter || COUNTED.test(after) ? VAGUE_COUNTS[count ?? half ?? quarter ?? ""] : undefined,
  );
  sentence.claim(SPELLED, ([words = ""], { before, after }) => {
    if (words === "one" && (!COUNTED.test(after) || /\b(?:which|that|this|the|day)$/.test(before))) return undefined;
    return /\d$/.test(before) && Object.hasOwn(MULTIPLIERS, words) ? undefined : String(spelledValue(words));
  });
  sentence.claim(AND_A_HALF, ([whole]) => `${whole}.5`);
  sentence.claim(SPACED_THOUSANDS, ([digits = ""], { before }) =>
    / 0/.test(digits) || ![...MONTHS, "/", "-"].some((word) => before.endsWith(word))
      ? digits.replaceAll(" ", "")
      : undefined,
  );
}

function spelledValue(words: string): number {
  let [total, group] = [0, 0];
  for (const word of words.split(" ")) {
    if (word === "thousand") [total, group] = [total + (group || 1) * 1000, 0];
    else if (word === "hundred") group = (group || 1) * 100;
    else if (TENS.includes(word)) group += 20 + 10 * TENS.indexOf(word);
    else group += Math.max(0, UNITS.indexOf(word));
  }
  return total + group;
}

/**
 * Reads `1,234.56`, `1.234,56`, `1,00,000` and `5.000`. A lone point before three digits groups thousands, except in a
 * number that is likely to be `fractional`.
 */
export function numberOf(numeral: string, fractional = false): number {
  const groups = numeral.split(/[.,]/);
  const marks = numeral.replace(/\d/g, "");
  const last = groups.at(-1) ?? "";
  const couldGroup = last.length === 3 && /^[1-9]\d{0,2}$/.test(groups[0] ?? "") && !(fractional && marks === ".");
  const hasDecimals = marks !== "" && (new Set(marks).size > 1 || !couldGroup);
  return Number(hasDecimals ? `${groups.slice(0, -1).join("")}.${last}` : groups.join(""));
}
