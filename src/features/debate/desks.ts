import type { Fact, Headline, Ledger } from "../../domain/ledger.js";
import type { MetricSource } from "../../domain/metrics/row.js";
import { type Metric, metricInfo } from "../../domain/metrics.js";
import {
  type Background,
  business,
  earningsDate,
  economicNews,
  estimates,
  fiscalYears,
  insiderTrades,
  latestQuarter,
  marketReturns,
} from "../../research/background.js";
import { socialMood } from "../../research/baskets/sentiment.js";
import {
  accountsTool,
  headlinesTool,
  newsSearchTool,
  priceFiguresTool,
  type ResearchTool,
} from "../../research/tools.js";
import { factSheet } from "../../verify/index.js";
import type { Analyst } from "./roles.js";

/** The main lines of the income statement, the balance sheet and the cash flow statement. */
const STATEMENT_LINES: Metric[] = [
  "revenue",
  "revenueGrowth",
  "grossMargin",
  "netIncome",
  "cashAndInvestments",
  "totalAssets",
  "debt",
  "equity",
  "operatingCashFlow",
  "freeCashFlow",
];
const ESTIMATES: Metric[] = ["expectedRevenue", "expectedEps", "epsSurprise"];

/** What one analyst reads. */
interface Desk {
  /** Fetched for it, beyond the baskets. */
  background: Background[];
  /** Its slice of the facts, besides the price. */
  reads(metric: Metric, source: MetricSource): boolean;
  /** How many of the firm's headlines it reads. */
  headlines: number;
  readsWorldNews?: true;
  /** The sources of the passages that it reads. */
  passages?: RegExp;
  tools: ResearchTool[];
}

export const DESKS: Record<Analyst, Desk> = {
  market: {
    background: [marketReturns],
    reads: (metric, source) => (source === "prices" || source === "options") && !metric.endsWith("Yield"),
    headlines: 0,
    tools: [priceFiguresTool],
  },
  social: {
    background: [insiderTrades, socialMood],
    reads: (metric, source) => ["analysts", "insiders", "news"].includes(source) && !ESTIMATES.includes(metric),
    headlines: 4,
    tools: [headlinesTool],
  },
  news: {
    background: [economicNews, earningsDate],
    reads: (metric, source) => source === "economy" || ["billYield", "bondYield", "vix"].includes(metric),
    headlines: 7,
    readsWorldNews: true,
    passages: /calendar/,
    tools: [newsSearchTool],
  },
  fundamentals: {
    background: [business, fiscalYears(3, STATEMENT_LINES), latestQuarter, estimates],
    reads: (metric, source) => source === "accounts" || source === "company" || ESTIMATES.includes(metric),
    headlines: 0,
    passages: /profile/,
    tools: [accountsTool],
  },
};

export function deskSheet(analyst: Analyst, ledger: Ledger): string {
  const { reads, headlines, readsWorldNews = false, passages } = DESKS[analyst];
  const ownNews = ledger.headlines.filter(({ symbol }) => symbol).slice(0, headlines);
  return factSheet(ledger, {
    facts: ({ metric }: Fact) => metric === "price" || reads(metric, metricInfo(metric).source),
    headlines: (headline: Headline) => (headline.symbol ? ownNews.includes(headline) : readsWorldNews),
    passages: ({ source }) => passages?.test(source) ?? false,
  });
}
