import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { ConfigError, ModelFailed } from "../../src/domain/errors.js";
import { fitParts } from "../../src/domain/tokens.js";
import { gatewayFor, LARGE, question, rig, SMALL, sizeOf, tools } from "./rig.js";

describe("settings", () => {
  it("gives no gateway when no model is configured", async () => {
    const { gateway, log } = await gatewayFor({});
    expect([gateway, log.lines]).toEqual([undefined, []]);
  });

  it("says how to name a model when only another provider's key is set", async () => {
    const { gateway, log } = await gatewayFor({ ANTHROPIC_API_KEY: "key" });
    expect(gateway).toBeUndefined();
    expect(log.lines[0].message).toContain("AKINATOR_MODEL_DEEP=anthropic:");
  });

  it.each([
    ["gpt-oss", /AKINATOR_MODEL_QUICK.*provider:model/],
    ["groq:", /AKINATOR_MODEL_QUICK.*provider:model/],
    [",", /AKINATOR_MODEL_QUICK names no model/],
    ["constructor:x", /AKINATOR_MODEL_QUICK.*unknown provider.*ollama/],
    ["xai:grok", /AKINATOR_MODEL_QUICK.*XAI_API_KEY/],
  ])("refuses the list %j", async (list, message) => {
    const error = await gatewayFor({ AKINATOR_MODEL_QUICK: list }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ConfigError);
    expect(error.message).toMatch(message);
  });

  it("gives each tier its own first model by default", async () => {
    const { gateway, ask, asked } = await rig();
    await gateway.warm();
    await ask();
    await ask({ tier: "quick" });
    expect(asked()).toEqual([LARGE, SMALL]);
  });

  it("lets one list serve both tiers", async () => {
    const { ask } = await rig({}, { AKINATOR_MODEL_QUICK: "openai:mine" });
    expect((await ask({ tier: "deep" })).model).toBe("openai:mine");
  });
});

describe("generate", () => {
  it("returns the typed reply, with its model and what it cost", async () => {
    const { ask, models, spent } = await rig({ prose: "Steady.", sparse: true });
    const result = await ask();
    const tokens = models.calls[0].promptTokens + models.calls[0].completionTokens;
    expect(result).toEqual({
      value: { lean: "up", text: "Steady.", target: null },
      model: `groq:${LARGE}`,
      usage: { modelCalls: 1, tokens },
    });
    expect(spent).toEqual([[`groq:${LARGE}`, tokens]]);
    expect(models.calls[0].body).toMatchObject({
      reasoning_effort: "low",
      temperature: 0.2,
      max_completion_tokens: 1100,
    });
  });

  it("sends a strict schema with nothing that the caller did not ask for", async () => {
    const { ask, models } = await rig();
    const step = z.discriminatedUnion("kind", [z.object({ kind: z.literal("a") }), z.object({ kind: z.literal("b") })]);
    const schema = z.object({
      count: z.int().default(1),
      steps: z.array(step),
      text: z.string().transform((s) => s.length),
    });
    expect((await ask({ schema })).value).toEqual({ count: 1, steps: [{ kind: "a" }], text: expect.any(Number) });
    const format = models.calls[0].body.response_format.json_schema;
    expect(format.strict).toBe(true);
    expect(JSON.stringify(format)).not.toMatch(/\$schema|oneOf|default|maximum|maxLength/);
  });

  it("forces a submit tool on a model that has no schemas", async () => {
    const { ask, models } = await rig({}, { AKINATOR_MODEL_DEEP: "groq:qwen/qwen3.8-27b" });
    expect((await ask()).value.lean).toBe("up");
    expect(models.calls).toMatchObject([{ tools: ["submit_reading"], body: { tool_choice: "required" } }]);
  });

  it("changes to a tool, for good, when a model turns out to have no schemas", async () => {
    const { ask, models } = await rig({}, { AKINATOR_MODEL_DEEP: "openai:mine" });
    models.failNext("schema_unsupported");
    await ask();
    await ask();
    expect(models.calls.map((call) => call.tools.length)).toEqual([0, 1, 1]);
  });

  const json = '{"lean":"down","text":"Weak.","target":null}';
  it.each([
    `\`\`\`json\n${json}\n\`\`\``,
    `<think>Perhaps {"lean":"up"}?</think>\n${json}`,
    `Perhaps {up}.</think>Here it is: ${json} Hope that helps.`,
  ])("finds the JSON in %j", async (content) => {
    for (const list of [`groq:${LARGE}`, "openai:mine"]) {
      const { ask, models } = await rig({}, { AKINATOR_MODEL_DEEP: list });
      models.respond(() => content);
      expect((await ask()).value).toEqual(JSON.parse(json));
    }
  });

  it.each([`<think>A draft: ${json}`, '{"lean":"sideways","text":"","target":1}'])("refuses %j", async (content) => {
    const { ask, models } = await rig();
    models.respond(() => content);
    await expect(ask()).rejects.toThrow(ModelFailed);
  });

  it.each([`groq:${LARGE}`, "openai:mine"])("does not stream %s inside a graph that does", async (list) => {
    const { ask, models } = await rig({}, { AKINATOR_MODEL_DEEP: list });
    const graph = new StateGraph(new StateSchema({ lean: z.string() }))
      .addNode("read", async () => ({ lean: (await ask()).value.lean }))
      .addEdge(START, "read")
      .addEdge("read", END)
      .compile();
    const states = [];
    for await (const [mode, state] of await graph.stream({ lean: "" }, { streamMode: ["messages", "values"] })) {
      if (mode === "values") states.push(state.lean);
    }
    expect([states.at(-1), models.violations]).toEqual(["up", []]);
  });
});

describe("chooseTool", () => {
  it("gives the call that the model chose", async () => {
    const { gateway, models } = await rig({ toolRounds: 1, prose: "tariffs" });
    const { value: call } = await gateway.chooseTool({ ...question, tools });
    expect(call).toMatchObject({ name: "news", args: { query: "tariffs" } });
    expect(models.calls[0].body.tool_choice).toBe("required");
  });

  it.each([
    ["prose", "I would rather talk."],
    ["an unknown tool", { toolCalls: [{ name: "browse" }] }],
    ["wrong arguments", { toolCalls: [{ name: "news", args: { query: 7 } }] }],
  ])("treats %s as unreadable, and does not ask again", async (_, reply) => {
    const { gateway, models } = await rig();
    models.respond(() => reply);
    await expect(gateway.chooseTool({ ...question, tools })).rejects.toThrow(/could not be read/);
    expect(models.calls).toHaveLength(1);
  });
});

describe("the size of a request", () => {
  const sheet = Array.from({ length: 2000 }, (_, row) => `Row ${row} is 123.45`).join("\n");
  const written = (room) => [{ role: "user", content: fitParts([{ text: sheet, priority: 1 }, "Why?"], room) }];
  const FREE_THEN_PAID = { AKINATOR_MODEL_DEEP: `groq:${LARGE},openai:mine` };

  it("is the caller's choice, within each model's own room", async () => {
    const { ask, models } = await rig({}, FREE_THEN_PAID);
    models.failNext("over_capacity");
    await ask({ messages: written });
    const [free, paid] = models.calls;
    expect(sizeOf(free)).toBeLessThanOrEqual(8000);
    expect(sizeOf(free)).toBeGreaterThan(7400);
    expect(free.text).toMatch(/^Row 0 .*123\.45\n\(More was left out.*\nWhy\?$/s);
    expect(paid.text).toBe(`${sheet}\nWhy?`);
  });

  it("passes over a model that lacks room for fixed messages, and never cuts them", async () => {
    const { ask, models } = await rig({}, FREE_THEN_PAID);
    await ask({ messages: [{ role: "user", content: sheet }] });
    expect(models.calls).toMatchObject([{ model: "mine", text: sheet }]);
  });

  it("fails unsent when no model has room", async () => {
    const { ask, models } = await rig();
    await expect(ask({ messages: [{ role: "user", content: sheet }] })).rejects.toThrow(/this large/);
    await expect(ask({ schema: z.object({}).describe(sheet) })).rejects.toThrow(/this large/);
    expect(models.calls).toEqual([]);
  });
});
