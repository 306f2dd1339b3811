import { expect, it } from "vitest";
import { marketClock } from "../../src/domain/clock.js";
import { TrackRecord } from "../../src/record/track-record.js";
import { marketWith } from "../research/fake-market.js";
import { closesOn, pricesOf, weekdays } from "../support/made-up-prices.js";
import { temporaryStore } from "../support/store.js";

const [EARLY, TODAY] = ["2026-01-09", "2026-03-31"];
const CLOSES = closesOn(weekdays("2026-01-01", TODAY), (i) => 100 + i);
const market = marketWith({ prices: ({ symbol }) => pricesOf(symbol, CLOSES) });
const member = (id) => ({ member: { id, name: id } });
const callOf = (changes) => ({ symbol: "ACME", view: "bullish", caller: member("one"), madeOn: TODAY, ...changes });
const recordOn = (store, parts) =>
  new TrackRecord({ store, market, clock: marketClock(TODAY), onScored: async () => {}, ...parts });
const summaryOf = async (record, workspace = "club") =>
  (await record.calls(workspace)).map(({ madeOn, score }) => `${madeOn} ${score ? "scored" : "open"}`);

it("keeps one open call for each caller and symbol, even when two arrive at once", async () => {
  const record = recordOn(await temporaryStore());
  const placed = await Promise.all(["bullish", "bearish"].map((view) => record.place("club", callOf({ view }))));
  expect(placed.filter(Boolean)).toEqual(await record.calls("club"));

  const others = [{ symbol: "KO" }, { caller: member("two") }, { caller: { workflow: "debate" } }];
  for (const changes of others) expect(await record.place("club", callOf(changes))).toBeUndefined();
  expect(await record.calls("club")).toHaveLength(4);
});

it("scores a due call to make room for the next", async () => {
  const record = recordOn(await temporaryStore());
  await record.place("club", callOf({ madeOn: EARLY }));
  expect(await record.place("club", callOf())).toBeUndefined();
  expect(await summaryOf(record)).toEqual([`${TODAY} open`, `${EARLY} scored`]);
});

it("does not lose a new call to a process that is still scoring the one before", async () => {
  const store = await temporaryStore();
  const quick = recordOn(store);
  const slow = recordOn(store, { onScored: () => quick.place("club", callOf()) });
  await quick.place("club", callOf({ madeOn: EARLY }));
  await slow.scoreDue("club");
  expect(await summaryOf(quick)).toEqual([`${TODAY} open`, `${EARLY} scored`]);
});

it("lets no backdated call take the place of a live one, nor be changed by asking again", async () => {
  const record = recordOn(await temporaryStore());
  for (const view of ["bullish", "bearish"])
    await record.place("club", callOf({ view, madeOn: EARLY, backdated: true }));
  await record.place("club", callOf());
  await record.scoreDue("club");
  expect(await record.calls("club")).toMatchObject([{ madeOn: TODAY }, { backdated: true, view: "bullish" }]);
});

it("scores every workspace, and keeps them apart", async () => {
  const record = recordOn(await temporaryStore());
  for (const workspace of ["club", "firm"]) await record.place(workspace, callOf({ madeOn: EARLY }));
  await record.scoreEveryWorkspace();
  const summaries = await Promise.all(["club", "firm", "other"].map((workspace) => summaryOf(record, workspace)));
  expect(summaries).toEqual([[`${EARLY} scored`], [`${EARLY} scored`], []]);
});

it("forgets a member's open and scored calls, and nobody else's", async () => {
  const record = recordOn(await temporaryStore());
  for (const changes of [{ madeOn: EARLY }, {}, { caller: member("two") }]) await record.place("club", callOf(changes));
  expect(await record.forgetMember("club", "one")).toBe(2);
  expect(await record.calls("club")).toMatchObject([{ caller: member("two") }]);
});
