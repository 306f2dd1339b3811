import { expect, it } from "vitest";
import { finished, INVENTED, limitBothModels, ramble, run, script, sizeOf } from "../features/scripts.js";
import { openWorld } from "../support/akinator.js";

const QUESTION = "how would a recession hit Apple's margins?";

/** The model makes these calls while it is allowed to, then submits what `say` makes of the conversation. */
function lookUp(models, lookups, say = () => "Demand is steady.") {
  models.respond((call) => {
    const [name, args] = lookups[call.body.messages.filter(({ role }) => role === "tool").length] ?? [];
    if (call.tools.includes(name)) return { toolCalls: [{ name, args }] };
    const reply = { answer: say(call), reasons: ["Demand is steady."], risk: "Costs may rise.", stance: "neutral" };
    return { toolCalls: [{ name: "submit", args: reply }] };
  });
}

const toolReplies = (call) => call.body.messages.filter(({ role }) => role === "tool").map(({ content }) => content);

it("offers five tools for two rounds, then only submit, within the size of one request", async () => {
  const world = await openWorld();
  lookUp(
    world.models,
    ["MSFT", "NVDA", "TSLA"].map((symbol) => ["market_data", { symbol }]),
  );
  await run(world, "predict", `${QUESTION} ${"I have read a great deal about this. ".repeat(90)}`);

  expect(world.models.calls.map(({ tools }) => tools.length)).toEqual([6, 6, 1]);
  expect(Math.max(...world.models.calls.map(sizeOf))).toBeLessThanOrEqual(6000);
  expect(world.models.violations).toEqual([]);
});

it("lets the answer cite what a tool found", async () => {
  const world = await openWorld();
  lookUp(world.models, [["risk", { symbol: "KO" }]], (call) => {
    const [, alias] = /(\[F\d+\]) Volatility/.exec(toolReplies(call)[0]);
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

  expect(toolReplies(world.models.calls.at(-1))).toEqual(["There is no such ticker.", "That is not a ticker."]);
  expect(status).toBe("ok");
  expect(text).not.toContain("ZZQX");
});

it("resumes after a rate limit with the same prompt, repeating no finished call", async () => {
  const world = await openWorld();
  lookUp(world.models, [["market_data", { symbol: "MSFT" }]]);
  limitBothModels(world.models, (call) => toolReplies(call).length > 0);
  const { status, events, usage } = await run(world, "predict", QUESTION);
  const refused = world.models.calls.find((call) => call.status === 429);

  expect(events.some(({ type }) => type === "waiting")).toBe(true);
  expect([status, usage.modelCalls, finished(world.models).length]).toEqual(["ok", 2, 2]);
  expect(world.models.calls.at(-1).body.messages).toEqual(refused.body.messages);
});

it("owns up when the question itself goes unanswered", async () => {
  const world = await openWorld();
  script(world.models, ramble, () => ({ answer: INVENTED }));
  expect((await run(world, "predict", QUESTION)).card).toContain("No model could give an answer to that question");
});
