import { type Found, phrase } from "../../understand/text/sentence.js";
import type { Words } from "../../understand/words.js";
import type { CalcPlan } from "./plan.js";

type Sums = Pick<CalcPlan, "amount" | "payment" | "every" | "goal">;

const MULTIPLES: Record<string, number> = { doubl: 2, tripl: 3, trebl: 3, quadrupl: 4 };
const MULTIPLE = phrase(String.raw`(doubl|tripl|trebl|quadrupl)(?:e|es|ed|ing)|(\d{1,3}) (?:x|times)`);
const MILLIONAIRE = phrase("(?:be|become) a millionaire");

const LEADS_TO_GOAL = phrase(`
  (?:reach(?:es)?|hits?|(?:to|(?:until|will|before) (?:i|we)) (?:have|get|be|save(?: up)?)|into|becomes?|became|(?:goal|target)(?: of| is)?
  |want|need|(?<=EVERY )for(?: an?)?|up with|retire with|accumulate|(?<!(?:add|up|it|that|change) )to|(?:be|is|now) worth|is now)$`);
const IS_DUE = /^(?:(?:is )?due|received|paid|payable|that i (?:get|receive))\b/;
const RHYTHM_AFTER = /^(?:more |(?:in|into) (?:[^ ]+ ){1,3}|(?:at|on) the (?:start|beginning|end) of )?EVERY/;
const RHYTHM_BEFORE =
  /EVERY (?:(?:payments?|deposits?|contributions?|savings?|investments?|sip|i (?:add|save|invest|put in))(?: of| is)? )?$/;

/** Takes each sum whose part is plain: paid at the start, paid regularly, or to be reached. A second of any stays unread. */
export function takeSums(words: Words, isDiscounted: boolean): Sums {
  const sums: Sums = {};
  const rhythms = words.find("EVERY").filter(({ token }) => !words.isRead(token));
  for (const sum of words.find("SUM")) {
    const rhythm = rhythmOf(sum, rhythms);
    const isGoal =
      isDiscounted || (LEADS_TO_GOAL.test(sum.before) && !sum.after.startsWith("to reach")) || IS_DUE.test(sum.after);
    const part = rhythm ? "payment" : isGoal ? "goal" : "amount";
    const isDrawnOn = part === "amount" && sums.payment !== undefined && /\b(?:from|of|on)$/.test(sum.before);
    if (sums[part] !== undefined || isDrawnOn || (rhythm && !rhythm.period)) continue;
    sums[part] = words.use(sum).value;
    if (rhythm) sums.every = words.use(rhythm).period;
  }
  if (sums.goal !== undefined) return sums;
  if (words.take(MILLIONAIRE)) return { ...sums, goal: 1e6 };
  const [word, digits] = (sums.payment === undefined && words.take(MULTIPLE)?.groups) || [];
  const times = digits ? Number(digits) : MULTIPLES[word ?? ""];
  const amount = sums.amount ?? 1;
  return times ? { amount, goal: amount * times } : sums;
}

function rhythmOf({ at, before, after }: Found<"SUM">, rhythms: Found<"EVERY">[]): Found<"EVERY"> | undefined {
  if (RHYTHM_AFTER.test(after)) return rhythms.find((rhythm) => rhythm.at > at && rhythm.at <= at + 5);
  const rhythm = RHYTHM_BEFORE.test(`${before} `) ? rhythms.findLast((each) => each.at < at) : undefined;
  return rhythm && rhythm.at >= at - 4 && !rhythm.before.endsWith("SUM") ? rhythm : undefined;
}
