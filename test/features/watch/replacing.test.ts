import { expect, it } from "vitest";
import { openWorld } from "../../support/akinator.js";

it("replaces the alert just set, and only that one, once the new level is accepted", async () => {
  const { akinator } = await openWorld({ model: false, years: 1 });
  const after = async (text) => (await akinator.ask(text, { conversation: "c" })).alerts.map((each) => each.condition);

  await after("alert me when EURUSD goes over 2.5");
  expect(await after("alert me when EURUSD goes over 2.0001")).toEqual(["above 2.5000", "above 2.0001"]);
  expect(await after("make it 500")).toEqual(["above 2.5000", "above 2.0001"]);
  expect(await after("make it 2.0002")).toEqual(["above 2.5000", "above 2.0002"]);
});
