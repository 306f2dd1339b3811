import { expect, it } from "vitest";
import { openWorld } from "../../support/akinator.js";
import { INVENTED, run, script } from "../scripts.js";

it.each(["10k in AAPL since 2020", "10k in AAPL, MSFT, NVDA, TSLA, AMZN, GOOGL, META, KO, JNJ and CRM since 2020"])(
  "reads “%s” in one quick call of at most 1,500 prompt tokens",
  async (scenario) => {
    const world = await openWorld({ model: { prose: "The ride was rough." } });
    const { card } = await run(world, "whatif", scenario);

    expect(card).toContain("The ride was rough.");
    expect(world.models.calls.map(({ model }) => model)).toEqual(["openai/gpt-oss-20b"]);
    expect(world.models.calls[0].promptTokens).toBeLessThanOrEqual(1500);
  },
);

it("keeps the sum and reads it by rule when the model's figures cannot be traced", async () => {
  const world = await openWorld();
  script(world.models, () => INVENTED);
  const { card, status, whatIf, events } = await run(world, "whatif", "10k in KO since 2020");

  expect(status).toBe("partial");
  expect(card).toMatch(/Rule-based reading.*2 claims removed/s);
  expect(card).not.toContain("731");
  expect(whatIf).toEqual(events.find(({ type }) => type === "figures").report.results.whatIf);
});
