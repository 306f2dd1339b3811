import { describe, expect, it } from "vitest";
import { watch } from "../../../src/features/watch/index.js";
import { CHANNEL, openDesk } from "./desk.js";

const headlines = (posts) => posts.map(({ headline }) => headline);

describe("a level", () => {
  it("fires once, for its owner, with the price, its time and the freshest headline", async () => {
    const { order, trade } = await openDesk();
    await order("alert NVDA above 102");
    expect(await trade("2025-04-08", 101.99)).toEqual([]);
    const [post, ...others] = await trade("2025-04-09", 103);
    expect(post).toMatchObject({
      channel: CHANNEL,
      mention: { id: "ann" },
      headline: "NVDA is at $103.00, above $102.00",
    });
    expect(post.text).toMatch(/9 Apr 2025, 20:00 UTC.*react to new rules.*may be delayed/s);
    expect(post.text.match(/\$103\.00/g)).toHaveLength(1);
    expect([...others, ...(await trade("2025-04-10", 101)), ...(await trade("2025-04-11", 104))]).toEqual([]);
    expect(await order("alert")).toMatchObject({
      alerts: [],
      text: expect.stringContaining("9 Apr 2025: NVDA is at $103.00"),
    });
  });

  it.each([
    ["NVDA below 120", "already below $120.00"],
    ["NVDA above 100", "already above $100.00"],
    ["NVDA above 1000", "looks like a slip"],
    ["NVDA below 0", "looks like a slip"],
    ["NVDA below €90", "priced in USD"],
    ["NVDA moves 0%", "at least 0.1%"],
  ])("refuses %j", async (text, reason) => {
    const { order } = await openDesk();
    expect(await order(`alert ${text}`)).toMatchObject({
      failed: true,
      alerts: [],
      text: expect.stringContaining(reason),
    });
  });

  it("takes its side from the price, a distance from here, and a London level in pence", async () => {
    const { order, state } = await openDesk();
    await order("alert NVDA hits 90 or hits 120 or falls 15% from here");
    state.quote = { currency: "GBP", price: 8.2 };
    const { alerts } = await order("alert HSBA.L below 750");
    expect(alerts.map(({ condition }) => condition)).toEqual([
      "below $90.00",
      "above $120.00",
      "below $85.00",
      "below £7.50",
    ]);
  });
});

describe("repeating alerts", () => {
  it("tell of a day's move once a day, in the direction asked, and not of the one that the reply gave", async () => {
    const { order, trade } = await openDesk();
    await trade("2025-04-08", 110);
    expect((await order("alert NVDA moves 5% or falls 5%")).text).toContain("It moved +10.0% today");
    expect(await trade("2025-04-08", 111)).toEqual([]);
    expect(headlines(await trade("2025-04-09", 116.55))).toEqual(["NVDA is up 5.0% on the day, at $116.55"]);
    expect(await trade("2025-04-09", 120)).toEqual([]);
    expect(await trade("2025-04-10", 108)).toHaveLength(2);
  });

  it("tell of a new 52-week high, and not of a day that only equals it", async () => {
    const { order, trade } = await openDesk();
    await order("alert NVDA 52-week high");
    expect(headlines(await trade("2025-04-08", 102))).toEqual(["NVDA made a new 52-week high of $102.00"]);
    expect(await trade("2025-04-09", 102)).toEqual([]);
    expect(await trade("2025-04-10", 101.5, { dayHigh: 103, high52w: 103 })).toHaveLength(1);
  });

  it("tell of earnings in the last session before them, once a quarter, and call an estimate one", async () => {
    const { order, trade } = await openDesk();
    await order("alert NVDA earnings");
    const confirmed = { nextEarnings: "2025-04-10", nextEarningsConfirmed: true };
    expect(await trade("2025-04-08", 100, confirmed)).toEqual([]);
    expect((await order("alert")).text).toContain("before earnings (due 10 Apr 2025)");
    expect(headlines(await trade("2025-04-09", 100, confirmed))).toEqual([
      "NVDA reports earnings tomorrow, 10 Apr 2025",
    ]);
    expect(await trade("2025-04-10", 100, confirmed)).toEqual([]);
    const monday = { nextEarnings: "2025-07-14" };
    expect(await trade("2025-07-10", 100, monday)).toEqual([]);
    expect(headlines(await trade("2025-07-11", 100, monday))).toEqual([
      "NVDA is expected to report earnings on 14 Jul 2025",
    ]);
  });
});

describe("splits and bad prices", () => {
  const ALL_KINDS = "alert NVDA below 90 or above 110 or moves 5% or 52-week low";

  it.each([
    [10, "below $9.00", "above $11.00"],
    [1.25, "below $72.00", "above $88.00"],
    [0.1, "below $900.00", "above $1,100.00"],
  ])("a split of %d for one moves the levels and fires nothing", async (ratio, ...levels) => {
    const { order, trade, split } = await openDesk();
    await order(ALL_KINDS);
    split("2025-04-08", ratio);
    expect(await trade("2025-04-08", 100 / ratio, { previousClose: 100, low52w: 99 })).toEqual([]);
    expect((await order("alert")).alerts.slice(0, 2).map(({ condition }) => condition)).toEqual(levels);
  });

  it("waits out a split that the history does not list yet", async () => {
    const { order, trade, split, check, state } = await openDesk();
    await order(ALL_KINDS);
    expect(await trade("2025-04-08", 50, { previousClose: 50, low52w: 49 })).toEqual([]);
    delete state.closes["2025-04-08"];
    split("2025-04-08", 2);
    expect([...(await trade("2025-04-08", 50)), ...(await check())]).toEqual([]);
    expect(headlines(await trade("2025-04-09", 55.5))).toContain("NVDA is at $55.50, above $55.00");
  });

  it.each([1.5, 2, 3, 5, 10, 0.25])(
    "a split of %d for one that shows only in the price fires nothing, and moves the levels once it is listed",
    async (ratio) => {
      const { order, trade, split, state } = await openDesk();
      await order(ALL_KINDS);
      const price = 102 / ratio;
      state.volumes = { "2025-04-08": 2000 * ratio };
      expect([...(await trade("2025-04-08", price)), ...(await trade("2025-04-09", price))]).toEqual([]);
      split("2025-04-08", ratio);
      state.closes["2025-04-08"] = state.closes["2025-04-09"] = price;
      expect(await trade("2025-04-10", price)).toEqual([]);
      expect(headlines(await trade("2025-04-11", 111 / ratio))).toContainEqual(expect.stringContaining("above"));
    },
  );

  it("moves the levels once for a split that the vendor applies before it lists it", async () => {
    const { order, trade, split, state } = await openDesk();
    await order(ALL_KINDS);
    split("2025-04-08", 4);
    const listed = state.splits.splice(0);
    expect(await trade("2025-04-08", 25, { low52w: 24 })).toEqual([]);
    state.splits = listed;
    expect(headlines(await trade("2025-04-09", 27.6))).toContain("NVDA is at $27.60, above $27.50");
  });

  it("a fall to half fires once trading is heavy, or when a week has brought no split", async () => {
    const [heavy, quiet] = [await openDesk(), await openDesk()];
    for (const { order, trade } of [heavy, quiet]) {
      await order("alert NVDA below 90");
      expect(await trade("2025-04-08", 50)).toEqual([]);
    }
    expect((await quiet.order("alert")).text).toContain("now $50.00; I have yet to rule out a split");
    heavy.state.volumes = { "2025-04-08": 20_000 };
    expect(await heavy.check()).toHaveLength(1);
    expect(await quiet.trade("2025-04-14", 50)).toEqual([]);
    expect(await quiet.trade("2025-04-15", 50)).toHaveLength(1);
  });

  it.each([
    ["a hundredth of itself", { price: 1 }],
    ["at odds with the day's bar", { price: 70 }],
    ["outside the day's own range", { price: 86, dayLow: 99.5, dayHigh: 101 }],
    ["days old", { price: 89, date: "2025-04-09" }],
  ])("a price that is %s fires nothing", async (_, quote) => {
    const { order, trade } = await openDesk();
    await order(ALL_KINDS);
    expect(await trade("2025-04-14", 100, quote)).toEqual([]);
  });

  it("a real crash fires, but not while a split cannot be ruled out", async () => {
    const { order, trade, check, state } = await openDesk();
    await order(ALL_KINDS);
    state.isHistoryDown = true;
    expect(await trade("2025-04-08", 40)).toEqual([]);
    state.isHistoryDown = false;
    expect(await check()).toHaveLength(3);
  });

  it("a quiet day costs a sweep one request", async () => {
    const { order, trade, asked } = await openDesk();
    await order(ALL_KINDS);
    asked.length = 0;
    await trade("2025-04-08", 103);
    await trade("2025-04-09", 106);
    await trade("2025-04-10", 108);
    expect(asked).toEqual(Array(9).fill("quotes"));
  });
});

describe("a member's list", () => {
  const ids = ({ alerts }) => alerts.map(({ id }) => id);

  it("keeps its numbers through a removal, and undoes either change", async () => {
    const { order } = await openDesk();
    const set = await order("alert NVDA below 90 or below 80 or below 70");
    const removal = await order("alert remove 1 and 9");
    expect([ids(removal), removal.text]).toEqual([[2, 3], expect.stringContaining("no alert 9")]);
    expect(ids(await order(removal.offers[0].runs))).toEqual([1, 2, 3]);
    await order("alert NVDA earnings");
    expect(ids(await order(set.offers[0].runs))).toEqual([4]);
  });

  it("holds 50, none twice, and is apart from other members' and other workspaces'", async () => {
    const { order } = await openDesk();
    for (let price = 40; price < 90; price++) await order(`alert NVDA below ${price}`);
    expect((await order("alert NVDA below 40")).text).toContain("already have that as alert 1");
    const full = await order("alert NVDA below 95");
    expect([full.alerts.length, full.text]).toEqual([50, expect.stringContaining("up to 50")]);
    for (const other of [{ user: { id: "bo", name: "Bo" } }, { workspace: "elsewhere" }]) {
      expect((await order("alert remove all", other)).text).toContain("no alerts");
    }
  });

  it("sets an alert once when its request is replayed", async () => {
    const { order } = await openDesk();
    await order("alert NVDA below 90", { id: "same" });
    const replay = await order("alert NVDA below 90", { id: "same" });
    expect([ids(replay), replay.offers.length]).toEqual([[1], 1]);
  });

  it("ends an alert whose channel has closed, and says why", async () => {
    const { order, trade, state } = await openDesk();
    await order("alert NVDA moves 5%");
    state.closure = { reason: "The channel was deleted.", atMs: Date.now() + 1 };
    expect(await trade("2025-04-08", 110)).toEqual([]);
    state.closure = undefined;
    expect(await trade("2025-04-09", 120)).toEqual([]);
    expect((await order("alert")).text).toContain("Ended: The channel was deleted.");
  });

  it("is checked when it is listed outside chat", async () => {
    const { order, state } = await openDesk();
    for (let level = 94; level < 100; level++) await order(`alert NVDA below ${level}`, { channel: undefined });
    Object.assign(state, { today: "2025-04-08", closes: { ...state.closes, "2025-04-08": 94 } });
    expect((await order("alert", { channel: undefined })).text.match(/NVDA is at \$94.00, below/g)).toHaveLength(6);
  });

  it("goes with forget", async () => {
    const { order, trade, services } = await openDesk();
    await order("alert NVDA below 95");
    expect(await watch.erase({ workspace: "w", user: { id: "ann" } }, services)).toEqual(["1 alert"]);
    expect(await trade("2025-04-08", 94)).toEqual([]);
  });
});

describe("following a verdict", () => {
  const THREAD = { ...CHANNEL, id: "debate-thread" };
  const lastQuarter = { quarterEnd: "2025-01-31", currency: "USD", eps: 0.89 };

  async function follow(rating, plan, desk) {
    const ledger = { facts: [{ metric: "price", symbol: "NVDA", asOf: "2025-04-07" }] };
    const debate = { plan: { kind: "debate", symbols: ["NVDA"] }, results: { debate: { rating, plan } }, ledger };
    return desk.order(watch.actions.follow.planFor(debate), { buttonThread: THREAD });
  }

  it.each([
    ["BUY", { stop: 90, target: 112 }, 112, "target of $112.00"],
    ["BUY", { stop: 90, target: 112 }, 89, "stop of $90.00"],
    ["SELL", { stop: 108, target: 85 }, 109, "stop of $108.00"],
    ["SELL", { target: 85 }, 85, "target of $85.00"],
  ])(
    "reports in the debate's thread when a %s with %j reaches %d, and then stops",
    async (rating, plan, price, words) => {
      const desk = await openDesk();
      await follow(rating, plan, desk);
      expect(await desk.trade("2025-04-08", 101)).toEqual([]);
      expect(await desk.trade("2025-04-09", price)).toMatchObject([
        { channel: THREAD, headline: expect.stringContaining(words) },
      ]);
      expect((await desk.order("alert")).alerts).toEqual([]);
    },
  );

  it("reports the next results once they are out, and goes on watching the levels", async () => {
    const desk = await openDesk();
    Object.assign(desk.state, { quote: { nextEarnings: "2025-05-28" }, earnings: [lastQuarter] });
    await follow("BUY", { stop: 90, target: 112 }, desk);
    expect(await desk.trade("2025-05-28", 100, { nextEarnings: "2025-05-28" })).toEqual([]);
    desk.state.earnings = [{ quarterEnd: "2025-04-30", currency: "USD", eps: 0.81, estimate: 0.75 }, lastQuarter];
    const [post] = await desk.trade("2025-05-29", 104);
    expect(post.headline).toBe("NVDA earned $0.81 a share in the quarter to Apr 2025, against $0.75 expected");
    expect(await desk.trade("2025-05-30", 113)).toHaveLength(1);
  });

  it("allows for a split since the debate, and refuses a verdict that is spent or has nothing to wait for", async () => {
    const desk = await openDesk();
    desk.split("2025-04-08", 2);
    await desk.trade("2025-04-08", 51);
    expect((await follow("BUY", { stop: 90, target: 112 }, desk)).text).toContain(
      "stop at $45.00 and the target at $56.00",
    );
    expect((await follow("BUY", { stop: 90, target: 101 }, desk)).text).toContain("already past this verdict's target");
    expect((await follow("HOLD", undefined, desk)).text).toContain("nothing to follow");
  });
});
