import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { AIMessage } from "@langchain/core/messages";
import { type BulkheadPolicy, bulkhead } from "cockatiel";
import type * as z from "zod";
import { RateLimited } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import {
  type Generated,
  type ModelGateway,
  type ModelRequest,
  type SpentRequest,
  type ToolCall,
  type ToolSpec,
  usageOf,
} from "../domain/model.js";
import { countTokens } from "../domain/tokens.js";
import { Attempts } from "./attempts.js";
import type { Budget } from "./budget.js";
import { type Exchange, exchange } from "./exchange.js";
import type { Failure } from "./failure.js";
import { ModelHealth } from "./model-health.js";
import { type Prompt, totalTokens } from "./prompt.js";
import type { Claim, Report } from "./quota.js";
import { readAllowance } from "./rate-headers.js";
import { generation, type Task, toolChoice } from "./task.js";
import type { Model, Tiers } from "./tiers.js";

/** Before asking a struggling model again. Each pause is stretched at random, by up to as much again. */
const BACK_OFF_MS = 250;

interface Parts {
  tiers: Tiers;
  budget: Budget;
  log: Log;
  onUsage(model: string, tokens: number): void;
}

type Cost = Omit<SpentRequest, "model">;
type Parsed<T> = { value: T } | { failure: Failure; detail?: string };

/** A request that was sent, or one for which there is no quota yet. */
type Sent = { claim: Claim } & ({ result: Exchange } | { readyAtMs: number });

export class Gateway implements ModelGateway {
  readonly #parts: Parts;
  readonly #health: ModelHealth;
  /** Local models share one server, which serves one request at a time. Waiting here does not count as its time. */
  readonly #localServer: BulkheadPolicy = bulkhead(1, Number.POSITIVE_INFINITY);

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#health = new ModelHealth(parts.log);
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
    const { tiers, budget, onUsage } = this.#parts;
    const attempts = new Attempts(request, task, this.#health.inOrder(tiers[request.tier]));
    const spent = [...(request.earlier ?? [])];

    for (let candidate = attempts.next(); candidate; candidate = attempts.next()) {
      if (candidate.failures.some(isOutage)) await sleep(BACK_OFF_MS * (1 + Math.random()));
      const model = this.#health.corrected(candidate.model);
      const prompt = attempts.promptFor(candidate, model, this.#health.ranOutOfOutputLately(model));
      if (!prompt) continue;

      const send = (): Promise<Sent> => this.#send(model, prompt, request);
      const sent = await (model.provider.isLocal ? this.#localServer.execute(send) : send());
      if ("readyAtMs" in sent) {
        candidate.wait = { model, ...sent };
        continue;
      }
      const { result, claim } = sent;
      const parsed = "reply" in result ? parse(result.reply, task, prompt) : result;
      const isCancelled = request.signal?.aborted && "failure" in result;
      const cost: Cost | undefined = isCancelled
        ? { outcome: "cancelled", tokens: prompt.inputTokens }
        : costOf(result, parsed, prompt);
      if (cost) {
        spent.push({ model: model.id, ...cost });
        onUsage(model.id, cost.tokens);
        await request.onSpent?.({ model: model.id, ...cost });
      }
      request.signal?.throwIfAborted();

      if ("value" in parsed) return { value: parsed.value, model: model.id, usage: usageOf(spent) };
      this.#health.learn(model, parsed.failure, parsed.detail);
      attempts.record(candidate, parsed.failure, prompt, claim);
    }

    const wait = attempts.shortestWait();
    if (!wait) throw attempts.error();
    await budget.holdPlace(wait.model.id, wait.claim);
    throw new RateLimited(wait.readyAtMs);
  }

  async #send(model: Model, prompt: Prompt, { signal, background = false, asker }: ModelRequest): Promise<Sent> {
    const { budget } = this.#parts;
    signal?.throwIfAborted();
    const atMs = Date.now();
    const expiresAtMs = atMs + model.timeoutMs;
    const claim = { id: randomUUID(), tokens: totalTokens(prompt), atMs, expiresAtMs, background, asker };
    const refusal = await budget.reserve(model.id, claim);
    if (refusal) return { claim, ...refusal };
    const result = await exchange(model, prompt, signal);
    await budget.settle(model.id, claim, reportOf(result));
    return { claim, result };
  }
}

function isOutage({ kind }: Failure): boolean {
  return kind === "unavailable" || kind === "unreachable";
}

function parse<T>(reply: AIMessage, task: Task<T>, prompt: Prompt): Parsed<T> {
  // Providers name their finish reasons differently, and Google leaves reasoning out of its output, but all give a total.
  const { total_tokens: total = 0, input_tokens: input = 0 } = reply.usage_metadata ?? {};
  const isEmpty = reply.text === "" && !reply.tool_calls?.length;
  // More room would not help a model that spent its budget on prose, where JSON was wanted.
  const isProse =
    !reply.text.includes("{") && !reply.text.includes("<think") && countTokens(reply.text) > prompt.outputTokens / 2;
  const cutShort = isEmpty || (total - input >= prompt.outputTokens && !isProse);
  return task.read(reply) ?? { failure: { kind: "unreadable", cutShort } };
}

function reportOf(result: Exchange): Report {
  return {
    tokens: readAllowance(result.headers, "tokens"),
    requests: readAllowance(result.headers, "requests"),
    waitMs: "failure" in result && result.failure.kind === "rateLimited" ? result.failure.waitMs : undefined,
  };
}

/** Nothing if no model ran. A failure comes with no count, so it is charged what it is known to have used. */
function costOf(result: Exchange, parsed: Parsed<unknown>, prompt: Prompt): Cost | undefined {
  const reported = "reply" in result ? result.reply.usage_metadata?.total_tokens : undefined;
  if ("value" in parsed) return { outcome: "usable", tokens: reported || prompt.inputTokens };
  const { failure } = parsed;
  if (failure.kind === "timedOut") return { outcome: "timedOut", tokens: prompt.inputTokens };
  if (failure.kind !== "unreadable") return undefined;
  return failure.cutShort
    ? { outcome: "cutShort", tokens: reported || totalTokens(prompt) }
    : { outcome: "unreadable", tokens: reported || prompt.inputTokens };
}
