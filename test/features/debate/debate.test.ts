import { describe, expect, it } from "vitest";
import { toMarkdown } from "../../../src/answer/markdown.js";
import { openWorld } from "../../support/akinator.js";
import { finished, INVENTED, limitBothModels, markOf, ramble, run, script, sizeOf } from "../scripts.js";

const debateOn = (world, options = {}, symbol = "AAPL") => run(world, "debate", symbol, options);
const roleOf = ({ text }) => /You are the (.+) in an investment debate/.exec(text)[1];
const callsBy = ({ calls }, role) => calls.filter((call) => roleOf(call).includes(role));
const heard = (listener, speaker) => listener.text.includes(markOf(speaker));

async function openDebate({ model, settings, change } = {}) {
  const world = await openWorld({ model: { arrayLength: 2, ...model }, settings });
  script(world.models, ramble, change);
  return world;
}

describe("a default debate", () => {
  it("hears twelve long-winded roles in 14 calls, 7 deep, within 16,000 prompt tokens, on both models", async () => {
    const world = await openDebate();
    const { debate, status, verification, report } = await debateOn(world);
    const { calls } = world.models;
    const depths = [];
    for (const call of calls) depths.push(1 + Math.max(0, ...depths.filter((_, i) => heard(call, calls[i]))));

    expect([status, verification.removed]).toEqual(["ok", 0]);
    expect(new Set(debate.turns.map(({ role }) => role)).size).toBe(12);
    expect([calls.length, Math.max(...depths)]).toEqual([14, 7]);
    expect(calls.reduce((sum, { promptTokens }) => sum + promptTokens, 0)).toBeLessThanOrEqual(16_000);
    expect(Math.max(...calls.map(sizeOf))).toBeLessThanOrEqual(8000);
    expect(calls.filter(({ model }) => model.endsWith("120b"))).toHaveLength(6);
    expect(report.thread.length).toBeLessThanOrEqual(4);
    for (const message of report.thread) expect(toMarkdown(message).length).toBeLessThan(3000);
  });

  it("has openings that stand alone, rebuttals that answer them, and no role that nobody hears", async () => {
    const world = await openDebate();
    await debateOn(world);
    const { calls } = world.models;
    const [bull, bear] = ["bull", "bear"].map((side) => callsBy(world.models, side));

    expect([heard(bull[0], bear[0]), heard(bear[0], bull[0])]).toEqual([false, false]);
    expect([heard(bull[1], bear[0]), heard(bear[1], bull[0])]).toEqual([true, true]);
    expect(calls.filter((call) => !calls.some((later) => heard(later, call))).map(roleOf)).toEqual([
      "portfolio manager",
    ]);
  });

  it("gives each analyst its slice of the sheet, and later roles only what was cited", async () => {
    const world = await openDebate();
    await debateOn(world);
    const [market, fundamentals, bull] = ["market", "fundamentals", "bull"].map(
      (role) => callsBy(world.models, role)[0].text,
    );
    expect([/\] RSI/.test(market), /\] Net margin/.test(market)]).toEqual([true, false]);
    expect([/\] RSI/.test(fundamentals), /\] Gross margin/.test(fundamentals)]).toEqual([false, true]);
    expect([/\] Net margin/.test(bull), /\] Gross margin/.test(bull)]).toEqual([true, false]);
  });

  it("gives them three years of the three statements, insiders by name and the world's news", async () => {
    const world = await openDebate();
    await debateOn(world);
    const [fundamentals, social, news] = ["fundamentals", "social", "news"].map(
      (role) => callsBy(world.models, role)[0].text,
    );
    expect(fundamentals.match(/^Fiscal 202\d:.*Revenue.*Total assets.*Operating cash flow/gm)).toHaveLength(3);
    expect(social).toMatch(/Sale by \w+/);
    expect(news).toMatch(/Economy and market:.*\[H\d+\]/s);
  });

  it("finishes after a rate limit, with the same prompts and no finished call repeated", async () => {
    const world = await openDebate({ model: { toolRounds: 1, fields: { symbol: "KO", query: "the economy" } } });
    limitBothModels(world.models, (call) => roleOf(call) === "trader");
    const { status, events, usage } = await debateOn(world);

    expect(events.some(({ type }) => type === "waiting")).toBe(true);
    expect([status, finished(world.models).length, usage.modelCalls]).toEqual(["ok", 18, 18]);
    expect(callsBy(world.models, "trader")).toHaveLength(3);
    expect(new Set(callsBy(world.models, "trader").map(({ text }) => text)).size).toBe(1);
  });
});

describe("its shape", () => {
  it("grows by rounds, in which the risk analysts answer each other", async () => {
    const world = await openDebate();
    const { debate } = await debateOn(world, { rounds: 3 });
    const [aggressive, conservative] = ["aggressive", "conservative"].map((role) => callsBy(world.models, role));

    expect([world.models.calls.length, debate.rating]).toEqual([24, "BUY"]);
    expect([heard(aggressive[0], conservative[0]), heard(aggressive[1], conservative[0])]).toEqual([false, true]);
    expect(Math.max(...world.models.calls.map(sizeOf))).toBeLessThanOrEqual(8000);
  });

  it("follows the settings for analysts and risk rounds", async () => {
    const settings = { AKINATOR_DEBATE_ANALYSTS: "news", AKINATOR_DEBATE_RISK_ROUNDS: "2" };
    const world = await openDebate({ settings });
    await debateOn(world);
    const counts = ["market", "news", "risk analyst"].map((role) => callsBy(world.models, role).length);
    expect(counts).toEqual([0, 1, 6]);
  });

  it("names only the social data that it had", async () => {
    const world = await openDebate();
    expect((await debateOn(world)).card).toContain("Social data: headlines, analysts' ratings and insiders' trades.");
    expect((await debateOn(world, {}, "BTC-USD")).card).toContain("Social data: headlines.");
    expect((await debateOn(world, { asOf: "2024-05-10" })).card).toContain("Social data: none.");
  });
});

describe("the verdict", () => {
  const asManager = (fields) => (call) => roleOf(call) === "portfolio manager" && fields;
  const recorded = async (world) => (await run(world, "record", "")).record.calls;

  it("is asked again when its reasons say the opposite, then flagged and left off the record", async () => {
    const world = await openDebate({ change: asManager({ rating: "SELL", reasons: ["Final rating: BUY."] }) });
    const { card, debate, report } = await debateOn(world);

    expect([debate.rating, callsBy(world.models, "portfolio manager").length]).toEqual(["SELL", 2]);
    expect(card).toContain("This rating and its own reasons disagree");
    expect([await recorded(world), report.actions]).toEqual([[], ["details", "terms", "memo"]]);
  });

  it("cannot be followed with no stop, no target and no results to come", async () => {
    const world = await openDebate({ change: asManager({ rating: "HOLD", reasons: ["I would hold it."] }) });
    const { debate, report } = await run(world, "debate", "BTC-USD");
    expect([debate.rating, report.actions]).toEqual(["HOLD", ["details", "terms", "memo"]]);
  });

  it("goes on the record when the second reply agrees with itself", async () => {
    const reasonsOf = ({ text }) => [text.includes("make them agree") ? "I would sell it." : "I would buy it."];
    const world = await openDebate({ change: (call) => asManager({ rating: "SELL", reasons: reasonsOf(call) })(call) });
    const { card, report } = await debateOn(world);
    expect(card).toContain("Apple: SELL for the next month, against the S&P 500");
    expect(report.actions).toContain("follow");
    expect(await recorded(world)).toMatchObject([{ symbol: "AAPL", view: "bearish" }]);
  });

  it("argues the horizon asked, and says how it is scored", async () => {
    const world = await openDebate();
    const { card } = await debateOn(world, {}, "AAPL by 2029-06-23");
    expect(world.models.calls.filter(({ text }) => !text.includes("Judge it to 23 Jun 2029"))).toEqual([]);
    expect(card).toMatch(/BUY to 23 Jun 2029.*still scores it after 21 trading days/s);
  });

  it("says so when it rests on the price alone", async () => {
    const world = await openDebate();
    expect((await debateOn(world, { asOf: "2024-05-10" }, "BTC-USD")).card).toContain("rests on the price alone");
    expect((await debateOn(world)).card).not.toContain("price alone");
  });

  it.each([
    ["is unreadable", { rating: "MAYBE" }],
    ["has no reasons", { reasons: [] }],
    ["rests only on invented figures", { reasons: [INVENTED] }],
  ])("is no verdict, and no call, when it %s", async (_, fields) => {
    const world = await openDebate({ change: asManager(fields) });
    const { debate, status, card } = await debateOn(world);

    expect([debate.rating, status, debate.turns.length]).toEqual([null, "partial", 13]);
    expect(card).toContain("Apple: no verdict");
    expect(await recorded(world)).toEqual([]);
  });

  it.each([
    ["BUY", { entry: 109, stop: 100, target: 125, size: 0.05 }],
    ["SELL", undefined],
  ])("shows a plan to buy beside %s only if it fits", async (rating, plan) => {
    const levels = { entry: 109, stop: 100, target: 125, size: 0.05 };
    const { debate, card } = await debateOn(await openDebate({ model: { fields: { ...levels, rating } } }));
    expect(debate.plan).toEqual(plan);
    expect(card.includes("The trader's opinion")).toBe(plan !== undefined);
  });
});

describe("when roles fail", () => {
  it("names a failed analyst and goes on", async () => {
    const world = await openDebate();
    world.models.failNext("bad_request", { times: 9, when: (call) => roleOf(call) === "news analyst" });
    const { debate, status, gaps } = await debateOn(world);
    expect([debate.rating, status]).toEqual(["BUY", "partial"]);
    expect(gaps).toContain("The news analyst could not take part.");
  });

  it("lets nobody rebut an opening that was never made", async () => {
    const world = await openDebate({ change: (call) => roleOf(call) === "bear researcher" && { text: INVENTED } });
    const { text } = await debateOn(world);
    expect(callsBy(world.models, "bull")).toHaveLength(1);
    expect(text).toContain("The bear researcher's words were withheld");
  });

  it("gives the portfolio manager the researchers' case when all those between them fail", async () => {
    const isBetween = (call) => /research manager|trader|risk analyst/.test(roleOf(call));
    const world = await openDebate({ change: (call) => isBetween(call) && { text: "" } });
    await debateOn(world);
    expect(heard(world.models.calls.at(-1), callsBy(world.models, "bull")[0])).toBe(true);
  });

  it("stops when no analyst can report", async () => {
    const world = await openWorld({ model: { prose: INVENTED } });
    const { debate, card } = await debateOn(world);
    expect([debate.rating, world.models.calls.length]).toEqual([null, 4]);
    expect(card).toContain("there was no debate");
  });

  it.each([
    ["no model", { model: false }, "A debate needs a model"],
    ["stale prices", { settings: { AKINATOR_TODAY: "2026-09-01" } }, "too long ago for a verdict"],
  ])("shows the fact sheet with %s", async (_, options, reason) => {
    const world = await openWorld(options);
    const { debate, text } = await debateOn(world);
    expect([debate.rating, world.models.calls]).toEqual([null, []]);
    expect(text).toMatch(new RegExp(`${reason}.*Fact sheet`, "s"));
  });
});

it("lets nothing later than the as-of day reach a prompt or a figure, through its tools either", async () => {
  const world = await openDebate({
    model: {
      toolRounds: 1,
      fields: { symbol: "MSFT", query: "the economy", figures: ["price"], lines: ["revenue"], months: null },
    },
  });
  const { facts, report } = await debateOn(world, { asOf: "2024-05-10" });
  const prompts = world.models.calls.map(({ text }) => text).join("\n");

  expect(facts.find(({ id }) => id === "MSFT.price").value).toBeCloseTo(world.yahoo.bar("MSFT", "2024-05-10").close);
  expect(facts.filter(({ asOf }) => asOf > "2024-05-10")).toEqual([]);
  expect(prompts).not.toMatch(/202[56]|\] P\/E|beats forecasts/);
  expect(report.actions).not.toContain("agree");
});
