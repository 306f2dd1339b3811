import { addDays, addMonths, type IsoDate, isIsoDate } from "../../domain/dates.js";
import { formatDate } from "../../domain/format.js";
import { type Place, phrase, type Sentence } from "../text/sentence.js";
import type { Slot, Stretch } from "../text/slots.js";
import { fullYear } from "../text/tokens.js";
import { CURRENCY, SCALE } from "./money.js";
import { MONTHS } from "./numbers.js";

const MONTH = MONTHS.join("|");
const NOT_A_QUANTITY = `(?! (?:${SCALE}|shares?|%|years?|months?|weeks?)(?![^ ])| (?:${CURRENCY})(?![^ ]| \\d))`;
const YEAR = String.raw`(?:1[89]|20)\d\d`;
const DAY = String.raw`[0-3]?\d`;
const OF_YEAR = `(?: (?:[,.-] |of )?(${YEAR}|(?:last|this|next) year)${NOT_A_QUANTITY})`;

/** The first and last month of each named part of a year. */
const PARTS: Record<string, [number, number]> = {
  "q 1": [1, 3],
  "q 2": [4, 6],
  "q 3": [7, 9],
  "q 4": [10, 12],
  early: [1, 3],
  mid: [7, 7],
  middle: [7, 7],
  late: [10, 12],
  spring: [3, 5],
  summer: [6, 8],
  fall: [9, 11],
  autumn: [9, 11],
  winter: [12, 12],
};

/** The month and day of each named day. A longer name comes before any that it starts with. */
const DAYS: Record<string, [number, number]> = {
  "new years day": [1, 1],
  "christmas eve": [12, 24],
  "christmas day": [12, 25],
  christmas: [12, 25],
  "new years eve": [12, 31],
  end: [12, 31],
};

const YEAR_FIRST = phrase(
  String.raw`(${YEAR}) - (\d\d?) - (\d\d?)|(${YEAR}) / (\d\d?) / (\d\d?)|(${YEAR})\.(\d\d?)\.(\d\d?)`,
);
const YEAR_LAST = phrase(String.raw`(\d\d?)( / | - |\.)(\d\d?)\2(${YEAR}|\d\d)(?! /)`);
const NUMERIC_MONTH = phrase(`(0?[1-9]|1[0-2]) / (${YEAR})|(${YEAR}) [-/] (0[1-9]|1[0-2])`);
const DAY_MONTH = phrase(`(?:the )?(${DAY}) (?:of |- )?(${MONTH})${OF_YEAR}?`);
const MONTH_DAY = phrase(`(${MONTH}) (?:the |\\. )?(${DAY})${NOT_A_QUANTITY}${OF_YEAR}?`);
const WHOLE_MONTH = phrase(`(?:(last|next|end of) )?(${MONTH})${OF_YEAR}?`);
const PART_OF_YEAR = phrase(`(?:(last) )?(${[...Object.keys(PARTS), ...Object.keys(DAYS)].join("|")})${OF_YEAR}?`);
const WHOLE_YEAR = phrase(`(?<![$€£¥₹] )(${YEAR})${NOT_A_QUANTITY}|(?<=(?:in|since) )(0\\d)`);
const SHORT_RANGE_END = phrase(String.raw`(?<=PAST - )(\d\d)${NOT_A_QUANTITY}`);

const LEADS_TO_TIME =
  /\b(?:in|since|from|until|through|by|during|before|after|around|circa|between|year|starting|start|(?:start|beginning) of)(?: the)?$/;
const NAMES_OTHER_CURRENCY = /[€£₹¥]|\b(?:eur|euros?|gbp|pounds|quid|inr|rupees|rs)\b/;

/** Claims dates that are written with a year, a month or a day. */
export function claimCalendarDates(sentence: Sentence, today: IsoDate): void {
  const dayFirst = NAMES_OTHER_CURRENCY.test(sentence.shape);
  const hasMarkedSum = /[$€£¥₹]|\d (?:k|grand|shares|dollars|bucks)\b/.test(sentence.shape);
  const yearOf = (words: string): number =>
    /^\d/.test(words)
      ? Number(words)
      : Number(today.slice(0, 4)) + ["last", "this", "next"].indexOf(words.slice(0, 4)) - 1;
  /** With no year, a date is the latest that has come, unless the words look ahead. */
  const inYear = (year: string | undefined, place: Place, stretchIn: (year: number) => Stretch): Slot => {
    if (year) return dated(stretchIn(yearOf(year)), today);
    const thisYear = yearOf("this");
    const hasCome = stretchIn(thisYear).first <= today;
    const looksAhead = /\b(?:by|next)$/.test(place.before) || /\bwill\b/.test(place.before);
    return dated({ ...stretchIn(thisYear + Number(looksAhead) - Number(!hasCome)), yearless: true }, today);
  };

  sentence.claim(YEAR_FIRST, (parts) => {
    const [year = 0, month = 0, day = 0] = parts.filter(Boolean).map(Number);
    return dated(oneDay(year, month, day), today);
  });
  sentence.claim(YEAR_LAST, ([a, mark, b, year = ""]) => {
    // "60/30/10" and "20/20/60" are mixes.
    const isMix =
      Math.max(Number(a), Number(b)) > 31 ||
      Math.min(Number(a), Number(b)) > 12 ||
      Number(a) + Number(b) + Number(year) === 100;
    if (year.length === 2 && isMix) return undefined;
    return dated(eitherOrder(Number(a), Number(b), Number(fullYear(year)), dayFirst || mark === "."), today);
  });
  sentence.claim(NUMERIC_MONTH, ([month, year, isoYear, isoMonth]) =>
    dated(months(Number(year ?? isoYear), Number(month ?? isoMonth)), today),
  );
  sentence.claim(DAY_MONTH, ([day, month = "", year], place) =>
    /[$€£/]$/.test(place.before) || (month === "may" && !year && !/\b(?:on|since|from)$/.test(place.before))
      ? undefined
      : inYear(year, place, (y) => oneDay(y, MONTHS.indexOf(month) + 1, Number(day))),
  );
  sentence.claim(MONTH_DAY, ([month = "", day, year], place) =>
    inYear(year, place, (y) => oneDay(y, MONTHS.indexOf(month) + 1, Number(day))),
  );
  sentence.claim(WHOLE_MONTH, ([which, month = "", year], place) => {
    if (!year && !which && !LEADS_TO_TIME.test(place.before) && !/\b(?:sold|to|about|of)$/.test(place.before))
      return undefined;
    return inYear(year, which === "next" ? { ...place, before: which } : place, (y) => {
      const whole = months(y, MONTHS.indexOf(month) + 1);
      return which === "end of" ? { first: whole.last, last: whole.last } : whole;
    });
  });
  sentence.claim(PART_OF_YEAR, ([last, part = "", year], place) =>
    year || (part !== "end" && (last || /\b(?:since|by|on)$/.test(place.before)))
      ? inYear(year, place, (y) => partOfYear(part, y))
      : undefined,
  );
  sentence.claim(WHOLE_YEAR, ([long, short = ""], { before, after }) => {
    const year = Number(long ?? fullYear(short));
    const isPlacedInTime =
      LEADS_TO_TIME.test(before) ||
      /(?:PAST|\d{4}) (?:to|-|and)$|\bsold$/.test(before) ||
      /^(?:to|-) \d{4}/.test(after);
    const couldBeSum = year % 50 === 0 || year < 1950 || year > 2060;
    const isSum = /^(?:EVERY|a (?:month|week|year)|(?:in|into|of) ASSET)/.test(after) || couldBeSum;
    return isSum && !isPlacedInTime && !hasMarkedSum ? undefined : dated(months(year, 1, 12), today);
  });
  sentence.claim(SHORT_RANGE_END, ([year = ""]) => dated(months(Number(fullYear(year)), 1, 12), today));
}

/** Labels a stretch by where it lies. */
export function dated(stretch: Stretch, today: IsoDate): Slot {
  if (!isIsoDate(stretch.first))
    return { label: "FAULT", question: "That date is not in the calendar. Which day did you mean?" };
  if (stretch.first > today) return { label: "FUTURE", ...stretch };
  return { label: stretch.last >= today ? "CURRENT" : "PAST", ...stretch };
}

export function months(year: number, first: number, last = first): Stretch {
  return { first: oneDay(year, first, 1).first, last: addDays(addMonths(oneDay(year, last, 1).first, 1), -1) };
}

function oneDay(year: number, month: number, day: number): Stretch {
  const date = `${year}-${String(month).padStart(2, "0")}-${String(day).padStart(2, "0")}`;
  return { first: date, last: date };
}

function partOfYear(part: string, year: number): Stretch {
  const range = PARTS[part];
  const stretch = range ? months(year, ...range) : oneDay(year, ...(DAYS[part] ?? [12, 31]));
  if (!range || part.startsWith("q ")) return stretch;
  return { ...stretch, note: `Read "${part} ${year}" as ${formatDate(stretch.first)} to ${formatDate(stretch.last)}.` };
}

function eitherOrder(a: number, b: number, year: number, preferDayFirst: boolean): Stretch {
  if (a > 12 || b > 12 || a === b) return oneDay(year, Math.min(a, b), Math.max(a, b));
  const day = preferDayFirst ? oneDay(year, b, a) : oneDay(year, a, b);
  return isIsoDate(day.first) ? { ...day, note: `Read ${a}/${b}/${year} as ${formatDate(day.first)}.` } : day;
}
