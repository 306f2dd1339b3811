import type { Ledger } from "../../domain/ledger.js";
import { type Lookup, lookUp } from "../catalogue/index.js";
import type { Inquiry } from "../inquiry.js";

/** Whichever of these figures there are. Nobody asked for each by name, so only a failure, or having none, is a gap. */
export async function availableFigures(inquiry: Inquiry, lookup: Lookup): Promise<Ledger> {
  const found = await lookUp(inquiry, { instrument: inquiry.instrument, ...lookup });
  const isEmpty = found.facts.length === 0;
  return { ...found, gaps: found.gaps.filter(({ failed }, index) => failed || (isEmpty && index === 0)) };
}
