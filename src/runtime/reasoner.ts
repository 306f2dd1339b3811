import { ModelFailed, RateLimited } from "../domain/errors.js";
import type { Generated, ModelGateway, ModelRequest, Usage } from "../domain/model.js";
import type { Reasoner, Reply } from "../workflow/run.js";
import type { Journal } from "./journal.js";

/** Why a run must do without the model, and when to come back. */
export interface Denial {
  text: string;
  untilMs?: number;
}

/** The run has reached a model call, and this lane makes none. */
export class Deferred extends Error {
  override readonly name = "Deferred";
}

export interface Terms {
  /** False in the read lane, where the first call that is not in the journal defers the run. */
  mayCall: boolean;
  /** A rate limit that lasts beyond this is a failure, and no longer a wait. */
  patientUntilMs: number;
  denial?: Denial;
  signal?: AbortSignal;
  onSpent?(tokens: number): void;
}

type Outcome<T> = Generated<T> | { failure: Denial };

/** One attempt's view of the models: it replays finished calls from the journal, and records new ones. */
export class JournalledReasoner implements Reasoner {
  readonly usage: Usage = { modelCalls: 0, tokens: 0 };
  /** Set when the run did without the model because of a limit. */
  modelBackAtMs?: number;
  private suspension?: unknown;
  private readonly inFlight = new Set<Promise<unknown>>();

  constructor(
    private readonly gateway: ModelGateway,
    private readonly journal: Journal,
    private readonly terms: Terms,
  ) {}

  generate: Reasoner["generate"] = (step, request) =>
    this.call(step, (signal) => this.gateway.generate({ ...request, signal }));

  chooseTool: Reasoner["chooseTool"] = (step, request) =>
    this.call(step, (signal) => this.gateway.chooseTool({ ...request, signal }));

  /** Waits for the calls that were already sent when the run was suspended, so that their replies are kept. */
  async settle(): Promise<void> {
    await Promise.allSettled(this.inFlight);
  }

  private async call<T>(
    step: string,
    send: (signal: ModelRequest["signal"]) => Promise<Generated<T>>,
  ): Promise<Reply<T>> {
    const pending = this.journal.step(`model:${step}`, () => this.send(send));
    this.inFlight.add(pending);
    const outcome = await pending.catch((error: unknown) => {
      this.suspension ??= error;
      throw error;
    });
    if ("failure" in outcome) {
      this.modelBackAtMs ??= outcome.failure.untilMs;
      return { ok: false, gap: { text: outcome.failure.text, failed: true } };
    }
    this.usage.modelCalls += outcome.usage.modelCalls;
    this.usage.tokens += outcome.usage.tokens;
    return { ok: true, value: outcome.value, model: outcome.model, calls: outcome.usage.modelCalls };
  }

  private async send<T>(send: (signal: ModelRequest["signal"]) => Promise<Generated<T>>): Promise<Outcome<T>> {
    const { mayCall, patientUntilMs, denial, signal, onSpent } = this.terms;
    if (denial) return { failure: denial };
    if (!mayCall) throw new Deferred();
    if (this.suspension) throw this.suspension;
    try {
      const generated = await send(signal);
      onSpent?.(generated.usage.tokens);
      return generated;
    } catch (error) {
      if (error instanceof ModelFailed) return { failure: { text: error.message } };
      if (!(error instanceof RateLimited) || error.resumeAtMs <= patientUntilMs) throw error;
      return {
        failure: {
          text: "The model's quota is used up for now, so this answer did without it.",
          untilMs: error.resumeAtMs,
        },
      };
    }
  }
}
