import { daysBetween, type IsoDate } from "../../domain/dates.js";
import { factsFrom, type Ledger, ledgerOf } from "../../domain/ledger.js";
import { BENCHMARK_SYMBOL } from "../../domain/market.js";
import { compact } from "../../domain/plan.js";
import type { PortfolioSummary } from "../../domain/results.js";
import type { Appraisal } from "../../holdings/appraisal.js";

/** The owner of the facts that are about the whole. */
const WHOLE = { symbol: "portfolio", name: "Portfolio", type: "other" } as const;

export function summaryOf(appraisal: Appraisal): PortfolioSummary {
  const { currency, value, cost, realisedGain, income, performance, held } = appraisal;
  return compact({
    currency,
    value,
    cost,
    ...(hasPast(appraisal) && { realisedGain, income }),
    timeWeightedReturn: performance?.timeWeighted,
    moneyWeightedReturn: performance?.moneyWeighted,
    benchmarkReturn: performance?.benchmark?.timeWeighted,
    positions: held.map((position) =>
      compact({
        symbol: position.symbol,
        shares: Number(position.shares),
        value: position.value,
        cost: position.cost,
        weight: position.weight,
      }),
    ),
  });
}

/** Holdings that were told today have no past, so their gains and dividends are unknown and not zero. */
export function hasPast({ performance, realisedGain, income }: Appraisal): boolean {
  return performance !== undefined || realisedGain !== 0 || income !== 0;
}

export function daysCovered({ dates }: { dates: IsoDate[] }): number {
  return daysBetween(dates[0] ?? "", dates.at(-1) ?? "");
}

export function ledgerFor(appraisal: Appraisal, today: IsoDate): Ledger {
  const { currency, asOf = today, performance, risk, held, sources, warnings, gaps } = appraisal;
  const provenance = {
    currency,
    asOf,
    source: { name: sources.length > 0 ? `The records and ${sources.join(", ")}` : "The records" },
  };
  const whole = { ...provenance, symbol: WHOLE.symbol };
  const covers = performance && {
    kind: "span" as const,
    start: performance.dates[0] ?? asOf,
    end: performance.dates.at(-1) ?? asOf,
  };
  const now = {
    holdingValue: appraisal.asOf ? appraisal.value : undefined,
    costBasis: appraisal.cost,
    unrealisedGain: appraisal.gain?.amount,
    dayChange: appraisal.dayChange?.fraction,
  };
  const past = {
    realisedGain: appraisal.realisedGain,
    dividendIncome: appraisal.income,
    timeWeightedReturn: performance?.timeWeighted,
    moneyWeightedReturn: performance?.moneyWeighted,
  };
  const facts = [
    ...factsFrom(now, whole),
    ...factsFrom(hasPast(appraisal) ? past : {}, { ...whole, covers }),
    ...factsFrom(
      { totalReturn: performance?.benchmark?.timeWeighted },
      { ...provenance, symbol: BENCHMARK_SYMBOL, covers },
    ),
    ...(risk
      ? factsFrom(
          { volatility: risk.volatility, beta: risk.beta, maxDrawdown: risk.maxDrawdown },
          { ...whole, covers: { kind: "span", start: risk.start, end: risk.end } },
        )
      : []),
    ...held.flatMap(({ symbol, shares, value, cost, weight }) =>
      factsFrom(
        { shares: Number(shares), holdingValue: value, costBasis: cost, positionWeight: weight },
        { ...provenance, symbol },
      ),
    ),
  ];
  const instruments = [WHOLE, ...held.flatMap(({ history }) => history?.instrument ?? [])];
  return ledgerOf({ instruments, facts, gaps: [...warnings, ...gaps] });
}
