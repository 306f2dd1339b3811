import type { AskedPeriod, TimeUnit } from "../domain/asked-period.js";
import { addDays, addMonths, type IsoDate } from "../domain/dates.js";
import { formatMonth } from "../domain/format.js";
import { MONTHS } from "./extract/numbers.js";
import { CRASHES, claimEvents, WEEKDAYS } from "./extract/relative-dates.js";
import { type Found, phrase, type Sentence } from "./text/sentence.js";
import type { Duration, Slot, Stretch } from "./text/slots.js";
import { fullYear } from "./text/tokens.js";
import { isLongEvent } from "./time.js";
import type { Words } from "./words.js";

declare module "./text/slots.js" {
  interface Slots {
    /** `isFiscal`: it was named as a company's own year or quarter. */
    PERIOD: { period: AskedPeriod; isFiscal?: boolean };
    /** "By quarter". With `ends`, the date after it is where one such step ends: "the quarter ended". */
    STEP: { unit: TimeUnit; ends?: true };
  }
}

const FISCAL = "(?:fye?|(?:fiscal|financial|full)(?: -)? year|fiscal)";
const YEAR = String.raw`(?:19|20)\d\d`;
const ORDINALS = ["first", "second", "third", "fourth"];
const UNIT = "(day|week|month|quarter|year)";
const NEWEST = "(?:last|latest|most recent|previous|prior|newest)(?: (?:reported|full|complete|completed))?";
const ADVERBS: Record<string, TimeUnit> = {
  daily: "day",
  weekly: "week",
  monthly: "month",
  quarterly: "quarter",
  yearly: "year",
  annual: "year",
  annually: "year",
};

const QUARTER = phrase(String.raw`
  (${FISCAL} |f )?(?:q ([1-4])|([1-4]) q|(?<!(?:last|past) )(${ORDINALS.join("|")}|[1-4])(?: -)?(?: fiscal)? quarter)
  (?:(?: of| in| for| ,| -| /)?(?: the)?( ${FISCAL})? (${YEAR}|\d\d(?! %)))?`);
const YEAR_THEN_QUARTER = phrase(
  String.raw`(?:(${FISCAL}) (${YEAR}|\d\d)|(${YEAR}))(?: -| ,)? q ([1-4])(?! ${YEAR}| fy)`,
);
const LAST_QUARTER_OF = phrase(`(?:last|final) quarter of( ${FISCAL})? (${YEAR})`);
const HALF = phrase(String.raw`(h [12]|[12] h|(?:first|second) half)(?: of)? (${YEAR}|\d\d(?! %))`);
const DURING_A_CRASH = CRASHES.map(({ words, ...days }) => ({
  days,
  pattern: phrase(`(?:during|in|through) (?:the )?${words}(?! bottom| lows?)`),
}));
const FISCAL_YEAR = phrase(String.raw`
  (?:end of (?:the )?|year (?:- )?end )?(?:${FISCAL}s?(?: -| of| end)? (${YEAR}|\d\d)(?! [-/] \d\d [-/])(?:(?: -| to) (${YEAR}|\d\d))?|(${YEAR}) (?:fiscal|financial) year)`);
const ENDED = phrase(`(?:(quarter|3 months)|${FISCAL}|year|12 months) (?:(?:that |which )?ended|ending)`);
const TRAILING_YEAR = phrase("ttm|ltm|trailing (?:12 (?:- )?months?|year|4 quarters)");
const LAST_FEW = phrase(
  String.raw`(?:last|past|previous|latest|(?:most )?recent|trailing) (\d{1,3}) (?:fiscal |full |financial )?${UNIT}s?`,
);
const SOME_MONTHS = phrase("(?<![$€£] )([1369]|12|18) m(?! ago)");
const ASSET_AFTER_PERIOD = phrase("(?<=PERIOD (?:, |and )?)ASSET");
const LAST_YEAR = phrase(`${NEWEST} (?:${FISCAL}|annual report|10 - k)(?! \\d)|(?:latest|most recent) (?:year|annual)`);
const LAST_QUARTER = phrase(`${NEWEST} (?:(?:fiscal )?quarter|10 - q)|(?:latest|most recent) quarterly|mrq`);
const LAST_WEEK = phrase("(?<!the )last week");
const SO_FAR = phrase("(?:this|current) (quarter)|(q|m|w)td|(quarter|month|week) (?:- )?to (?:- )?date");
const WEEKDAY_OF_DATE = phrase(
  String.raw`(?:${WEEKDAYS.join("|")})(?= (?:, )?(?:the )?(?:\d|(?:${MONTHS.join("|")}) \d))`,
);
const LAST_DAY_OF = phrase(`(?:last|final) (?:trading )?day(?= of)|year (?:- )?end(?= ${YEAR})`);
const ALL_TIME = phrase("ever|(?:of )?all (?:- )?time|in (?:its )?history|on record");
const STEP = phrase(`
  (?:broken down |split )?(?:by|per|each|every)(?: fiscal| calendar)? ${UNIT}|${UNIT} (?:- )?by (?:- )?\\2
  |(${Object.keys(ADVERBS).join("|")})(?: basis)?`);

const period = (asked: AskedPeriod, isFiscal = false): Slot => ({ label: "PERIOD", period: asked, isFiscal });
const yearOf = (digits: string): number => Number(fullYear(digits));
const unitOf = (word = ""): TimeUnit =>
  Object.values(ADVERBS).find((unit) => word.startsWith(unit.charAt(0))) ?? "year";

function lastFew(count: number, unit: TimeUnit): AskedPeriod {
  if (unit === "month" && count % 12 === 0) return { kind: "last", count: count / 12, unit: "year" };
  return { kind: "last", count, unit };
}

/** Claims the dates and periods that events name, whose words could be taken for figures: "the covid low". */
export function claimEventPeriods(sentence: Sentence): void {
  for (const { pattern, days } of DURING_A_CRASH) sentence.claim(pattern, () => period({ kind: "between", ...days }));
  claimEvents(sentence);
}

/** Claims the periods that figures are reported for, which the shared extractors would take for plain dates or miss. */
export function claimPeriods(sentence: Sentence): void {
  sentence.claim(ENDED, ([quarter]) => ({ label: "STEP", unit: quarter ? "quarter" : "year", ends: true }));
  sentence.claim(LAST_QUARTER_OF, ([fiscal, year = ""]) =>
    period({ kind: "quarter", quarter: 4, year: yearOf(year) }, Boolean(fiscal)),
  );
  sentence.claim(YEAR_THEN_QUARTER, ([fiscal, fiscalYear, year = "", quarter]) =>
    period({ kind: "quarter", quarter: Number(quarter), year: yearOf(fiscalYear ?? year) }, Boolean(fiscal)),
  );
  sentence.claim(QUARTER, ([fiscalFirst, after, before, ordinal = "", fiscal, year]) => {
    const quarter = Number(after ?? before ?? ordinal) || ORDINALS.indexOf(ordinal) + 1;
    return period({ kind: "quarter", quarter, ...(year && { year: yearOf(year) }) }, Boolean(fiscalFirst ?? fiscal));
  });
  sentence.claim(HALF, ([half = "", year = ""]) => {
    const [start, end] = /1|first/.test(half) ? ["01-01", "06-30"] : ["07-01", "12-31"];
    return period({ kind: "calendar", start: `${yearOf(year)}-${start}`, end: `${yearOf(year)}-${end}` });
  });
  sentence.claim(TRAILING_YEAR, () => period({ kind: "trailingYear" }));
  sentence.claim(LAST_FEW, ([count, unit]) =>
    Number(count) > 0 ? period(lastFew(Number(count), unitOf(unit))) : undefined,
  );
  sentence.claim(SOME_MONTHS, ([count]) => period(lastFew(Number(count), "month")));
  // Beside another length of time, "3m" is not the company 3M.
  sentence.claim(ASSET_AFTER_PERIOD, (_, { at }) =>
    /^3 ?m$/i.test(sentence.typed(at, 1)) ? period(lastFew(3, "month")) : undefined,
  );
  sentence.claim(LAST_YEAR, () => period({ kind: "previous", unit: "year" }, true));
  sentence.claim(FISCAL_YEAR, ([first, last, yearFirst = ""], { at }) => {
    const years = [first ?? yearFirst, last ?? first ?? yearFirst].map(yearOf);
    return period(
      { kind: "years", first: Math.min(...years), last: Math.max(...years) },
      sentence.tokens[at]?.word !== "full",
    );
  });
  sentence.claim(LAST_QUARTER, () => period({ kind: "previous", unit: "quarter" }));
  sentence.claim(LAST_WEEK, () => period({ kind: "previous", unit: "week" }));
  sentence.claim(SO_FAR, (units) => period({ kind: "current", unit: unitOf(units.find(Boolean)) }));
  sentence.claim(WEEKDAY_OF_DATE, () => ({ label: "ASIDE" }));
  sentence.claim(LAST_DAY_OF, () => "end");
  sentence.claim(ALL_TIME, () => period({ kind: "all" }));
  sentence.claim(STEP, ([unit, repeated, adverb = ""]) => ({
    label: "STEP",
    unit: ADVERBS[adverb] ?? unitOf(unit ?? repeated),
  }));
}

type Time = Found<"PERIOD" | "PAST" | "CURRENT" | "SPAN" | "IPO">;

export interface Periods {
  periods: AskedPeriod[];
  /** How a vague date was read. */
  notes: string[];
}

const DAYS_IN_MONTH = 30.4;
const MOST_PERIODS = 12;
const TIME = "(?:PERIOD|PAST|CURRENT|IPO)";
const A_TIME = `(?:the )?(?:(?:start|beginning|end|close) of (?:the )?)?(?:year )?${TIME}`;
const RANGE = phrase(`between ${A_TIME} and ${A_TIME}|(?:(?:from|since) )?${A_TIME} (?:to|through|until|-) ${A_TIME}`);
const SINCE = phrase(
  `(?:since|starting(?: in| from)?) ${A_TIME}(?: (?:to|until|through) (?:today|now|date))?|(?:from |between )?${A_TIME} (?:(?:to|until|through|and|versus) (?:today|now|date|the present|present)|onwards?)`,
);
const FROM = phrase(`(?:from|versus|compared (?:to|with)|than) ${A_TIME}`);
const LIST = phrase(
  `(?:(?:during|over|throughout|within|across|back in|trailing|as (?:of|at)) )?(?:the )?(?:(?:whole|entire|full|all of) )?(?:years? |month of )?(?:(?:start|beginning|end|close) of )?(?:the )?(?:${TIME}|SPAN)(?:(?: (?:,|and|or|versus|than|(?:compare[ds]?|relative) (?:to|with|against)|against))+(?: in| on| for| at)?(?: the)?(?: (?:start|beginning|end) of)? (?:${TIME}|SPAN))*(?: period)?`,
);

/**
 * Takes the period that a figure is asked for, or several that are set side by side. With `isChange`, "from 2020" runs to
 * today. A fiscal period is taken only if `hasFiscalYears`, since prices do not know when a company's year ends.
 */
export function takePeriods(words: Words, { isChange = false, hasFiscalYears = false } = {}): Periods {
  const times = words.find("PERIOD", "PAST", "CURRENT", "SPAN", "IPO").filter(({ token }) => !words.isRead(token));
  const isAhead = (time: Time): boolean =>
    time.label === "SPAN" && /\bin$/.test(time.before) && !/\b(?:has|have|did)\b/.test(words.shape);
  const isUsable = (time: Time): boolean =>
    !isAhead(time) && (hasFiscalYears || time.label !== "PERIOD" || !time.isFiscal);
  if (times.length === 0 || times.length > MOST_PERIODS || !times.every(isUsable)) return { periods: [], notes: [] };
  const notes = times.flatMap((time) => ("note" in time && time.note) || []);
  const taken = (pattern: RegExp): AskedPeriod[] | undefined => {
    // A second, separate period would be marked as read and then lost.
    const isOnce = words.shape.match(new RegExp(pattern, "g"))?.length === 1;
    return isOnce ? words.take(pattern)?.slots("PERIOD", "PAST", "CURRENT", "SPAN", "IPO").map(periodOf) : undefined;
  };

  const [from, to] = taken(RANGE) ?? [];
  if (from && to) return { periods: rangeBetween(from, to), notes };
  const [since] = taken(SINCE) ?? (isChange && times.length === 1 ? taken(FROM) : undefined) ?? [];
  if (since) return { periods: [onwardFrom(since)], notes };
  return { periods: (!times.some(isLongEvent) && taken(LIST)) || [], notes };
}

function periodOf(time: Time): AskedPeriod {
  if (time.label === "PERIOD") return time.period;
  if (time.label === "IPO") return { kind: "all" };
  if (time.label === "SPAN") return lastOf(time);
  if (time.rolling) return lastOf(time.rolling);
  if (/\b(?:start|beginning) of(?: the)?$/.test(time.before)) return { kind: "day", date: time.first };
  if (/\b(?:end|close) of(?: the)?$/.test(time.before)) return { kind: "day", date: time.last };
  return stretchAsPeriod(time);
}

function lastOf({ months, days }: Duration): AskedPeriod {
  if (days === 0) return lastFew(months, "month");
  const count = days + Math.round(months * DAYS_IN_MONTH);
  return count % 7 === 0 ? lastFew(count / 7, "week") : lastFew(count, "day");
}

function stretchAsPeriod({ first, last }: Stretch): AskedPeriod {
  if (first === last) return { kind: "day", date: first };
  if (last === addDays(first, 6)) return { kind: "current", unit: "week" };
  const year = Number(first.slice(0, 4));
  return first.endsWith("-01-01") && last.endsWith("-12-31")
    ? { kind: "years", first: year, last: year }
    : { kind: "calendar", start: first, end: last };
}

/** The first and last day of a period that does not depend on today. */
export function daysOf(asked: AskedPeriod): { start?: IsoDate; end?: IsoDate } {
  if (asked.kind === "day") return { start: asked.date, end: asked.date };
  if (asked.kind === "years") return { start: `${asked.first}-01-01`, end: `${asked.last}-12-31` };
  if (asked.kind === "quarter" && asked.year) {
    const start = addMonths(`${asked.year}-01-01`, 3 * (asked.quarter - 1));
    return { start, end: addDays(addMonths(start, 3), -1) };
  }
  return "start" in asked ? { start: asked.start, end: asked.end } : {};
}

function onwardFrom(asked: AskedPeriod): AskedPeriod {
  if (asked.kind === "previous" && asked.unit === "week") return lastFew(1, "week");
  const { start } = daysOf(asked);
  return start ? { kind: asked.kind === "day" ? "between" : "calendar", start } : asked;
}

function rangeBetween(from: AskedPeriod, to: AskedPeriod): AskedPeriod[] {
  if (from.kind === "years" && to.kind === "years") {
    return [{ kind: "years", first: Math.min(from.first, to.first), last: Math.max(from.last, to.last) }];
  }
  if (from.kind === "quarter" && to.kind === "quarter" && to.year) {
    // Quarters are listed, and not turned into dates, because a company's may not be the calendar's.
    const [first, last] = [4 * (from.year ?? to.year) + from.quarter - 1, 4 * to.year + to.quarter - 1];
    const counts =
      last > first && last - first < MOST_PERIODS
        ? Array.from({ length: last - first + 1 }, (_, i) => first + i)
        : [first, last];
    return counts.map((count) => ({ kind: "quarter", quarter: (count % 4) + 1, year: Math.floor(count / 4) }));
  }
  const [{ start }, { end }] = [daysOf(from), daysOf(to)];
  if (!start || !end || start > end) return [from, to];
  return [{ kind: from.kind === "day" ? "between" : "calendar", start, end }];
}

/** The period in words that `takePeriods` reads back. */
export function writePeriod(asked: AskedPeriod, isFiscal = false): string {
  const year = (value: number): string => `${isFiscal ? "FY" : ""}${value}`;
  switch (asked.kind) {
    case "day":
      return `on ${asked.date}`;
    case "years":
      if (asked.first !== asked.last) return `from ${year(asked.first)} to ${year(asked.last)}`;
      return isFiscal ? year(asked.first) : `in ${asked.first}`;
    case "quarter":
      return `Q${asked.quarter}${asked.year ? ` ${year(asked.year)}` : ""}`;
    case "calendar":
    case "between": {
      const start = asked.kind === "calendar" ? formatMonth(asked.start) : asked.start;
      if (!asked.end)
        return `since ${asked.kind === "calendar" && asked.start.endsWith("-01-01") ? asked.start.slice(0, 4) : start}`;
      const end =
        asked.kind === "calendar" && addDays(asked.end, 1).endsWith("-01") ? formatMonth(asked.end) : asked.end;
      return start === end ? `in ${start}` : `from ${start} to ${end}`;
    }
    case "last":
      return `last ${asked.count} ${asked.unit}${asked.count === 1 ? "" : "s"}`;
    case "current":
      return asked.unit === "day" ? "today" : `${asked.unit} to date`;
    case "previous":
      return asked.unit === "year" ? "last fiscal year" : `last ${asked.unit}`;
    case "trailingYear":
      return "TTM";
    case "all":
      return "all time";
  }
}
