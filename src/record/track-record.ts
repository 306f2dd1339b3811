import type { MarketClock } from "../domain/clock.js";
import { daysBetween } from "../domain/dates.js";
import { BENCHMARK_SYMBOL } from "../domain/market.js";
import type { Store, Table } from "../domain/store.js";
import type { Fetched, MarketData } from "../domain/vendor.js";
import { type Call, callerId, memberIdOf } from "./call.js";
import { SCORING_DAYS, scoreCall } from "./scoring.js";

const WORKSPACES: Table<true> = { table: "calls:workspaces" };
const openCalls = (workspace: string): Table<Call> => ({ table: `calls:open:${workspace}` });
const scoredCalls = (workspace: string): Table<Call> => ({ table: `calls:scored:${workspace}` });

/** A caller has one open call on a symbol. Backdated calls are kept apart, one for each day. */
const slotOf = ({ caller, symbol, backdated, madeOn }: Call): string =>
  `${callerId(caller)}:${symbol}${backdated ? `:${madeOn}:backdated` : ""}`;
/** A row is never reused for a later call, so a slow process that deletes a settled one cannot delete its successor. */
export const callIdOf = (call: Call): string => `${slotOf(call)}:${call.madeOn}`;

/** `unpriced`: it may be due, but a vendor failed. */
type Settlement = "scored" | "running" | "unpriced";

interface Parts {
  store: Store;
  market: MarketData;
  clock: MarketClock;
  /** Called before the call is filed as scored, and so at least once. */
  onScored(workspace: string, call: Call): Promise<void>;
}

export async function workspacesWithCalls(store: Store): Promise<string[]> {
  return [...(await store.rows(WORKSPACES)).keys()].sort();
}

/** Newest first. */
export async function callsIn(store: Store, workspace: string): Promise<Call[]> {
  // Open before scored: a call that is settled between the two reads is then seen twice, and not missed.
  const [open, scored] = [await store.rows(openCalls(workspace)), await store.rows(scoredCalls(workspace))];
  const stillOpen = [...open.values()].filter((call) => !scored.has(callIdOf(call)));
  return [...stillOpen, ...scored.values()].sort((a, b) => b.madeOn.localeCompare(a.madeOn));
}

/** Every workspace's calls. Each method may be repeated, or run in two processes at once. */
export class TrackRecord {
  constructor(private readonly parts: Parts) {}

  /** Resolves with the caller's open call on that symbol, if there already is one; it stands, and this one does not. */
  async place(workspace: string, call: Call): Promise<Call | undefined> {
    const { store } = this.parts;
    const table = openCalls(workspace);
    const earlier = [...(await store.rows(table)).values()].find((each) => slotOf(each) === slotOf(call));
    if (earlier && (await this.settle(workspace, earlier)) !== "scored") return earlier;
    await store.addRow(WORKSPACES, workspace, true);
    return (await store.addRow(table, callIdOf(call), call))
      ? undefined
      : (await store.rows(table)).get(callIdOf(call));
  }

  calls(workspace: string): Promise<Call[]> {
    return callsIn(this.parts.store, workspace);
  }

  /** Resolves with the symbols whose calls may be due, but whose prices could not be fetched. */
  async scoreDue(workspace: string): Promise<string[]> {
    const unpriced = new Set<string>();
    for (const call of (await this.parts.store.rows(openCalls(workspace))).values()) {
      if ((await this.settle(workspace, call)) === "unpriced") unpriced.add(call.symbol);
    }
    return [...unpriced];
  }

  async scoreEveryWorkspace(): Promise<void> {
    for (const workspace of await workspacesWithCalls(this.parts.store)) await this.scoreDue(workspace);
  }

  /** Resolves with how many calls were deleted. */
  async forgetMember(workspace: string, memberId: string): Promise<number> {
    const { store } = this.parts;
    let deleted = 0;
    for (const table of [openCalls(workspace), scoredCalls(workspace)]) {
      const own = [...(await store.rows(table))].filter(([, call]) => memberIdOf(call) === memberId);
      await Promise.all(own.map(([id]) => store.deleteRow(table, id)));
      deleted += own.length;
    }
    return deleted;
  }

  /** Scores the call if it is due. */
  private async settle(workspace: string, call: Call): Promise<Settlement> {
    const { store, market, clock, onScored } = this.parts;
    if (daysBetween(call.madeOn, clock.today()) <= SCORING_DAYS) return "running";
    const [own, benchmark] = await Promise.all([
      market.get("prices", { symbol: call.symbol }),
      market.get("prices", { symbol: BENCHMARK_SYMBOL }),
    ]);
    const score = own.ok && benchmark.ok && scoreCall(call, own.data, benchmark.data, clock.lastClosedDay());
    if (!score) return [own, benchmark].some(isOutage) ? "unpriced" : "running";
    await onScored(workspace, { ...call, score });
    await store.addRow(scoredCalls(workspace), callIdOf(call), {
      ...call,
      hindsight: undefined,
      channel: undefined,
      score,
    });
    await store.deleteRow(openCalls(workspace), callIdOf(call));
    return "scored";
  }
}

function isOutage(prices: Fetched<unknown>): boolean {
  return prices.ok ? prices.copiedOn !== undefined : prices.reason === "unavailable";
}
