import { isDeepStrictEqual } from "node:util";
import { ModelFailed } from "../domain/errors.js";
import type { ModelRequest, SpentRequest } from "../domain/model.js";
import { describe, type Failure } from "./failure.js";
import { type Prompt, totalTokens, writePrompt } from "./prompt.js";
import type { Claim } from "./quota.js";
import type { Task } from "./task.js";
import type { Model } from "./tiers.js";

const MAX_REQUESTS = 6;
const MAX_FAILURES_PER_MODEL = 2;
/** Added to the output budget once a reply has been cut short. */
const EXTRA_OUTPUT_TOKENS = 1500;

const EARLIER_FAILURES: Record<SpentRequest["outcome"], Failure | undefined> = {
  usable: undefined,
  unreadable: { kind: "unreadable", cutShort: false },
  cutShort: { kind: "unreadable", cutShort: true },
  timedOut: { kind: "timedOut" },
  cancelled: undefined,
};

/** How one model has fared during one call. */
export interface Candidate {
  model: Model;
  failures: Failure[];
  requestTokens: number;
  outputTokens: number;
  ruledOut: boolean;
  /** Set once it proves to be out of quota. */
  wait?: Wait;
}

export interface Wait {
  model: Model;
  claim: Claim;
  readyAtMs: number;
}

/** The policy for one call: which model to ask next, with how large a request, and when to give up. */
export class Attempts {
  readonly #request: ModelRequest;
  readonly #task: Task<unknown>;
  readonly #candidates: Candidate[];

  constructor(request: ModelRequest, task: Task<unknown>, models: Model[]) {
    this.#request = request;
    this.#task = task;
    this.#candidates = models.map((model) => {
      const own = request.earlier?.filter((spent) => spent.model === model.id) ?? [];
      const failures = own.flatMap(({ outcome }) => EARLIER_FAILURES[outcome] ?? []);
      const { requestTokens, outputTokens } = model.profile;
      return {
        model,
        failures,
        requestTokens,
        outputTokens,
        ruledOut: failures.some(({ kind }) => kind === "timedOut"),
      };
    });
  }

  /** Every model gets a turn before any gets a second. */
  next(): Candidate | undefined {
    if (this.#failures().length >= MAX_REQUESTS || this.#hasTooManyUnreadable()) return undefined;
    const open = this.#candidates.filter(({ ruledOut, wait }) => !ruledOut && !wait);
    return open.sort((a, b) => a.failures.length - b.failures.length)[0];
  }

  /** Rules the model out if it cannot be asked. `model` is the candidate's, with all that has been learnt of it. */
  promptFor(candidate: Candidate, { profile }: Model, ranOutLately: boolean): Prompt | undefined {
    const format = this.#task.format(profile);
    const needsMore = ranOutLately || this.#failures().some((each) => each.kind === "unreadable" && each.cutShort);
    const sizes = {
      requestTokens: candidate.requestTokens,
      outputTokens: candidate.outputTokens,
      reasoningTokens: profile.reasoningTokens,
      extraTokens: needsMore ? EXTRA_OUTPUT_TOKENS : 0,
    };
    const prompt = format && writePrompt(this.#request, format, sizes);
    if (!prompt) {
      candidate.failures.push(format ? { kind: "tooLarge", share: 0 } : { kind: "unsupported", feature: "tools" });
      candidate.ruledOut = true;
    }
    return prompt;
  }

  record(candidate: Candidate, failure: Failure, sent: Prompt, claim: Claim): void {
    candidate.failures.push(failure);
    switch (failure.kind) {
      case "rateLimited":
        candidate.wait = { model: candidate.model, claim, readyAtMs: Date.now() + failure.waitMs };
        return;
      case "badKey":
      case "noCredit":
        for (const other of this.#candidates) other.ruledOut ||= other.model.provider === candidate.model.provider;
        return;
      case "notInPlan":
      case "retired":
      case "refused":
      case "timedOut":
        candidate.ruledOut = true;
        return;
      case "unsupported":
        // Refused twice, it is not this feature that the model objects to.
        candidate.ruledOut = candidate.failures.filter((each) => isDeepStrictEqual(each, failure)).length > 1;
        return;
      case "unreadable":
        return;
      case "tooLarge":
        candidate.requestTokens = Math.floor(totalTokens(sent) * failure.share);
        break;
      case "outputTooLarge":
        candidate.outputTokens = Math.ceil(sent.outputTokens * failure.share);
        break;
    }
    candidate.ruledOut = candidate.failures.length >= MAX_FAILURES_PER_MODEL;
  }

  /** The first model to have quota again, if the call is still worth making then. */
  shortestWait(): Wait | undefined {
    if (this.#hasTooManyUnreadable()) return undefined;
    const waits = this.#candidates.flatMap(({ ruledOut, wait }) => (ruledOut ? [] : (wait ?? [])));
    return waits.sort((a, b) => a.readyAtMs - b.readyAtMs)[0];
  }

  /** Why there is no reply, once nothing is left to try or to wait for. */
  error(): ModelFailed {
    const causes = this.#candidates.flatMap(({ model, failures }) =>
      failures.slice(-1).map((failure) => describe(model, failure)),
    );
    return new ModelFailed(causes.join(" "));
  }

  #failures(): Failure[] {
    return this.#candidates.flatMap(({ failures }) => failures);
  }

  #hasTooManyUnreadable(): boolean {
    return this.#failures().filter(({ kind }) => kind === "unreadable").length >= this.#task.maxUnreadable;
  }
}
