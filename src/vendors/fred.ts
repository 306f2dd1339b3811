import * as z from "zod";
import { dayOf, type IsoDate } from "../domain/dates.js";
import type { MacroSeries, Observation } from "../domain/market.js";
import { addressOf, jsonOf, send } from "./http.js";
import type { Client, ClientParts } from "./vendor.js";
import { VendorError } from "./vendor-error.js";

const ADDRESS = "https://api.stlouisfed.org/fred/series/observations";
const RECENT = 60;
/** A century of months: a what-if can start in any of them. */
const ALL = 1200;

/** `pc1` is the change on a year earlier, and `lin` the value as published. */
const SERIES: Record<MacroSeries, { id: string; units: "pc1" | "lin"; isPerCent: boolean; count: number }> = {
  gdpGrowth: { id: "GDPC1", units: "pc1", isPerCent: true, count: RECENT },
  policyRate: { id: "FEDFUNDS", units: "lin", isPerCent: true, count: RECENT },
  inflation: { id: "CPIAUCSL", units: "pc1", isPerCent: true, count: RECENT },
  unemployment: { id: "UNRATE", units: "lin", isPerCent: true, count: RECENT },
  consumerPrices: { id: "CPIAUCSL", units: "lin", isPerCent: false, count: ALL },
};

const MISSING = ".";
const replySchema = z.object({
  observations: z.array(
    z.object({ date: z.iso.date(), value: z.literal(MISSING).or(z.string().regex(z.regexes.number)) }),
  ),
});

/** A past day gets the figures as they were known then. FRED refuses a day that has not yet begun in St Louis. */
function vintageOf(day: IsoDate): Record<string, string> {
  const hasBegun = day < dayOf(Date.now());
  return hasBegun ? { realtime_start: day, realtime_end: day } : {};
}

export function connect({ credential, baseUrl, pace }: ClientParts): Client<"macro"> {
  async function observe(series: MacroSeries, day: IsoDate): Promise<Observation[]> {
    const { id, units, isPerCent, count } = SERIES[series];
    const query = { series_id: id, units, observation_end: day, sort_order: "desc", limit: String(count) };
    await pace();
    const reply = await send(
      addressOf(ADDRESS, baseUrl, { ...query, ...vintageOf(day), file_type: "json", api_key: credential }),
    );
    if (reply.status === 400 && reply.text.includes("api_key")) throw new VendorError("refused");
    // ALFRED, the archive of past vintages, starts later than the series do.
    if (reply.status === 400 && reply.text.includes("ALFRED")) return [];
    return replySchema
      .parse(jsonOf(reply))
      .observations.filter(({ value }) => value !== MISSING)
      .map(({ date, value }) => ({ date, value: Number(isPerCent ? `${value}e-2` : value) }))
      .reverse();
  }

  return {
    async macro({ series }, day) {
      const data = await observe(series, day);
      return data.length > 0 ? { data, url: `https://fred.stlouisfed.org/series/${SERIES[series].id}` } : undefined;
    },

    async check() {
      await observe("unemployment", dayOf(Date.now()));
      return "The key works.";
    },
  };
}
