import { type Fact, factsFrom, type Ledger, ledgerOf } from "../../../domain/ledger.js";
import { statementOf } from "../../../finance/what-if/statement.js";
import { allRunsOf, gainOf, historiesOf, type Run, type Study, type SubjectRun } from "./study.js";

export function ledgerOfStudy(study: Study): Ledger {
  const { runs, benchmark, gaps } = study;
  return ledgerOf({
    instruments: allRunsOf(study)
      .flatMap(historiesOf)
      .map(({ instrument }) => instrument),
    facts: [
      ...runs.flatMap((run) => [...resultFacts(run, study), ...positionFacts(run)]),
      ...(benchmark ? resultFacts(benchmark, study) : []),
    ],
    gaps,
  });
}

function resultFacts({ outcome, terms, sources, vsBenchmark, realValue }: SubjectRun, study: Study): Fact[] {
  const { symbols, currency, endDate, invested, finalValue, totalReturn, annualReturn, maxDrawdown, peakValue } =
    outcome;
  const contribution = terms.every && "amount" in terms.stake ? terms.stake.amount : undefined;
  const gain = gainOf(outcome);
  const about = { symbol: symbols.join("+"), currency, asOf: endDate, source: sources[0] };
  return [
    ...factsFrom(
      { invested, contribution, finalValue, gain, totalReturn, annualReturn, maxDrawdown, peakValue, vsBenchmark },
      about,
    ),
    ...factsFrom({ realValue }, { ...about, source: study.inflationSource ?? about.source }),
  ];
}

function positionFacts({ positions, terms, sources }: Run): Fact[] {
  return positions.map(statementOf).flatMap(({ history, first, last, sharesBought, sharesHeld }, part) => {
    const about = {
      symbol: history.instrument.symbol,
      currency: history.currency,
      source: sources[part] ?? sources[0],
    };
    const period = terms.every ? "first purchase" : "bought";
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
