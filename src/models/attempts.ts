import { ModelFailed, RateLimited } from "../domain/errors.js";
import { MAX_REQUEST_TOKENS, type ModelRequest } from "../domain/model.js";
import type { Format } from "./clients/client.js";
import { describe, type Failure } from "./failure.js";
import { fit, type Prompt, totalTokens } from "./prompt.js";
import type { Model } from "./tiers.js";

const MAX_REQUESTS = 6;
const MAX_FAILURES_PER_MODEL = 2;
/** An unreadable reply costs tokens, and callers have a fixed number of calls to spend. */
const MAX_UNREADABLE = 2;

/** How one model has fared during one call. */
export interface Candidate {
  model: Model;
  failures: Failure[];
  maxTokens: number;
  maxOutputTokens: number;
  ruledOut: boolean;
  /** Set once it proves to be out of quota. */
  readyAtMs?: number;
}

/** The policy for one call: which model to ask next, with how large a request, and when to give up. */
export class Attempts {
  readonly #request: ModelRequest;
  readonly #candidates: Candidate[];
  #needsMoreOutput = false;

  constructor(request: ModelRequest, models: Model[]) {
    this.#request = request;
    this.#candidates = models.map((model) => ({
      model,
      failures: [],
      maxTokens: MAX_REQUEST_TOKENS,
      maxOutputTokens: MAX_REQUEST_TOKENS,
      ruledOut: false,
    }));
  }

  /** Every model gets a turn before any gets a second. */
  next(): Candidate | undefined {
    if (this.#failures().length >= MAX_REQUESTS || this.#hasMisreadTooOften()) return undefined;
    const open = this.#candidates.filter(({ ruledOut, readyAtMs }) => !ruledOut && readyAtMs === undefined);
    return open.sort((a, b) => a.failures.length - b.failures.length)[0];
  }

  /** Rules the model out if no request can be made small enough for it. */
  promptFor(candidate: Candidate, format: Format): Prompt | undefined {
    const asked = { messages: this.#request.messages, format, outputTokens: this.#request.maxOutputTokens };
    // A larger output budget takes only the room that is spare: it never costs the prompt a fact.
    const spare = Math.max(0, candidate.maxTokens - totalTokens(asked));
    const extra = this.#needsMoreOutput ? Math.min(asked.outputTokens, spare) : 0;
    const outputTokens = Math.min(asked.outputTokens + extra, candidate.maxOutputTokens);
    const prompt = fit({ ...asked, outputTokens }, candidate.maxTokens);
    if (!prompt) {
      candidate.failures.push({ kind: "tooLarge", share: 0 });
      candidate.ruledOut = true;
    }
    return prompt;
  }

  record(candidate: Candidate, failure: Failure, sent: Prompt): void {
    candidate.failures.push(failure);
    switch (failure.kind) {
      case "rateLimited":
        candidate.readyAtMs = Date.now() + failure.waitMs;
        return;
      case "badKey":
      case "noCredit":
        for (const other of this.#candidates) other.ruledOut ||= other.model.provider === candidate.model.provider;
        return;
      case "retired":
      case "refused":
      case "timedOut":
        candidate.ruledOut = true;
        return;
      case "unsupported":
        return;
      case "tooLarge":
        candidate.maxTokens = Math.floor(totalTokens(sent) * failure.share);
        break;
      case "outputTooLarge":
        candidate.maxOutputTokens = Math.ceil(sent.outputTokens * failure.share);
        break;
      case "unreadable":
        this.#needsMoreOutput ||= failure.cutShort;
        return;
    }
    candidate.ruledOut = candidate.failures.length >= MAX_FAILURES_PER_MODEL;
  }

  /** Why there is no reply, once `next` has nothing left. */
  error(): RateLimited | ModelFailed {
    const waits = this.#candidates.flatMap(({ ruledOut, readyAtMs }) => (ruledOut ? [] : (readyAtMs ?? [])));
    if (waits.length > 0 && !this.#hasMisreadTooOften()) return new RateLimited(Math.min(...waits));
    const causes = this.#candidates.flatMap(({ model, failures }) =>
      failures.slice(-1).map((failure) => describe(model, failure)),
    );
    return new ModelFailed(causes.join(" "));
  }

  #failures(): Failure[] {
    return this.#candidates.flatMap(({ failures }) => failures);
  }

  #hasMisreadTooOften(): boolean {
    return this.#failures().filter(({ kind }) => kind === "unreadable").length >= MAX_UNREADABLE;
  }
}
