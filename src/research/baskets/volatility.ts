import { factsFrom, ledgerOf } from "../../domain/ledger.js";
import { BENCHMARK_SYMBOL } from "../../domain/market.js";
import { measureRisk } from "../../finance/risk.js";
import { collect, type Findings, gapsOf, type Inquiry } from "../inquiry.js";
import { computedFrom, lastBar } from "../price-facts.js";

export async function volatility(inquiry: Inquiry): Promise<Findings> {
  const { market, instrument, today, asOf } = inquiry;
  const { symbol } = instrument;
  const parts = await Promise.all([
    pastRisk(inquiry),
    collect(
      `${symbol} options`,
      market.get("options", { symbol }, asOf),
      ({ impliedVolatility, expiry }, source, copiedOn) => ({
        facts: factsFrom({ impliedVolatility }, { symbol, period: `to ${expiry}`, asOf: copiedOn ?? today, source }),
      }),
    ),
    collect("VIX", market.get("prices", { symbol: "^VIX" }, asOf), (history, source) => {
      const { date, price } = lastBar(history);
      return { facts: factsFrom({ vix: price }, { asOf: date, source }) };
    }),
  ]);
  return ledgerOf(...parts);
}

export async function pastRisk({ market, instrument: { symbol }, asOf }: Inquiry): Promise<Findings> {
  const fetching = market.get("prices", { symbol }, asOf);
  const benchmark = await market.get("prices", { symbol: BENCHMARK_SYMBOL }, asOf);
  const own = await collect(`${symbol} risk`, fetching, (history, source) => {
    const risk =
      history.adjustment === "none" ? undefined : measureRisk(history, benchmark.ok ? benchmark.data : undefined);
    if (!risk) return { gaps: [{ text: `${symbol} risk: too few split-adjusted prices.`, failed: false }] };
    const about = { symbol, period: "past year", asOf: lastBar(history).date, source: computedFrom(source) };
    return { facts: factsFrom(risk, about) };
  });
  return ledgerOf(own, { gaps: gapsOf("Beta", benchmark) });
}
