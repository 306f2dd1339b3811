import { addMonths, type IsoDate } from "../../domain/dates.js";
import { formatDate } from "../../domain/format.js";
import type { Found, Sentence } from "../text/sentence.js";
import type { Duration } from "../text/slots.js";

/** The part that each date plays in a question. */
export interface Timeline {
  start?: IsoDate;
  end?: IsoDate;
  /** The latest day named that may lie ahead. */
  until?: IsoDate;
  asOf?: IsoDate;
  /** A length of time, which runs back from today, on from the start, or ahead, as the question requires. */
  span?: Duration & { endsHolding: boolean; moves?: 1 | -1 };
  /** The last day of the stretch that `start` begins. */
  startsBy?: IsoDate;
  /** Which days were chosen for the start and the end. */
  notes: string[];
}

type FoundDate = Found<"PAST" | "FUTURE" | "CURRENT">;

const SELLS =
  /\b(?:(?:sold|sell|selling)(?! (?:his|her|my|our|the|a) (?!ASSET|SHARES|shares|stock|lot|whole|position))|sale|cash(?:ed|ing)? (?:it )?out|exit(?:ed)?|dumped|(?:got|pulled|took it) out|bailed|withdrew|end(?:ed|ing)?(?! of)|stop(?:ped|ping)?|closed)\b/g;
const BUYS = /\b(?:bought|buy|buying|invested|put|since|from|start(?:ed|ing)?(?! of)|never|not|PAST)\b/;
const LEADS_TO_END =
  /\b(?:until|through|up to|by|(?:PAST|IPO|CURRENT) (?:to|-)|between .*and|from .* to)(?: the)?(?: (?:start|beginning) of)?$/;
/** These end a holding only when another date has begun it. */
const MAY_END =
  /\b(?:(?:worth|value|have|be) (?:in|on|at)|(?:out|left|quit|profits?|liquidated|offloaded|gave up)(?: it)?(?: in| on| at)?)(?: the)?$/;

const KEPT = /\bsold\b.*\b(?:kept|held on|had not|not sold)\b/;
const AS_OF = /\bas (?:- )?(?:of|at)$|\basof$/;
/** "5k instead of 10k", "2015, not 2020". */
export const TURNED_DOWN = /\b(?:instead of|rather than|not)(?: in| the)?$/;

export function timelineOf(sentence: Sentence): Timeline {
  const all = sentence.find("PAST", "FUTURE", "CURRENT").filter(({ before }) => !TURNED_DOWN.test(before));
  const asOf = all.find(({ before }) => AS_OF.test(before));
  const dates = all.filter((date) => date !== asOf).sort((a, b) => Number(a.event ?? 0) - Number(b.event ?? 0));
  let end = dates.find(endsHolding);
  let start = dates.find((date) => !endsHolding(date));
  end ??= dates.find((date) => date !== start && MAY_END.test(date.before));
  // "I sold in 2012. What if I had kept it?" starts where the real holding ended.
  if (!start && end && KEPT.test(sentence.shape)) [start, end] = [end, undefined];
  if (start?.yearless && end && !end.yearless) start = nearTo(start, end.last, -1);
  else if (end?.yearless && start) end = nearTo(end, start.first, 1);

  const [span] = sentence.find("SPAN");
  return {
    start: start?.first,
    startsBy: start?.last,
    end: end?.last,
    until: dates.findLast(({ label }) => label !== "PAST")?.last,
    asOf: asOf?.last,
    span: span && {
      months: span.months,
      days: span.days,
      moves: directionOf(span),
      endsHolding: endsHolding(span) || /\b(?:held|hold|kept)\b/.test(span.before),
    },
    notes: [start && noteOn(start, start.first), end && noteOn(end, end.last), asOf?.note].filter(
      (note) => note !== undefined,
    ),
  };
}

function directionOf({ after }: { after: string }): 1 | -1 | undefined {
  if (/^(?:earlier|sooner)/.test(after)) return -1;
  return after.startsWith("later") ? 1 : undefined;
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

function noteOn({ note, yearless, before, after, first, last }: FoundDate, chosen: IsoDate): string | undefined {
  if (note) return note;
  if (yearless) return `No year was given, so I took ${formatDate(chosen)}.`;
  const isVague =
    /\b(?:before|after|around|(?:peak|top|bottom|low) (?:of|in))(?: the)?$/.test(before) ||
    /^(?:peak|top|high|bottom|low|dip|crash)/.test(after);
  return isVague && first !== last ? `No exact day was given, so I took ${formatDate(chosen)}.` : undefined;
}
