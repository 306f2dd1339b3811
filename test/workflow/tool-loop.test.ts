import { expect, it } from "vitest";
import { finished, INVENTED, limitBothModels, ramble, run, script, sizeOf } from "../features/scripts.js";
import { lookUpsIn } from "../stand-ins/models/draft.js";
import { openWorld } from "../support/akinator.js";

const QUESTION = "how would a recession hit Apple's margins?";

/** The model makes these calls while it is allowed to, then submits what `say` makes of the conversation. */
function lookUp(models, lookups, say = () => "Demand is steady.") {
  models.respond((call) => {
    const [name, args] = lookups[lookUpsIn(call).length] ?? [];
    if (call.tools.includes(name)) return { toolCalls: [{ name, args }] };
    const reply = { answer: say(call), reasons: ["Demand is steady."], risk: "Costs may rise.", stance: "neutral" };
    return call.tools.length > 0 ? { toolCalls: [{ name: "submit", args: reply }] } : { json: reply };
  });
}

it("offers tools for two rounds, then asks by a schema alone, within the size of one request", async () => {
  const world = await openWorld();
  lookUp(
    world.models,
    ["MSFT", "NVDA", "TSLA"].map((symbol) => ["market_data", { symbol }]),
  );
  await run(world, "predict", `${QUESTION} ${"I have read a great deal about this. ".repeat(90)}`);

  expect(world.models.calls.map(({ tools }) => tools.length > 5)).toEqual([true, true, false]);
  expect(world.models.calls[2].body.response_format.json_schema.strict).toBe(true);
  expect(lookUpsIn(world.models.calls[2])).toHaveLength(2);
  expect(Math.max(...world.models.calls.map(sizeOf))).toBeLessThanOrEqual(8000);
  expect(world.models.violations).toEqual([]);
});

it("lets the answer cite what a tool found", async () => {
  const world = await openWorld();
  lookUp(world.models, [["risk", { symbol: "KO" }]], (call) => {
    const [, alias] = /(\[F\d+\]) Volatility/.exec(lookUpsIn(call)[0]);
    return `Coca-Cola's volatility is ${alias}.`;
  });
  const { card, verification, facts } = await run(world, "predict", QUESTION);

  expect(card).toMatch(/Coca-Cola's volatility is \d+\.\d%/);
  expect(verification).toEqual({ traced: 1, removed: 0 });
  expect(facts.map(({ id }) => id)).toContain("KO.volatility.past-year");
});

it("takes a wrong symbol as the model's slip, and not as a gap in the answer", async () => {
  const world = await openWorld();
  lookUp(world.models, [
    ["market_data", { symbol: "ZZQX" }],
    ["headlines", { symbol: "the tech sector" }],
  ]);
  const { status, text } = await run(world, "predict", QUESTION);

  expect(lookUpsIn(world.models.calls.at(-1))).toEqual(["There is no such ticker.", "That is not a ticker."]);
  expect(status).toBe("ok");
  expect(text).not.toContain("ZZQX");
});

it("resumes after a rate limit with the same prompt, repeating no finished call", async () => {
  const world = await openWorld();
  lookUp(world.models, [["market_data", { symbol: "MSFT" }]]);
  limitBothModels(world.models, (call) => lookUpsIn(call).length > 0);
  const { status, events, usage } = await run(world, "predict", QUESTION);
  const refused = world.models.calls.find((call) => call.status === 429);

  expect(events.some(({ type }) => type === "waiting")).toBe(true);
  expect([status, usage.modelCalls, finished(world.models).length]).toEqual(["ok", 2, 2]);
  expect(world.models.calls.at(-1).body.messages).toEqual(refused.body.messages);
});

it.each([
  ["Groq refuses its prose", "groq:openai/gpt-oss-120b", [400, 200]],
  ["its prose is passed on", "openai:mine", [200, 200]],
  ["it takes no tools", "openai:gpt-6-astra", [200]],
])("gets the answer by a schema from a model that calls no tool, when %s", async (_, id, statuses) => {
  const { models } = await openWorld({ model: { skipsTools: true, prose: "Demand is steady." } });
  const world = await openWorld({
    model: false,
    settings: { ...models.env, ...models.openaiEnv, AKINATOR_MODEL_DEEP: id },
  });
  const { status, card } = await run(world, "predict", QUESTION);

  expect([status, models.calls.map((call) => call.status)]).toEqual(["ok", statuses]);
  expect(card).toContain("Demand is steady.");
});

it("stops looking when the model asks for the same thing again", async () => {
  const world = await openWorld();
  lookUp(world.models, Array(2).fill(["risk", { symbol: "KO" }]));
  await run(world, "predict", QUESTION);
  expect(world.models.calls.map((call) => lookUpsIn(call).length)).toEqual([0, 1, 1]);
});

it("owns up when the question itself goes unanswered", async () => {
  const world = await openWorld();
  script(world.models, ramble, () => ({ answer: INVENTED }));
  expect((await run(world, "predict", QUESTION)).card).toContain("No model could give an answer to that question");
});
