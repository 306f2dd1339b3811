import { addDays, type IsoDate } from "../../domain/dates.js";
import type { Days } from "../../research/moves.js";
import { phrase } from "../../understand/text/sentence.js";
import { isLongEvent } from "../../understand/time.js";
import type { Words } from "../../understand/words.js";

const BETWEEN = phrase("(?:from|between) PAST (?:to|and|until) (?:PAST|CURRENT)");
const SINCE = phrase("since (?:the )?(?:PAST|CURRENT)");
const WITHIN = phrase("(?:(?:over|during) )?(?:the )?(?:PAST|CURRENT)");
const THE_WEEK = phrase("(?<!(?:a|per|every) )(?:week|weeks|weekly)");

function weekOf(today: IsoDate): Days {
  return { first: addDays(today, -((new Date(today).getUTCDay() + 6) % 7)), last: today };
}

/** Takes the days that a message asks about. Today, like no period at all, means the latest session. */
export function takeDays(words: Words, today: IsoDate): Days | undefined {
  const dates = words.find("PAST", "CURRENT");
  if (dates.length > (words.has(BETWEEN) ? 2 : 1) || dates.some(isLongEvent)) return undefined;
  const isSince = words.has(SINCE);
  const [start, end] = (words.take(BETWEEN) ?? words.take(SINCE) ?? words.take(WITHIN))?.slots("PAST", "CURRENT") ?? [];
  if (!start) return words.take(THE_WEEK) && weekOf(today);
  if (/^last week$/i.test(start.token.raw) && !isSince && !start.before.endsWith("the")) {
    const { first: monday } = weekOf(today);
    return { first: addDays(monday, -7), last: addDays(monday, -1) };
  }

  const first = start.rolling ? addDays(start.first, 1) : start.first;
  const stated = isSince || start.rolling ? today : (end ?? start).last;
  const [from = first, last = first] = [first, stated < today ? stated : today].sort();
  return from === today ? undefined : { first: from, last };
}

export function writeDays({ first, last }: Days): string {
  return first === last ? `on ${first}` : `from ${first} to ${last}`;
}
