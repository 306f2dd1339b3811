import { matchAt, valueOfWords } from "./figures.js";

/** What words about time say of a figure. */
export interface Period {
  /** The length of a span. A single day is 0. */
  months?: number;
  year?: number;
  /** From 1, as in "Q3" and "December". */
  quarter?: number;
  month?: number;
  day?: number;
  /** The year or month is where a span starts: "since 2020". */
  isStart?: boolean;
  isFiscal?: boolean;
  rate?: "yearly" | "total" | "year on year";
  isYearToDate?: boolean;
  isFuture?: boolean;
  /** A moment in the past, `months` back: "a year ago". */
  isAgo?: boolean;
  /** "Five-year average". */
  isAverage?: boolean;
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
const MONTH_NAMES = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const ORDINALS = ["first", "second", "third", "fourth"];

const UNIT = `(?<unit>${Object.keys(MONTHS_IN).join("|")})s?\\b`;
const COUNT = `\\d{1,3}(?:\\.\\d)?|one|two|three|four|five|six|seven|eight|nine|ten|twelve|fourteen|fifteen|eighteen|twenty|thirty|fifty|sixty|ninety`;
const MONTH =
  "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\\b";
const YEAR = "(?:19|20)\\d\\d";
const NO_UNIT = "(?![\\d%x]|[.,]\\d| ?(?:%|percent|dollars|[mb]illion|trillion|times|shares))";
const DAY = `[0-3]?\\d(?:st|nd|rd|th)?${NO_UNIT}`;

const SPAN = new RegExp(
  `(?:(?<which>first|past|last|latest|next|coming|previous|prior|trailing|the(?= \\D)|per|each|every)[ -])?(?:(?:(?:${COUNT})(?:-? to |-? and |-? or |[-–/]))?(?<count>${COUNT}|an?)[ -]?(?<trading>trading[ -])?)?${UNIT}(?<ago> (?:ago|earlier|before))?(?<average> (?:average|mean|median|norm))?`,
  "iy",
);
const DATE = new RegExp(
  `${YEAR}-\\d\\d(?:-\\d\\d)?\\b|\\d\\d?/\\d\\d?/\\d{2,4}|${DAY} (?:of )?${MONTH}(?:,? ${YEAR})?|${MONTH}\\.? (?:${YEAR}|${DAY}(?:,? ${YEAR})?)|(?!May)${MONTH}`,
  "y",
);
const QUARTER = new RegExp(`(fiscal )?(?:Q([1-4])\\b|(${ORDINALS.join("|")})[ -](fiscal )?quarter)`, "iy");
const CALENDAR_YEAR = new RegExp(
  `(?<!\\b(?:is|at|worth) )(?:FY ?|fiscal (?:year )?)?${YEAR}(?:[-–/]\\d\\d(?:\\d\\d)?)?s?${NO_UNIT}\\b|FY ?\\d\\d\\b`,
  "iy",
);
const FIXED: [RegExp, Period][] = [
  [/(?:year[ -](?:on|over)[ -]year|yoy|y\/y)\b/iy, { rate: "year on year" }],
  [/(?:ttm|1y|(?:fiscal|financial|full)[ -]year)\b/iy, { months: 12 }],
  [/(?:(?:historic(?:al)?|long[ -](?:term|run)) (?:average|mean|norm)|on average|averaged)\b/iy, { isAverage: true }],
  [/(?:year[ -]to[ -]date|ytd|(?:so far )?this year)\b/iy, { isYearToDate: true }],
  [/(?:annual(?:ly|i[sz]ed)?|yearly|per annum|p\.a|cagr)\b/iy, { rate: "yearly" }],
  [/(?:in total|in all|overall|cumulative(?:ly)?|altogether)\b/iy, { rate: "total" }],
  [/(?:today|yesterday|daily|overnight|1d)\b/iy, { months: 0 }],
  [/(?:monthly|this month|1m)\b/y, { months: 1 }],
  [/(?:[Qq]uarter(?:ly)?|3m)\b/y, { months: 3 }],
  [/at (?:one point|its worst|the worst)\b/iy, {}],
  [/(?:weekly|this week)\b/iy, { months: 0.25 }],
];

function span(groups: Partial<Record<string, string>>, before: string): Period {
  const { which = "", count, trading, unit = "", ago, average } = groups;
  const isEach =
    /^(?:per|each|every)$/i.test(which) ||
    (count === "a" && !ago && !/\b(?:in|over|within|for|than|about) $/i.test(before));
  if (isEach && /^y/i.test(unit)) return { rate: "yearly" };
  const length = count === undefined || /^an?$/i.test(count) ? 1 : Number(count) || valueOfWords(count).size;
  const months = length * (MONTHS_IN[trading ? "session" : unit.toLowerCase()] ?? 0);
  return {
    months: months < 0.1 ? 0 : months,
    isFuture: /^(?:next|coming)$/i.test(which),
    isAgo: ago !== undefined || /^(?:previous|prior)$/i.test(which),
    isAverage: average !== undefined,
  };
}

function dateIn(written: string): Period {
  const year = /(?:19|20)\d\d|(?<=FY ?)\d\d/i.exec(written)?.[0].padStart(4, "20");
  const named = MONTH_NAMES.findIndex((name) => written.toLowerCase().includes(name)) + 1;
  const month = named || Number(/^\d{4}-(0\d|1[0-2])\b/.exec(written)?.[1]);
  return {
    year: Number(year) || undefined,
    month: month || undefined,
    day: (named && Number(/\b\d\d?(?!\d)/.exec(written)?.[0])) || undefined,
    isFiscal: /^f[iy]/i.test(written),
  };
}

/** The date, year or span of time that starts at an offset. */
export function periodAt(text: string, at: number): { period: Period; length: number } | undefined {
  const before = text.slice(Math.max(0, at - 8), at);
  const [date] = matchAt(DATE, text, at) ?? matchAt(CALENDAR_YEAR, text, at) ?? [];
  if (date) return { period: { ...dateIn(date), isStart: /since $/i.test(before) }, length: date.length };
  const [written, fiscal, digit, ordinal = "", fiscalAfter] = matchAt(QUARTER, text, at) ?? [];
  if (written) {
    const quarter = Number(digit) || ORDINALS.indexOf(ordinal.toLowerCase()) + 1;
    return { period: { months: 3, quarter, isFiscal: Boolean(fiscal ?? fiscalAfter) }, length: written.length };
  }
  for (const [pattern, period] of FIXED) {
    const fixed = matchAt(pattern, text, at);
    if (fixed) return { period, length: fixed[0].length };
  }
  const match = matchAt(SPAN, text, at);
  if (!match?.groups || !(match.groups.which || match.groups.count)) return undefined;
  return { period: span(match.groups, before), length: match[0].length };
}
