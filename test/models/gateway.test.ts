import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { ConfigError, ModelFailed } from "../../src/domain/errors.js";
import { MAX_REQUEST_TOKENS } from "../../src/domain/model.js";
import { fit, totalTokens } from "../../src/models/prompt.js";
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
      max_completion_tokens: 400,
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

  it("does not stream inside a graph that does", async () => {
    const { ask, models } = await rig();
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
  it("runs a tool round and then the answer", async () => {
    const { gateway, models } = await rig({ toolRounds: 1, prose: "tariffs" });
    const { value: call } = await gateway.chooseTool({ ...question, tools });
    expect(call).toMatchObject({ name: "news", args: { query: "tariffs" } });
    const messages = [
      ...question.messages,
      { role: "assistant", call },
      { role: "tool", callId: call.id, content: "None." },
    ];
    expect((await gateway.chooseTool({ ...question, messages, tools })).value.name).toBe("submit");
    expect(models.calls.map(({ body }) => body.tool_choice)).toEqual(["required", "required"]);
  });

  it.each([
    ["prose", "I would rather talk."],
    ["an unknown tool", { toolCalls: [{ name: "browse" }] }],
    ["wrong arguments", { toolCalls: [{ name: "news", args: { query: 7 } }] }],
  ])("treats %s as unreadable", async (_, reply) => {
    const { gateway, models } = await rig();
    models.respond(() => reply);
    await expect(gateway.chooseTool({ ...question, tools })).rejects.toThrow(/could not be read/);
  });
});

describe("the size of a request", () => {
  it("is cut to fit by whole lines, keeping the instructions and both ends, on a retry too", async () => {
    const { ask, models } = await rig();
    const sheet = Array.from({ length: 3000 }, (_, row) => `Row ${row} is 123.45`).join("\n");
    const rules = "Follow this rule. ".repeat(400);
    models.failNext("json_validate_failed");
    await ask({
      messages: [
        { role: "system", content: rules },
        { role: "user", content: sheet },
      ],
    });
    expect(models.calls).toHaveLength(2);
    for (const call of models.calls) {
      expect(sizeOf(call)).toBeLessThanOrEqual(MAX_REQUEST_TOKENS);
      expect(sizeOf(call)).toBeGreaterThan(0.9 * MAX_REQUEST_TOKENS);
      expect(call.body.messages[0].content).toBe(rules);
      expect(call.body.messages[1].content).toMatch(/^Row 0 .*123\.45\n\[…\]\nRow .*Row 2999 is 123\.45$/s);
    }
  });

  it("fails unsent when the schema alone is too large", async () => {
    const { ask, models } = await rig();
    await expect(ask({ schema: z.object({}).describe("x".repeat(30_000)) })).rejects.toThrow(/this large/);
    expect(models.calls).toEqual([]);
  });

  it("never passes its ceiling or loses a message", () => {
    const content = fc.tuple(fc.string({ unit: "grapheme" }), fc.nat(900)).map(([text, times]) => text.repeat(times));
    const messages = fc.array(fc.record({ role: fc.constantFrom("system", "user"), content }), { maxLength: 12 });
    fc.assert(
      fc.property(
        messages,
        fc.integer({ min: 1, max: 9000 }),
        fc.integer({ min: 1000, max: 6000 }),
        (all, out, max) => {
          const fitted = fit({ messages: all, format: { tools: [] }, outputTokens: out }, max);
          expect(totalTokens(fitted)).toBeLessThanOrEqual(max);
          expect(fitted.messages).toHaveLength(all.length);
        },
      ),
    );
  });
});
