import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../domain/dates.js";
import { ConfigError } from "../domain/errors.js";
import type { RateLimit, Vendor } from "./vendor.js";

const UNITS_MS: Record<string, number> = { second: SECOND_MS, minute: MINUTE_MS, hour: HOUR_MS, day: DAY_MS };
/** The time of each call inside a limit is stored, so a limit cannot be of any size. */
const MAX_CALLS = 10_000;

function refuse(problem: string): never {
  throw new ConfigError(`AKINATOR_VENDOR_LIMITS ${problem}.`);
}

/** The vendors, with the rate limits in `setting` in place of their free plans'. */
export function withLimits(vendors: Vendor[], setting = ""): Vendor[] {
  const remote = vendors.filter(({ isLocal }) => !isLocal).map(({ id }) => id);
  const limitsOf = new Map<string, RateLimit[]>();
  for (const rule of setting.split(";").filter((text) => text.trim())) {
    const [id = "", limits, ...rest] = rule.split("=").map((side) => side.trim().toLowerCase());
    if (!limits || rest.length > 0) refuse(`must look like "alphavantage=75/minute", not "${rule.trim()}"`);
    if (!remote.includes(id)) refuse(`has no vendor called "${id}". Use ${remote.join(", ")}`);
    if (limitsOf.has(id)) refuse(`sets ${id} twice`);
    limitsOf.set(id, limits.split(",").map(readLimit));
  }
  return vendors.map((vendor) => ({ ...vendor, limits: limitsOf.get(vendor.id) ?? vendor.limits }));
}

function readLimit(text: string): RateLimit {
  const [, count, unit = ""] = /^\s*(\d+)\s*\/\s*(second|minute|hour|day)\s*$/.exec(text) ?? [];
  const [calls, perMs] = [Number(count), UNITS_MS[unit]];
  if (!perMs || calls < 1 || calls > MAX_CALLS) {
    refuse(`needs 1 to ${MAX_CALLS} calls a second, minute, hour or day, such as 75/minute, not "${text.trim()}"`);
  }
  return { calls, perMs };
}

export function hasDailyLimit({ limits }: Vendor): boolean {
  return limits.some(({ perMs }) => perMs >= DAY_MS);
}
