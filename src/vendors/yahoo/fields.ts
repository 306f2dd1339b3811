import * as z from "zod";
import { dayOf, SECOND_MS } from "../../domain/dates.js";

/** Yahoo sends a number bare or as `{ raw }`, and a missing one as null, `{}` or "Infinity". */
const raw = z.object({ raw: z.number() }).transform((value) => value.raw);
export const optionalNumber = z.union([z.number(), raw]).optional().catch(undefined);

export const utcDay = z.union([z.number(), raw]).transform((seconds) => dayOf(seconds * SECOND_MS));

const MAJOR_UNITS: Record<string, string> = { GBp: "GBP", GBX: "GBP", ZAc: "ZAR", ILA: "ILS" };

/** The case matters: `GBp` is pence and `GBP` pounds. */
export function currencyOf(code: string): { currency: string; quotedUnits: 1 | 100 } {
  const major = MAJOR_UNITS[code];
  return major ? { currency: major, quotedUnits: 100 } : { currency: code, quotedUnits: 1 };
}

/** Whether Yahoo quotes some listings of this currency in hundredths. */
export function hasQuotedHundredths(currency: string): boolean {
  return Object.values(MAJOR_UNITS).includes(currency);
}
