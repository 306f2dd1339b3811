import { addMonths } from "../../domain/dates.js";
import { factsFrom, ledgerOf } from "../../domain/ledger.js";
import { BENCHMARK_SYMBOL } from "../../domain/market.js";
import { measureRisk } from "../../finance/risk.js";
import { lookUp } from "../catalogue/index.js";
import { collect, type Findings, gapsOf, type Inquiry } from "../inquiry.js";
import { computedFrom, lastBar } from "../price-facts.js";

export async function volatility(inquiry: Inquiry): Promise<Findings> {
  const expected = lookUp(inquiry, { instrument: inquiry.instrument, metrics: ["impliedVolatility", "vix"] });
  return ledgerOf(...(await Promise.all([pastRisk(inquiry), expected])));
}

export async function pastRisk({ market, instrument: { symbol }, asOf }: Inquiry): Promise<Findings> {
  const fetching = market.get("prices", { symbol }, asOf);
  const benchmark = await market.get("prices", { symbol: BENCHMARK_SYMBOL }, asOf);
  const own = await collect(`${symbol} risk`, fetching, (history, source) => {
    const risk =
      history.adjustment === "none" ? undefined : measureRisk(history, benchmark.ok ? benchmark.data : undefined);
    if (!risk) return { gaps: [{ text: `${symbol} risk: too few split-adjusted prices.`, failed: false }] };
    const end = lastBar(history).date;
    const covers = { kind: "span", start: addMonths(end, -12), end } as const;
    const about = { symbol, period: "past year", covers, asOf: end, source: computedFrom(source) };
    return { facts: factsFrom(risk, about) };
  });
  return ledgerOf(own, { gaps: gapsOf("Beta", benchmark) });
}
