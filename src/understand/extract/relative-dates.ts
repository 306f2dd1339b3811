import { addDays, addMonths, type IsoDate } from "../../domain/dates.js";
import { formatDate } from "../../domain/format.js";
import { phrase, type Sentence } from "../text/sentence.js";
import type { Duration, Slot } from "../text/slots.js";
import { dated, months } from "./calendar.js";
import { numberOf } from "./numbers.js";

const DAYS_IN_MONTH = 30;
const UNIT_LENGTHS: Record<string, Duration> = {
  decade: { months: 120, days: 0 },
  year: { months: 12, days: 0 },
  quarter: { months: 3, days: 0 },
  month: { months: 1, days: 0 },
  week: { months: 0, days: 7 },
  day: { months: 0, days: 1 },
};
const UNIT_LETTERS: Record<string, string> = { y: "year", m: "month", w: "week", d: "day" };
const LONGEST_MONTHS = 200 * 12;

const UNIT = `(?:${Object.keys(UNIT_LENGTHS).join("|")})s?`;
const LENGTH = phrase(String.raw`
  (?:(last|past|previous|next|coming) )?(?:(\d{1,4}(?:[.,]\d{1,2})?|an?) (?:- |\+ )?)?(${UNIT}|(?<=\d )(?:[ywd]|m(?= ago)))
  (?: (and a half)|(?: and)? (\d\d?) months?)?(?: (ago|back(?! in)|from now|from today|out|ahead|time))?`);
const THIS_PERIOD = phrase(
  "ytd|year (?:- )?to (?:- )?date|(?:the )?(?:start|beginning) of (?:the|this) (?:year|(month))|this (?:year|(month))",
);
const YEAR_END = phrase("eoy|(?:the )?(?:end|rest) of (?:the |this )?year|year (?:- )?end");
const THIS_WEEK = phrase("this week");
/** "12m" is months in "LLY 12m outlook", and millions in "12m in LLY". */
const SHORT_MONTHS = phrase(String.raw`
  (?<=ASSET )(\d\d?) m(?! (?:ago|in|into|since|from|dollars|euros|pounds|shares|PAST)(?![^ ]))
  |(?<![$€£¥₹] )(\d\d?) m(?= (?:outlook|forecast|horizon|view))`);
const YESTERDAY = phrase("yesterday");
export const WEEKDAYS = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];
const WEEKDAY = phrase(`(?:(last)|(?<=on )) ?(${WEEKDAYS.join("|")})(?! (?:, )?(?:PAST|CURRENT|FUTURE))`);
const IPO = phrase(`
  ipo(?:d|ed)?|(?:went|go|going|gone) public|(?:first )?(?:listed|floated)|inception|day (?:one|1)
  |(?:it|they) (?:first )?(?:launched|came out|debuted|started trading)|first (?:trading day|day of trading)
  |(?<=(?:at|since|from) (?:its |the )?)(?:launch|listing|debut)`);

const COVID = "(?:covid(?: (?:- )?19)?|corona(?:virus)?|pandemic|lockdowns?)";
const CRISIS =
  "(?:(?:2008 |global |great )?financial crisis|gfc|great recession|200[89] (?:crash|crisis)|2009(?= (?:bottom|low)))";
const DOT_COM = "(?:dot (?:- )?com|dotcom)(?: bubble)?";
const atLow = (event: string): string =>
  `${event} (?:crash )?(?:hit (?:its |the |a |rock )?)?(?:bottom|lows?|dip)|(?:bottom|lows?|depths?) of (?:the )?(?:${event})(?: crash)?`;
const beforeIt = (event: string): string =>
  `(?:before|pre(?: -)?|(?:peak|top|height) of) (?:the )?${event}(?: crash)?|${event} (?:peak|top|high)`;

/** Closing highs and lows of the US market, which is what people mean by these events. The first match wins. */
const EVENTS = [
  {
    date: "2020-02-19",
    name: "the S&P 500's peak before covid",
    words: `${beforeIt(COVID)}|${COVID} (?:started|began|hit(?! (?:its|the|a|rock|bottom)))|start of (?:the )?${COVID}`,
  },
  {
    date: "2020-03-23",
    name: "the S&P 500's covid low",
    words: `${atLow(COVID)}|march 2020 (?:bottom|low)|${COVID}(?: crash)?`,
  },
  { date: "2007-10-09", name: "the S&P 500's peak before the financial crisis", words: beforeIt(CRISIS) },
  { date: "2009-03-09", name: "the S&P 500's low in the financial crisis", words: atLow(CRISIS) },
  { date: "2008-09-15", name: "the day that Lehman Brothers failed", words: "(?:global )?financial crisis|gfc|lehman" },
  { date: "2002-10-09", name: "the low after the dot-com bubble", words: atLow(DOT_COM) },
  { date: "2000-03-10", name: "the Nasdaq's dot-com peak", words: `${beforeIt(DOT_COM)}|${DOT_COM}` },
  {
    date: "2022-11-30",
    name: "the day that ChatGPT came out",
    words: "(?<=(?:since|when|before) )chatgpt(?: came out| launched)?",
  },
  { date: "2016-06-24", name: "the day after the Brexit vote", words: "(?<=(?:since|after) )brexit" },
].map(({ words, ...event }) => ({ ...event, pattern: phrase(words) }));

/** The falls that "during" can name, from the US market's closing peak to its low. */
export const CRASHES = [
  { words: `${COVID} (?:crash|sell (?:- )?off|selloff)`, start: "2020-02-19", end: "2020-03-23" },
  { words: CRISIS, start: "2007-10-09", end: "2009-03-09" },
  { words: `${DOT_COM} (?:crash|bust)`, start: "2000-03-10", end: "2002-10-09" },
];

/** Claims the dates that are named by an event. It runs before any year is claimed, since some events hold one. */
export function claimEvents(sentence: Sentence): void {
  for (const { date, name, pattern } of EVENTS) {
    const note = `Took ${formatDate(date)}, ${name}.`;
    sentence.claim(pattern, (_, { before }) =>
      /\b(?:another|new|next|a)$/.test(before)
        ? undefined
        : { label: "PAST", first: date, last: date, note, event: true },
    );
  }
  sentence.claim(IPO, (_, { before }) =>
    /\b(?:an|is|are|does|do|explain|define)$|^$/.test(before) && !sentence.shape.includes("ASSET")
      ? undefined
      : { label: "IPO" },
  );
}

/** Claims the dates that are counted from today, and bare lengths of time. */
export function claimRelativeDates(sentence: Sentence, today: IsoDate): void {
  const [year, month] = [Number(today.slice(0, 4)), Number(today.slice(5, 7))];
  sentence.claim(YEAR_END, () => ({ label: "FUTURE", ...months(year, 12) }));
  sentence.claim(THIS_PERIOD, ([startOfMonth, thisMonth]) => ({
    label: "CURRENT",
    ...(startOfMonth || thisMonth ? months(year, month) : months(year, 1, 12)),
  }));
  const monday = addDays(today, -((new Date(today).getUTCDay() + 6) % 7));
  sentence.claim(THIS_WEEK, () => ({ label: "CURRENT", first: monday, last: addDays(monday, 6) }));
  sentence.claim(SHORT_MONTHS, ([afterAsset, beforeNoun]) => ({
    label: "SPAN",
    months: Number(afterAsset ?? beforeNoun),
    days: 0,
  }));
  sentence.claim(YESTERDAY, () => onDay(addDays(today, -1), today));
  sentence.claim(WEEKDAY, ([last, name = ""]) => {
    if (!last && /\b(?:will|going to)\b/.test(sentence.shape)) return undefined;
    const daysAgo = (new Date(today).getUTCDay() - WEEKDAYS.indexOf(name) + 7) % 7;
    return onDay(addDays(today, -(daysAgo || (last ? 7 : 0))), today);
  });
  sentence.claim(LENGTH, ([lead, count, unitWord = "", half, extraMonths, trail], { before, after }) => {
    const unit = UNIT_LETTERS[unitWord] ?? unitWord.replace(/s$/, "");
    const isRate =
      !/^\d/.test(count ?? "") &&
      !lead &&
      !trail &&
      !/^(?:earlier|later|sooner)/.test(after) &&
      !(count && /\b(?:for|in|over|after|within|held|hold)$/.test(before));
    if (isRate || (!count && !lead) || /(?:[$€£]|\bevery)$/.test(before)) return undefined;
    if (
      !count &&
      (lead === "next" || (lead === "last" && !/\bthe$/.test(before))) &&
      (unit === "year" || unit === "month")
    ) {
      const day = addMonths(today, (lead === "next" ? 1 : -1) * (unit === "year" ? 12 : 1));
      const [y, m] = [Number(day.slice(0, 4)), Number(day.slice(5, 7))];
      const stretch = unit === "year" ? months(y, 1, 12) : months(y, m);
      if (!/\bthis time$/.test(before)) return dated(stretch, today);
    }
    const times = (count && /^\d/.test(count) ? numberOf(count) : 1) + (half ? 0.5 : 0);
    const length = durationOf(times, unit, Number(extraMonths ?? 0));
    if (length.months > LONGEST_MONTHS)
      return { label: "FAULT", question: "No prices reach that far. Which year did you mean?" };
    const back = shift(today, length, -1);
    if (trail === "ago" || trail === "back") return onDay(back, today);
    if (/last|past|previous/.test(lead ?? "")) return dated({ first: back, last: back, rolling: length }, today);
    return lead || trail ? onDay(shift(today, length, 1), today) : { label: "SPAN", ...length };
  });
}

function onDay(date: IsoDate, today: IsoDate): Slot {
  return dated({ first: date, last: date }, today);
}

function durationOf(count: number, unit: string, extraMonths: number): Duration {
  const { months = 0, days = 0 } = UNIT_LENGTHS[unit] ?? {};
  const total = count * months + extraMonths;
  return { months: Math.floor(total), days: Math.round(count * days + (total % 1) * DAYS_IN_MONTH) };
}

export function shift(date: IsoDate, { months, days }: Duration, direction: 1 | -1): IsoDate {
  return addDays(addMonths(date, direction * months), direction * days);
}
