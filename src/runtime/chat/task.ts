import type { Log } from "../../domain/log.js";
import type { ChatRequest } from "../../domain/request.js";
import type { Surface } from "../../domain/surface.js";
import { leaveFootprint } from "../footprints.js";
import type { Journal } from "../journal.js";
import { read } from "../read.js";
import { type Accepted, type ChatParts, NEW_THREAD, surfaceFor } from "./job.js";
import { Presenter } from "./presenter.js";
import { withdrawalOf } from "./withdrawal.js";

/** What one attempt at a chat job works with. */
export interface Task {
  parts: ChatParts;
  /** Its conversation is the one that follows the card, and changes if the card moves. */
  request: ChatRequest;
  askedAtMs: number;
  journal: Journal;
  surface: Surface;
  presenter: Presenter;
  log: Log;
  signal: AbortSignal;
}

export function openTask(parts: ChatParts, accepted: Accepted, journal: Journal, signal: AbortSignal): Task {
  const log = parts.log.child({ requestId: accepted.request.id });
  const surface = surfaceFor(parts, accepted.request, journal.receipts);
  const request = { ...accepted.request, conversation: journal.get(NEW_THREAD) ?? accepted.request.conversation };
  const { commands } = parts;
  const presenter = new Presenter({ surface, request, journal, log, commands, onCardShown: () => followCard(task) });
  const task: Task = { parts, request, askedAtMs: accepted.askedAtMs, journal, surface, presenter, log, signal };
  return task;
}

/**
 * A card can land where no thread was expected: when it had no placeholder, was posted afresh, or answers a Discord
 * Reply. The bot then listens in the thread that the card really has, which carries on the same history.
 */
async function followCard(task: Task): Promise<void> {
  const { parts, request, askedAtMs, journal, surface } = task;
  const { store, conversations } = parts;
  const conversation = surface.conversation?.();
  if (request.private || conversation === undefined || conversation === request.conversation) return;
  if ((await withdrawalOf(store, request, askedAtMs)) === "forgotten") return;
  const moved = { ...request, conversation };
  const members = request.conversation === undefined ? [] : await conversations.carryOver(request, moved);
  await Promise.all(members.map((id) => leaveFootprint(store, { ...request, user: { id } }, { conversation })));
  // The reading is in the journal, so this only files the question in the new conversation.
  await read(parts, moved, journal);
  await conversations.adopt(moved);
  await journal.set(NEW_THREAD, conversation);
  task.request = moved;
}
