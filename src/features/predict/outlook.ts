import { priceChart } from "../../answer/price-chart.js";
import type { Chart } from "../../domain/chart.js";
import { factsFrom, type Gap, type Ledger, ledgerOf } from "../../domain/ledger.js";
import { BENCHMARK_SYMBOL } from "../../domain/market.js";
import { compileDossier, type Subject } from "../../research/dossier.js";
import type { Vantage } from "../../research/inquiry.js";
import { computedFrom } from "../../research/price-facts.js";
import { type Forecast, forecast } from "./forecast.js";
import type { PredictPlan } from "./plan.js";

/** More than this would not fit one screen, or one prompt. */
const MAX_COMPARED = 4;

/** All of an outlook that code can work out. */
export interface Outlook {
  plan: PredictPlan;
  subjects: [Subject, ...Subject[]];
  /** By symbol. There is none for prices that are stale, unadjusted or too few. */
  forecasts: Record<string, Forecast>;
  chart: Chart;
}

export async function researchOutlook(
  asked: PredictPlan,
  vantage: Vantage,
): Promise<{ ok: true; outlook: Outlook; ledger: Ledger } | { ok: false; gap: Gap }> {
  const plan = withScope(asked);
  const dossier = await compileDossier(vantage, plan.symbols);
  if (!dossier.ok) return dossier;

  const { subjects, histories } = dossier;
  const forecasts: Outlook["forecasts"] = {};
  const facts = histories.flatMap((history, i) => {
    const subject = subjects[i];
    const ahead = subject && !subject.isStale && history.adjustment !== "none" && forecast(history, plan);
    if (!ahead) return [];
    const { symbol } = history.instrument;
    forecasts[symbol] = ahead;
    const about = {
      symbol,
      currency: subject.currency,
      asOf: subject.priceDate,
      source: computedFrom({ name: subject.priceSource }),
    };
    return ahead.horizons.flatMap(({ label, ranges }) => {
      const range = ranges.find(({ coverage }) => coverage === 0.8);
      return factsFrom({ rangeLow: range?.low, rangeHigh: range?.high }, { ...about, period: label });
    });
  });
  const chart = priceChart(histories, forecasts[subjects[0].instrument.symbol]?.fan);
  return { ok: true, outlook: { plan, subjects, forecasts, chart }, ledger: ledgerOf(dossier.ledger, { facts }) };
}

function withScope(plan: PredictPlan): PredictPlan {
  const { symbols, notes } = plan;
  if (symbols.length === 0) {
    return {
      ...plan,
      symbols: [BENCHMARK_SYMBOL],
      notes: [...notes, "No instrument was named, so this is about the US market."],
    };
  }
  if (symbols.length <= MAX_COMPARED) return plan;
  return {
    ...plan,
    symbols: symbols.slice(0, MAX_COMPARED),
    notes: [...notes, `An outlook compares at most ${MAX_COMPARED}, so the rest were left out.`],
  };
}
