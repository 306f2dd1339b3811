import { type Fact, factsFrom, type Ledger, ledgerOf } from "../../../domain/ledger.js";
import { timeInMarket } from "../../../finance/what-if/backtest.js";
import { statementOf } from "../../../finance/what-if/statement.js";
import { allRunsOf, gainOf, historiesOf, type Run, type Study, type SubjectRun } from "./study.js";

export function ledgerOfStudy(study: Study): Ledger {
  const { runs, held, otherPace, benchmark, gaps } = study;
  return ledgerOf({
    instruments: allRunsOf(study)
      .flatMap(historiesOf)
      .map(({ instrument }) => instrument),
    facts: [
      ...runs.flatMap((run) => [...resultFacts(run, study), ...positionFacts(run)]),
      ...(held ? resultFacts(held, study, "buy and hold") : []),
      ...(otherPace ? resultFacts(otherPace, study, otherPace.terms.every ? "monthly" : "lump sum") : []),
      ...(benchmark ? resultFacts(benchmark, study) : []),
    ],
    gaps,
  });
}

function resultFacts(run: SubjectRun, study: Study, period?: string): Fact[] {
  const { outcome, terms, positions, sources, vsBenchmark, realValue, costOfFee } = run;
  const { symbols, currency, endDate, invested, finalValue, totalReturn, annualReturn, maxDrawdown, peakValue } =
    outcome;
  const isRepeated = terms.every !== undefined || terms.rule?.kind === "dip";
  const contribution = isRepeated && "amount" in terms.stake ? terms.stake.amount : undefined;
  const gain = gainOf(outcome);
  const ofRules = {
    withdrawn: outcome.withdrawn,
    costOfFee,
    taxOnGain: terms.taxRate && run.tax,
    tradeCount: outcome.trades?.length,
    timeInMarket: terms.rule && positions[0] && timeInMarket(positions[0], terms),
  };
  const covers = { kind: "span", start: outcome.buyDate, end: endDate } as const;
  const about = { symbol: symbols.join("+"), currency, period, asOf: endDate, source: sources[0] };
  const facts = [
    ...factsFrom(
      {
        invested,
        contribution,
        finalValue,
        gain,
        totalReturn,
        annualReturn,
        // Money that was all withdrawn did not fall by 100%.
        maxDrawdown: outcome.ranOutOn ? undefined : maxDrawdown,
        peakValue,
        vsBenchmark,
        ...ofRules,
      },
      about,
    ),
    ...factsFrom({ realValue }, { ...about, source: study.inflationSource ?? about.source }),
  ];
  // Added afterwards, because a span would otherwise be spelt into each published id.
  return facts.map((fact) => ({ ...fact, covers }));
}

function positionFacts({ positions, terms, sources }: Run): Fact[] {
  return positions.map(statementOf).flatMap(({ history, first, last, sharesBought, sharesHeld }, part) => {
    const about = {
      symbol: history.instrument.symbol,
      currency: history.currency,
      source: sources[part] ?? sources[0],
    };
    const period = terms.every || terms.rule ? "first purchase" : "bought";
    if (sharesBought === 0) return factsFrom({ price: last.price }, { ...about, asOf: last.date });
    return [
      ...factsFrom({ buyPrice: first.price }, { ...about, asOf: first.date }),
      ...factsFrom({ price: last.price }, { ...about, asOf: last.date }),
      ...factsFrom(
        { shares: sharesHeld },
        { ...about, period: positions.length > 1 ? "in the mix" : undefined, asOf: last.date },
      ),
      ...(Math.abs(sharesHeld / sharesBought - 1) > 1e-9
        ? factsFrom({ shares: sharesBought }, { ...about, period, asOf: first.date })
        : []),
    ];
  });
}
