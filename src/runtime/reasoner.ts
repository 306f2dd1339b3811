import { ModelFailed, RateLimited } from "../domain/errors.js";
import {
  type Asker,
  type Generated,
  type ModelGateway,
  type ModelRequest,
  type SpentRequest,
  type Usage,
  usageOf,
} from "../domain/model.js";
import type { Reasoner, Reply } from "../workflow/run.js";
import type { Entry, Journal } from "./journal.js";

/** Why a run must do without the model, and when to come back. */
export interface Denial {
  text: string;
  untilMs?: number;
}

/** The run has reached a model call, and this lane makes none. */
export class Deferred extends Error {
  override readonly name = "Deferred";
}

/** Whether and how one attempt may use the models. */
export interface ModelPolicy {
  /** False in the read lane, where the first call that is not in the journal defers the run. */
  mayCall: boolean;
  /** A rate limit that lasts beyond this is a failure, and no longer a wait. */
  patientUntilMs: number;
  denial?: Denial;
  signal?: AbortSignal;
}

export interface CallHooks {
  asker: Asker;
  /** Asked before each new call. It may deny the call, or reject to suspend the run. */
  beforeCall(): Promise<Denial | undefined>;
  /** Told of every request, failed ones included. */
  onSpent(tokens: number): Promise<void>;
}

/** The first release journalled a failure without its usage. */
type CallResult<T> = Generated<T> | { failure: Denial; usage?: Usage };
type Send<T> = (context: Pick<ModelRequest, "signal" | "asker" | "earlier" | "onSpent">) => Promise<Generated<T>>;

const OUT_OF_QUOTA = "The model's quota is used up for now, so this answer did without it.";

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
    private readonly policy: ModelPolicy,
    private readonly hooks: CallHooks,
  ) {}

  generate: Reasoner["generate"] = (step, request) =>
    this.call(step, (context) => this.gateway.generate({ ...request, ...context }));

  chooseTool: Reasoner["chooseTool"] = (step, request) =>
    this.call(step, (context) => this.gateway.chooseTool({ ...request, ...context }));

  /** Waits for the calls that were already sent when the run was suspended, so that their replies are kept. */
  async settle(): Promise<void> {
    await Promise.allSettled(this.inFlight);
  }

  private async call<T>(step: string, send: Send<T>): Promise<Reply<T>> {
    const pending = this.journal.step(`model:${step}`, () => this.send(step, send));
    this.inFlight.add(pending);
    const result = await pending.catch((error: unknown) => {
      this.suspension ??= error;
      throw error;
    });
    this.usage.modelCalls += result.usage?.modelCalls ?? 0;
    this.usage.tokens += result.usage?.tokens ?? 0;
    if ("value" in result)
      return { ok: true, value: result.value, model: result.model, calls: result.usage.modelCalls };
    this.modelBackAtMs ??= result.failure.untilMs;
    return { ok: false, gap: { text: result.failure.text, failed: true } };
  }

  private async send<T>(step: string, send: Send<T>): Promise<CallResult<T>> {
    const { mayCall, patientUntilMs, signal } = this.policy;
    // Failed requests are journalled, or each wait for quota would give the call its retries again.
    const entry: Entry<SpentRequest[]> = { entry: `failed-requests:${step}` };
    const failed = (): SpentRequest[] => this.journal.get(entry) ?? [];
    const giveUp = (failure: Denial): CallResult<T> => ({ failure, usage: usageOf(failed()) });
    const onSpent = async (request: SpentRequest): Promise<void> => {
      await this.hooks.onSpent(request.tokens);
      if (request.outcome !== "usable") await this.journal.set(entry, [...failed(), request]);
    };

    if (this.policy.denial) return giveUp(this.policy.denial);
    if (!mayCall) throw new Deferred();
    const denial = await this.hooks.beforeCall();
    if (denial) return giveUp(denial);
    if (this.suspension) throw this.suspension;
    try {
      return await send({ signal, asker: this.hooks.asker, earlier: failed(), onSpent });
    } catch (error) {
      if (error instanceof ModelFailed) return giveUp({ text: error.message });
      if (!(error instanceof RateLimited) || error.resumeAtMs <= patientUntilMs) throw error;
      return giveUp({ text: OUT_OF_QUOTA, untilMs: error.resumeAtMs });
    }
  }
}
