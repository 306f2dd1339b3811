import { expect, it } from "vitest";
import { Lessons } from "../../src/record/lessons.js";
import { temporaryStore } from "../support/store.js";

const LEARNT_ON = "2026-02-10";

const scored = (symbol, situation, more) => ({
  symbol,
  view: "bullish",
  caller: { workflow: "debate" },
  madeOn: "2026-01-09",
  hindsight: { situation, reasoning: "" },
  score: { exitDate: LEARNT_ON },
  ...more,
});

async function taught(situations) {
  const lessons = new Lessons(await temporaryStore());
  for (const [symbol, situation] of Object.entries(situations))
    await lessons.learn({ workspace: "club", call: scored(symbol, situation) }, { bull: `On ${symbol}.` });
  return lessons;
}

it("recalls a role's two closest lessons, matching whole descriptions", async () => {
  const lessons = await taught({
    A: "uptrend, high-margins",
    B: "downtrend, high-volatility, heavy-debt",
    C: "downtrend, low-debt",
    D: "uptrend, calm-market",
  });
  expect(await lessons.recall("club", "downtrend, high-volatility", LEARNT_ON)).toMatchObject({
    bull: ["On B.", "On C."],
    bear: [],
  });
});

it("recalls nothing in another workspace, or on a day before the outcome was known", async () => {
  const lessons = await taught({ A: "uptrend" });
  expect((await lessons.recall("firm", "uptrend", LEARNT_ON)).bull).toEqual([]);
  expect((await lessons.recall("club", "uptrend", "2026-02-09")).bull).toEqual([]);
});

it("keeps the latest 200", async () => {
  const lessons = await taught(Object.fromEntries(Array.from({ length: 201 }, (_, i) => [`S${i}`, `case-${i}`])));
  expect((await lessons.recall("club", "case-0, case-1", LEARNT_ON)).bull).toEqual(["On S1."]);
});

it("holds a scored debate until it has been learnt from, and learns from it once", async () => {
  const lessons = await taught({});
  const call = scored("A", "uptrend");
  expect([await lessons.expect("club", call), await lessons.expect("club", call)]).toEqual([true, false]);

  const [waiting] = await lessons.unreflected();
  for (const bull of ["First.", "Again."]) await lessons.learn(waiting, { bull });
  expect(await lessons.unreflected()).toEqual([]);
  expect((await lessons.recall("club", "uptrend", LEARNT_ON)).bull).toEqual(["Again."]);
});

it.each([{ backdated: true }, { hindsight: undefined }])("expects no lesson from a call with %o", async (more) => {
  expect(await (await taught({})).expect("club", scored("A", "uptrend", more))).toBe(false);
});
