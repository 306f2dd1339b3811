import { factsFrom } from "../../domain/ledger.js";
import { collect, type Findings, type Inquiry } from "../inquiry.js";

export function valuation({ market, instrument: { symbol }, today, asOf }: Inquiry): Promise<Findings> {
  return collect(
    `${symbol} valuation`,
    market.get("ratios", { symbol }, asOf),
    ({ currency, ...ratios }, source, copiedOn) => ({
      facts: factsFrom(ratios, { symbol, currency, asOf: copiedOn ?? today, source }),
    }),
  );
}
