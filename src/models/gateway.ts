import { setTimeout as sleep } from "node:timers/promises";
import type { AIMessage } from "@langchain/core/messages";
import type * as z from "zod";
import { MINUTE_MS } from "../domain/dates.js";
import type { Log } from "../domain/log.js";
import type { Generated, ModelGateway, ModelRequest, ToolCall, ToolSpec, Usage } from "../domain/model.js";
import { Attempts } from "./attempts.js";
import type { Budget } from "./budget.js";
import { type Exchange, exchange } from "./exchange.js";
import { describe, type Failure, remedy } from "./failure.js";
import { inputTokens, type Prompt, totalTokens } from "./prompt.js";
import type { Report } from "./quota.js";
import { readAllowance } from "./rate-headers.js";
import { type Abilities, generation, type Task, toolChoice } from "./task.js";
import type { Model, Tiers } from "./tiers.js";

/** Before asking a struggling model again. Each pause is stretched at random, by up to as much again. */
const BACK_OFF_MS = 250;
/** A model that hung or is retired goes to the back of its tier, so that not every call pays to find out. */
const DEMOTION_MS = 5 * MINUTE_MS;

interface Parts {
  tiers: Tiers;
  budget: Budget;
  log: Log;
  onUsage(model: string, tokens: number): void;
}

type Outcome<T> = { value: T } | { failure: Failure; detail?: string };

export class Gateway implements ModelGateway {
  readonly #parts: Parts;
  readonly #learntAbilities = new Map<string, Abilities>();
  readonly #demotedUntilMs = new Map<string, number>();
  readonly #toldOperator = new Set<string>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  generate<T>(request: ModelRequest & { name: string; schema: z.ZodType<T> }): Promise<Generated<T>> {
    return this.#run(request, generation(request.name, request.schema));
  }

  chooseTool(request: ModelRequest & { tools: ToolSpec[] }): Promise<Generated<ToolCall>> {
    return this.#run(request, toolChoice(request.tools));
  }

  /** Loads the clients in use, so that the first question does not wait for them. */
  async warm(): Promise<void> {
    const models = Object.values(this.#parts.tiers).flat();
    await Promise.all(models.map(({ provider }) => provider.load()));
  }

  async #run<T>(request: ModelRequest, task: Task<T>): Promise<Generated<T>> {
    const { tiers, budget } = this.#parts;
    const { signal, background = false } = request;
    const isDemoted = ({ id }: Model): number => Number(Date.now() < (this.#demotedUntilMs.get(id) ?? 0));
    const attempts = new Attempts(
      request,
      tiers[request.tier].toSorted((a, b) => isDemoted(a) - isDemoted(b)),
    );
    const usage: Usage = { modelCalls: 0, tokens: 0 };

    for (let candidate = attempts.next(); candidate; candidate = attempts.next()) {
      const { model } = candidate;
      if (candidate.failures.some(isOutage)) await sleep(BACK_OFF_MS * (1 + Math.random()));
      signal?.throwIfAborted();
      const prompt = attempts.promptFor(candidate, task.format(this.#abilitiesOf(model)));
      if (!prompt) continue;

      const claim = await budget.reserve(model.id, totalTokens(prompt), background);
      if ("readyAtMs" in claim) {
        candidate.readyAtMs = claim.readyAtMs;
        continue;
      }
      const result = await exchange(model, prompt, signal);
      await budget.settle(model.id, claim, reportOf(result));
      this.#count(model, tokensSpent(result, prompt), usage);
      signal?.throwIfAborted();

      const outcome = "reply" in result ? read(result.reply, task, prompt) : result;
      if ("value" in outcome) return { value: outcome.value, model: model.id, usage };
      this.#learnFrom(model, outcome.failure, outcome.detail);
      attempts.record(candidate, outcome.failure, prompt);
    }
    throw attempts.error();
  }

  #abilitiesOf({ id, name, provider }: Model): Abilities {
    return this.#learntAbilities.get(id) ?? { schemas: provider.takesSchemas(name), forcedTools: true };
  }

  #count(model: Model, tokens: number | undefined, usage: Usage): void {
    if (tokens === undefined) return;
    usage.modelCalls += 1;
    usage.tokens += tokens;
    this.#parts.onUsage(model.id, tokens);
  }

  #learnFrom(model: Model, failure: Failure, detail: string | undefined): void {
    const { kind } = failure;
    if (kind === "timedOut" || kind === "retired") this.#demotedUntilMs.set(model.id, Date.now() + DEMOTION_MS);
    if (kind === "unsupported") {
      this.#learntAbilities.set(model.id, { ...this.#abilitiesOf(model), [failure.ability]: false });
    }

    const [message, fix] = [describe(model, failure), remedy(model, failure)];
    const fields = { model: model.id, failure: kind };
    if (!fix) {
      this.#parts.log[kind === "rateLimited" ? "info" : "warn"]({ ...fields, detail }, message);
    } else if (!this.#toldOperator.has(message)) {
      this.#toldOperator.add(message);
      this.#parts.log.error(fields, `${message} ${fix}`);
    }
  }
}

function isOutage({ kind }: Failure): boolean {
  return kind === "unavailable" || kind === "unreachable";
}

function read<T>(reply: AIMessage, task: Task<T>, prompt: Prompt): Outcome<T> {
  // Providers name their finish reasons differently, but all count the tokens written.
  const cutShort = reply.text === "" || (reply.usage_metadata?.output_tokens ?? 0) >= prompt.outputTokens;
  return task.read(reply) ?? { failure: { kind: "unreadable", cutShort } };
}

function reportOf(result: Exchange): Report {
  return {
    tokens: readAllowance(result.headers, "tokens"),
    requests: readAllowance(result.headers, "requests"),
    waitMs: "failure" in result && result.failure.kind === "rateLimited" ? result.failure.waitMs : undefined,
  };
}

/** Nothing if no model ran. Where the provider gives no count, the prompt's size stands in for it. */
function tokensSpent(result: Exchange, prompt: Prompt): number | undefined {
  if ("reply" in result) return result.reply.usage_metadata?.total_tokens ?? inputTokens(prompt);
  return result.failure.kind === "unreadable" ? inputTokens(prompt) : undefined;
}
