import { DAY_MS, SECOND_MS } from "../../domain/dates.js";
import { messageOf, StoreUnavailable } from "../../domain/errors.js";
import type { JobHandler } from "../../domain/queue.js";
import { ChannelClosed, PlatformUnavailable } from "../../domain/surface.js";
import { retrieve } from "../archive.js";
import { type Entry, Journal } from "../journal.js";
import { ACCEPTED, type ChatParts } from "./job.js";
import { readStage, reasonStage, type Stage } from "./stages.js";
import { openTask, type Task } from "./task.js";
import { markFinished } from "./unfinished.js";
import { leaveLine } from "./waiting-line.js";

/** The pause doubles from the first to the longest, until the question is too old to be worth answering. */
const PLATFORM_OUTAGE = { firstPauseMs: SECOND_MS, longestPauseMs: 20 * SECOND_MS, patienceMs: DAY_MS };

const PLATFORM_WAITS: Entry<number> = { entry: "platform-waits" };

/** Works on the questions' two lanes until the queue is closed. */
export function startWorker(parts: ChatParts): void {
  const slots = parts.config.AKINATOR_CONCURRENCY;
  parts.queue.work("read", slots, handlerFor(parts, readStage));
  parts.queue.work("reason", slots, handlerFor(parts, reasonStage));
}

function handlerFor(parts: ChatParts, stage: Stage): JobHandler {
  return async ({ id }, { signal, isLast }) => {
    try {
      const journal = await Journal.open(parts.store, id);
      const accepted = journal.get(ACCEPTED);
      if (!accepted) return await markFinished(parts, id, journal).then(() => undefined);
      const task = openTask(parts, accepted, journal, signal);
      return await (isLast ? giveUp : stage)(task).catch((error) => afterPlatformError(task, error));
    } catch (error) {
      if (error instanceof StoreUnavailable) return { retryAtMs: Date.now() + SECOND_MS };
      if (!signal.aborted) parts.log.error({ requestId: id, cause: messageOf(error) }, "A job failed");
      throw error;
    }
  };
}

/** An outage parks the job, as a model's rate limit does, and counts as no failure. Other errors are thrown on. */
async function afterPlatformError(task: Task, error: unknown): ReturnType<Stage> {
  const { askedAtMs, journal, log } = task;
  const { firstPauseMs, longestPauseMs, patienceMs } = PLATFORM_OUTAGE;
  if (error instanceof ChannelClosed) return abandon(task, error);
  if (!(error instanceof PlatformUnavailable)) throw error;
  if (Date.now() - askedAtMs > patienceMs) return abandon(task, error);
  const waits = journal.get(PLATFORM_WAITS) ?? 0;
  if (waits === 0) log.warn({ cause: error.message }, "An answer is waiting for its platform");
  await journal.set(PLATFORM_WAITS, waits + 1);
  return { retryAtMs: Math.max(error.retryAtMs, Date.now() + Math.min(firstPauseMs * 2 ** waits, longestPauseMs)) };
}

/** Takes the place of either stage for a job that has failed too often. */
const giveUp: Stage = async (task) => {
  const { parts, request, journal, presenter, log } = task;
  await journal.step("given-up", async () => {
    log.error({}, "A job failed too often, and was given up");
    return Date.now();
  });
  await leaveLine(parts, request);
  const soFar = await retrieve(parts.store, request, request.id);
  try {
    await presenter.showFailure(soFar);
  } catch (error) {
    if (error instanceof PlatformUnavailable || error instanceof StoreUnavailable) throw error;
    return abandon(task, error);
  }
  await markFinished(parts, request.id, journal);
  return undefined;
};

async function abandon({ parts, request, journal, log }: Task, cause: unknown): Promise<undefined> {
  log.error({ cause: messageOf(cause) }, "The asker could not be told");
  await leaveLine(parts, request);
  await markFinished(parts, request.id, journal);
}
