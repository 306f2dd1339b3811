import type { Report } from "../../domain/answer.js";
import { MINUTE_MS, SECOND_MS } from "../../domain/dates.js";
import { messageOf, StoreUnavailable } from "../../domain/errors.js";
import type { Log } from "../../domain/log.js";
import type { JobHandler } from "../../domain/queue.js";
import type { ChatRequest } from "../../domain/request.js";
import type { Surface } from "../../domain/surface.js";
import { archive, retrieve, unarchive } from "../archive.js";
import { attempt, type Finished, type Progress } from "../attempt.js";
import { announce, conclude } from "../conclude.js";
import { Journal } from "../journal.js";
import { type Question, questionIn, read } from "../read.js";
import type { Denial } from "../reasoner.js";
import { reuseKeyOf } from "../run.js";
import { ACCEPTED, type ChatParts, HANDED_OVER, NEW_THREAD, surfaceFor } from "./job.js";
import { Presenter } from "./presenter.js";
import { press } from "./presses.js";
import { joinLine, leaveLine } from "./waiting-line.js";
import { forgetUnfinished, withdrawalOf } from "./withdrawal.js";

/** Daily quotas last hours. Past this, the answer finishes rule-based and says when the model is back. */
const PATIENCE_MS = 30 * MINUTE_MS;
/** A job usually fails because its platform is down, and then so does saying so. */
const TELLING = { everyMs: 20 * SECOND_MS, forMs: 5 * MINUTE_MS };

const WITHDRAWN: Denial = { text: "The wait for the model was cancelled, so this answer did without it." };

interface Task {
  parts: ChatParts;
  request: ChatRequest;
  askedAtMs: number;
  journal: Journal;
  surface: Surface;
  presenter: Presenter;
  log: Log;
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
    const question = await read(parts, request, journal, pressed?.runs);
    const progress = await advance(task, question, { mayCall: false });
    if (progress.status === "finished") return finish(task, question, progress);

    const [ahead] = await Promise.all([
      joinLine(parts.store, request, askedAtMs),
      presenter.figures && archive(parts.store, request, presenter.figures),
    ]);
    await presenter.showFigures(question.plan, ahead < parts.config.AKINATOR_CONCURRENCY ? 0 : ahead);
    await journal.set(HANDED_OVER, true);
  }
  await parts.queue.add({ id: request.id, lane: "reason", group: request.workspace });
  return undefined;
};

/** Makes the model calls. A rate limit parks the job, and the next attempt replays the journal. */
const reasonStage: Stage = async (task) => {
  const { parts, request, askedAtMs, journal, presenter } = task;
  const question = questionIn(journal);
  const withdrawal = await withdrawalOf(parts.store, request, askedAtMs);
  const progress = await advance(task, question, { mayCall: true, denial: withdrawal && WITHDRAWN });
  if (progress.status === "finished") return finish(task, question, progress);
  if (progress.status === "deferred") throw new Error("The reason lane may call the model, so it cannot defer.");
  await presenter.showLateFigures(question.plan);
  await presenter.showCountdown(progress.resumeAtMs, await joinLine(parts.store, request, askedAtMs));
  // A withdrawal during this attempt found no parked job to wake.
  return { retryAtMs: (await withdrawalOf(parts.store, request, askedAtMs)) ? Date.now() : progress.resumeAtMs };
};

/** Takes the place of either stage for a job that has failed too often. */
const giveUp: Stage = async ({ parts, request, journal, presenter, log }) => {
  const sinceMs = await journal.step("given-up", async () => {
    log.error({}, "A job failed too often, and was given up");
    return Date.now();
  });
  await leaveLine(parts.store, request.id);
  const soFar = await retrieve(parts.store, request, request.id);
  try {
    await presenter.showFailure(soFar);
  } catch (error) {
    if (Date.now() - sinceMs < TELLING.forMs) return { retryAtMs: Date.now() + TELLING.everyMs };
    log.error({ cause: messageOf(error) }, "The asker could not be told");
  }
  await journal.discard();
  return undefined;
};

async function advance(
  { parts, request, askedAtMs, journal, presenter, signal }: Task,
  question: Question,
  access: { mayCall: boolean; denial?: Denial },
): Promise<Progress> {
  const terms = { ...access, signal, askedAtMs, isLimited: true, patientUntilMs: askedAtMs + PATIENCE_MS };
  const onForget = (): Promise<void> => forgetUnfinished(parts, request, askedAtMs);
  const progress = await presenter.withProgress(() =>
    attempt(parts, { request, question, journal, emit: presenter.onEvent, onForget, ...terms }),
  );
  // The job may be another worker's by now, and the card further on than this attempt.
  signal.throwIfAborted();
  return progress;
}

async function finish(task: Task, question: Question, finished: Finished): Promise<undefined> {
  const { parts, request, askedAtMs, journal, presenter } = task;
  const { report } = finished;
  await conclude(parts, request, question, report, report.actions.length > 0 || !!report.offers?.length);
  // Read after the answer is stored, so that either this or `forget` itself deletes it.
  const withdrawal = await withdrawalOf(parts.store, request, askedAtMs);
  const isForgotten = withdrawal === "forgotten";
  if (isForgotten) await erase(task, question, report);
  await presenter.showAnswer(isForgotten ? { ...report, actions: [], offers: [] } : report, withdrawal !== undefined);
  await leaveLine(parts.store, request.id);
  await journal.discard();
  announce(parts, request, finished, askedAtMs);
}

async function erase({ parts, request }: Task, question: Question, { ran = [question.plan] }: Report): Promise<void> {
  const { store, conversations } = parts;
  const shared = ran.flatMap((plan) => reuseKeyOf(parts, request, question, plan) ?? []);
  await Promise.all([
    unarchive(store, request),
    conversations.remove(request, ({ requestId }) => requestId === request.id),
    ...shared.map((key) => store.delete(key)),
  ]);
}

function handlerFor(parts: ChatParts, stage: Stage): JobHandler {
  return async ({ id }, { signal, isLast }) => {
    const log = parts.log.child({ requestId: id });
    try {
      const journal = await Journal.open(parts.store, id);
      const accepted = journal.get(ACCEPTED);
      if (!accepted) return undefined;
      const surface = surfaceFor(parts, accepted.request, journal.receipts);
      const request = { ...accepted.request, conversation: accepted.request.conversation ?? journal.get(NEW_THREAD) };
      const presenter = new Presenter(surface, request, journal, log, parts.commands);
      const task = { parts, request, askedAtMs: accepted.askedAtMs, journal, surface, presenter, log, signal };
      return await (isLast ? giveUp : stage)(task);
    } catch (error) {
      if (error instanceof StoreUnavailable) return { retryAtMs: Date.now() + SECOND_MS };
      if (!signal.aborted) log.error({ cause: messageOf(error) }, "A job failed");
      throw error;
    }
  };
}
