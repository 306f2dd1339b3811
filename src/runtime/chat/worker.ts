import { MINUTE_MS, SECOND_MS } from "../../domain/dates.js";
import { messageOf, StoreUnavailable } from "../../domain/errors.js";
import type { Log } from "../../domain/log.js";
import type { JobHandler } from "../../domain/queue.js";
import type { ChatRequest } from "../../domain/request.js";
import type { Surface } from "../../domain/surface.js";
import { archive } from "../archive.js";
import { attempt, type Finished, OUR_FAULT, type Progress } from "../attempt.js";
import { announce, conclude } from "../conclude.js";
import { type Entry, Journal } from "../journal.js";
import { type Reading, read, readingIn } from "../read.js";
import { ACCEPTED, CANCELLED, type ChatParts, NEW_THREAD, surfaceFor } from "./job.js";
import { Presenter } from "./presenter.js";
import { press } from "./presses.js";
import { joinLine, leaveLine } from "./waiting-line.js";

/** Daily quotas last hours. Past this, the answer finishes rule-based and says when the model is back. */
const PATIENCE_MS = 30 * MINUTE_MS;

/** The read lane has finished with the card. Touching it again could undo the reason lane's work. */
const HANDED_OVER: Entry<true> = { entry: "handed-over" };

interface Task {
  parts: ChatParts;
  request: ChatRequest;
  askedAtMs: number;
  journal: Journal;
  surface: Surface;
  presenter: Presenter;
  signal: AbortSignal;
}

type Stage = (task: Task) => ReturnType<JobHandler>;

/** Works on both lanes until the queue is closed. */
export function startWorker(parts: ChatParts): void {
  const slots = parts.config.AKINATOR_CONCURRENCY;
  parts.queue.work("read", slots, handlerFor(parts, readStage));
  parts.queue.work("reason", slots, handlerFor(parts, reasonStage));
}

/** Understands the request and posts all that needs no model. Ordered within a conversation, and never waits. */
const readStage: Stage = async (task) => {
  const { parts, request, askedAtMs, journal, surface, presenter } = task;
  if (!journal.get(HANDED_OVER)) {
    const pressed = request.button === undefined ? undefined : await press(parts, request, request.button);
    if (pressed && "message" in pressed) {
      await surface.showCard(pressed.message);
      await journal.discard();
      return undefined;
    }
    const reading = await read(parts, request, journal, pressed?.plan);
    const progress = await advance(task, reading, false);
    if (progress.status === "finished") return finish(task, reading, progress);

    const ahead = await joinLine(parts.store, request.id, askedAtMs);
    const { figures } = presenter;
    if (figures)
      await Promise.all([
        archive(parts.store, request, figures),
        presenter.showFigures(figures, ahead < parts.config.AKINATOR_CONCURRENCY ? 0 : ahead),
      ]);
    await journal.set(HANDED_OVER, true);
  }
  await parts.queue.add({ id: request.id, lane: "reason", group: request.workspace });
  return undefined;
};

/** Makes the model calls. A rate limit parks the job, and the next attempt replays the journal. */
const reasonStage: Stage = async (task) => {
  const { parts, request, askedAtMs, journal, presenter } = task;
  const reading = readingIn(journal);
  const progress = await advance(task, reading, true);
  if (progress.status === "finished") return finish(task, reading, progress);
  if (progress.status === "deferred") throw new Error("The reason lane may call the model, so it cannot defer.");
  await presenter.showCountdown(progress.resumeAtMs, await joinLine(parts.store, request.id, askedAtMs));
  return { retryAtMs: progress.resumeAtMs };
};

function advance(
  { parts, request, askedAtMs, journal, presenter, signal }: Task,
  reading: Reading,
  mayCall: boolean,
): Promise<Progress> {
  const denial = journal.get(CANCELLED) && {
    text: "The wait for the model was cancelled, so this answer did without it.",
  };
  const terms = { mayCall, denial, signal, isLimited: true, patientUntilMs: askedAtMs + PATIENCE_MS };
  return presenter.withProgress(() => attempt(parts, { request, reading, journal, emit: presenter.onEvent, ...terms }));
}

async function finish(
  { parts, request, askedAtMs, journal, presenter }: Task,
  reading: Reading,
  finished: Finished,
): Promise<undefined> {
  await conclude(parts, request, reading, finished.report, finished.report.actions.length > 0);
  await presenter.showAnswer(finished.report);
  await Promise.all([leaveLine(parts.store, request.id), journal.discard()]);
  announce(parts, request, finished, askedAtMs);
}

function handlerFor(parts: ChatParts, stage: Stage): JobHandler {
  return async ({ id }, { signal, isLast }) => {
    const log = parts.log.child({ requestId: id });
    try {
      const journal = await Journal.open(parts.store, id);
      const accepted = journal.get(ACCEPTED);
      if (!accepted) return undefined;
      const surface = surfaceFor(parts, accepted.request, journal.receipts);
      if (isLast) return await giveUp(parts, id, journal, surface, log);
      const request = { ...accepted.request, conversation: accepted.request.conversation ?? journal.get(NEW_THREAD) };
      const presenter = new Presenter(surface, request, journal, log);
      return await stage({ parts, request, askedAtMs: accepted.askedAtMs, journal, surface, presenter, signal });
    } catch (error) {
      if (error instanceof StoreUnavailable) return { retryAtMs: Date.now() + SECOND_MS };
      if (!signal.aborted) log.error({ cause: messageOf(error) }, "A job failed");
      throw error;
    }
  };
}

async function giveUp(
  { store }: ChatParts,
  id: string,
  journal: Journal,
  surface: Surface,
  log: Log,
): Promise<undefined> {
  log.error({}, "A job failed too often, and was given up");
  await surface.showCard({ blocks: [{ type: "warning", text: OUR_FAULT }], accent: "bad" }).catch((error) => {
    log.error({ cause: messageOf(error) }, "The asker could not be told");
  });
  await Promise.all([leaveLine(store, id), journal.discard()]);
}
