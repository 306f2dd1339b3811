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

it("sets regular buying beside the same total put in at once", async () => {
  const { akinator } = await openWorld({ model: false, years: 3 });
  const { text, facts, whatIf, unanswered } = await akinator.ask("200 a month in SPY since 2024 vs lump sum");
  const [lump] = (await akinator.ask(`${whatIf.results[0].invested} dollars in SPY since 2024`)).whatIf.results;
  const ofLump = (metric) => facts.find((fact) => fact.metric === metric && fact.period === "lump sum").value;

  expect(unanswered).toBeUndefined();
  expect(text).toMatch(/as a lump sum\n.*Monthly +Lump sum.*Paid in.*End value.*Yearly return/s);
  for (const metric of ["invested", "finalValue", "annualReturn"]) expect(ofLump(metric)).toBeCloseTo(lump[metric], 6);
  expect((await akinator.ask("2 shares of bitcoin in 2025")).text).toContain("2 units of Bitcoin");
});
