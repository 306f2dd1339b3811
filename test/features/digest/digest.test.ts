import { expect, it, onTestFinished, vi } from "vitest";
import { toMarkdown } from "../../../src/answer/markdown.js";
import { formatChange } from "../../../src/domain/format.js";
import { pagesOf } from "../../../src/features/digest/pages.js";
import { run } from "../../../src/features/digest/run.js";
import { StoredSchedules } from "../../../src/runtime/outbox/schedules.js";
import { openWorld } from "../../support/akinator.js";
import { temporaryStore } from "../../support/store.js";
import { planOf } from "../../understand/conversation.js";

const HERE = { platform: "slack", id: "general", address: {} };
const DM = { platform: "slack", id: "@ann", address: {} };

async function openSchedules() {
  const schedules = new StoredSchedules(await temporaryStore());
  async function order(command, { club, ...more } = {}) {
    const plan = typeof command === "string" ? { ...(await planOf(`/${command}`)), club } : command;
    const request = { workspace: "w", user: { id: "ann", name: "Ann" }, channel: HERE, directChannel: DM, ...more };
    const report = await run(plan, { request, services: { schedules }, step: (_, work) => work() });
    return { ...report, text: toMarkdown(report.card) };
  }
  return { schedules, order };
}

it("shows the market, the watchlist's moves and its coming earnings, with no model call", async () => {
  const { akinator, yahoo, models } = await openWorld();
  await akinator.ask("add NVDA CRM", { command: "watch" });
  const { kind, status, text } = await akinator.ask("now", { command: "digest" });
  expect([kind, status, models.calls.length]).toEqual(["digest", "ok", 0]);
  for (const symbol of ["^GSPC", "NVDA", "CRM"]) {
    expect(text).toContain(formatChange(yahoo.bar(symbol).close / yahoo.bar(symbol, "2026-06-22").close - 1));
  }
  expect(text).toMatch(/Headlines.*Earnings in the next two weeks.*CRM\*\* 28 Jun 2026/s);
});

it("fails, and says why, when no price can be had", async () => {
  const { akinator, yahoo } = await openWorld({ model: false });
  yahoo.failNext("rate-limit", Infinity);
  expect(await akinator.ask("now", { command: "digest" })).toMatchObject({
    status: "failed",
    text: expect.stringContaining("Yahoo"),
  });
});

it("splits a long digest between entries, and loses none", () => {
  const rows = Array.from({ length: 150 }, (_, i) => [`ROW${i}`, "$1,234.56", "+1.2%"]);
  const items = Array.from({ length: 40 }, (_, i) => `Item ${i} `.padEnd(150, "x"));
  const pages = pagesOf([
    { type: "headline", text: "Digest" },
    { type: "table", title: "Watchlist", columns: ["", "Price", "Day"], rows },
    { type: "list", title: "Headlines", items },
  ]);
  expect(Math.max(...pages.map((page) => toMarkdown(page).length))).toBeLessThanOrEqual(3500);
  expect(pages.flat().flatMap((block) => block.rows ?? block.items ?? [])).toEqual([...rows, ...items]);
  expect(pages[1][0].title).toBe("Watchlist, continued");
});

it.each([
  ["every weekday at 23:30 America/New_York", "2025-10-31T12:00Z", ["2025-11-01T03:30", "2025-11-04T04:30"]],
  ["every Monday at 9:00 Europe/London", "2025-03-23T12:00Z", ["2025-03-24T09:00", "2025-03-31T08:00"]],
  // The hour that is skipped in spring, and the one that comes twice in autumn.
  ["every day at 2:30 New York", "2025-03-08T12:00Z", ["2025-03-09T07:30", "2025-03-10T06:30"]],
  ["every day at 1:30 New York", "2025-11-01T12:00Z", ["2025-11-02T05:30", "2025-11-03T06:30"]],
])("keeps %j across daylight saving", async (when, start, expected) => {
  const { schedules, order } = await openSchedules();
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(start) });
  onTestFinished(() => vi.useRealTimers());
  await order(`digest ${when}`);
  const [first] = await schedules.list("w");
  vi.setSystemTime(first.nextAtMs + 1000);
  await schedules.advance(first);
  const [second] = await schedules.list("w");
  expect([first, second].map(({ nextAtMs }) => new Date(nextAtMs).toISOString().slice(0, 16))).toEqual(expected);
});

it("sends a member's by DM, and lets only an admin put the club's in a channel", async () => {
  const { schedules, order } = await openSchedules();
  const daily = "digest every day at 9:00 UTC";
  expect((await order(daily, { club: true })).text).toContain("Only an admin");
  expect((await order(daily, { club: true, isAdmin: true, channel: DM })).text).toContain("not privately");
  expect((await order(daily, { channel: undefined })).text).toContain("needs Discord or Slack");
  expect(await schedules.list("w")).toEqual([]);
  await order(daily);
  await order("digest every day at 9:00 UTC", { club: true, isAdmin: true });
  expect((await order("digest off", { club: true })).failed).toBe(true);
  const places = (await schedules.list("w")).map(({ channel, owner }) => [channel.id, owner]);
  expect(places.sort()).toEqual([
    ["@ann", "ann"],
    ["general", undefined],
  ]);
});

it("undoes a change or a stop, and says why a schedule has ended", async () => {
  const { schedules, order } = await openSchedules();
  const first = await order("digest every Monday at 9:00 UTC");
  for (const change of ["digest every day at 7:00 UTC", "digest off"]) {
    expect((await order((await order(change)).offers[0].runs)).text).toContain("every Monday at 9:00 UTC");
  }
  await schedules.endAllIn(DM, "Your direct messages are closed to me.");
  expect((await order("digest status")).text).toContain("has ended. Your direct messages are closed to me.");
  await order(first.offers[0].runs);
  expect(await schedules.list("w")).toEqual([]);
});
