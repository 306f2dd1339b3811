import { describe, expect, it } from "vitest";
import { RateLimited } from "../../src/domain/errors.js";
import { startScripted } from "../stand-ins/models/scripted.js";
import { gatewayFor, question, rig, stopClock, tools } from "./rig.js";

const value = { lean: "down", text: "Weak.", target: null };
const afterToolRound = [
  ...question.messages,
  { role: "assistant", call: { id: "call_1", name: "news", args: { query: "tariffs" } } },
  { role: "tool", callId: "call_1", content: "No news found." },
  { role: "system", content: "Answer now." },
];

describe("OpenAI-compatible providers", () => {
  it.each([
    ["openai", "mine", "key"],
    ["openrouter", "maker/mine:free", "key"],
    ["xai", "grok", "key"],
    ["ollama", "qwen3:8b", "none"],
  ])("%s is reached at its own address with its own key", async (provider, model, apiKey) => {
    const { models } = await rig();
    const prefix = provider.toUpperCase();
    const { ask, gateway } = await gatewayFor({
      AKINATOR_MODEL_DEEP: `${provider}:${model}`,
      [`${prefix}_API_KEY`]: "key",
      [`${prefix}_BASE_URL`]: `${models.url}/v1`,
    });
    expect((await ask()).value.lean).toBe("up");
    expect((await gateway.chooseTool({ ...question, messages: afterToolRound, tools })).value.name).toBe("submit");
    expect(models.calls).toMatchObject([
      { model, apiKey, maxTokens: 400, body: { response_format: { json_schema: { strict: true } } } },
      { body: { tool_choice: "required" } },
    ]);
  });

  it("gives a reasoning model low effort and no temperature", async () => {
    const { ask, models } = await rig({}, { AKINATOR_MODEL_DEEP: "openai:gpt-5-mini" });
    await ask();
    expect(models.calls[0].body).toMatchObject({ reasoning_effort: "low", max_completion_tokens: 400 });
    expect(models.calls[0].body).not.toHaveProperty("temperature");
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
  model: "claude-haiku-4-5",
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

  it("carries a tool round", async () => {
    const { gateway, requests } = await scripted(api, () => ({ body: api.calling("submit") }));
    const { value: call } = await gateway.chooseTool({ ...question, messages: afterToolRound, tools });
    expect(call).toEqual({ id: expect.any(String), name: "submit", args: value });
    for (const part of ["tariffs", "No news found.", "Answer now."]) expect(requests[0].text).toContain(part);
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
