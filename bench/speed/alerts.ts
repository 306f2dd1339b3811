import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { readConfig } from "../../src/config.js";
import { marketClock } from "../../src/domain/clock.js";
import type { Quote } from "../../src/domain/market.js";
import type { Announcement } from "../../src/domain/outbox.js";
import type { Store } from "../../src/domain/store.js";
import type { MarketData } from "../../src/domain/vendor.js";
import type { Condition } from "../../src/features/watch/alerts/alert.js";
import { AlertBooks, MAX_ALERTS } from "../../src/features/watch/alerts/alert-books.js";
import { sweep } from "../../src/features/watch/alerts/sweep.js";
import { createLog } from "../../src/runtime/log.js";
import { StoredOutbox } from "../../src/runtime/outbox/outbox.js";
import { openStore } from "../../src/store/index.js";
import { createMarketData } from "../../src/vendors/index.js";
import { figure, type Row } from "../rig/report.js";
import { startYahoo } from "../rig/stand-ins.js";
import { timed } from "../rig/timing.js";
import { speedRow } from "./row.js";

const ALERTS = 10_000;
const SYMBOLS = ["AAPL", ...Array.from({ length: 499 }, (_, n) => `X${n}`)];
const DATA_MS = 100;

/**
 * One sweep from cold, with the real store, vendor client and outbox. Every alert on AAPL fires, and the others do
 * not. Each further symbol that fired would cost two more requests, for its history and its headline.
 */
export async function alertSweep(): Promise<Row[]> {
  const folder = await mkdtemp(join(tmpdir(), "akinator-bench-"));
  const yahoo = await startYahoo({ latencyMs: DATA_MS, years: 16 });
  const config = readConfig({ ...yahoo.env, AKINATOR_DATA_DIR: folder, AKINATOR_TODAY: yahoo.today });
  const log = createLog(config);
  const store = await openStore(config, log);
  try {
    const clock = marketClock(yahoo.today);
    const openMarket = (): MarketData =>
      createMarketData({ config, store, log, today: clock.today, onVendorError: () => {} });
    let template: object | undefined;
    yahoo.rewrite(({ quoteResponse }, { query }) => {
      template ??= quoteResponse?.result[0];
      if (quoteResponse)
        quoteResponse.result = (query.symbols ?? "").split(",").map((symbol) => ({ ...template, symbol }));
    });
    const first = await openMarket().get("quotes", { symbols: ["AAPL"] });
    if (!first.ok || !first.data[0]) throw new Error("The stand-in gave no quote.");
    await setAlerts(store, first.data[0]);

    const stored = new StoredOutbox(store);
    const sent: Announcement[] = [];
    const outbox = {
      closureOf: stored.closureOf.bind(stored),
      send(announcement: Announcement): Promise<void> {
        sent.push(announcement);
        return stored.send(announcement);
      },
    };
    const callsBefore = yahoo.calls.length;
    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    const ms = await timed(() => sweep({ store, log, clock, outbox, market: openMarket() }));
    delay.disable();
    const due = ALERTS / SYMBOLS.length;
    if (sent.length !== due) throw new Error(`${sent.length} alerts fired, and ${due} were due.`);

    const work = `A sweep of ${figure(ALERTS)} alerts on ${SYMBOLS.length} symbols, ${due} of which fire on one`;
    return [
      speedRow(work, ms, 2000, "ms"),
      speedRow("Its vendor requests, with those for a session", yahoo.calls.length - callsBefore, 10, ""),
      speedRow("Its longest block of the event loop", delay.max / 1e6, 100, "ms"),
    ];
  } finally {
    await Promise.all([store.close(), yahoo.stop()]);
    await rm(folder, { recursive: true, force: true });
  }
}

/** Every member has a full list. All the symbols have AAPL's price. */
async function setAlerts(store: Store, { price, date }: Quote): Promise<void> {
  const quiet: Condition[] = [
    { type: "level", side: "below", price: price / 2 },
    { type: "move", size: 0.5 },
    { type: "earnings" },
  ];
  const channel = { platform: "discord", id: "1", address: { channelId: "1" } } as const;
  for (let member = 0; member < ALERTS / MAX_ALERTS; member++) {
    const alerts = Array.from({ length: MAX_ALERTS }, (_, i) => {
      const n = member * MAX_ALERTS + i;
      const symbol = SYMBOLS[n % SYMBOLS.length] ?? "";
      const due: Condition = { type: "level", side: "above", price: 0.99 * price };
      const condition = symbol === "AAPL" ? due : (quiet[n % quiet.length] ?? due);
      return {
        key: `alert-${n}`,
        symbol,
        currency: "USD",
        condition,
        basis: { date, price },
        channel,
        setAtMs: Date.now(),
      };
    });
    await new AlertBooks(store).add(
      { workspace: "bench", user: { id: `${member}`, name: `Member ${member}` } },
      alerts,
    );
  }
}
