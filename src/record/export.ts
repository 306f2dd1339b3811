import { UsageError } from "../domain/errors.js";
import { formatList } from "../domain/format.js";
import type { Store } from "../domain/store.js";
import { writeCsv } from "../tables/write-csv.js";
import { type Call, callerId, callerName, wasRight } from "./call.js";
import { callsIn, workspacesWithCalls } from "./track-record.js";

const COLUMNS: Record<string, (call: Call) => string | number | undefined> = {
  made_on: ({ madeOn }) => madeOn,
  by: ({ caller }) => callerName(caller),
  by_id: ({ caller }) => callerId(caller),
  symbol: ({ symbol }) => symbol,
  view: ({ view }) => view,
  status: ({ score }) => (score ? "scored" : "open"),
  backdated: ({ backdated }) => String(backdated ?? false),
  entry_date: ({ score }) => score?.entryDate,
  exit_date: ({ score }) => score?.exitDate,
  return: ({ score }) => score?.return,
  benchmark_return: ({ score }) => score?.benchmarkReturn,
  right: (call) => wasRight(call)?.toString(),
};

/** A workspace's calls as CSV, oldest first, with returns as fractions. It need not be named if it is the only one. */
export async function exportRecord(store: Store, named?: string): Promise<string> {
  const known = await workspacesWithCalls(store);
  if (known.length === 0) throw new UsageError("No workspace has any calls yet.");
  const workspace = named ?? (known.length === 1 ? known[0] : undefined);
  if (workspace === undefined || !known.includes(workspace)) {
    const fault = named === undefined ? "Several workspaces have calls." : `There are no calls in ${named}.`;
    throw new UsageError(`${fault} Name ${formatList(known, "or")}.`);
  }
  const calls = (await callsIn(store, workspace)).reverse();
  const rows = calls.map((call) => Object.values(COLUMNS).map((cell) => cell(call)));
  return writeCsv(Object.keys(COLUMNS), rows);
}
