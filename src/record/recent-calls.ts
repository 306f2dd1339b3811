import type { MarketClock } from "../domain/clock.js";
import { daysBetween } from "../domain/dates.js";
import { BENCHMARK_SYMBOL } from "../domain/market.js";
import type { Store } from "../domain/store.js";
import type { MarketData } from "../domain/vendor.js";
import type { Call, OpenCall } from "./call.js";
import { followCall } from "./scoring.js";
import { callsIn } from "./track-record.js";

/** Each costs a price history, so calls on further symbols get only a due date. */
const MOST_SYMBOLS_PRICED = 25;
const LATELY_DAYS = 7;

/** Adds each open call's due date and running score. `unpriced` lists the symbols for which a vendor failed. */
export async function followCalls(
  market: MarketData,
  calls: Call[],
): Promise<{ open: OpenCall[]; unpriced: string[] }> {
  if (calls.length === 0) return { open: [], unpriced: [] };
  const symbols = [...new Set(calls.map(({ symbol }) => symbol))].slice(0, MOST_SYMBOLS_PRICED);
  const [benchmark, ...fetched] = await Promise.all([
    market.get("prices", { symbol: BENCHMARK_SYMBOL }),
    ...symbols.map((symbol) => market.get("prices", { symbol })),
  ]);
  const open = calls.map((call) => {
    const own = fetched[symbols.indexOf(call.symbol)];
    return followCall(call, own?.ok && benchmark.ok ? { own: own.data, benchmark: benchmark.data } : undefined);
  });
  const unpriced = symbols.filter((_, i) =>
    [fetched[i], benchmark].some((prices) => prices && !prices.ok && prices.reason === "unavailable"),
  );
  return { open, unpriced };
}

/** A workspace's open calls, and those that ended in the past week. Newest first, and none backdated. */
export async function recentCalls(
  { store, market, clock }: { store: Store; market: MarketData; clock: MarketClock },
  workspace: string,
): Promise<{ open: OpenCall[]; scored: Call[] }> {
  const live = (await callsIn(store, workspace)).filter(({ backdated }) => !backdated);
  const { open } = await followCalls(
    market,
    live.filter(({ score }) => !score),
  );
  const scored = live.filter(({ score }) => score && daysBetween(score.exitDate, clock.today()) <= LATELY_DAYS);
  return { open, scored };
}
