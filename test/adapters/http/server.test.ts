import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";
import { startHttp } from "../../../adapters/http/server.js";
import { ConfigError } from "../../../src/index.js";
import { holdReplies, rateLimit, TESLA } from "../../runtime/scenes.js";
import { openWorld } from "../../support/akinator.js";
import { eventually } from "../../support/deployments.js";
import { hasRedis, startRedis } from "../../support/redis.js";

const TOKEN = "a-long-enough-token";

async function openApi(settings = {}, hasApi = true) {
  const world = await openWorld({ settings: { AKINATOR_HTTP_PORT: "0", ...settings } });
  const service = await world.akinator.startService({ surfaces: {}, listens: true, works: false });
  const server = await startHttp(world.akinator, service, hasApi);
  onTestFinished(() => Promise.all([server.close(0), service.stop(0)]));

  /** Not `fetch`, which will not set a Host header. */
  async function send(method, path, { body, ...options } = {}) {
    const [response] = await once(
      request({ host: "127.0.0.1", port: server.port, method, path, ...options }).end(body),
      "response",
    );
    const reply = await text(response);
    const isJson = response.headers["content-type"].includes("json");
    return { status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(reply) : reply };
  }
  const post = (body, headers = {}, signal = undefined) =>
    send("POST", "/api/akinator", {
      body: typeof body === "string" ? body : JSON.stringify(body),
      headers: { "content-type": "application/json", ...headers },
      signal,
    });
  return { ...world, server, send, post };
}

const refusal = (status, code, message = /./) => ({
  status,
  body: { error: { code, message: expect.stringMatching(message) } },
});

describe("POST /api/akinator", () => {
  it("answers, and keeps a history only under a conversation id", async () => {
    const { post } = await openApi();
    expect(await post({ message: TESLA, conversation: "a" })).toMatchObject({
      status: 200,
      body: { kind: "whatif", status: "ok" },
    });
    const followUp = async (conversation) => (await post({ message: "make it 5k", conversation })).body.understood;
    expect(await followUp("a")).toMatchObject({ symbols: ["TSLA"], amount: 5000 });
    expect([(await followUp("b")).symbols, (await followUp(null)).symbols]).toEqual([[], []]);
  });

  it("gives 200 for an answer that failed, and for a command with no text", async () => {
    const { post } = await openApi();
    expect(await post({ message: "ZZZQX", command: "quote" })).toMatchObject({
      status: 200,
      body: { status: "failed" },
    });
    expect(await post({ message: "", command: "record" })).toMatchObject({
      status: 200,
      body: { record: { calls: [] } },
    });
  });

  it("names the fault in a bad request", async () => {
    const { post, send } = await openApi();
    expect(await post("{")).toMatchObject(refusal(400, "bad_json"));
    expect(await post("null")).toMatchObject(refusal(400, "bad_request", /body/));
    expect(await post({ message: 5 })).toMatchObject(refusal(400, "bad_request", /message/));
    expect(await post({ message: "x", command: "trade" })).toMatchObject(
      refusal(400, "bad_request", /no such command/),
    );
    expect(await post({ message: "x", options: { asOf: "May" } })).toMatchObject(refusal(400, "bad_request", /YYYY/));
    expect(await post({ message: "x", options: { colour: 1 } })).toMatchObject(refusal(400, "bad_request", /colour/));
    expect(await post({ message: "\u0001".repeat(4001) })).toMatchObject(refusal(400, "bad_request", /4000/));
    expect(await post({ message: "x".repeat(2e6) })).toMatchObject(refusal(413, "too_large"));
    expect(await post("{}", { "content-type": "text/plain" })).toMatchObject(refusal(415, "unsupported_media_type"));
    expect(await send("GET", "/api/akinator")).toMatchObject({
      ...refusal(405, "method_not_allowed"),
      headers: { allow: "POST" },
    });
    expect(await send("GET", "/nothing")).toMatchObject(refusal(404, "not_found"));
  });

  it("needs the token when one is set, unlike the health check", async () => {
    const { post, send } = await openApi({ AKINATOR_HTTP_TOKEN: TOKEN });
    const help = { message: "help" };
    for (const headers of [
      {},
      { authorization: TOKEN },
      { authorization: `Bearer ${TOKEN}x` },
      { authorization: "Bearer " },
    ])
      expect(await post(help, headers)).toMatchObject(refusal(401, "unauthorized"));
    expect((await post(help, { authorization: `Bearer ${TOKEN}`, host: "bot.example" })).status).toBe(200);
    expect((await send("GET", "/healthz")).status).toBe(200);
  });

  it("is off without a token when it is reached by any name but loopback's", async () => {
    const { post } = await openApi();
    expect(await post({ message: "help" }, { host: "bot.example" })).toMatchObject(
      refusal(403, "api_off", /HTTP_TOKEN/),
    );
  });

  it("is absent from a worker", async () => {
    const { post } = await openApi({}, false);
    expect(await post({ message: "help" })).toMatchObject(refusal(404, "not_found"));
  });

  it("says when to come back once over the limit", async () => {
    const { post } = await openApi({ AKINATOR_USER_LIMIT: "1" });
    await post({ message: "what is beta" });
    const refused = await post({ message: "what is beta" });
    expect(refused).toMatchObject(refusal(429, "rate_limited", /Try again in 60 min/));
    expect(Number(refused.headers["retry-after"])).toBeGreaterThan(3500);
  });

  it("gives the figures and a time to retry when the model is out for over 90 s", async () => {
    const { post, models } = await openApi();
    rateLimit(models, "10m");
    const { body } = await post({ message: TESLA });
    expect(body).toMatchObject({ status: "partial", whatIf: { results: [{ invested: 10_000 }] } });
    expect(body.retryAfterSeconds).toBeGreaterThan(500);
  });

  it("waits out a short rate limit", async () => {
    const { post, models } = await openApi();
    models.failNext("rate_limit", { times: 2, wait: "10ms" });
    expect((await post({ message: TESLA })).body).toMatchObject({ status: "ok", usage: { modelCalls: 1 } });
  });

  it("stops the model when the caller hangs up", async () => {
    const { post, models } = await openApi();
    holdReplies(models);
    const caller = new AbortController();
    const reply = post({ message: TESLA }, {}, caller.signal);
    await eventually(() => expect(models.calls).toHaveLength(1));
    caller.abort();
    await expect(reply).rejects.toThrow();
    await eventually(() => expect(models.calls).toMatchObject([{ aborted: true }]));
  });

  it("finishes a request that is under way when the server closes", async () => {
    const { post, models, server } = await openApi();
    const release = holdReplies(models);
    const reply = post({ message: TESLA });
    await eventually(() => expect(models.calls).toHaveLength(1));
    const closed = server.close(20_000);
    release();
    expect((await reply).body.status).toBe("ok");
    await closed;
  });
});

describe("operating it", () => {
  it("counts latency, tokens, figures, vendor errors and queue depth", async () => {
    const { post, send, yahoo } = await openApi();
    yahoo.failNext("server-error", Infinity, "quoteSummary");
    await post({ message: TESLA });
    await post({ message: "AAPL", command: "quote" });
    const { body } = await send("GET", "/metrics");
    expect(body).toContain('akinator_answer_seconds_count{kind="whatif",status="ok"} 1');
    expect(body).toMatch(/^akinator_model_tokens_total\{model="groq:.*"\} [1-9]/m);
    expect(body).toMatch(/^akinator_vendor_errors_total\{vendor=".*"\} [1-9]/m);
    expect(body).toContain('akinator_figures_total{outcome="removed"} 0');
    expect(body).toContain('akinator_queue_depth{lane="reason"} 0');
  });

  it("names the setting when its port is taken", async () => {
    const { server } = await openApi();
    const second = openApi({ AKINATOR_HTTP_PORT: String(server.port) });
    await expect(second).rejects.toThrow(ConfigError);
    await expect(second).rejects.toThrow("AKINATOR_HTTP_PORT");
  });

  it.skipIf(!hasRedis)("is 503 while Redis is down, and recovers unaided", async () => {
    const redis = await startRedis();
    const { post, send } = await openApi({ REDIS_URL: redis.url });
    const health = (status) => eventually(async () => expect((await send("GET", "/healthz")).status).toBe(status));
    await health(200);
    await redis.stop();
    await health(503);
    expect(await post({ message: TESLA })).toMatchObject(refusal(503, "store_unavailable"));
    expect((await send("GET", "/metrics")).body).toMatch(/queue_depth\{lane="read"\} nan/i);
    await redis.start();
    await health(200);
    expect((await post({ message: TESLA })).body.status).toBe("ok");
  });
});
