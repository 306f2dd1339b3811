import { formatList } from "../../domain/format.js";
import type { Timing } from "./plan.js";
import { zoneNamed } from "./time-zones.js";

const DAY_NAMES = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6];
const WEEKDAYS = [1, 2, 3, 4, 5];
const LONGEST_ZONE_WORDS = 3;

const DAY = String.raw`(sun|mon|tue|wed|thu|fri|sat)(?:s|r|rs)?(?:day|nesday|urday)?s?\b`;
const DAY_RANGE = new RegExp(String.raw`\b${DAY} ?(?:-|–|to|through) ?${DAY}`, "gi");
const ONE_DAY = new RegExp(String.raw`\b${DAY}`, "gi");
const GROUPS: [RegExp, number[]][] = [
  [/\b(?:week ?|work(?:ing)? ?|trading |business |market )days?\b/gi, WEEKDAYS],
  [/\bweekends?\b/gi, [0, 6]],
];
const DAILY = /\bdaily\b|\bnightly\b|\b(?:every|each) ?(?:day|morning|afternoon|evening|night)\b/gi;
const LATER_HALF = /\b(?:afternoon|evening|night(?:ly)?)s?\b/i;
const CLOCK =
  /\b(noon|midday|midnight)\b|\b(\d{1,2})(?:[:.h](\d\d))? ?([ap])\.?m\b\.?|\b(\d{1,2})[:.h](\d\d)\b|(?<=\bat )(\d{1,2}?)(\d\d)?\b(?![:.]\d)(?: o'?clock)?/gi;
const FILLER = /\b(?:every|each|weekly|week|morning|afternoon|evening|night|time)s?\b/gi;

export interface TimingReading {
  timing: Partial<Timing>;
  /** The text with what was read blanked out, letter for letter. */
  rest: string;
  /** What to ask about a time that cannot be used. */
  fault?: string;
}

/** Reads the days, the time and the zone from the text as typed, since a time or a zone's name is no ordinary word. */
export function readTiming(text: string): TimingReading {
  let rest = text;
  const take = (pattern: RegExp): RegExpExecArray[] => {
    const matches = [...rest.matchAll(pattern)];
    rest = rest.replace(pattern, (match) => " ".repeat(match.length));
    return matches;
  };
  const named = [
    ...take(DAY_RANGE).flatMap(([, from = "", to = ""]) => daysFrom(dayNumber(from), dayNumber(to))),
    ...GROUPS.flatMap(([pattern, days]) => (take(pattern).length > 0 ? days : [])),
    ...take(ONE_DAY).map(([, name = ""]) => dayNumber(name)),
  ];
  const isDaily = take(DAILY).length > 0;
  const days = named.length > 0 ? EVERY_DAY.filter((day) => named.includes(day)) : isDaily ? EVERY_DAY : undefined;
  const [clock, secondClock] = take(CLOCK);
  const time = clock && timeOf(clock, LATER_HALF.test(text));
  const hasOffset = take(/\b(?:utc|gmt) ?[-+−] ?\d+(?::\d\d)?/gi).length > 0;
  const zone = findZone(rest);
  if (zone) rest = rest.slice(0, zone.start) + " ".repeat(zone.end - zone.start) + rest.slice(zone.end);
  if (days || clock || zone || /\bweekly\b|\bevery\b/i.test(text)) take(FILLER);

  const timing = { ...(days && { days }), ...time, ...(zone && { timeZone: zone.name }) };
  if (hasOffset)
    return {
      timing,
      rest,
      fault: "Which time zone is that? Name one, such as Europe/Paris, so that the time holds when the clocks change.",
    };
  if (secondClock)
    return { timing: { ...timing, hour: undefined }, rest, fault: "A digest has one time of day. Which should it be?" };
  return clock && !time
    ? { timing, rest, fault: `“${clock[0]}” is not a time of day. When should it come?` }
    : { timing, rest };
}

function timeOf(match: RegExpExecArray, isLaterHalf: boolean): Pick<Timing, "hour" | "minute"> | undefined {
  const [, word, , , half] = match;
  if (word) return { hour: word.toLowerCase() === "midnight" ? 0 : 12, minute: 0 };
  const hour = Number(match[2] ?? match[5] ?? match[7]);
  const minute = Number(match[3] ?? match[6] ?? match[8] ?? 0);
  if (minute > 59 || hour > (half ? 12 : 23)) return undefined;
  if (half) return { hour: (hour % 12) + (half.toLowerCase() === "p" ? 12 : 0), minute };
  return { hour: isLaterHalf && hour >= 1 && hour < 12 ? hour + 12 : hour, minute };
}

/** The first run of words that names a zone, the longest first. */
function findZone(text: string): { name: string; start: number; end: number } | undefined {
  const words = [...text.matchAll(/[a-z][\w/+-]*/gi)];
  for (const [i, { index: start }] of words.entries()) {
    for (const last of words.slice(i, i + LONGEST_ZONE_WORDS).reverse()) {
      const end = last.index + last[0].length;
      const name = zoneNamed(text.slice(start, end));
      if (name) return { name, start, end };
    }
  }
  return undefined;
}

function dayNumber(name: string): number {
  return DAY_NAMES.findIndex((day) => day.toLowerCase().startsWith(name.toLowerCase()));
}

function daysFrom(first: number, last: number): number[] {
  return Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, i) => (first + i) % 7);
}

/** "every Monday and Friday at 9:00 Europe/London", which `readTiming` reads back. */
export function writeTiming({ days, hour, minute, timeZone }: Timing): string {
  const names = formatList(days.map((day) => DAY_NAMES[day] ?? ""));
  const when = { [EVERY_DAY.join()]: "day", [WEEKDAYS.join()]: "weekday" }[days.join()] ?? names;
  return `every ${when} at ${hour}:${String(minute).padStart(2, "0")} ${timeZone}`;
}

export function cronOf({ days, hour, minute }: Timing): string {
  return `${minute} ${hour} * * ${days.join()}`;
}

export function timingOf({ cron, timeZone }: { cron: string; timeZone: string }): Timing {
  const [minute, hour, , , days = ""] = cron.split(" ");
  return { days: days.split(",").map(Number), hour: Number(hour), minute: Number(minute), timeZone };
}

export function isWhole(timing: Partial<Timing> = {}): timing is Timing {
  return [timing.days, timing.hour, timing.minute, timing.timeZone].every((part) => part !== undefined);
}
