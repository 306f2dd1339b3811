import { factsFrom } from "../../domain/ledger.js";
import type { Findings, Inquiry } from "../inquiry.js";
import { collect } from "../inquiry.js";

export function valuation({ market, instrument: { symbol }, today, asOf }: Inquiry): Promise<Findings> {
  return collect(`${symbol} valuation`, market.get("ratios", { symbol }, asOf), (ratios, source, copiedOn) => {
    const { currency, marketCap, pe, forwardPe, ps, pb, evToEbitda, peg, dividendYield } = ratios;
    const about = { symbol, currency, asOf: copiedOn ?? today, source };
    return { facts: factsFrom({ marketCap, pe, forwardPe, ps, pb, evToEbitda, peg, dividendYield }, about) };
  });
}
