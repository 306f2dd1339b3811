import * as z from "zod";
import { dayOf, SECOND_MS } from "../../domain/dates.js";
import { currencyCode } from "../replies.js";

export const SITE = "https://finance.yahoo.com";

export function pageOf(symbol: string, tab: string): string {
  return `${SITE}/quote/${encodeURIComponent(symbol)}/${tab}/`;
}

/** Yahoo sends a number bare or as `{ raw }`, and a missing one as null, `{}` or "Infinity". */
const number = z.union([z.number(), z.object({ raw: z.number() }).transform((value) => value.raw)]);
export const optionalNumber = number.optional().catch(undefined);
export const optionalCurrency = currencyCode.optional().catch(undefined);

export const epochMs = number.transform((seconds) => seconds * SECOND_MS);
export const utcDay = epochMs.transform(dayOf);
export const optionalDay = utcDay.optional().catch(undefined);

/** The list in a reply of the usual form, `{ [name]: { result: [...] } }`. An unknown symbol has no reply, and gives none. */
export function resultsOf(reply: unknown, name: string): unknown[] {
  if (reply === undefined) return [];
  return z.object({ [name]: z.object({ result: z.array(z.unknown()) }) }).parse(reply)[name]?.result ?? [];
}

const MAJOR_UNITS: Record<string, string> = { GBp: "GBP", GBX: "GBP", ZAc: "ZAR", ILA: "ILS" };

/** The case matters: `GBp` is pence and `GBP` pounds. */
export function currencyOf(code: string): { currency: string; quotedUnits: 1 | 100 } {
  const major = MAJOR_UNITS[code];
  return major ? { currency: major, quotedUnits: 100 } : { currency: code, quotedUnits: 1 };
}

/** For a figure in pence or in per cent. A zero is how Yahoo often says that it has none. */
export function dividedBy(value: number | undefined, units: number): number | undefined {
  return value ? value / units : undefined;
}
