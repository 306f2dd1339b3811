import { fileOf, isPart, PARTS } from "../../answer/parts.js";
import type { Offer, Report } from "../../domain/answer.js";
import type { Plan } from "../../domain/plan.js";
import type { ChatRequest } from "../../domain/request.js";
import type { Key } from "../../domain/store.js";
import type { ChatMessage } from "../../domain/surface.js";
import { retrieveLongCsv, retrieveWithAsker } from "../archive.js";
import { type ButtonPress, offerIndex, readButton } from "../buttons.js";
import { RETENTION_MS } from "../conversations.js";
import { Journal } from "../journal.js";
import { ACCEPTED, type ChatParts } from "./job.js";
import { cancelQuestion } from "./withdrawal.js";

/** A button either opens something that was stored with the answer, or asks a new question. */
type Effect = { message: ChatMessage } | { runs: Plan | string };

const say = (text: string): Effect => ({ message: { blocks: [{ type: "text", text }] } });
const GONE = say("That answer is no longer stored. Ask the question again for a fresh one.");

/** The request that first pressed a button. */
const firstPress = (workspace: string, { answerId, action }: ButtonPress): Key<string> => ({
  name: `pressed:${workspace}:${answerId}:${action}`,
  ttlMs: RETENTION_MS,
});

export async function press(parts: ChatParts, request: ChatRequest, buttonId: string): Promise<Effect> {
  const { commands, store } = parts;
  const button = readButton(commands, buttonId);
  if (!button) return GONE;
  const { action, answerId } = button;
  if (action === "cancel") return cancel(parts, request, answerId);
  const { report, askerId } = (await retrieveWithAsker(store, request, answerId)) ?? {};
  const offer = report?.offers?.[offerIndex(action) ?? -1];
  if (offer) return accept(parts, request, button, offer, askerId);
  if (!report?.actions.some((each) => each === action)) return GONE;
  if (isPart(action)) {
    const csv = action === "csv" ? await retrieveLongCsv(store, request, answerId) : undefined;
    return open(action, { csv, ...report });
  }
  const plan = commands.action(action)?.planFor(report);
  return plan ? { runs: report.plan.personal ? { ...plan, personal: true } : plan } : GONE;
}

function open(part: keyof typeof PARTS, report: Report): Effect {
  if (part !== "memo" && part !== "csv") {
    const blocks = report[part];
    return blocks?.length ? { message: { blocks } } : say(PARTS[part].whenAbsent);
  }
  const file = fileOf(report, part);
  return file ? { message: { blocks: [{ type: "text", text: PARTS[part].caption }], file } } : GONE;
}

async function accept(
  { store }: ChatParts,
  request: ChatRequest,
  button: ButtonPress,
  { who, once, runs }: Offer,
  askerId: string | undefined,
): Promise<Effect> {
  if (who === "asker" && request.user.id !== askerId) return say("That button is for the person who asked.");
  if (who === "admin" && !request.isAdmin) return say("That button is for admins.");
  const firstId = once && (await store.update(firstPress(request.workspace, button), (first) => first ?? request.id));
  return firstId && firstId !== request.id ? say("That has already been done.") : { runs };
}

async function cancel(parts: ChatParts, { workspace, user }: ChatRequest, requestId: string): Promise<Effect> {
  const waiting = (await Journal.open(parts.store, requestId)).get(ACCEPTED)?.request;
  if (waiting?.workspace !== workspace) return say("That question is no longer waiting.");
  if (waiting.user.id !== user.id) return say("Only the person who asked can cancel it.");
  await cancelQuestion(parts, requestId);
  return say("Cancelled. The answer will keep its figures and wait no longer for the model.");
}
