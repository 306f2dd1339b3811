import type { Config } from "../../config.js";
import { marketClock } from "../../domain/clock.js";
import type { Diagnosis } from "../../domain/diagnosis.js";
import type { Log } from "../../domain/log.js";
import type { Store } from "../../domain/store.js";
import type { Capability } from "../../domain/vendor.js";
import { CAPABILITY_NAMES } from "../../vendors/capabilities.js";
import { VENDORS } from "../../vendors/catalogue.js";
import { createMarketData } from "../../vendors/index.js";
import { readOrder } from "../../vendors/order.js";
import type { Vendor } from "../../vendors/vendor.js";
import { secondsSince } from "./questions.js";

/** Every field that a query may have. */
const QUERY = {
  symbol: "AAPL",
  symbols: ["AAPL"],
  name: "Apple",
  text: "Apple",
  topic: "stock market",
  series: "unemployment" as const,
  list: "gainers" as const,
};
const FUND_QUERY = { ...QUERY, symbol: "SPY" };

/** Asks each online vendor alone for each kind of data that it is used for. A fallback is otherwise never reached. */
export function tryVendors(config: Config, store: Store, log: Log): Promise<Diagnosis[]> {
  const order = readOrder(config, VENDORS);
  const tries = VENDORS.flatMap((vendor) => {
    const used = CAPABILITY_NAMES.filter((capability) => order.get(capability)?.includes(vendor));
    // A filing's text is asked for by an address, which only another reply gives.
    const capabilities = used.filter((capability) => capability !== "filingText");
    return vendor.isLocal || capabilities.length === 0 ? [] : tryVendor(vendor, capabilities, { config, store, log });
  });
  return Promise.all(tries);
}

async function tryVendor(
  { id, name }: Vendor,
  capabilities: Capability[],
  { config, store, log }: { config: Config; store: Store; log: Log },
): Promise<Diagnosis> {
  const rules = capabilities.map((capability) => `${capability === "accounts" ? "statements" : capability}=${id}`);
  const market = createMarketData({
    config: { ...config, AKINATOR_VENDORS: rules.join(";") },
    store,
    log,
    today: marketClock(config.AKINATOR_TODAY).today,
    onVendorError: () => {},
  });
  const startMs = performance.now();
  const arrived: Capability[] = [];
  const missing = new Map<string, Capability[]>();
  for (const capability of capabilities) {
    const fetched = await market.get(capability, capability === "fund" ? FUND_QUERY : QUERY);
    if (fetched.ok) arrived.push(capability);
    else missing.set(fetched.message, [...(missing.get(fetched.message) ?? []), capability]);
  }
  const lines = [...missing].map(([cause, each]) => `No ${each.join(", ")}: ${cause}`);
  if (arrived.length > 0) lines.unshift(`Got ${arrived.join(", ")} in ${secondsSince(startMs)}.`);
  const outcome = missing.size === 0 ? "ok" : arrived.length > 0 ? "warning" : "failed";
  return { subject: `Live data from ${name}`, outcome, detail: lines.join(" ") };
}
