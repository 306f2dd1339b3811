import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { draftReply } from "./models/draft.js";
import { Quota } from "./models/quota.js";
import { type Details, REFUSALS, refusal } from "./models/refusals.js";
import { brokenRule, GROQ_MODELS } from "./models/rules.js";
import type { Call, ChatBody, HttpReply, Options, Reply } from "./models/types.js";
import { completion, describeCall } from "./models/wire.js";

const API_KEY = "gsk_standin_0123456789abcdef";

const DEFAULTS: Options = {
  prose: "The evidence is mixed, with steady demand offset by a demanding valuation.",
  fields: {},
  pick: "first",
  number: "mid",
  arrayLength: 1,
  sparse: false,
  toolRounds: 0,
  skipsTools: false,
  reasoningTokens: 0,
  latencyMs: 0,
  serial: false,
  limits: {},
  minuteMs: 60_000,
};

type FailureKind = keyof typeof REFUSALS | "empty" | "bad_json" | "hang" | "reset";
type FailureOptions = Details & { times?: number; model?: string; when?: (call: Call) => boolean };
type Responder = (call: Call, draft: Reply) => Reply | undefined | Promise<Reply | undefined>;

export interface ModelsStandIn {
  url: string;
  env: { GROQ_API_KEY: string; GROQ_BASE_URL: string };
  openaiEnv: { OPENAI_API_KEY: string; OPENAI_BASE_URL: string };
  calls: Call[];
  /** Requests refused because the client built them wrongly. */
  violations: { message: string; call?: Call }[];
  configure(changes: Partial<Options>): void;
  /** Replaces the drafted reply wherever the responder returns one. */
  respond(responder: Responder | null): void;
  failNext(kind: FailureKind, options?: FailureOptions): void;
  stop(): Promise<void>;
}

/** Groq's chat API under `/openai/v1`, and under `/v1` an OpenAI-compatible one that takes any key and model. */
export async function startModels(initial: Partial<Options> = {}): Promise<ModelsStandIn> {
  const options = { ...DEFAULTS, ...initial };
  const calls: Call[] = [];
  const violations: ModelsStandIn["violations"] = [];
  const failures: (FailureOptions & { kind: FailureKind; times: number })[] = [];
  const quotas = new Map<string, Quota>();
  let lastTurn = Promise.resolve();
  let responder: Responder | null = null;

  async function route(request: IncomingMessage, response: ServerResponse): Promise<HttpReply | undefined> {
    const [, groq, endpoint] = /^(\/openai)?\/v1\/(chat\/completions|models)$/.exec(request.url ?? "") ?? [];
    const apiKey = request.headers.authorization?.replace("Bearer ", "");
    const badKey = groq && apiKey !== API_KEY ? REFUSALS.unauthorized() : undefined;
    if (!endpoint) return refusal(404, "Unknown request URL", "unknown_url");
    if (endpoint === "models") {
      return badKey ?? { status: 200, body: { data: [...GROQ_MODELS.keys()].map((id) => ({ id })) } };
    }
    const body = (await json(request)) as ChatBody;
    const call = describeCall(body, { index: calls.length, api: groq ? "groq" : "openai", apiKey });
    calls.push(call);
    response.once("close", () => {
      call.aborted = !response.writableEnded;
    });
    const reply = badKey ?? check(call) ?? (await answer(call, response));
    if (reply) Object.assign(call, { status: reply.status, endedAt: Date.now() });
    return reply;
  }

  function check(call: Call): HttpReply | undefined {
    if (call.api === "groq" && !GROQ_MODELS.has(call.model)) return REFUSALS.model_not_found(call);
    const message = brokenRule(call);
    if (!message) return undefined;
    violations.push({ message, call });
    return refusal(400, message);
  }

  async function answer(call: Call, response: ServerResponse): Promise<HttpReply | undefined> {
    const failure = failures.find(
      ({ times, model = call.model, when }) => times > 0 && model === call.model && (when?.(call) ?? true),
    );
    if (failure) failure.times -= 1;
    const kind = failure?.kind;
    if (kind === "reset") response.destroy();
    if (kind === "reset" || kind === "hang") return undefined;
    if (kind === "empty" || kind === "bad_json")
      return completion(call, kind === "empty" ? "" : '{"text": "unfinished');

    const quota = quotas.get(call.model) ?? new Quota();
    quotas.set(call.model, quota);
    const refused: HttpReply | undefined = kind ? REFUSALS[kind](call, failure ?? {}) : quota.admit(call, options);
    const headers = { ...quota.headers(options), ...refused?.headers };
    if (refused) return { ...refused, headers };

    const think = (): Promise<void> => sleep(options.latencyMs, undefined, { ref: false });
    if (options.serial) lastTurn = lastTurn.then(think);
    if (options.latencyMs > 0) await (options.serial ? lastTurn : think());
    const draft = draftReply(call, options);
    return { ...completion(call, (await responder?.(call, draft)) ?? draft, options.reasoningTokens), headers };
  }

  const server = createServer(async (request, response) => {
    const reply = await route(request, response).catch((error: unknown) => {
      violations.push({ message: String(error) });
      return REFUSALS.server_error();
    });
    if (!reply) return;
    const isHtml = typeof reply.body === "string";
    response.writeHead(reply.status, { "content-type": isHtml ? "text/html" : "application/json", ...reply.headers });
    response.end(isHtml ? reply.body : JSON.stringify(reply.body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url,
    env: { GROQ_API_KEY: API_KEY, GROQ_BASE_URL: url },
    openaiEnv: { OPENAI_API_KEY: API_KEY, OPENAI_BASE_URL: `${url}/v1` },
    calls,
    violations,
    configure(changes) {
      Object.assign(options, changes);
    },
    respond(next) {
      responder = next;
    },
    failNext(kind, details) {
      failures.push({ times: 1, ...details, kind });
    },
    stop: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
