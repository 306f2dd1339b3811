import { type Ledger, ledgerOf } from "../../domain/ledger.js";
import type { Instrument } from "../../domain/market.js";
import { type Metric, nounOf } from "../../domain/metrics.js";
import type { Capability, Data, Fetched, MarketData, Query } from "../../domain/vendor.js";
import type { Findings, ResearchContext } from "../inquiry.js";
import { ACCOUNT_MEASURES } from "./accounts.js";
import { COMPANY_MEASURES } from "./company.js";
import { ECONOMY_MEASURES } from "./economy.js";
import { type Measure, type MetricQuery, notKnown, type Scope } from "./measure.js";
import { PRICE_MEASURES } from "./prices.js";
import { QUOTE_MEASURES } from "./quotes.js";

export interface Lookup extends Scope {
  metrics: readonly Metric[];
  /** Not needed for the economy's figures. */
  instrument?: Instrument;
}

/** Where several can give a metric, the first that has it is used. */
const SOURCES = [ACCOUNT_MEASURES, COMPANY_MEASURES, QUOTE_MEASURES, PRICE_MEASURES, ECONOMY_MEASURES];

const THE_ECONOMY: Instrument = { symbol: "US", name: "the US economy", type: "other" };

function measuresFor(metric: Metric): Measure[] {
  return SOURCES.flatMap((measures) => measures[metric] ?? []);
}

/** Whether `lookUp` knows the metric. Others, such as a what-if's, are worked out by their own features. */
export function canLookUp(metric: Metric): boolean {
  return measuresFor(metric).length > 0;
}

/** Whether the metric is one of the economy's or the whole market's, and so takes no instrument. */
export function isOfEconomy(metric: Metric): boolean {
  return metric in ECONOMY_MEASURES;
}

/**
 * Facts for each metric in the order asked, and a named gap for whatever is not known. A series is oldest first. With no
 * period, a flow in the accounts gives the trailing twelve months and then the last fiscal year. With `asOf`, nothing
 * later is used. Never rejects.
 */
export async function lookUp(context: ResearchContext, { metrics, instrument, ...scope }: Lookup): Promise<Ledger> {
  const { today, asOf } = context;
  const market = askingOnce(context.market);
  const parts = metrics.map(async (metric) => {
    if (!instrument && !isOfEconomy(metric)) return notKnown(`Name a company or a fund for its ${nounOf(metric)}.`);
    return firstWithFacts({ market, today, asOf, ...scope, metric, instrument: instrument ?? THE_ECONOMY });
  });
  return ledgerOf(...(await Promise.all(parts)));
}

async function firstWithFacts(query: MetricQuery): Promise<Findings> {
  let first: Findings | undefined;
  for (const measure of measuresFor(query.metric)) {
    const findings = await measure(query);
    if (findings.facts?.length) return ledgerOf(findings, { gaps: first?.gaps?.filter(({ failed }) => failed) });
    first ??= findings;
  }
  return first ?? notKnown(`I cannot look up ${nounOf(query.metric)}.`);
}

/** Many metrics share one reply, which is then fetched, or read from the cache, only once. */
function askingOnce(market: MarketData): MarketData {
  const replies = new Map<string, Promise<Fetched<unknown>>>();
  return {
    get<C extends Capability>(capability: C, query: Query<C>, asOf?: string) {
      const key = JSON.stringify([capability, query, asOf]);
      const reply = replies.get(key) ?? market.get(capability, query, asOf);
      replies.set(key, reply);
      return reply as Promise<Fetched<Data<C>>>;
    },
  };
}
