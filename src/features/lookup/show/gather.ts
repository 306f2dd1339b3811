import type { AskedPeriod } from "../../../domain/asked-period.js";
import { type Fact, type Gap, type Ledger, ledgerOf } from "../../../domain/ledger.js";
import type { Instrument } from "../../../domain/market.js";
import type { Attribute } from "../../../domain/metrics/attributes.js";
import type { Metric } from "../../../domain/metrics.js";
import { listingOf } from "../../../reference/listings.js";
import { type Description, describe } from "../../../research/catalogue/attributes.js";
import { isOfEconomy, lookUp } from "../../../research/catalogue/index.js";
import type { ResearchContext } from "../../../research/inquiry.js";
import { fetchPrices } from "../../../research/prices.js";
import { figureThatGrows, GROWTH_OF, isAttribute, isFromAccounts, isMetric, partsOf } from "../items.js";
import type { ShowPlan } from "../plan.js";

/** What was found for a plan. */
export interface Gathered {
  instruments: Instrument[];
  /** As asked, with topics spelled out. */
  metrics: Metric[];
  /** Of those metrics. A series is oldest first. */
  facts: Fact[];
  /** Related figures that were not asked for, such as a return without its dividends. */
  beside: Fact[];
  descriptions: Description[];
  gaps: Gap[];
}

/** What people want to see next to a figure. */
const BESIDE: Partial<Record<Metric, Metric[]>> = {
  totalReturn: ["priceReturn", "annualReturn"],
  priceReturn: ["totalReturn"],
  annualReturn: ["totalReturn"],
  high52w: ["price", "vsHigh52w"],
  low52w: ["price", "vsLow52w"],
  allTimeHigh: ["vsAllTimeHigh", "highestClose"],
  vsAllTimeHigh: ["price", "allTimeHigh"],
  vsHigh52w: ["price", "high52w"],
  vsLow52w: ["price", "low52w"],
  high: ["highestClose"],
  low: ["lowestClose"],
  sma20: ["price"],
  sma50: ["price", "vsSma50"],
  sma100: ["price"],
  sma200: ["price", "vsSma200"],
  macd: ["macdSignal"],
  dividendPerShare: ["dividendYield", "dividendsPaid"],
  priceTarget: ["priceTargetLow", "priceTargetHigh", "price"],
  cashAndInvestments: ["cash"],
  insiderBuys: ["insiderBought"],
  insiderSells: ["insiderSold"],
};

/** What the same word means of a fund. */
const OF_A_FUND: Partial<Record<Metric | Attribute, Metric>> = {
  marketCap: "fundSize",
  totalAssets: "fundSize",
  sector: "sectorWeight",
};

const OF_A_COMPANY: typeof OF_A_FUND = { fundSize: "marketCap" };

const RESCALED = new Set<Metric>(["splitAdjustedPrice", "tradedPrice"]);

/** Fetches everything side by side. A symbol that has no prices is a gap that counts as a failure. */
export async function gather(plan: ShowPlan, context: ResearchContext): Promise<Gathered> {
  const resolved = await Promise.all(plan.symbols.map((symbol) => resolve(symbol, context)));
  const instruments = resolved.flatMap((each) => ("symbol" in each ? each : []));
  const unknown = resolved.flatMap((each) => ("symbol" in each ? [] : { ...each, failed: true }));
  const areFunds = instruments.length > 0 && instruments.every(({ type }) => type === "fund");
  const areCompanies = instruments.every(({ type }) => type === "equity" || type === "crypto");
  const parts = [
    ...new Set(
      partsOf(plan.items).map((part) => (areFunds ? OF_A_FUND : areCompanies ? OF_A_COMPANY : {})[part] ?? part),
    ),
  ];
  const metrics = parts.filter(isMetric);
  const subjects = instruments.filter(({ symbol }) => symbol !== plan.against);

  const [asked, related, described] = await Promise.all([
    lookUpAll(plan, context, metrics, subjects),
    lookUpAll(plan, context, subjects.length === 1 ? besideOf(metrics) : [], subjects),
    Promise.all(
      subjects.flatMap((instrument) =>
        parts.filter(isAttribute).map((each) => describe({ ...context, instrument }, each)),
      ),
    ),
  ]);
  const isAsked = ({ metric, id }: Fact): boolean =>
    metrics.includes(metric) && !(RESCALED.has(metric) && id.endsWith(".rescaled"));
  return {
    instruments,
    metrics,
    facts: asked.facts.filter(isAsked),
    beside: [
      ...asked.facts.filter((fact) => !isAsked(fact)),
      ...related.facts.filter(({ metric }) => !RESCALED.has(metric)),
    ],
    descriptions: described.flatMap(({ description }) => description ?? []),
    gaps: ledgerOf({ gaps: unknown }, asked, ...described).gaps,
  };
}

/** A household name needs no request to learn what it is. */
async function resolve(symbol: string, { market }: ResearchContext): Promise<Instrument | Gap> {
  const listing = listingOf(symbol);
  if (listing) return { symbol, name: listing.name, type: listing.type, exchange: listing.exchange };
  const prices = await fetchPrices(market, symbol);
  return prices.ok ? prices.data.instrument : prices.gap;
}

function besideOf([metric, ...others]: Metric[]): Metric[] {
  if (!metric || others.length > 0) return [];
  return BESIDE[metric] ?? [GROWTH_OF[metric] ?? figureThatGrows(metric) ?? []].flat();
}

async function lookUpAll(
  plan: ShowPlan,
  context: ResearchContext,
  metrics: Metric[],
  subjects: Instrument[],
): Promise<Ledger> {
  const { by, against } = plan;
  // With no other named, correlations are between the instruments themselves.
  const isPairwise = !against && subjects.length > 1 && metrics.includes("correlation");
  const own = metrics.filter((metric) => !isOfEconomy(metric) && !(isPairwise && metric === "correlation"));
  const lookups = [
    ...subjects.map((instrument) => ({ instrument, metrics: own, against })),
    ...(isPairwise ? subjects : []).flatMap((instrument, at) =>
      subjects.slice(at + 1).map(({ symbol }) => ({ instrument, metrics: ["correlation"] as const, against: symbol })),
    ),
    { metrics: metrics.filter(isOfEconomy) },
  ];
  // A change over the last three years starts from the year before them.
  const fromBefore = (period: AskedPeriod): AskedPeriod =>
    plan.change &&
    period.kind === "last" &&
    (period.unit === "year" || period.unit === "quarter") &&
    metrics.every(isFromAccounts)
      ? { ...period, count: period.count + 1 }
      : period;
  const periods = plan.periods.length > 0 ? plan.periods.map(fromBefore) : [undefined];
  const found = lookups.flatMap((lookup) => periods.map((period) => lookUp(context, { ...lookup, period, by })));
  return ledgerOf(...(await Promise.all(found)));
}
