import { matchAt, valueOfWords } from "./figures.js";

/** What words about time say of a figure. An empty one is a date or a name, which says nothing. */
export interface Period {
  /** The length of a span. A single day is 0. */
  months?: number;
  year?: number;
  rate?: "yearly" | "total";
  isFuture?: boolean;
  /** A moment in the past: "a year ago". */
  isAgo?: boolean;
}

const MONTHS_IN: Record<string, number> = {
  hour: 0,
  day: 1 / 30,
  session: 1 / 21,
  week: 12 / 52,
  month: 1,
  quarter: 3,
  year: 12,
  yr: 12,
  decade: 120,
};
/** No fact covers the year to date. */
const YEAR_TO_DATE = -1;

const UNIT = `(?<unit>${Object.keys(MONTHS_IN).join("|")})s?\\b`;
const COUNT = `\\d{1,3}(?:\\.\\d)?|one|two|three|four|five|six|seven|eight|nine|ten|twelve|fourteen|fifteen|eighteen|twenty|thirty|fifty|sixty|ninety`;
const MONTH =
  "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\\b";
const YEAR = "(?:19|20)\\d\\d";
const NO_UNIT = "(?![\\d%x]|[.,]\\d| ?(?:%|percent|dollars|[mb]illion|trillion|times|shares))";
const DAY = `[0-3]?\\d(?:st|nd|rd|th)?${NO_UNIT}`;

const SPAN = new RegExp(
  `(?:(?<which>past|last|latest|next|coming|previous|prior|trailing|the(?= \\D)|per|each|every)[ -])?(?:(?:(?:${COUNT})(?:-? to |-? and |-? or |[-–/]))?(?<count>${COUNT}|an?)[ -]?(?<trading>trading[ -])?)?${UNIT}(?<ago> (?:ago|earlier|before))?`,
  "iy",
);
const DATE = new RegExp(
  `${YEAR}-\\d\\d(?:-\\d\\d)?\\b|\\d\\d?/\\d\\d?/\\d{2,4}|${DAY} (?:of )?${MONTH}(?:,? ${YEAR})?|${MONTH}\\.? (?:${YEAR}|${DAY}(?:,? ${YEAR})?)`,
  "y",
);
const CALENDAR_YEAR = new RegExp(
  `(?<!\\b(?:is|at|worth) )(?:FY ?|fiscal (?:year )?)?(${YEAR})(?:[-–/]\\d\\d(?:\\d\\d)?)?s?${NO_UNIT}\\b|FY ?(\\d\\d)\\b`,
  "iy",
);
const FIXED: [RegExp, Period][] = [
  [/(?:year[ -](?:on|over)[ -]year|yoy|y\/y|ttm|1y)\b/iy, { months: 12 }],
  [/(?:year[ -]to[ -]date|ytd|(?:so far )?this year)\b/iy, { months: YEAR_TO_DATE }],
  [/(?:annual(?:ly|i[sz]ed)?|yearly|per annum|p\.a|cagr)\b/iy, { rate: "yearly" }],
  [/(?:in total|in all|overall|cumulative(?:ly)?|altogether)\b/iy, { rate: "total" }],
  [/(?:today|yesterday|daily|overnight|1d)\b/iy, { months: 0 }],
  [/(?:monthly|this month|1m)\b/y, { months: 1 }],
  [/(?:[Qq]uarterly|this quarter|Q[1-4]|3m|(?:first|second|third|fourth)[ -]quarter)\b/y, { months: 3 }],
  [/at (?:one point|its worst|the worst)\b/iy, {}],
  [/(?:weekly|this week)\b/iy, { months: 0.25 }],
];

function span({ which = "", count, trading, unit = "", ago }: Partial<Record<string, string>>, before: string): Period {
  const isEach =
    /^(?:per|each|every)$/i.test(which) ||
    (count === "a" && !ago && !/\b(?:in|over|within|for|than|about) $/i.test(before));
  if (isEach && /^y/i.test(unit)) return { rate: "yearly" };
  const length = count === undefined || /^an?$/i.test(count) ? 1 : Number(count) || valueOfWords(count).size;
  const months = length * (MONTHS_IN[trading ? "session" : unit.toLowerCase()] ?? 0);
  return { months: months < 0.1 ? 0 : months, isFuture: /^(?:next|coming)$/i.test(which), isAgo: ago !== undefined };
}

/** The date, year or span of time that starts at an offset. */
export function periodAt(text: string, at: number): { period: Period; length: number } | undefined {
  const date = matchAt(DATE, text, at);
  if (date) return { period: {}, length: date[0].length };
  const year = matchAt(CALENDAR_YEAR, text, at);
  if (year) return { period: { year: Number(year[1] ?? `20${year[2]}`) }, length: year[0].length };
  for (const [pattern, period] of FIXED) {
    const fixed = matchAt(pattern, text, at);
    if (fixed) return { period, length: fixed[0].length };
  }
  const match = matchAt(SPAN, text, at);
  if (!match?.groups || !(match.groups.which || match.groups.count)) return undefined;
  return { period: span(match.groups, text.slice(Math.max(0, at - 8), at)), length: match[0].length };
}

/** What a fact's own period covers: "3 months", "past year", "year to 2024-09-28". */
export function periodOfFact(period = ""): Period {
  const groups = matchAt(SPAN, period, 0)?.groups;
  const year = /\b(?:19|20)\d\d\b/.exec(period)?.[0];
  return { months: groups && span(groups, "in ").months, year: year ? Number(year) : undefined };
}
