import { describe, expect, it, onTestFinished } from "vitest";
import { run } from "../features/scripts.js";
import { startModels } from "../stand-ins/models.js";
import { startVendor } from "../stand-ins/vendors.js";
import { openWorld } from "../support/akinator.js";
import recorded from "./recorded-replies.json" with { type: "json" };

/** The set-up of `npm run eval -- --stand-ins`, with `reply(call)` in place of the model. */
async function replay(reply) {
  const [models, sec] = await Promise.all([startModels({ prose: "Demand is steady." }), startVendor("sec")]);
  onTestFinished(() => Promise.all([models.stop(), sec.stop()]));
  models.respond(reply);
  const local = { AKINATOR_MODEL_DEEP: "ollama:smollm3", OLLAMA_BASE_URL: `${models.url}/v1` };
  return { ...(await openWorld({ model: false, settings: { ...sec.env, ...local } })), models };
}

describe(`replies recorded from ${recorded.model}`, () => {
  it.each([
    ["how much cash came through the tills at Microsoft in fiscal 2024?", recorded.plannerCopyingTheMenu],
    ["how bumpy a ride has Tesla been for its holders?", recorded.plannerInventingAnAmount],
  ])("do not turn “%s” into a what-if that nobody asked for", async (text, reply) => {
    const world = await replay(() => reply);
    const { kind, facts } = await run(world, "ask", text);
    expect([kind, facts, world.models.calls.length]).toEqual(["declined", [], 1]);
  });

  it("lose an outlook's false rise, and keep its true figure", async () => {
    const world = await replay(({ index }) => [recorded.outlookWithAFalseRise, recorded.outlookAskedAgain][index]);
    const { card, prediction } = await run(world, "predict", "AAPL");
    expect(card).not.toContain("56%");
    expect(card).toContain("revenue growth of +4.2% in fiscal 2025");
    expect(prediction.stance).toBe("bullish");
  });

  it("keep every analyst who answers a tool request in prose, without their false comparison", async () => {
    const world = await replay(({ tools, body }) => {
      if (tools.length > 0) return recorded.proseForATool;
      return body.response_format.json_schema.name === "answer" ? recorded.turnWithFalseComparisons : undefined;
    });
    const { debate } = await run(world, "debate", "AAPL");
    const market = debate.turns.find(({ role }) => /market/i.test(role));
    expect(market.text).toContain("27.8%");
    expect(JSON.stringify(debate.turns)).not.toContain("is lower than the S&P");
    expect(debate.rating).not.toBeNull();
  });
});
