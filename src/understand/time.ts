import type { IsoDate } from "../domain/dates.js";
import { formatDate } from "../domain/format.js";
import type { ClarifyPlan, PendingPlan } from "../domain/plan.js";
import { shift } from "./extract/relative-dates.js";
import { clarify } from "./grammar.js";
import type { Message } from "./message.js";
import { type Place, phrase } from "./text/sentence.js";
import type { Words } from "./words.js";

const AS_OF = phrase("(?:as (?:- )?(?:of|at)|asof) (?:the )?(?:PAST|CURRENT|FUTURE)");
const AHEAD = phrase("FUTURE|will|going to|from now on|from here|going forward|starting (?:today|now)|tomorrow");
const PRESENT_PURCHASE = phrase(
  "(?:want|plan|planning|looking|about|like) to (?:invest|buy|put)|(?:if|say|suppose) (?:i|we) (?:invest|buy|save|start|hold|keep)|put(?: [^ ]+){1,4} (?<!worth )today",
);
const LEADS_TO_HORIZON = phrase(
  "(?:over|by|until|within|through|into|next)(?= (?:the )?(?:FUTURE|CURRENT|SPAN))|(?<=SPAN )(?:horizon|view|hold)",
);
const PAST_DATE = phrase("PAST|IPO");

/** Whether the talk is of money yet to be put in, or prices yet to come. */
export function looksAhead(words: Words): boolean {
  return !words.has(PAST_DATE) && (words.has(AHEAD) || words.has(PRESENT_PURCHASE));
}

/** An event is dated by one day, which suits "since covid" and "at the covid low", but not "during covid". */
export function isLongEvent(time: Place): boolean {
  return "event" in time && !/\b(?:at|on|since|from|to|until)(?: the)?$/.test(time.before);
}

/** Takes the day to look from. After a future one was refused, any date in the reply replaces it. */
export function takeAsOf(words: Words, { today, envelope }: Message, earlier?: IsoDate): IsoDate | undefined {
  const [stated] = words.take(AS_OF)?.slots("PAST", "CURRENT", "FUTURE") ?? [];
  const typed = stated ?? (earlier && earlier > today ? words.useFirst("PAST") : undefined);
  return envelope.options.asOf ?? typed?.last ?? earlier;
}

/** Takes the day that is looked ahead to. */
export function takeHorizon(words: Words, from: IsoDate): IsoDate | undefined {
  const date = words.use(
    words.find("FUTURE", "CURRENT").findLast(({ token, last }) => !words.isRead(token) && last > from),
  );
  const span = date ? undefined : words.useFirst("SPAN");
  if (date || span) words.take(LEADS_TO_HORIZON);
  return date?.last ?? (span && shift(from, span, 1));
}

/** The question to ask if a plan looks from a day that has not come. */
export function futureAsOf(plan: PendingPlan & { asOf?: IsoDate }, today: IsoDate): ClarifyPlan | undefined {
  if (!plan.asOf || plan.asOf <= today) return undefined;
  return clarify(`${formatDate(plan.asOf)} is still ahead. As of which past date should I look?`, plan);
}
