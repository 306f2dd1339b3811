import type { Config } from "../config.js";
import type { IsoDate } from "../domain/dates.js";
import type { Log } from "../domain/log.js";
import type { Store } from "../domain/store.js";
import type { MarketData } from "../domain/vendor.js";
import { ReplyCache } from "./cache.js";
import { VENDORS } from "./catalogue.js";
import { Line } from "./line.js";
import { OptionalStore } from "./optional-store.js";
import { readOrder } from "./order.js";
import { createPace } from "./pace.js";
import { createRouter } from "./router.js";
import { connectTo, type Vendor } from "./vendor.js";

export { checkVendors } from "./doctor.js";

interface MarketDataParts {
  config: Config;
  store: Store;
  log: Log;
  today: () => IsoDate;
  onVendorError: (vendor: string) => void;
}

/** Loads no vendor until it is asked something. Throws `ConfigError` for a bad `AKINATOR_VENDORS`. */
export function createMarketData({ config, store, log, today, onVendorError }: MarketDataParts): MarketData {
  const order = readOrder(config, VENDORS);
  const optionalStore = new OptionalStore(store, log);
  const cache = new ReplyCache(optionalStore);
  const lines = new Map<Vendor, Line>();
  for (const vendor of VENDORS) {
    const pace = createPace(vendor, optionalStore);
    lines.set(vendor, new Line(vendor, { connect: () => connectTo(vendor, config, pace), cache, log, onVendorError }));
  }
  return createRouter((capability) => order.get(capability)?.flatMap((vendor) => lines.get(vendor) ?? []) ?? [], today);
}
