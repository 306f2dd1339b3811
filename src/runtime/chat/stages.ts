import type { Report } from "../../domain/answer.js";
import { MINUTE_MS } from "../../domain/dates.js";
import type { JobHandler } from "../../domain/queue.js";
import { PlatformUnavailable } from "../../domain/surface.js";
import { archive, unarchive } from "../archive.js";
import { attempt, type Finished, type Progress } from "../attempt.js";
import { announce, conclude } from "../conclude.js";
import type { Entry } from "../journal.js";
import { type Question, questionIn, read } from "../read.js";
import type { Denial } from "../reasoner.js";
import { reuseKeyOf } from "../run.js";
import { HANDED_OVER } from "./job.js";
import { press } from "./presses.js";
import type { Task } from "./task.js";
import { markFinished } from "./unfinished.js";
import { joinLine, leaveLine, NOTICEABLE_WAIT_MS, noteWait, waitForTurn } from "./waiting-line.js";
import { forgetUnfinished, withdrawalOf } from "./withdrawal.js";

/** Daily quotas last hours. Past this, the answer finishes rule-based and says when the model is back. */
const PATIENCE_MS = 30 * MINUTE_MS;

const WITHDRAWN: Denial = { text: "The wait for the model was cancelled, so this answer did without it." };

/** An answer that a platform's outage kept off the screen. Later attempts only deliver it. */
const UNDELIVERED: Entry<Finished> = { entry: "undelivered" };

export type Stage = (task: Task) => ReturnType<JobHandler>;

/** Understands the request and posts all that needs no model. Ordered within a conversation, and never waits. */
export const readStage: Stage = async (task) => {
  const { parts, request, askedAtMs, journal, surface, presenter } = task;
  if (!journal.get(HANDED_OVER)) {
    const pressed = request.button === undefined ? undefined : await press(parts, request, request.button);
    if (pressed && "message" in pressed) {
      await surface.showCard(pressed.message);
      await markFinished(parts, request.id, journal);
      return undefined;
    }
    const question = await read(parts, request, journal, pressed?.runs);
    const progress = await advance(task, question, { mayCall: false });
    if (progress.status === "finished") return finish(task, question, progress);

    const [place] = await Promise.all([
      joinLine(parts.store, request, askedAtMs),
      presenter.figures && archive(parts.store, request, presenter.figures),
    ]);
    const ahead = place.ahead + place.aheadElsewhere;
    await presenter.showFigures(question.plan, ahead < parts.config.AKINATOR_CONCURRENCY ? 0 : ahead);
    await journal.set(HANDED_OVER, true);
  }
  await parts.queue.add({ id: request.id, lane: "reason", group: request.workspace });
  return undefined;
};

/** Makes the model calls. A rate limit parks the job, and the next attempt replays the journal. */
export const reasonStage: Stage = async (task) => {
  const { parts, request, askedAtMs, journal, presenter } = task;
  const { store } = parts;
  const question = questionIn(journal);
  const withdrawal = await withdrawalOf(store, request, askedAtMs);
  const turn = withdrawal ? undefined : await waitForTurn(store, request, askedAtMs);
  const heldBack = turn && turn.lookAgainAtMs <= askedAtMs + PATIENCE_MS ? turn : undefined;
  // One that is held back still runs as far as the model, since the answer may have been written for another.
  const progress = await advance(task, question, { mayCall: !heldBack, denial: withdrawal && WITHDRAWN });
  if (progress.status === "finished") return finish(task, question, progress);

  let wait: { resumeAtMs: number; lookAgainAtMs: number };
  if (progress.status === "waiting") {
    await noteWait(store, request, progress.resumeAtMs);
    wait = { resumeAtMs: progress.resumeAtMs, lookAgainAtMs: progress.resumeAtMs };
  } else if (heldBack) {
    // Those ahead may be running already, so the time shown must not be in the past.
    wait = { ...heldBack, resumeAtMs: Math.max(heldBack.resumeAtMs, Date.now() + 2 * NOTICEABLE_WAIT_MS) };
  } else {
    throw new Error("An attempt that may call the model cannot defer.");
  }
  await presenter.showLateFigures(question.plan);
  await presenter.showCountdown(wait.resumeAtMs, await joinLine(store, request, askedAtMs));

  // A withdrawal, or the end of the question ahead, found no parked job to wake during this attempt.
  const isWithdrawn = await withdrawalOf(store, request, askedAtMs);
  const isTurnNow = heldBack && !(await waitForTurn(store, request, askedAtMs));
  return { retryAtMs: isWithdrawn || isTurnNow ? Date.now() : wait.lookAgainAtMs };
};

async function advance(
  { parts, request, askedAtMs, journal, presenter, signal }: Task,
  question: Question,
  access: { mayCall: boolean; denial?: Denial },
): Promise<Progress> {
  const undelivered = journal.get(UNDELIVERED);
  if (undelivered) return undelivered;
  const policy = { ...access, signal, askedAtMs, isLimited: true, patientUntilMs: askedAtMs + PATIENCE_MS };
  const onForget = (): Promise<void> => forgetUnfinished(parts, request, askedAtMs);
  const progress = await presenter.withProgress(() =>
    attempt(parts, { request, question, journal, emit: presenter.onEvent, onForget, ...policy }),
  );
  // The job may be another worker's by now, and the card further on than this attempt.
  signal.throwIfAborted();
  return progress;
}

async function finish(task: Task, question: Question, finished: Finished): Promise<undefined> {
  const { parts, request, askedAtMs, journal, presenter } = task;
  const { report } = finished;
  const [withdrawal] = await Promise.all([
    keep(task, question, report),
    journal.get(HANDED_OVER) && leaveLine(parts, request),
  ]);
  try {
    const shown = withdrawal === "forgotten" ? { ...report, actions: [], offers: [] } : report;
    await presenter.showAnswer(shown, withdrawal !== undefined);
  } catch (error) {
    if (error instanceof PlatformUnavailable && !journal.get(UNDELIVERED)) await journal.set(UNDELIVERED, finished);
    throw error;
  }
  if (task.request.conversation !== request.conversation) await keep(task, question, report);
  await markFinished(parts, request.id, journal);
  announce(parts, request, finished, askedAtMs);
}

/** Stores the answer, unless its asker has been forgotten. Resolves with why they have stopped waiting, if they have. */
async function keep(task: Task, question: Question, report: Report): ReturnType<typeof withdrawalOf> {
  const { parts, request, askedAtMs } = task;
  const { store, conversations } = parts;
  await conclude(parts, request, question, report, report.actions.length > 0 || !!report.offers?.length);
  // Read after the answer is stored, so that either this or `forget` itself deletes it.
  const withdrawal = await withdrawalOf(store, request, askedAtMs);
  if (withdrawal !== "forgotten") return withdrawal;
  const shared = (report.ran ?? [question.plan]).flatMap((plan) => reuseKeyOf(parts, request, question, plan) ?? []);
  await Promise.all([
    unarchive(store, request),
    conversations.remove(request, ({ requestId }) => requestId === request.id),
    ...shared.map((key) => store.delete(key)),
  ]);
  return withdrawal;
}
