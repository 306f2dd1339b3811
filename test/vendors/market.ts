import { onTestFinished, vi } from "vitest";
import { readConfig } from "../../src/config.js";
import { createMarketData } from "../../src/vendors/index.js";
import { startSerpApi } from "../stand-ins/serpapi.js";
import { startVendor } from "../stand-ins/vendors.js";
import { startYahoo, YAHOO_TODAY } from "../stand-ins/yahoo.js";
import { recordingLog } from "../support/log.js";

export const AAPL = { symbol: "AAPL" };
export const APPLE = { symbol: "AAPL", name: "Apple" };

/** Just enough of a store, holding JSON as the real ones do. */
export function mapStore() {
  const values = new Map();
  const read = ({ name }) => (values.has(name) ? JSON.parse(values.get(name)) : undefined);
  const write = ({ name }, value) => values.set(name, JSON.stringify(value)) && value;
  return {
    values,
    get: async (key) => read(key),
    set: async (key, value) => void write(key, value),
    update: async (key, change) => write(key, change(read(key))),
  };
}

/** Starts Yahoo and the vendors in `use`, and puts a router in front of them. `another()` is a second process. */
export async function openMarket({ use = [], env = {}, today = YAHOO_TODAY, store = mapStore(), ...options } = {}) {
  const start = { yahoo: startYahoo, serpapi: startSerpApi };
  const services = {};
  for (const name of ["yahoo", ...use]) {
    const given = { today, years: 8, ...options[name] };
    services[name] = await (start[name]?.(given) ?? startVendor(name, given));
    onTestFinished(services[name].stop);
  }
  const config = readConfig(Object.assign({}, ...Object.values(services).map((service) => service.env), env));
  const [clock, log, errors] = [{ today }, recordingLog(), []];
  const another = () =>
    createMarketData({
      config,
      store,
      log,
      today: () => clock.today,
      onVendorError: (vendor) => errors.push(vendor),
      onVendorCall: options.onVendorCall,
    });
  return { ...services, ...another(), another, config, clock, log, errors, store };
}

/** Moves the wall clock on and leaves timers alone. */
export function passMinutes(minutes) {
  onTestFinished(() => vi.useRealTimers());
  vi.setSystemTime(Date.now() + minutes * 60_000);
}
