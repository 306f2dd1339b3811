import { addMonths, type IsoDate } from "../../../domain/dates.js";
import { formatDate } from "../../../domain/format.js";
import { shift } from "../../../understand/extract/relative-dates.js";
import { type Found, phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";

export interface Holding {
  start?: IsoDate;
  end?: IsoDate;
}

type FoundDate = Found<"PAST" | "FUTURE" | "CURRENT">;

const SALE = `sold|sell|selling|sale|cash(?:ed|ing)? (?:it )?out|exit(?:ed)?|dumped|(?:got|pulled|took it) out|bailed
  |end(?:ed|ing)?(?! of)|stop(?:ped|ping)?|closed`.replace(/\n */g, "");
const SELLS = new RegExp(String.raw`\b(?:${SALE})\b`, "g");
const BUYS = /\b(?:bought|buy|buying|invested|put|since|from|start(?:ed|ing)?(?! of)|never|not|PAST)\b/;
const LEADS_TO_END =
  /\b(?:until|through|up to|by|as of|(?:PAST|IPO|CURRENT) (?:to|-)|between .*and|from .* to)(?: the)?(?: (?:start|beginning) of)?$/;
/** These end a holding only when another date has begun it. */
const MAY_END =
  /\b(?:(?:worth|value|have|be)(?= in| on| at)|out|left|quit|profits?|gave up)(?: it)?(?: in| on| at)?(?: the)?$/;
const END_WORDS = phrase(`${SALE}|until|through|up to|by|as of|between|later|after|out|quit|gave up|took profits?`);
const STILL_HELD = phrase("(?:never|not) (?:sold|sell)|still held|(?:until|to) (?:now|today)");
const MOVED = phrase("SPAN (earlier|sooner|later)");
const ONE_PERIOD = phrase("(?:how (?:did|was|has)|returns?|performance).* (?:in|during|do|perform) PAST");
const PURCHASE = phrase("bought|invested|put|SUM|SHARES");
/** A day that the words only hint at. The card says which was taken. */
const VAGUE = phrase("(?:right |just )?(?:before|after|around)(?= (?:the )?PAST)|(?<=PAST )(?:crash|dip)");

/** Takes when the money went in and came out, laid over the dates of the question before. */
export function takeDates(
  words: Words,
  base: Holding,
  today: IsoDate,
  asksPerformance: boolean,
): Holding & { notes: string[] } {
  const { from, to } = takeStatedDates(words, base);
  const isStillHeld = words.take(STILL_HELD) !== undefined;
  const isVague = words.take(VAGUE) !== undefined;
  const notes = [from && noteOn(from, from.first, isVague), to && noteOn(to, to.last, false)];
  // "Which did better in 2023?" is about that year alone.
  const isOnePeriod =
    asksPerformance && from?.label === "PAST" && from.last > from.first && /\b(?:in|during)$/.test(from.before);
  const end = to?.label === "CURRENT" && to.last > today ? today : (to ?? (isOnePeriod ? from : undefined))?.last;
  const holding = holdingOf(words, from, end, isStillHeld ? { start: base.start } : base, today);
  if (holding.end && holding.end !== base.end) words.take(END_WORDS);
  return { ...holding, notes: notes.filter((note) => note !== undefined) };
}

function takeStatedDates(words: Words, base: Holding): { from?: FoundDate; to?: FoundDate } {
  const dates = words.find("PAST", "FUTURE", "CURRENT").filter(({ token }) => !words.isRead(token));
  const stated = dates.toSorted((a, b) => Number(a.event ?? 0) - Number(b.event ?? 0));
  const hasOtherStart = dates.length > 1 || base.start !== undefined;
  const to = stated.find(endsHolding) ?? stated.find(({ before }) => hasOtherStart && MAY_END.test(before));
  const from = stated.find((date) => date !== to && !endsHolding(date));
  // An event beside a date, as in "March 2020, in the covid crash", only describes it.
  const isEcho = (date: FoundDate): boolean =>
    date.event === true && from !== undefined && date.first.slice(0, 4) === from.first.slice(0, 4);
  for (const date of [from, to, ...dates.filter(isEcho)]) words.use(date);
  if (from?.yearless && to && !to.yearless) return { from: nearTo(from, to.last, -1), to };
  return { from, to: to?.yearless && from ? nearTo(to, from.first, 1) : to };
}

function holdingOf(
  words: Words,
  from: FoundDate | undefined,
  end: IsoDate | undefined,
  base: Holding,
  today: IsoDate,
): Holding {
  const span = from && end ? undefined : words.use(words.find("SPAN").find(({ token }) => !words.isRead(token)));
  if (from) {
    const isMending = base.start && base.end && base.end < base.start && !end && from.first > base.start;
    if (isMending && !/\b(?:bought|from|since)\b/.test(from.before)) return { start: base.start, end: from.last };
    return { start: from.first, end: end ?? (span ? shift(from.first, span, 1) : impliedEnd(words, from, base)) };
  }
  if (!span) return { start: base.start, end: end ?? base.end };
  const direction = base.start ? words.take(MOVED)?.groups[0] : undefined;
  const isHeldFor = endsHolding(span) || /\b(?:held|hold|kept)\b/.test(span.before);
  if (base.start && isHeldFor && !end) return { start: base.start, end: shift(base.start, span, 1) };
  if (base.start && direction) return { start: shift(base.start, span, direction === "later" ? 1 : -1), end: base.end };
  return { start: shift(end ?? today, span, -1), end };
}

/** "How did Tesla do in 2022?" is about that year alone. Otherwise an earlier sale date stands while it still can. */
function impliedEnd(words: Words, { label, first, last }: FoundDate, base: Holding): IsoDate | undefined {
  if (label === "PAST" && last > first && words.has(ONE_PERIOD) && !words.has(PURCHASE)) return last;
  return base.end && base.end > first ? base.end : undefined;
}

function endsHolding({ before }: { before: string }): boolean {
  const sale = [...before.matchAll(SELLS)].at(-1);
  const isDenied = sale && /\b(?:never|not) $/.test(before.slice(0, sale.index));
  return LEADS_TO_END.test(before) || (sale !== undefined && !isDenied && !BUYS.test(before.slice(sale.index)));
}

/** Gives a date with no year the one that puts it next before, or next after, the other end: "January to June 2020". */
function nearTo(date: FoundDate, other: IsoDate, side: 1 | -1): FoundDate {
  const isOnSide = side * date.first.slice(5).localeCompare(other.slice(5)) >= 0;
  const years = Number(other.slice(0, 4)) - Number(date.first.slice(0, 4)) + (isOnSide ? 0 : side);
  return { ...date, first: addMonths(date.first, 12 * years), last: addMonths(date.last, 12 * years) };
}

function noteOn({ note, yearless, first, last }: FoundDate, chosen: IsoDate, isVague: boolean): string | undefined {
  if (note) return note;
  if (yearless) return `No year was given, so I took ${formatDate(chosen)}.`;
  return isVague && first !== last ? `No exact day was given, so I took ${formatDate(chosen)}.` : undefined;
}
