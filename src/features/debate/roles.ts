import type { Metric } from "../../domain/metrics.js";
import type { Tier } from "../../domain/model.js";
import type { Learner } from "../../record/lessons.js";
import { headlinesTool, marketDataTool, newsSearchTool, type ResearchTool, riskTool } from "../../research/tools.js";

export type Analyst = "market" | "social" | "news" | "fundamentals";
export type RiskAnalyst = "aggressive" | "conservative" | "neutral";
export type RoleId = Analyst | RiskAnalyst | Learner;

interface Role {
  title: string;
  /** The managers are on the deep tier; the rest are spread so that both models' quotas are used. */
  tier: Tier;
  brief: string;
}

export const ROLES: Record<RoleId, Role> = {
  market: {
    title: "Market analyst",
    tier: "quick",
    brief: "Report what the trend, momentum and volatility say, and where they disagree.",
  },
  social: {
    title: "Social analyst",
    tier: "quick",
    brief: "Report the mood of investors, analysts and insiders, and whether it looks crowded.",
  },
  news: {
    title: "News analyst",
    tier: "deep",
    brief: "Report the news and economic conditions that matter most over the next month.",
  },
  fundamentals: {
    title: "Fundamentals analyst",
    tier: "deep",
    brief: "Report on growth, margins, debt and cash, and whether the valuation fits them.",
  },
  bull: { title: "Bull researcher", tier: "quick", brief: "Make the strongest honest case for owning it." },
  bear: { title: "Bear researcher", tier: "quick", brief: "Make the strongest honest case against owning it." },
  researchManager: {
    title: "Research manager",
    tier: "deep",
    brief: "Judge which side argued better, name the point that decides it, and give a rating.",
  },
  trader: {
    title: "Trader",
    tier: "quick",
    brief:
      "Turn the manager's rating into a trade. Put the levels in entry, stop and target, not in text. entry is near the price; to buy, stop < entry < target; " +
      "to sell, the reverse. size is a fraction of a portfolio, at most 0.25. For HOLD, all four are null.",
  },
  aggressive: {
    title: "Aggressive risk analyst",
    tier: "quick",
    brief: "Argue where the trade is too timid, and what caution would cost.",
  },
  conservative: {
    title: "Conservative risk analyst",
    tier: "quick",
    brief: "Argue how the trade could lose money, and how to limit that.",
  },
  neutral: {
    title: "Neutral risk analyst",
    tier: "quick",
    brief: "Weigh the trade's reward against its risk, and propose the balanced course.",
  },
  portfolioManager: {
    title: "Portfolio manager",
    tier: "deep",
    brief:
      "Give the final verdict. reasons: the two or three that decide it, one sentence each. reversal: one sentence on what would change your mind.",
  },
};

interface Desk {
  /** Its slice of the fact sheet, besides the price. */
  metrics: Metric[];
  headlines: number;
  tools: ResearchTool[];
}

export const DESKS: Record<Analyst, Desk> = {
  market: {
    metrics: [
      "return1m",
      "return3m",
      "return1y",
      "vsHigh52w",
      "vsSma50",
      "vsSma200",
      "rsi14",
      "macd",
      "macdSignal",
      "bollingerUpper",
      "bollingerLower",
      "atr14",
      "volatility",
      "impliedVolatility",
      "maxDrawdown",
      "beta",
      "vix",
    ],
    headlines: 0,
    tools: [riskTool],
  },
  social: {
    metrics: [
      "socialBullishShare",
      "newsScore",
      "analystCount",
      "analystBuyShare",
      "insiderBuys",
      "insiderSells",
      "return1m",
    ],
    headlines: 5,
    tools: [headlinesTool],
  },
  news: {
    metrics: ["gdpGrowth", "policyRate", "billYield", "bondYield", "inflation", "unemployment", "vix"],
    headlines: 8,
    tools: [newsSearchTool],
  },
  fundamentals: {
    metrics: [
      "revenue",
      "revenueGrowth",
      "revenueGrowth3y",
      "grossMargin",
      "operatingMargin",
      "netMargin",
      "debtToEquity",
      "netDebt",
      "freeCashFlow",
      "marketCap",
      "pe",
      "forwardPe",
      "ps",
      "pb",
      "evToEbitda",
      "peg",
      "dividendYield",
    ],
    headlines: 0,
    tools: [marketDataTool],
  },
};

export const RESEARCHERS = ["bull", "bear"] as const;
export const RISK_ANALYSTS = ["aggressive", "conservative", "neutral"] as const;

export const STAGES: (readonly RoleId[])[] = [
  ["market", "social", "news", "fundamentals"],
  RESEARCHERS,
  ["researchManager"],
  ["trader"],
  RISK_ANALYSTS,
  ["portfolioManager"],
];
