import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Answer, RunEvent } from "../domain/answer.js";
import { LimitReached } from "../domain/errors.js";
import { InOrder } from "../domain/in-order.js";
import type { Attachment, CommandName, CommandOptions, Request } from "../domain/request.js";
import { attempt } from "./attempt.js";
import { announce, conclude, toAnswer } from "./conclude.js";
import type { Core } from "./core.js";
import { Journal } from "./journal.js";
import { read } from "./read.js";

const DEFAULT_PATIENCE_MS = 90_000;

/** The terminal, HTTP and MCP share one workspace, with one member. */
export const LOCAL_WORKSPACE = "local";
const LOCAL = {
  workspace: LOCAL_WORKSPACE,
  user: { id: "local", name: "Member" },
  private: false,
  isDirect: true,
  isAdmin: true,
};

export interface AskOptions {
  /** Default `ask`, which reads the text and runs whichever command fits. */
  command?: CommandName;
  options?: CommandOptions;
  /** Questions with the same id share a history. Without one there is none. */
  conversation?: string;
  /** For a command that takes one, such as a broker's export. */
  file?: Attachment;
  onEvent?: (event: RunEvent) => void;
  /** How long to wait out rate limits before answering without the model. Default 90 s. */
  patienceMs?: number;
  /** Counts the question against the hourly and daily limits, as for a caller who is not the operator. */
  limited?: boolean;
  signal?: AbortSignal;
}

/** Answers for a caller who waits on the line. It is the path of a chat job, without the queue. */
export function inlineAsker(core: Core): (text: string, options?: AskOptions) => Promise<Answer> {
  const reads = new InOrder();
  return async (
    text,
    {
      command = "ask",
      options,
      conversation,
      file,
      onEvent: emit = () => {},
      patienceMs = DEFAULT_PATIENCE_MS,
      limited = false,
      signal,
    } = {},
  ) => {
    const askedAtMs = Date.now();
    const request: Request = {
      id: `local-${randomUUID()}`,
      ...LOCAL,
      conversation,
      file,
      ...core.commands.checkUtterance(command, text, { ...options }),
    };
    const journal = Journal.inMemory();
    const question = await reads.run(conversation ?? request.id, async () => {
      const refusal = limited && !core.commands.isUnlimited(request) && (await core.limits.admit(request));
      if (!refusal) return read(core, request, journal);
      core.signals.emit("refused");
      throw new LimitReached(refusal.text, refusal.untilMs);
    });

    for (;;) {
      const progress = await attempt(core, {
        request,
        askedAtMs,
        question,
        journal,
        emit,
        signal,
        isLimited: limited,
        mayCall: true,
        patientUntilMs: askedAtMs + patienceMs,
      });
      if (progress.status === "finished") {
        await conclude(core, request, question, progress.report, false);
        announce(core, request, progress, askedAtMs);
        emit({ type: "answered", report: progress.report });
        return toAnswer(core, question, progress);
      }
      if (progress.status === "waiting") {
        emit({ type: "waiting", resumeAtMs: progress.resumeAtMs });
        await sleep(Math.max(0, progress.resumeAtMs - Date.now()), undefined, { signal });
      }
    }
  };
}
