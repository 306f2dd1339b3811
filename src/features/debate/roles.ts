import type { Tier } from "../../domain/model.js";
import type { Learner } from "../../record/lessons.js";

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
    brief: "Report the news and economic conditions that matter most.",
  },
  fundamentals: {
    title: "Fundamentals analyst",
    tier: "deep",
    brief: "Report how growth, margins, debt and cash have moved, and whether the valuation fits them.",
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
      'Give the final verdict. reasons: the two or three that decide it, one sentence each. reversal: one sentence with "if", on what would change your mind.',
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
