import type { IsoDate } from "../domain/dates.js";
import type { ModelGateway } from "../domain/model.js";
import type { Context, Plan } from "../domain/plan.js";
import type { Utterance } from "../domain/request.js";
import type { MarketData } from "../domain/vendor.js";
import { listingOf } from "../reference/listings.js";
import { evidenceIn } from "./intent/evidence.js";
import { type Intent, intentOf } from "./intent/intent.js";
import { lookUpNames, startAtListing } from "./lookup.js";
import type { Draft } from "./plans/draft.js";
import { planFor } from "./plans/plan.js";
import { looseWords, type Reading, read } from "./reading.js";
import { secondOpinion } from "./second-opinion.js";
import { isKnownWord } from "./text/vocabulary.js";

export { understoodOf } from "./understood.js";

interface Aids {
  today: IsoDate;
  market: MarketData;
  model?: ModelGateway;
}

const NAMES_INSTRUMENTS = new Set<Plan["kind"]>(["whatif", "predict", "quote", "swot", "debate", "call", "record"]);

/** Reads a message, in the light of the conversation so far. It never rejects, and the usual question costs no I/O. */
export async function understand(utterance: Utterance, context: Context, aids: Aids): Promise<Plan> {
  const { command, text, options } = utterance;
  const { today, market, model } = aids;
  const reading = read(text, today, command !== "ask" || awaitsInstrument(context));
  const heard = intentOf(reading, context);
  const intent: Intent =
    command === "ask" || command === heard.kind
      ? heard
      : { kind: command, edits: command === "whatif" ? heard.edits : undefined };

  const unmatched = NAMES_INSTRUMENTS.has(intent.kind) ? await lookUpNames(reading.sentence, market) : undefined;
  const draft: Draft = { reading, context, options, edits: intent.edits ?? false, unmatched };
  let plan = planFor(intent.kind, draft);

  const opinion =
    model && !unmatched && (intent.unsure || hasUnreadPart(plan, reading))
      ? await secondOpinion(reading, model)
      : undefined;
  if (opinion) plan = planFor(intent.unsure ? opinion.kind : intent.kind, { ...draft, reading: opinion.reading });

  const startsAtListing = reading.sentence
    .find("IPO")
    .some(({ before }) => !/\b(?:after|before)(?: the| its)?$/.test(before) || !reading.timeline.start);
  return plan.kind === "whatif" && startsAtListing ? startAtListing(plan, market) : plan;
}

/** Whether a message in the bot's own thread, addressed to nobody, should be answered. Rules alone decide. */
export function isForBot(text: string, context: Context, today: IsoDate): boolean {
  const reading = read(text, today, awaitsInstrument(context));
  // The thread is the bot's, so it has a subject even if the context has not caught up.
  const subject = context.subject ?? { kind: "quote", symbols: [], notes: [] };
  if (!context.asked && isExclamation(reading)) return false;
  const { kind, edits, faint } = intentOf(reading, { ...context, subject });
  return kind !== "chatter" && !faint && (edits === true || !evidenceIn(reading).remark);
}

/** One unlisted word in capitals is more often "DANG" than a ticker. */
function isExclamation({ sentence }: Reading): boolean {
  return (
    /^ASSET(?: !)*$/.test(sentence.shape) &&
    sentence.find("ASSET").every(({ symbol, ticker }) => !ticker && !listingOf(symbol))
  );
}

function awaitsInstrument({ asked }: Context): boolean {
  return asked?.pending !== undefined && asked.symbols.length === 0;
}

/** Something is missing from the plan, and the message has words that rules do not know and that may supply it. */
function hasUnreadPart(plan: Plan, reading: Reading): boolean {
  const lacksInstrument =
    plan.kind === "clarify" &&
    plan.pending !== undefined &&
    plan.symbols.length === 0 &&
    !reading.sentence.shape.includes("ASSET");
  const lacksStart =
    plan.kind === "whatif" && plan.assumed.includes("start") && !reading.sentence.shape.includes("IPO");
  const hasStrangeWords = looseWords(reading).some((word) => !isKnownWord(word));
  if (lacksStart) return /\b(?:when|since|before|after|during|\d+)\b/.test(reading.sentence.shape);
  return lacksInstrument && (hasStrangeWords || /\b(?:maker|makes|owns|behind)\b/.test(reading.sentence.shape));
}
