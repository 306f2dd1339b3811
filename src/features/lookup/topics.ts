import type { Attribute } from "../../domain/metrics/attributes.js";
import type { Metric } from "../../domain/metrics.js";

interface TopicInfo {
  label: string;
  /** As in the catalogue. */
  names: string;
  parts: (Metric | Attribute)[];
  /** It is shown as a table by year or by quarter. */
  isStatement?: true;
}

const TOPIC_ROWS = {
  incomeStatement: {
    label: "Income statement",
    names:
      "income statement, statement of {income|operations|earnings}, p&l {|statement}, profit and loss {|statement|account}",
    parts: [
      "revenue",
      "costOfRevenue",
      "grossProfit",
      "researchSpending",
      "sellingAndAdmin",
      "operatingIncome",
      "pretaxIncome",
      "incomeTax",
      "netIncome",
      "eps",
    ],
    isStatement: true,
  },
  balanceSheet: {
    label: "Balance sheet",
    names: "balance sheet, statement of financial position",
    parts: [
      "totalAssets",
      "totalLiabilities",
      "equity",
      "cash",
      "shortTermInvestments",
      "debt",
      "currentAssets",
      "currentLiabilities",
      "receivables",
      "inventory",
      "fixedAssets",
      "goodwill",
    ],
    isStatement: true,
  },
  cashFlowStatement: {
    label: "Cash flow statement",
    names: "{cash flow|cashflow} statement, statement of cash flows",
    parts: [
      "operatingCashFlow",
      "capitalSpending",
      "freeCashFlow",
      "investingCashFlow",
      "financingCashFlow",
      "buybacks",
      "dividendsPaid",
      "stockCompensation",
      "depreciation",
    ],
    isStatement: true,
  },
  financials: {
    label: "Financials",
    names: "financials, fundamentals, financial {statements|summary|highlights|results|performance}, key financials",
    parts: ["revenue", "netIncome", "eps", "netMargin", "freeCashFlow", "cashAndInvestments", "debt"],
    isStatement: true,
  },
  earnings: { label: "Earnings", names: "earnings, income, results", parts: ["netIncome", "eps", "revenue"] },
  cashFlow: { label: "Cash flow", names: "cash flow, cashflow", parts: ["operatingCashFlow", "freeCashFlow"] },
  margins: {
    label: "Margins",
    names: "margins, profitability",
    parts: ["netMargin", "operatingMargin", "grossMargin"],
  },
  liquidity: {
    label: "Liquidity",
    names: "liquidity {ratios|}",
    parts: ["currentRatio", "quickRatio", "cashAndInvestments"],
  },
  valuation: {
    label: "Valuation",
    names: "valuation {|ratios|multiples|metrics}, multiples, {key|financial} ratios",
    parts: ["marketCap", "pe", "forwardPe", "ps", "pb", "evToEbitda", "peg"],
  },
  resultsAgainstEstimates: {
    label: "Results against estimates",
    names:
      "{results|earnings|eps} {against|versus} {estimates|expectations|consensus}, earnings {history|beats|surprise history|track record}, {last|latest|recent|past} earnings {|report|results}",
    parts: ["reportedEps", "estimatedEps", "epsSurprise"],
  },
  estimates: {
    label: "Analysts' estimates",
    names: "{|analyst|consensus|street} {estimates|expectations}",
    parts: ["expectedEps", "expectedRevenue"],
  },
  ratings: {
    label: "Analysts' ratings",
    names: "{analyst|} ratings, analyst {recommendations|consensus|views|opinions}, consensus",
    parts: ["consensus", "analystBuys", "analystHolds", "analystSells", "priceTarget"],
  },
  insiders: {
    label: "Insider trades",
    names: "insider {trades|trading|transactions|activity|dealing}, insiders",
    parts: ["insiderSells", "insiderSold", "insiderBuys", "insiderBought", "insiderTradeValue"],
  },
  holdings: {
    label: "Top holdings",
    names: "{top|biggest|largest|main|} holdings, constituents, {top|biggest|largest} positions",
    parts: ["holdingWeight"],
  },
  sectors: {
    label: "Sectors",
    names: "sector {weights|weighting|breakdown|allocation|exposure|mix|split}",
    parts: ["sectorWeight"],
  },
  dayPrices: { label: "The day's prices", names: "ohlc, ohlcv", parts: ["open", "high", "low", "price", "volume"] },
  priceRange: { label: "Range", names: "{price|trading|} range", parts: ["low", "high"] },
  range52w: {
    label: "52-week range",
    names: "{52 week|52w} {range|high and low|high low}",
    parts: ["low52w", "high52w"],
  },
  risk: {
    label: "Risk",
    names: "risk {figures|metrics|stats|measures}",
    parts: ["volatility", "maxDrawdown", "sharpe", "sortino", "beta"],
  },
  movingAverages: {
    label: "Moving averages",
    names: "moving averages, smas, 50 {|day} and 200 {day|d} {|moving} {average|ma|sma}",
    parts: ["sma50", "sma200", "vsSma50", "vsSma200"],
  },
  bollingerBands: {
    label: "Bollinger bands",
    names: "bollinger {bands|}",
    parts: ["bollingerLower", "bollingerUpper"],
  },
  technicals: {
    label: "Indicators",
    names: "{technical|} indicators, technicals",
    parts: ["rsi14", "macd", "macdSignal", "sma50", "sma200", "bollingerLower", "bollingerUpper", "atr14"],
  },
  economy: {
    label: "The US economy",
    names: "{macro|economic} {data|figures|indicators|numbers}, macro",
    parts: ["inflation", "policyRate", "unemployment", "gdpGrowth", "bondYield"],
  },
} satisfies Record<string, TopicInfo>;

export type Topic = keyof typeof TOPIC_ROWS;

/** Names that stand for several figures at once. */
export const TOPICS: Record<Topic, TopicInfo> = TOPIC_ROWS;
