import { priceChart } from "../../answer/price-chart.js";
import { BASKET_NAMES } from "../../domain/baskets.js";
import type { Chart } from "../../domain/chart.js";
import { addMonths, type IsoDate } from "../../domain/dates.js";
import { formatDate } from "../../domain/format.js";
import { type Fact, factsFrom, type Gap, type Ledger, ledgerOf } from "../../domain/ledger.js";
import { BENCHMARK_SYMBOL } from "../../domain/market.js";
import type { Metric } from "../../domain/metrics.js";
import {
  type Background,
  business,
  earningsDate,
  estimates,
  fiscalYears,
  latestQuarter,
  marketReturns,
  YEARLY_RESULTS,
} from "../../research/background.js";
import { compileDossier, type Subject } from "../../research/dossier.js";
import type { ResearchContext } from "../../research/inquiry.js";
import { computedFrom } from "../../research/price-facts.js";
import { type Forecast, forecast, forecastSavings } from "./forecast.js";
import type { PredictPlan } from "./plan.js";

/** More than this would not fit one screen, or one prompt. */
const MAX_COMPARED = 4;
const USUAL_SAVING_YEARS = 10;
const YEARS = 3;
const YEARLY_METRICS: Metric[] = [...YEARLY_RESULTS, "eps"];

/** All of an outlook that code can work out. */
export interface Outlook {
  plan: PredictPlan;
  subjects: [Subject, ...Subject[]];
  /** The day that the lean, the range and the chart all look to. Without one, that is a month ahead. */
  until?: IsoDate;
  /** By symbol. There is none for prices that are stale, unadjusted or too few. */
  forecasts: Record<string, Forecast>;
  chart: Chart;
}

/** A comparison has room only for what each firm does. */
function backgroundFor({ symbols }: PredictPlan): Background[] {
  if (symbols.length > 1) return [earningsDate, business, marketReturns];
  return [earningsDate, business, fiscalYears(YEARS, YEARLY_METRICS), latestQuarter, estimates, marketReturns];
}

/** Only an analyst reads the background, so it is fetched only for one. */
export async function researchOutlook(
  asked: PredictPlan,
  context: ResearchContext,
  hasAnalyst: boolean,
): Promise<{ ok: true; outlook: Outlook; ledger: Ledger } | { ok: false; gap: Gap }> {
  const plan = withScope(asked);
  const dossier = await compileDossier(context, plan.symbols, BASKET_NAMES, hasAnalyst ? backgroundFor(plan) : []);
  if (!dossier.ok) return dossier;

  const { subjects, histories } = dossier;
  const until = horizonAsked(plan, subjects[0].priceDate);
  const forecasts: Outlook["forecasts"] = {};
  const charts: (Chart | undefined)[] = [];
  for (const [index, history] of histories.entries()) {
    const ahead = subjects[index]?.isStale || history.adjustment === "none" ? undefined : forecast(history, until);
    if (!ahead) continue;
    const { savings, chart } =
      plan.savings && until ? forecastSavings(history, plan.savings, until) : { savings: undefined, chart: undefined };
    forecasts[history.instrument.symbol] = { ...ahead, savings };
    charts.push(chart);
  }
  const chart = charts[0] ?? priceChart(histories, forecasts[subjects[0].instrument.symbol]?.fan);
  const facts = subjects.flatMap((subject) => forecastFacts(subject, forecasts[subject.instrument.symbol]));
  return {
    ok: true,
    outlook: { plan, subjects, until, forecasts, chart },
    ledger: ledgerOf(dossier.ledger, { facts }),
  };
}

function horizonAsked({ until, savings }: PredictPlan, priceDate: IsoDate): IsoDate | undefined {
  if (until && until > priceDate) return until;
  return savings && addMonths(priceDate, 12 * USUAL_SAVING_YEARS);
}

function forecastFacts(
  { instrument: { symbol }, currency, priceDate, priceSource }: Subject,
  ahead?: Forecast,
): Fact[] {
  const about = { symbol, currency, asOf: priceDate, source: computedFrom({ name: priceSource }) };
  const ranges = (ahead?.horizons ?? []).flatMap(({ label, end, ranges }) => {
    const range = ranges.find(({ coverage }) => coverage === 0.8);
    const covers = { kind: "span", start: priceDate, end } as const;
    return factsFrom({ rangeLow: range?.low, rangeHigh: range?.high }, { ...about, period: label, covers });
  });
  const { savings } = ahead ?? {};
  if (!savings) return ranges;
  const period = `the savings plan's middle outcome by ${formatDate(savings.until)}`;
  return [
    ...ranges,
    ...factsFrom(
      { invested: savings.paidIn, finalValue: savings.median },
      { ...about, currency: savings.currency, period },
    ),
  ];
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
