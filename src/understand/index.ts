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
import { type Reading, read } from "./reading.js";
import { hasUnreadPart, secondOpinion } from "./second-opinion.js";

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
  const intent = commanded(command, intentOf(reading, context));

  const unmatched = NAMES_INSTRUMENTS.has(intent.kind) ? await lookUpNames(reading.sentence, market) : undefined;
  const draft: Draft = { reading, context, options, edits: intent.edits ?? false, unmatched };
  let plan = planFor(intent.kind, draft);

  const opinion =
    model && !unmatched && (intent.unsure || hasUnreadPart(plan, reading))
      ? await secondOpinion(reading, model)
      : undefined;
  if (opinion) plan = planFor(intent.unsure ? opinion.kind : intent.kind, { ...draft, reading: opinion.reading });

  return plan.kind === "whatif" && startsAtListing(reading) ? startAtListing(plan, market) : plan;
}

/** A command fixes the kind. Only a what-if still builds on the last one when the text reads as something else. */
function commanded(command: Utterance["command"], heard: Intent): Intent {
  if (command === "ask" || command === heard.kind) return heard;
  return { kind: command, edits: command === "whatif" && heard.edits };
}

/** "In 2015, after the IPO" starts in 2015. */
function startsAtListing({ sentence, timeline }: Reading): boolean {
  return sentence
    .find("IPO")
    .some(({ before }) => !timeline.start || !/\b(?:after|before)(?: the| its)?$/.test(before));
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
