import { formatFact, formatPeriod } from "../../domain/format.js";
import type { Fact, Ledger, Tone } from "../../domain/ledger.js";
import type { Metric } from "../../domain/metrics.js";
import type { Quadrant, SwotPoint } from "../../domain/results.js";
import { byQuadrant } from "./draft.js";

const MAX_POINTS = 4;

/**
 * It applies when the value is from `from` and below `below`. In the text, `{}` stands for the value, without its sign,
 * and `{when}` for its period, which may be later than that of the card's first line.
 */
type Rule = [metric: Metric, from: number, below: number, text: string];

const ANY = Number.POSITIVE_INFINITY;

const NEWS_TONES: Partial<Record<Quadrant, Tone>> = { opportunities: "positive", threats: "negative" };

/** The most telling first. */
const RULES: Record<Quadrant, Rule[]> = {
  strengths: [
    ["netMargin", 0.15, ANY, "A net margin of {}{when} shows pricing power and leaves room for mistakes."],
    ["revenueGrowth3y", 0.1, ANY, "Revenue has grown {} a year for three years."],
    ["freeCashFlow", 0, ANY, "Free cash flow of {}{when} lets it invest without borrowing."],
    ["netDebt", -ANY, 0, "It holds {} more cash than debt."],
    ["grossMargin", 0.45, ANY, "A gross margin of {}{when} means that its products sell for far more than they cost."],
    ["debtToEquity", 0, 0.5, "Debt is modest, at {} times equity."],
    ["marketCap", 2e11, ANY, "A market value of {} gives it scale and easy access to capital."],
    ["return1y", 0.15, ANY, "The shares have returned {} in a year, which helps it to raise money and keep staff."],
    ["volatility", 0, 0.2, "With volatility of {}, the shares are steadier than most."],
  ],
  weaknesses: [
    ["netMargin", -ANY, 0, "It loses money: the loss was {} of revenue{when}."],
    ["revenueGrowth", -ANY, 0, "Revenue shrank by {} in the latest year."],
    ["freeCashFlow", -ANY, 0, "It used {} more cash than it made{when}, so it depends on outside money."],
    ["debtToEquity", 1, ANY, "Debt is {} times equity, which magnifies a downturn."],
    ["revenueGrowth", 0, 0.05, "Revenue grew only {} in the latest year."],
    ["netMargin", 0, 0.1, "A net margin of {}{when} leaves little cushion if costs rise."],
    ["grossMargin", 0, 0.25, "A gross margin of {}{when} points to little pricing power."],
    ["return1y", -ANY, -0.1, "The shares have lost {} in a year."],
  ],
  opportunities: [
    ["revenueGrowth", 0.08, ANY, "Revenue grew {} in the latest year, so demand is still widening."],
    ["analystBuyShare", 0.55, ANY, "{} of analysts rate it a buy, a sign that they see more growth ahead."],
    ["newsScore", 65, ANY, "Recent news is favourable, scoring {} out of 100."],
    ["gdpGrowth", 0.02, ANY, "The US economy is growing at {} a year, which supports demand."],
    ["policyRate", 0, 0.025, "A US policy rate of {} makes expansion cheap to finance."],
    ["pe", 0, 15, "At {} times earnings, little good news is priced in."],
    ["unemployment", 0, 0.045, "US unemployment of {} keeps customers spending."],
    ["vsSma200", 0.05, ANY, "The price is {} above its 200-day average, so markets are open to it."],
  ],
  threats: [
    ["pe", 30, ANY, "At {} times earnings, any disappointment could cut the price sharply."],
    ["newsScore", 0, 36, "Recent news is unfavourable, scoring {} out of 100."],
    ["volatility", 0.35, ANY, "Volatility of {} shows how fast opinion on it changes."],
    ["policyRate", 0.04, ANY, "A US policy rate of {} makes borrowing dear for it and its customers."],
    ["bondYield", 0.04, ANY, "Ten-year Treasuries yield {}, which competes with shares for money."],
    ["inflation", 0.03, ANY, "US inflation of {} pushes up its costs."],
    ["beta", 1.2, ANY, "With a beta of {}, it tends to fall further than the market."],
    ["maxDrawdown", -ANY, -0.2, "The shares fell {} from a peak within the past year."],
    ["vix", 25, ANY, "The VIX is at {}, so markets are nervous."],
    ["analystBuyShare", 0, 0.4, "Only {} of analysts rate it a buy."],
  ],
};

/** The threshold for size holds only where a unit is worth about a dollar: ¥200 billion is a small firm. */
function isComparable({ metric, currency = "" }: Fact): boolean {
  return metric !== "marketCap" || ["USD", "EUR", "GBP", "CHF"].includes(currency);
}

function filledIn(text: string, fact: Fact): string {
  return text
    .replace("{}", () => formatFact(fact).replace(/^[+−]/, ""))
    .replace("{when}", fact.covers ? ` in ${formatPeriod(fact.covers)}` : "");
}

/** A SWOT from thresholds, for when there is no model. A quadrant with no evidence stays empty. */
export function swotByRules({ facts, headlines }: Ledger, firm: string): Record<Quadrant, SwotPoint[]> {
  const ownFacts = facts.filter(({ symbol }) => symbol === undefined || symbol === firm);
  return byQuadrant((quadrant) => {
    const fromFacts = RULES[quadrant].flatMap(([metric, from, below, text]) => {
      // The first is the newest, and an earlier year's must not stand in for it.
      const fact = ownFacts.find((each) => each.metric === metric);
      return fact && fact.value >= from && fact.value < below && isComparable(fact)
        ? { text: filledIn(text, fact), facts: [fact.id], headlines: [] }
        : [];
    });
    const story = headlines.find((headline) => headline.tone === NEWS_TONES[quadrant]);
    const fromNews = story
      ? [{ text: `${story.publisher} reports: “${story.title}”`, facts: [], headlines: [story.title] }]
      : [];
    return [...fromFacts, ...fromNews].slice(0, MAX_POINTS);
  });
}
