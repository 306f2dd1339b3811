import { expect, it, onTestFinished, vi } from "vitest";
import { toMarkdown } from "../../../src/answer/markdown.js";
import { readConfig } from "../../../src/config.js";
import { marketClock } from "../../../src/domain/clock.js";
import { formatChange, formatMoney } from "../../../src/domain/format.js";
import { tableBlock } from "../../../src/domain/table.js";
import { pagesOf } from "../../../src/features/digest/pages.js";
import { run } from "../../../src/features/digest/run.js";
import { writeScheduled } from "../../../src/features/digest/scheduled.js";
import { Watchlists } from "../../../src/holdings/watchlists.js";
import { StoredSchedules } from "../../../src/runtime/outbox/schedules.js";
import { createMarketData } from "../../../src/vendors/index.js";
import { openWorld } from "../../support/akinator.js";
import { recordingLog } from "../../support/log.js";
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

it("shows the market, the watchlist's moves, its coming earnings and the calls, with no model call", async () => {
  const { akinator, yahoo, models } = await openWorld();
  await akinator.ask("add NVDA CRM", { command: "watch" });
  await akinator.ask("KO up", { command: "call" });
  const { kind, status, text } = await akinator.ask("now", { command: "digest" });
  expect([kind, status, models.calls.length]).toEqual(["digest", "ok", 0]);
  for (const symbol of ["^GSPC", "NVDA", "CRM"]) {
    expect(text).toContain(formatChange(yahoo.bar(symbol).close / yahoo.bar(symbol, "2026-06-22").close - 1));
  }
  expect(text).toMatch(/Headlines.*Earnings in the next two weeks.*CRM\*\* 28 Jun 2026.*Open calls.*KO\*\* bullish/s);
});

it("shows the club's portfolio to anyone, and never the reader's own", async () => {
  const { akinator } = await openWorld({ model: false });
  const club = await akinator.ask("buy 10 KO on 2026-01-05", { command: "portfolio", options: { club: true } });
  await akinator.ask("buy 10 JNJ on 2026-01-05", { command: "portfolio" });
  const { text } = await akinator.ask("now", { command: "digest" });
  expect(text).toContain(`The club's portfolio: ${formatMoney(club.portfolio.value, "USD")} (`);
  expect(text).toMatch(/^KO +\$/m);
  expect(text).not.toContain("JNJ");
});

it("adds the week's moves to a weekly digest, and says how to stop it", async () => {
  const { settings, yahoo } = await openWorld({ model: false });
  const [config, store, log] = [readConfig(settings), await temporaryStore(), recordingLog()];
  const clock = marketClock(yahoo.today);
  const services = { store, clock, market: createMarketData({ config, store, log, today: clock.today }) };
  await new Watchlists(store).add({ workspace: "w" }, ["NVDA"]);
  const [{ blocks }] = await writeScheduled(
    { workspace: "w", cron: "0 9 * * 2", timeZone: "UTC", payload: {} },
    services,
  );
  const week = formatChange(yahoo.bar("NVDA").close / yahoo.bar("NVDA", "2026-06-16").close - 1);
  expect(blocks.find(({ title }) => title === "The club's watchlist").table.rows[0].at(-1)).toBe(week);
  expect(blocks.at(-1).text).toContain("every Tuesday at 9:00 UTC. An admin can stop it");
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
    tableBlock({ title: "Watchlist", columns: ["", "Price", "Day"], rows }),
    { type: "list", title: "Headlines", items },
  ]);
  expect(Math.max(...pages.map((page) => toMarkdown(page).length))).toBeLessThanOrEqual(3500);
  expect(pages.flat().flatMap((block) => block.table?.rows ?? block.items ?? [])).toEqual([...rows, ...items]);
  expect(pages.flat().flatMap((block) => block.items ?? [])).toHaveLength(rows.length + items.length);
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
