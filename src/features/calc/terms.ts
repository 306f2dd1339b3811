import { daysBetween, type IsoDate } from "../../domain/dates.js";
import { formatDate } from "../../domain/format.js";
import { NUMBER, numberOf } from "../../understand/extract/numbers.js";
import { phrase, type Sentence } from "../../understand/text/sentence.js";
import type { Words } from "../../understand/words.js";
import { type CalcPlan, type Compounding, TIMES_A_YEAR } from "./plan.js";

declare module "../../understand/text/slots.js" {
  interface Slots {
    COMPOUNDED: { compounding: Compounding };
    AGE: { years: number };
  }
}

const ADVERBS: [Compounding, string][] = [
  ["continuous", "continuous(?:ly)?"],
  ["day", "daily|(?:every|each|per) day"],
  ["week", "weekly|(?:every|each|per) week"],
  ["month", "monthly|(?:every|each|per|once a) month"],
  ["quarter", "quarterly|(?:every|each|per) quarter"],
  ["half-year", "(?:semi|half|bi) (?:- )?(?:annual(?:ly)?|yearly)|semiannual(?:ly)?|twice a year|every 6 months"],
  ["year", "yearly|annual(?:ly)?|(?:every|each|per|once a) year"],
];
const COMPOUNDINGS = ADVERBS.map(([compounding, adverb]) => ({
  compounding,
  pattern: phrase(
    `(?:compound(?:ed|ing|s)?|to compound)(?: it)? (?:${adverb})|(?<!% )(?:${adverb}) compound(?:ed|ing)|(?<=% )(?:${adverb}) compound(?:ed|ing)(?= ?$| for| over| [,?.])`,
  ),
}));
const EFFECTIVE = phrase("(?<=% )(?:apy|aer)");
/** Spelt out, so that they are taken for neither a ticker nor a month. */
const ABBREVIATIONS: [RegExp, string][] = [
  [phrase("pv|(?:present|todays) (?:- )?(?:value|worth)"), "PRESENT-VALUE"],
  [phrase("discount(?:ed|ing)?"), "DISCOUNT"],
  [phrase("fv|future value"), "FUTURE-VALUE"],
  [phrase("(?<=% )april"), "yearly"],
  [phrase(String.raw`(?<=% )(?:p \. a(?: \.)?|pa)`), "yearly"],
];
/** The 2000 of "2000 at 5%" is a sum. */
const SUM_LIKE_A_YEAR = phrase(
  String.raw`(?<!(?:in|by|until|since|year|[a-z]{3,9}(?:ary|ber|rch|ril|ust)|may|june|july) |[-/] )([12])(\d{3})(?! [-/])`,
);
const YEAR_RANGE = phrase(String.raw`(?:from|between) (?:19|20)\d\d (?:to|and|-) (?:19|20)\d\d`);
const BARE_NUMBER = phrase(`(${NUMBER})(?! x| times)`);
const LARGEST_COUNT = 99;
const LEADS_TO_A_SUM = /(?:^|\b(?:reach|to|from|of|with|into|becomes?|is|it|turn|invest|save|put))$/;
const FOLLOWS_A_SUM = /^(?:at|to|plus|into|EVERY)\b/;
const AGE = phrase(String.raw`
  (?:i am|(?:from |at |until |by |to )?age(?: of)?|aged|(?:starting|start|retire|retiring) at|(?:when|until) i (?:am|turn)|at|until|by|(?<=age \d\d )to) (\d\d)
  (?: years? old| yo|(?= ?$| [,.?]| (?:and|to|until|with|how|what|if|i|saving|investing|at|assuming)))`);
const MORE_TIME = phrase(String.raw`(\d{1,3}) (?:more|extra) years?`);

export function claimCalcWords(sentence: Sentence): void {
  for (const { compounding, pattern } of COMPOUNDINGS)
    sentence.claim(pattern, () => ({ label: "COMPOUNDED", compounding }));
  for (const [pattern, word] of ABBREVIATIONS) sentence.claim(pattern, () => word);
  sentence.claim(EFFECTIVE, () => ({ label: "COMPOUNDED", compounding: "year" }));
  sentence.claim(MORE_TIME, ([count]) => ({ label: "SPAN", months: 12 * Number(count), days: 0 }));
  // One age says nothing of how long, and is left to be an aside.
  if (sentence.shape.match(new RegExp(AGE, "g"))?.length === 2)
    sentence.claim(AGE, ([years]) => ({ label: "AGE", years: Number(years) }));
  if (!sentence.has(YEAR_RANGE)) sentence.claim(SUM_LIKE_A_YEAR, (digits) => digits.join(","));
}

/** A number that is not a rate or a time is a sum. A small one may be an age or a count of years, so it needs a sum's place. */
export function claimBareSums(words: Words): void {
  words.claim(BARE_NUMBER, ([numeral = ""], { before, after }) => {
    const value = numberOf(numeral);
    const isSum = value > LARGEST_COUNT || LEADS_TO_A_SUM.test(before) || FOLLOWS_A_SUM.test(after);
    return isSum ? { label: "SUM", value } : undefined;
  });
}

const RATE = phrase(`
  (?:(?<!SUM )EVERY (?:(?:interest|growth) )?(?:returns?|rate|interest|growth|yield)(?: rate)? (?:of |is )?)?(?:(?<![^ ]-|PERCENT )(-|minus|negative|losing|loses|lose) )?PERCENT
  (?: (?:returns?|interest|growth))?(?: EVERY(?! SUM))?`);

/** Takes the one rate. A rate for a shorter period becomes the yearly one that is compounded that often. */
export function takeRate(words: Words): Pick<CalcPlan, "rate" | "compounding"> {
  const stated = words.useFirst("COMPOUNDED")?.compounding;
  const match = words.find("PERCENT").length === 1 ? words.take(RATE) : undefined;
  const [percent] = match?.slots("PERCENT") ?? [];
  if (!match || !percent) return { compounding: stated };
  const [rhythm] = match.slots("EVERY");
  const period = rhythm ? (rhythm.period ?? (/da[iy]/i.test(rhythm.token.raw) ? "day" : undefined)) : "year";
  if (!period) return { rate: Number.NaN };
  const rate = Number((((match.groups[0] ? -1 : 1) * percent.value * TIMES_A_YEAR[period]) / 100).toPrecision(12));
  return { rate, compounding: stated ?? (period === "year" ? undefined : period) };
}

/** Takes a length of time, two ages, a date to look ahead to, or the two dates of a change. */
export function takeYears(words: Words, today: IsoDate): { years?: number; note?: string } {
  const span = words.useFirst("SPAN");
  if (span) return { years: span.months / 12 + span.days / 365 };
  const [younger, older] = words
    .find("AGE")
    .map((age) => words.use(age).years)
    .sort((a, b) => a - b);
  if (younger && older) return { years: older - younger };
  const [first, second] = words.find("PAST", "CURRENT", "FUTURE");
  if (!first) return {};
  if (second) return { years: yearsBetween(words.use(first).first, words.use(second).first) };
  if (first.label === "CURRENT") return {};
  const [from, to] = first.label === "PAST" ? [first.first, today] : [today, first.first];
  const note = `Counted from ${formatDate(from)} to ${formatDate(to)}, to the nearest month.`;
  return { years: yearsBetween(from, to), note: words.use(first).first === first.last ? undefined : note };
}

function yearsBetween(from: IsoDate, to: IsoDate): number {
  const days = daysBetween(from, to);
  return days < 28 ? days / 365 : Math.round((12 * days) / 365.25) / 12;
}
