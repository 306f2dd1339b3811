import { compact } from "../../domain/plan.js";
import { clarify, commandOf, decline, type Reading } from "../../understand/grammar.js";
import type { Message } from "../../understand/message.js";
import { phrase, type Sentence } from "../../understand/text/sentence.js";
import type { DigestPlan, Timing } from "./plan.js";
import { isWhole, readTiming, writeTiming } from "./timing.js";

declare module "../../understand/text/slots.js" {
  interface Slots {
    DIGEST_ACTION: { action: "off" | "status" };
  }
}

const MENTIONS_DIGEST = /\bdigests?\b/i;
/** These name a digest only beside a schedule, and with nothing else to be a summary of. */
const SUMMARY = /\b(?:summary|recap|round-?up|briefing|update|report)\b/i;
const RECURS = /\b(?:(?:every|each) (?:[a-z]*day|week|morning|evening)|daily|weekly|[a-z]{3,6}days)\b/i;
const CLUB = phrase("our|clubs?|(?:in |for |to )?(?:this|the) channel");
const DIGEST = phrase("digests?");
const OFF = phrase(
  "(?:turn )?off|(?:stop|cancel)(?: sending| posting)?|unsubscribe(?: from)?|disable|no more|remove|delete|end",
);
const STATUS = phrase("status|list|scheduled|settings|(?:when|what time) is|^schedule$|(?<=digest )schedule|next");
const STANDING = /\b(?:every|each|subscribe|sign|schedule|set|start)\b/i;
const ASKING = phrase(
  "turn|send|post|dm|run|set(?: up)?|schedule|make|start|sign|up|subscribe|move|change|latest|todays|market|daily",
);
const UNSUPPORTED =
  /\b(?:hourly|monthly|quarterly|fortnightly|bi-?weekly|twice|(?:every|each) (?:hour|month|other|\d+ (?:min|hour|day|week)))/i;

export function read(message: Message): Reading<DigestPlan> | undefined {
  const { text, envelope, context } = message;
  const pending = context.asked && message.earlier("digest");
  const isCalledDigest = message.isNamed || MENTIONS_DIGEST.test(text);
  const isAsked = isCalledDigest || (SUMMARY.test(text) && RECURS.test(text) && STANDING.test(text));
  if (!isAsked && !pending) return undefined;
  const { timing, rest, fault } = readTiming(text);
  // "The daily digest" is a name for today's.
  const isByname = /\bdaily digest/i.test(text) && Object.keys(timing).length === 1 && !STANDING.test(text);
  const hasTiming = rest !== text && !isByname;
  if (!isAsked && !hasTiming) return undefined;

  const words = message.words((sentence) => {
    claimBlanked(sentence, rest);
    sentence.claim(OFF, () => ({ label: "DIGEST_ACTION", action: "off" }));
    if (!hasTiming) sentence.claim(STATUS, () => ({ label: "DIGEST_ACTION", action: "status" }));
  });
  words.take(DIGEST);
  const isClub = words.take(CLUB) !== undefined || envelope.options.club || (!isAsked && pending?.club);
  const about = compact({
    kind: "digest" as const,
    symbols: [],
    notes: [],
    club: isClub ? (true as const) : undefined,
  });
  words.take(ASKING);
  if (isAsked && !isCalledDigest && (!words.take(phrase(SUMMARY.source)) || words.unread().length > 0))
    return undefined;
  if (UNSUPPORTED.test(text)) {
    return { plan: decline("A digest comes once a day at most, on the days of the week that you name."), words };
  }
  const actions = words.find("DIGEST_ACTION").map((slot) => words.use(slot).action);
  if (actions.length > 0) return { plan: { ...about, action: actions.includes("off") ? "off" : "status" }, words };
  if (!hasTiming) return { plan: { ...about, action: "now" }, words };

  const plan: DigestPlan = {
    ...about,
    action: "schedule",
    timing: compact({ ...(!isAsked && pending?.timing), ...timing }),
  };
  const question =
    fault ??
    questionFor(
      plan.timing ?? {},
      words.unread().map(({ raw }) => raw),
    );
  if (question && !plan.timing?.timeZone) words.takeRest();
  return { plan: question ? clarify(question, plan) : plan, words, edits: !isAsked };
}

/** A digest is all that the bot sends on a schedule. */
export function suggest(message: Message): string | undefined {
  return RECURS.test(message.text) && /\b(?:me|us)\b/i.test(message.text) ? "help digest" : undefined;
}

/** Sets aside the words that `readTiming` has used, before "Monday" can be taken for a date or "ET" for a ticker. */
function claimBlanked(sentence: Sentence, rest: string): void {
  sentence.scan((_, { start, end }) =>
    rest.slice(start, end).trim() ? undefined : { length: 1, read: { label: "ASIDE" } },
  );
}

function questionFor(timing: Partial<Timing>, unread: string[]): string | undefined {
  if (isWhole(timing)) return undefined;
  const { days, hour, timeZone }: Partial<Timing> = timing;
  if (!days)
    return "On which days? For example “every weekday at 8:30 America/New_York” or “every Monday at 9:00 UTC”.";
  if (hour === undefined)
    return timeZone ? "At what time?" : "At what time, and in which zone? For example “8:30 America/New_York”.";
  const unknown = unread.length > 0 ? `I know no time zone called “${unread.slice(0, 4).join(" ")}”. ` : "";
  return `${unknown}Which time zone? For example “${writeTiming({ days, hour, minute: timing.minute ?? 0, timeZone: "Europe/London" })}”.`;
}

export function write({ action, timing, club }: DigestPlan): string {
  const what = action === "schedule" && isWhole(timing) ? writeTiming(timing) : action === "resume" ? "status" : action;
  return commandOf("digest", what, club && "--club");
}
