import { describe, expect, it, vi } from "vitest";
import * as z from "zod";
import { RateLimited } from "../../src/domain/errors.js";
import { startScripted } from "../stand-ins/models/scripted.js";
import { gatewayFor, question, rig, stopClock, tools } from "./rig.js";

const value = { lean: "down", text: "Weak.", target: null };

function compatible(url, id) {
  const prefix = id.split(":")[0].toUpperCase();
  return gatewayFor({ AKINATOR_MODEL_DEEP: id, [`${prefix}_API_KEY`]: "key", [`${prefix}_BASE_URL`]: `${url}/v1` });
}

describe("OpenAI-compatible providers", () => {
  it.each([
    ["openai", "mine", "key"],
    ["openrouter", "maker/mine:free", "key"],
    ["xai", "grok", "key"],
    ["ollama", "qwen3:8b", "none"],
  ])("%s is reached at its own address with its own key", async (provider, model, apiKey) => {
    const { models } = await rig();
    const { ask, gateway } = await compatible(models.url, `${provider}:${model}`);
    expect((await ask()).value.lean).toBe("up");
    expect((await gateway.chooseTool({ ...question, tools })).value.name).toBe("submit");
    expect(models.calls).toMatchObject([
      { model, apiKey, body: { response_format: { json_schema: { strict: true } } } },
      { body: { tool_choice: "required" } },
    ]);
  });

  it.each([
    ["openai:gpt-4.1", undefined, undefined],
    ["openai:gpt-5-mini", "low", undefined],
    ["openai:gpt-5.2-chat-latest", undefined, undefined],
    ["openai:gpt-5.6-luna", "low", "none"],
    ["openai:gpt-6-sol", "low", "none"],
    ["ollama:qwen3:8b", "none", "none"],
    ["ollama:gpt-oss:20b", "low", "low"],
    ["openrouter:maker/thinker", "low", "low"],
    ["xai:grok-4.3", "low", "low"],
    ["xai:grok-4-fast", undefined, undefined],
  ])("asks %s for effort %s, or %s with tools, and has room for its reasoning", async (id, ...efforts) => {
    const { models } = await rig({ reasoningTokens: id.includes("gpt-4") ? 0 : 600 });
    const { ask, gateway } = await compatible(models.url, id);
    await ask();
    await gateway.chooseTool({ ...question, tools });
    expect([models.calls.map(({ body }) => body.reasoning_effort), models.violations]).toEqual([efforts, []]);
  });

  it("shows the schema to a local model, whose server only enforces it", async () => {
    const { models } = await rig();
    const schema = z.object({ text: z.string().describe("Two sentences") });
    for (const id of ["ollama:mine", "openai:mine"]) await (await compatible(models.url, id)).ask({ schema });
    expect(models.calls.map(({ text }) => text.includes("Two sentences"))).toEqual([true, false]);
  });

  it("sends no tools to a model that takes none", async () => {
    const { gateway, ask, models } = await rig({}, { AKINATOR_MODEL_DEEP: "openai:gpt-6-astra" });
    await expect(gateway.chooseTool({ ...question, tools })).rejects.toThrow(/does not take/);
    await ask();
    expect([models.calls.length, models.violations]).toEqual([1, []]);
  });

  it.each([
    [400, "Unsupported value: 'temperature' does not support 0.2 with this model.", "temperature"],
    [400, "Model thinker does not support parameter reasoningEffort.", "reasoning_effort"],
    [404, "No endpoints found that support structured outputs.", "response_format"],
  ])("learns from HTTP %i %j to leave out %s", async (status, message, field) => {
    const body = { choices: [{ message: { role: "assistant", content: JSON.stringify(value) } }] };
    const refusal = { status, body: { error: { message } } };
    const { url, requests } = await startScripted(({ text }) => (field in JSON.parse(text) ? refusal : { body }));
    const { ask, log } = await compatible(url, "openrouter:thinker");
    await ask();
    await ask();
    expect([requests.length, log.lines.filter(({ level }) => level === "error")]).toEqual([3, []]);
  });

  it.each([
    ["No endpoints found that support tool use.", /does not take/],
    ["No endpoints found matching your data policy", /refused the request/],
    ["No endpoints found for maker/gone.", /retired/],
  ])("reads OpenRouter's 404 %j", async (message, cause) => {
    const { url, requests } = await startScripted(() => ({ status: 404, body: { error: { message } } }));
    const { gateway } = await compatible(url, "openrouter:maker/gone");
    await expect(gateway.chooseTool({ ...question, tools })).rejects.toThrow(cause);
    expect(requests).toHaveLength(1);
  });

  it("makes one request for a rate limit, leaving the retry to the gateway", async () => {
    const { ask, models } = await rig({}, { AKINATOR_MODEL_DEEP: "openai:mine" });
    models.failNext("rate_limit");
    await expect(ask()).rejects.toThrow(RateLimited);
    expect(models.calls).toHaveLength(1);
  });
});

const ANTHROPIC = {
  provider: "anthropic",
  model: "claude-sonnet-4-20250514",
  path: "/v1/messages",
  headers: { authorization: "Bearer key" },
  sent: { max_tokens: 400, tool_choice: { type: "any" }, tools: [{ name: "submit_reading" }] },
  calling: (name) => ({
    id: "msg_1",
    type: "message",
    role: "assistant",
    content: [{ type: "tool_use", id: "toolu_1", name, input: value }],
    stop_reason: "tool_use",
    usage: { input_tokens: 30, output_tokens: 12 },
  }),
  limited: { status: 429, headers: { "retry-after": "12" }, body: { error: { type: "rate_limit_error" } } },
  badKey: { status: 401, body: { error: { type: "authentication_error", message: "invalid x-api-key" } } },
};

const GOOGLE = {
  provider: "google",
  model: "gemini-2.5-flash",
  path: "/v1beta/models/gemini-2.5-flash:generateContent",
  headers: { "x-goog-api-key": "key" },
  sent: {
    generationConfig: { maxOutputTokens: 400, thinkingConfig: { thinkingBudget: 0 } },
    toolConfig: { functionCallingConfig: { mode: "ANY" } },
    tools: [{ functionDeclarations: [{ name: "submit_reading", parametersJsonSchema: { type: "object" } }] }],
  },
  calling: (name) => ({
    candidates: [
      { content: { role: "model", parts: [{ functionCall: { name, args: value } }] }, finishReason: "STOP" },
    ],
    usageMetadata: { promptTokenCount: 30, candidatesTokenCount: 12, totalTokenCount: 42 },
  }),
  limited: { status: 429, body: { error: { message: "You exceeded your current quota. Please retry in 12s." } } },
  badKey: { status: 400, body: { error: { message: "API key not valid. Please pass a valid API key." } } },
};

async function scripted({ provider, model }, reply) {
  const { url, requests } = await startScripted(reply);
  const prefix = provider.toUpperCase();
  const settings = { [`${prefix}_API_KEY`]: "key", [`${prefix}_BASE_URL`]: url };
  return { requests, ...(await gatewayFor({ ...settings, AKINATOR_MODEL_DEEP: `${provider}:${model}` })) };
}

describe.each([ANTHROPIC, GOOGLE])("$provider", (api) => {
  it("answers through a forced tool", async () => {
    const { ask, requests } = await scripted(api, () => ({ body: api.calling("submit_reading") }));
    expect(await ask()).toMatchObject({ value, usage: { modelCalls: 1, tokens: 42 } });
    expect(requests).toMatchObject([{ url: api.path, headers: api.headers }]);
    expect(JSON.parse(requests[0].text)).toMatchObject(api.sent);
  });

  it("chooses a tool", async () => {
    const { gateway } = await scripted(api, () => ({ body: api.calling("submit") }));
    const { value: call } = await gateway.chooseTool({ ...question, tools });
    expect(call).toEqual({ name: "submit", args: value });
  });

  it("reads its rate limit", async () => {
    const now = stopClock();
    const { ask, requests } = await scripted(api, () => api.limited);
    await expect(ask()).rejects.toEqual(new RateLimited(now + 12_000));
    expect(requests).toHaveLength(1);
  });

  it("recognises a bad key", async () => {
    const { ask } = await scripted(api, () => api.badKey);
    await expect(ask()).rejects.toThrow(/did not accept the API key/);
  });

  it("closes the request when cancelled", async () => {
    const cancel = new AbortController();
    const { ask, requests } = await scripted(api, () => cancel.abort(new Error("Cancelled")));
    await expect(ask({ signal: cancel.signal })).rejects.toThrow("Cancelled");
    await expect.poll(() => requests[0].closed, { timeout: 10_000 }).toBe(true);
  });
});

it("stops forcing a tool on a model that refuses to be forced", async () => {
  const message = 'tool_choice: type "tool" and "any" are not supported for this model.';
  const replies = [{ status: 400, body: { error: { message } } }, { body: ANTHROPIC.calling("submit_reading") }];
  const { ask, requests } = await scripted(ANTHROPIC, (_, index) => replies[index]);
  expect((await ask()).value).toEqual(value);
  expect(JSON.parse(requests[1].text).tool_choice).toEqual({ type: "auto" });
});

it("foresees Anthropic's limit from its headers", async () => {
  const headers = { "anthropic-ratelimit-tokens-limit": "10000", "anthropic-ratelimit-tokens-remaining": "0" };
  stopClock();
  const { ask, requests } = await scripted(ANTHROPIC, () => ({ headers, body: ANTHROPIC.calling("submit_reading") }));
  await ask();
  await expect(ask()).rejects.toThrow(RateLimited);
  expect(requests).toHaveLength(1);
});

describe("Claude 5", () => {
  const claude = { ...ANTHROPIC, model: "claude-sonnet-5" };
  const saying = (text) => ({
    body: {
      ...ANTHROPIC.calling(),
      content: [
        { type: "thinking", thinking: 'Perhaps {"lean":"up"}', signature: "s" },
        { type: "text", text },
      ],
      stop_reason: "end_turn",
    },
  });

  it("gets a native schema without the bounds that it refuses, low effort and room to think", async () => {
    const { ask, requests } = await scripted(claude, () => saying('{"score":4}'));
    const reply = await ask({ schema: z.object({ score: z.number().max(10) }) });
    expect(reply).toMatchObject({ value: { score: 4 }, usage: { tokens: 42 } });
    const { output_config: output, max_tokens: budget, temperature, tools: offered } = JSON.parse(requests[0].text);
    expect([output.effort, budget, temperature, offered]).toEqual(["low", 4400, undefined, undefined]);
    expect(output.format.schema.properties.score).toEqual({ type: "number", description: "{maximum: 10}" });
  });

  it("is counted for a reply that does not parse", async () => {
    const { ask, spent } = await scripted(claude, () => saying('{"lean":'));
    await expect(ask()).rejects.toThrow(/could not be read/);
    expect(spent.map(([, tokens]) => tokens)).toEqual([42, 42]);
  });

  it("is offered tools, and not forced", async () => {
    const { gateway, requests } = await scripted(claude, () => ({ body: ANTHROPIC.calling("submit") }));
    await gateway.chooseTool({ ...question, tools });
    expect(JSON.parse(requests[0].text).tool_choice).toEqual({ type: "auto" });
  });
});

describe("Gemini", () => {
  const overQuota = (limit, quotaId) => ({
    status: 429,
    body: {
      error: {
        message: `Quota exceeded for metric: generate_content_free_tier_requests, limit: ${limit}. Please retry in 5s.`,
        details: [{ "@type": "type.googleapis.com/google.rpc.QuotaFailure", violations: [{ quotaId }] }],
      },
    },
  });
  const DAILY = "GenerateRequestsPerDayPerProjectPerModel-FreeTier";

  it("passes from a model with no quota at all to its sibling, and does not wait for it", async () => {
    const both = { ...GOOGLE, model: "gemini-2.5-pro,google:gemini-2.5-flash" };
    const { ask, log } = await scripted(both, ({ url }) =>
      url.includes("pro") ? overQuota(0, DAILY) : { body: GOOGLE.calling("submit_reading") },
    );
    expect((await ask()).model).toBe("google:gemini-2.5-flash");
    expect(log.lines).toMatchObject([{ level: "error", message: expect.stringMatching(/no quota.*MODEL_DEEP/) }]);
  });

  it("waits for midnight in California when the day's quota is used", async () => {
    stopClock();
    vi.setSystemTime("2026-07-01T15:00:00Z");
    const { ask } = await scripted(GOOGLE, () => overQuota(20, DAILY));
    await expect(ask()).rejects.toEqual(new RateLimited(Date.parse("2026-07-02T07:00:00Z")));
  });

  it("takes a reply with no content as cut short, and asks again with more room", async () => {
    const replies = [{ candidates: [{ finishReason: "MAX_TOKENS" }] }, GOOGLE.calling("submit_reading")];
    const latest = { ...GOOGLE, model: "gemini-flash-latest" };
    const { ask, requests } = await scripted(latest, (_, index) => ({ body: replies[index] }));
    expect((await ask()).usage.modelCalls).toBe(2);
    expect(requests.map(({ text }) => JSON.parse(text).generationConfig)).toMatchObject([
      { maxOutputTokens: 4400, thinkingConfig: { thinkingLevel: "LOW" } },
      { maxOutputTokens: 5900 },
    ]);
  });
});
