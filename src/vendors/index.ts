import type { Config } from "../config.js";
import type { IsoDate } from "../domain/dates.js";
import type { Log } from "../domain/log.js";
import type { Store } from "../domain/store.js";
import type { MarketData } from "../domain/vendor.js";
import { ReplyCache } from "./cache.js";
import { CachedClient } from "./cached-client.js";
import { VENDORS } from "./catalogue.js";
import { withLimits } from "./limits.js";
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
  /** Called for each request to a vendor, in the async context of whoever asked. */
  onVendorCall?: (vendor: string) => void;
}

/** Loads no vendor until it is asked something. Throws `ConfigError` for a bad order or bad limits. */
export function createMarketData({
  config,
  store,
  log,
  today,
  onVendorError,
  onVendorCall,
}: MarketDataParts): MarketData {
  const vendors = withLimits(VENDORS, config.AKINATOR_VENDOR_LIMITS);
  const order = readOrder(config, vendors);
  const optionalStore = new OptionalStore(store, log);
  const cache = new ReplyCache(optionalStore);

  function clientOf(vendor: Vendor): CachedClient {
    const waitForTurn = createPace(vendor, optionalStore);
    const pace = async (): Promise<void> => {
      await waitForTurn();
      onVendorCall?.(vendor.id);
    };
    return new CachedClient(vendor, { connect: () => connectTo(vendor, config, pace), cache, log, onVendorError });
  }

  const clients = new Map(vendors.map((vendor) => [vendor, clientOf(vendor)]));
  return createRouter((data) => order.get(data)?.flatMap((vendor) => clients.get(vendor) ?? []) ?? [], today);
}
