import { type Accounts, STATEMENT_LINES, type StatementName } from "../../domain/accounts.js";
import type { IsoDate } from "../../domain/dates.js";
import type { Fetched, Found } from "../../domain/vendor.js";
import type { Vendor } from "../vendor.js";
import { type Contribution, mergeAccounts } from "./merge.js";
import { publishedBy } from "./periods.js";
import { trailingYearOf } from "./trailing.js";

export const STATEMENT_NAMES = Object.keys(STATEMENT_LINES) as StatementName[];

/** Merges the vendors' accounts, each statement in its own order of vendors, as they were known on `pastDay`. */
export function combineAccounts(
  replies: Map<Vendor, Fetched<Accounts>>,
  orderOf: (statement: StatementName) => Vendor[],
  pastDay?: IsoDate,
): Found<Accounts> | undefined {
  const contributions = STATEMENT_NAMES.flatMap((statement) =>
    orderOf(statement).flatMap((vendor): Contribution[] => {
      const reply = replies.get(vendor);
      return reply?.ok ? [{ accounts: reply.data, lines: STATEMENT_LINES[statement] }] : [];
    }),
  );
  const merged = mergeAccounts(contributions);
  const known = merged && pastDay ? publishedBy(merged, pastDay) : merged;
  const newest = known?.years[0] ?? known?.quarters[0] ?? known?.trailing;
  if (!known || !newest) return undefined;
  const data = { ...known, trailing: trailingYearOf(known) };
  return { ok: true, data, source: newest.source, failures: failuresIn([...replies.values()]) };
}

export function failuresIn(replies: Fetched<unknown>[]): string[] {
  return replies.flatMap((reply) => {
    if (reply.ok) return reply.failures;
    return reply.reason === "unavailable" ? [reply.message] : [];
  });
}
