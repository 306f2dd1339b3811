import type { AccountLines } from "../domain/accounts.js";
import type { IsoDate } from "../domain/dates.js";
import type { Store } from "../domain/store.js";
import type { Capability } from "../domain/vendor.js";
import { mergeAccounts } from "./accounts/merge.js";
import { ALL_LINES, accountsOf } from "./accounts/periods.js";
import type { Copy, DataRequest } from "./cache.js";
import { CAPABILITIES } from "./capabilities.js";
import type { Vendor } from "./vendor.js";

/** Format 1 kept each statement apart, with full years only. */
interface StatementCopy extends Omit<Copy<"accounts">, "data"> {
  data: { currency: string; years: ({ end: IsoDate; filed?: IsoDate } & AccountLines)[] };
}

/**
 * A reply that was cached in format 1, under that format's key. It lacks the newer fields, such as dividends, so it is
 * never taken as fresh and serves only when the vendor fails.
 */
export async function readFormat1Copy<C extends Capability>(
  store: Store,
  vendor: Vendor,
  { capability, query, day, isAsOf }: DataRequest<C>,
): Promise<Copy<C> | undefined> {
  const values = Object.values(query).toSorted().join("|");
  const read = <T>(kind: string): Promise<T | undefined> =>
    store.get<T>({ name: `market:${vendor.id}:${isAsOf ? `${day}:` : ""}${kind}:${values}` });

  if (capability === "accounts") {
    const statements = await Promise.all(["income", "balanceSheet", "cashFlow"].map(read<StatementCopy>));
    return asAccounts(
      statements.filter((copy) => copy !== undefined),
      vendor,
    ) as Copy<C> | undefined;
  }
  const copy = await read<Copy<C>>(capability);
  const { check } = CAPABILITIES[capability];
  const data = copy && check ? check(copy.data) : copy?.data;
  return copy && data && { ...copy, data };
}

function asAccounts(statements: StatementCopy[], { name }: Vendor): Copy<"accounts"> | undefined {
  const contributions = statements.flatMap(({ data: { currency, years }, url }) => {
    const periods = years.map(({ end, filed, ...lines }) => ({ end, filed, lines, source: { name, url } }));
    const accounts = accountsOf({ currency, years: periods, quarters: [] });
    return accounts ? [{ accounts, lines: ALL_LINES }] : [];
  });
  const data = mergeAccounts(contributions);
  const [oldest] = statements.toSorted((a, b) => a.fetchedAtMs - b.fetchedAtMs);
  return data && oldest && { ...oldest, data };
}
