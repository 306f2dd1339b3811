import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ModelFailed, RateLimited } from "../../src/domain/errors.js";
import { fitParts } from "../../src/domain/tokens.js";
import { gatewayFor, LARGE, question, rig, SMALL, sizeOf, stopClock, tools } from "./rig.js";

const ALONE = { AKINATOR_MODEL_DEEP: `groq:${LARGE}` };
const long = {
  replyTokens: 800,
  messages: (room) => [{ role: "user", content: fitParts([{ text: "Sales rose.\n".repeat(700), priority: 1 }], room) }],
};

describe.each([
  ["server_error", 4, /overloaded or down/],
  ["bad_gateway", 4, /overloaded or down/],
  ["over_capacity", 4, /overloaded or down/],
  ["flex_capacity", 4, /overloaded or down/],
  ["reset", 4, /could not be reached/],
  ["too_large", 4, /request this large/],
  ["output_too_large", 4, /reply this long/],
  ["empty", 2, /could not be read/],
  ["bad_json", 2, /could not be read/],
  ["tool_use_failed", 2, /could not be read/],
  ["json_validate_failed", 2, /could not be read/],
  ["model_not_found", 2, /retired/],
  ["model_decommissioned", 2, /retired/],
  ["bad_request", 2, /refused the request/],
])("%s", (kind, requests, cause) => {
  it("passes to the next model", async () => {
    const { ask, asked, models } = await rig();
    models.failNext(kind);
    await ask();
    expect(asked()).toEqual([LARGE, SMALL]);
  });

  it(`fails in our own words after ${requests} requests`, async () => {
    const { ask, models, log } = await rig();
    models.failNext(kind, { times: Infinity });
    const error = await ask(long).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ModelFailed);
    expect(error.message).toMatch(cause);
    expect(error.message).toContain(`groq:${LARGE}`);
    expect(error.message + JSON.stringify(log.lines)).not.toMatch(/org_standin|unfinished/);
    expect([models.calls.length, models.violations]).toEqual([requests, []]);
  });
});

describe("with one model", () => {
  it.each([
    ["too_large", (first, second) => sizeOf(second) < sizeOf(first)],
    ["output_too_large", (first, second) => second.maxTokens <= 1000 && second.text === first.text],
    ["json_validate_failed", (first, second) => second.maxTokens > first.maxTokens && second.text === first.text],
    ["empty", (first, second) => second.maxTokens > first.maxTokens],
    ["over_capacity", (first, second) => sizeOf(second) === sizeOf(first)],
  ])("asks again in the way that %s calls for", async (kind, isFitting) => {
    const { ask, models } = await rig({}, ALONE);
    models.failNext(kind);
    await ask(long);
    expect(isFitting(...models.calls)).toBe(true);
  });

  it("shrinks a request that is larger than the whole minute's quota, and never waits for it", async () => {
    const { ask, models } = await rig({ limits: { tpm: 3000 } }, ALONE);
    await ask(long);
    expect(models.calls.map((call) => call.status)).toEqual([413, 200]);
  });
});

describe("across models", () => {
  it.each(["unauthorized", "no_credit"])("leaves a provider at once on %s", async (kind) => {
    const { ask, asked, models } = await rig({}, { AKINATOR_MODEL_DEEP: `groq:${LARGE},groq:${SMALL},openai:mine` });
    models.failNext(kind);
    await ask();
    expect(asked()).toEqual([LARGE, "mine"]);
  });

  it("names the key to check", async () => {
    const { ask, log } = await rig({}, { GROQ_API_KEY: "mistyped" });
    await expect(ask()).rejects.toThrow(/did not accept the API key/);
    expect(log.lines).toMatchObject([{ level: "error", message: expect.stringContaining("GROQ_API_KEY") }]);
  });

  it("tells the operator of a retired model once, and stops asking it first", async () => {
    const { ask, asked, log } = await rig({}, { AKINATOR_MODEL_DEEP: `groq:gone,groq:${SMALL}` });
    await Promise.all([ask(), ask()]);
    await ask();
    expect(asked().slice(4)).toEqual([SMALL]);
    expect(log.lines).toMatchObject([{ level: "error", message: expect.stringContaining("AKINATOR_MODEL_DEEP") }]);
  });

  it("makes six requests at most, however long the list", async () => {
    const { ask, models } = await rig({}, { AKINATOR_MODEL_DEEP: [..."abcdefgh"].map((id) => `openai:${id}`).join() });
    models.failNext("server_error", { times: Infinity });
    await expect(ask()).rejects.toThrow(ModelFailed);
    expect(models.calls).toHaveLength(6);
  });

  it("counts an unreadable reply as a call, and a refusal as none", async () => {
    const { ask, models } = await rig();
    models.failNext("bad_json");
    models.failNext("rate_limit");
    expect((await ask()).usage.modelCalls).toBe(2);
    expect(models.calls).toHaveLength(3);
  });

  it("waits for a limited model when the other is retired", async () => {
    const now = stopClock();
    const { ask, models } = await rig();
    models.failNext("model_not_found");
    models.failNext("rate_limit", { wait: "580ms" });
    await expect(ask()).rejects.toEqual(new RateLimited(now + 580));
  });
});

describe("a request that hangs", () => {
  it("is dropped after 30 s, and its model is then asked last", async () => {
    const { gateway, ask, asked, models } = await rig();
    await gateway.warm();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
    onTestFinished(() => vi.useRealTimers());
    models.failNext("hang");
    const answer = ask();
    await vi.waitUntil(() => models.calls.length === 1, 10_000);
    vi.advanceTimersByTime(30_000);
    await answer;
    await ask();
    expect([asked(), models.calls[0].aborted]).toEqual([[LARGE, SMALL, SMALL], true]);
  });

  it("is dropped after AKINATOR_MODEL_TIMEOUT_S, and its prompt is counted", async () => {
    const { gateway, ask, models, spent } = await rig({}, { ...ALONE, AKINATOR_MODEL_TIMEOUT_S: "600" });
    await gateway.warm();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
    onTestFinished(() => vi.useRealTimers());
    models.failNext("hang");
    const outcome = ask().catch((error) => error.message);
    await vi.waitUntil(() => models.calls.length === 1, 10_000);
    await vi.advanceTimersByTimeAsync(550_000);
    expect(spent).toEqual([]);
    await vi.advanceTimersByTimeAsync(50_000);
    expect(await outcome).toMatch(/did not answer in time/);
    expect(spent[0][1]).toBeGreaterThan(models.calls[0].promptTokens);
  });

  it("ends with the caller's reason when cancelled", async () => {
    const { ask, models, spent } = await rig();
    const [cancel, reason] = [new AbortController(), new Error("Cancelled")];
    models.failNext("hang", { when: () => cancel.abort(reason) ?? true });
    await expect(ask({ signal: cancel.signal })).rejects.toBe(reason);
    await expect(ask({ signal: cancel.signal })).rejects.toBe(reason);
    expect([models.calls.length, spent.length]).toEqual([1, 1]);
  });
});

describe("a model that reasons", () => {
  it("has room for 600 tokens of it, beside the whole reply", async () => {
    const { ask, models } = await rig({ reasoningTokens: 600, prose: "word ".repeat(370) });
    await ask();
    expect(models.calls.map(({ status }) => status)).toEqual([200]);
  });

  it("gets more once it has run out, on later calls too", async () => {
    const { ask, gateway, models } = await rig({ reasoningTokens: 1800 }, ALONE);
    await expect(gateway.chooseTool({ ...question, tools })).rejects.toThrow(ModelFailed);
    await ask();
    await ask();
    expect(models.calls.map(({ status }) => status)).toEqual([400, 200, 200]);
  });

  it("gets no more for running out in the middle of prose", async () => {
    const { models } = await rig({ skipsTools: true, prose: "1 2 3 ".repeat(200) });
    const local = await gatewayFor({ OLLAMA_BASE_URL: `${models.url}/v1`, AKINATOR_MODEL_DEEP: "ollama:small" });
    await expect(local.gateway.chooseTool({ ...question, tools })).rejects.toThrow(ModelFailed);
    models.configure({ prose: "Steady." });
    await local.ask();
    expect(models.calls.map(({ maxTokens }) => maxTokens)).toEqual([400, 400]);
  });

  it("is charged its whole budget for each request that ran out, though the call fails", async () => {
    const { ask, models } = await rig({ reasoningTokens: 100_000 });
    const told = [];
    await expect(ask({ onSpent: (request) => void told.push(request) })).rejects.toThrow(ModelFailed);
    expect(told.map(({ outcome }) => outcome)).toEqual(["cutShort", "cutShort"]);
    for (const [index, call] of models.calls.entries()) expect(told[index].tokens).toBeGreaterThanOrEqual(sizeOf(call));
  });

  it("is not granted its retries afresh after a wait, even by another worker", async () => {
    stopClock();
    const { ask, models, store } = await rig({ reasoningTokens: 100_000, limits: { rpm: 1 } }, ALONE);
    const earlier = [];
    const { resumeAtMs } = await ask({ onSpent: (request) => void earlier.push(request) }).catch((error) => error);
    vi.setSystemTime(resumeAtMs);
    const other = await gatewayFor({ ...models.env, ...ALONE }, store);
    await expect(other.ask({ earlier })).rejects.toThrow(ModelFailed);
    const ran = models.calls.filter(({ status }) => status === 400);
    expect(ran.map(({ maxTokens }) => maxTokens)).toEqual([1100, 2600]);
  });
});

describe("a local model", () => {
  it("gets one request at a time, and waiting for a turn does not count as its time", async () => {
    const { models } = await rig({ serial: true, latencyMs: 130 });
    const settings = { OLLAMA_BASE_URL: `${models.url}/v1`, AKINATOR_MODEL_TIMEOUT_S: "1" };
    const { ask } = await gatewayFor({ ...settings, AKINATOR_MODEL_DEEP: "ollama:llama3" });
    await Promise.all(Array.from({ length: 10 }, () => ask()));
    expect(models.calls.slice(1).every((call, index) => call.startedAt >= models.calls[index].endedAt)).toBe(true);
  });
});
