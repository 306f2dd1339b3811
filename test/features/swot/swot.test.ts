import { expect, it } from "vitest";
import { openWorld } from "../../support/akinator.js";
import { finished, INVENTED, limitBothModels, markOf, ramble, run, script, sizeOf } from "../scripts.js";

const QUADRANTS = ["strengths", "weaknesses", "opportunities", "threats"];
const swotOf = (world, company = "AAPL", options = {}) => run(world, "swot", company, options);
const isCritic = ({ text }) => text.includes("strict reviewer");
/** As long as sixteen points can be, and still fit the output budget. */
const fullPoint = (call) => /^.{0,340}\.(?= )/.exec(ramble(call))[0];
const marks = (mark) => ({ completeness: mark, specificity: mark, relevance: mark, depth: mark });

it("takes two calls when the first draft passes, and averages the four marks", async () => {
  const world = await openWorld({ model: { arrayLength: 4 } });
  script(world.models, fullPoint, (call) => isCritic(call) && { ...marks(8), depth: 6 });
  const { swot, card, events } = await swotOf(world);

  expect([world.models.calls.length, swot.score, swot.revisions]).toEqual([2, 7.5, 0]);
  expect(card).toMatch(/7\.5\/10.*Revisions: \*\*0/);
  expect(card).not.toContain("I had no data");
  expect(card).toContain("Accounts are for the year to 31 Dec 2025");
  expect(events.map(({ type }) => type)).toEqual(["step", "figures", "step", "step", "step", "answered"]);
});

it("stops after three revisions and eight calls that each fit, and shows the best draft", async () => {
  const world = await openWorld({ model: { arrayLength: 4 } });
  script(world.models, fullPoint, (call) => isCritic(call) && marks(call.index === 3 ? 6 : 3));
  const { swot } = await swotOf(world);
  const { calls } = world.models;

  expect([calls.length, swot.score, swot.revisions]).toEqual([8, 6, 3]);
  expect(swot.strengths[0].text).toContain(markOf(calls[2]));
  expect(calls[2].text).toContain(markOf(calls[1]));
  expect(Math.max(...calls.map(sizeOf))).toBeLessThanOrEqual(8000);
});

it("counts a repeated request towards the eight", async () => {
  const world = await openWorld({ model: { number: "min" } });
  world.models.failNext("bad_json");
  expect((await swotOf(world)).swot.revisions).toBe(2);
  expect(world.models.calls).toHaveLength(7);
});

it("stays within eight when every draft has to be asked for twice", async () => {
  const world = await openWorld({ model: { number: "min" } });
  world.models.failNext("bad_json", { times: 9, when: ({ index }) => index % 3 === 0 });
  expect((await swotOf(world)).swot.revisions).toBe(1);
  expect(world.models.calls).toHaveLength(6);
});

it.each([
  ["an invented figure", () => `The brand is strong. ${INVENTED}`, () => ({}), "not on the sheet"],
  ["an empty quadrant", ramble, (call) => !isCritic(call) && { threats: [] }, "nothing under threats"],
])("keeps a draft with %s under the pass mark, whatever the critic says", async (_, say, change, feedback) => {
  const world = await openWorld({ model: { number: "max" } });
  script(world.models, say, change);
  const { swot, text, memo } = await swotOf(world);

  expect(swot.score).toBe(6);
  expect(world.models.calls[2].text).toContain(feedback);
  expect(text + memo).not.toMatch(/731|Nothing in the data/);
});

it("spends no critic on drafts with nothing in them, and falls back on rules", async () => {
  const world = await openWorld();
  script(world.models, ramble, () => Object.fromEntries(QUADRANTS.map((quadrant) => [quadrant, []])));
  const { swot, status, card } = await swotOf(world);

  expect(world.models.calls.filter(isCritic)).toEqual([]);
  expect([status, swot.score]).toEqual(["partial", null]);
  expect(card).toMatch(/Rule-based.*The model wrote nothing usable/s);
});

it("shows the draft as not scored when the critique cannot be read", async () => {
  const world = await openWorld({ model: { prose: "The brand is strong." } });
  world.models.failNext("bad_json", { times: 9, when: isCritic });
  const { swot, card } = await swotOf(world);
  expect(swot.score).toBeNull();
  expect(card).toMatch(/The brand is strong.*not scored/s);
});

it("gives each point the facts and sources that it refers to, and drops references to nothing", async () => {
  const world = await openWorld({ model: { number: "max" } });
  script(world.models, ramble, (call) => {
    const [, margin] = /Fiscal 2025:.*?(\[F\d+\]) Net margin/.exec(call.text);
    return !isCritic(call) && { strengths: [`It is very profitable ${margin}[F999], and beat forecasts [H1].`] };
  });
  const { swot, text } = await swotOf(world);

  expect(swot.strengths).toEqual([
    {
      text: expect.stringMatching(
        /^It is very profitable \(net margin 22.0% in fiscal 2025\), and beat forecasts \(.+\)\.$/,
      ),
      facts: ["AAPL.netMargin.year-to-2025-12-31"],
      headlines: ["Apple beats forecasts as profit jumps"],
    },
  ]);
  expect(text).toMatch(/Sources: \[.*Yahoo Finance\]\(/);
});

it("gives writer and critic the business, its years and its peers, after the figures are on screen", async () => {
  const world = await openWorld({ model: { number: "max" } });
  const { events } = await swotOf(world, "CRM");

  for (const { text } of world.models.calls)
    expect(text).toMatch(
      /Salesforce, Inc\. \(CRM, NYSE.*Fiscal 2023:.*Fiscal 2025:.*Microsoft \(MSFT\):.*Net margin.*Company profile/s,
    );
  expect(events.find(({ type }) => type === "figures").report.ledger.instruments).toHaveLength(1);
});

it("shows nothing of a SWOT about another firm, and tells the editor what went", async () => {
  const world = await openWorld({ model: { number: "max" } });
  script(world.models, () => "Boeing's order book is deep. It gives years of work.");
  const { text } = await swotOf(world);

  expect(text).not.toMatch(/Boeing|years of work/);
  expect(world.models.calls[1].text).toContain(
    "These were deleted, because what they claim is not on the sheet: Boeing's",
  );
});

it("gives the focus to writer and critic, and reuses an answer only for the same focus", async () => {
  const world = await openWorld({ model: { number: "max" } });
  for (const focus of ["cost leadership", "repair shops", "cost leadership"]) await swotOf(world, "AAPL", { focus });
  const focuses = world.models.calls.map(({ text }) => /focus: (\w+)/.exec(text)[1]);
  expect(focuses).toEqual(["cost", "cost", "repair", "repair"]);
});

it("does not draft again after waiting for the critic", async () => {
  const world = await openWorld({ model: { number: "max" } });
  limitBothModels(world.models, isCritic);
  expect((await swotOf(world)).swot.score).toBe(10);
  expect(finished(world.models).map(isCritic)).toEqual([false, true]);
});

it("is built by rules with no model, and says so", async () => {
  const { swot, facts, status, card } = await swotOf(await openWorld({ model: false }));
  const cited = QUADRANTS.flatMap((quadrant) => swot[quadrant].flatMap((point) => point.facts));

  expect([status, swot.score]).toEqual(["ok", null]);
  expect(card).toContain("Rule-based");
  expect(card).toMatch(/A net margin of [\d.]+% in (fiscal|the twelve months to \d+ \w+) \d{4} shows/);
  expect(cited.length).toBeGreaterThan(3);
  expect(facts.map(({ id }) => id)).toEqual(expect.arrayContaining(cited));
});

it("names a basket that failed, and goes on with the rest", async () => {
  const world = await openWorld({ model: false });
  world.yahoo.failNext("garbage", Infinity, "timeseries");
  const { status, card } = await swotOf(world);
  expect(status).toBe("partial");
  expect(card).toMatch(/I had no data on the accounts.*AAPL accounts/s);
});

it.each([
  ["QQQ", "a fund"],
  ["^GSPC", "an index"],
  ["BTC-USD", "a coin"],
])("tells %s that it is %s, and offers the outlook", async (symbol, kind) => {
  const world = await openWorld();
  const { card, swot, report } = await swotOf(world, symbol);
  expect(card).toContain(`${symbol} is ${kind}`);
  expect([swot, report.actions, world.models.calls]).toEqual([undefined, ["predict"], []]);
});
