/** `money` is in the fact's currency, `fraction` is shown as a percentage, and `number` is shown as it is. */
export type Unit = "money" | "fraction" | "number" | "count";

interface MetricInfo {
  label: string;
  unit: Unit;
  /** A rise or a fall, so it is shown with its sign and prose must give the right direction. */
  signed?: true;
}

/** Everything that a fact can measure. The figure check has the words for each. */
export const METRICS = {
  price: { label: "Price", unit: "money" },
  dayChange: { label: "Change on the day", unit: "fraction", signed: true },
  return1m: { label: "1-month return", unit: "fraction", signed: true },
  return3m: { label: "3-month return", unit: "fraction", signed: true },
  return1y: { label: "1-year return", unit: "fraction", signed: true },
  high52w: { label: "52-week high", unit: "money" },
  low52w: { label: "52-week low", unit: "money" },
  vsHigh52w: { label: "Price against 52-week high", unit: "fraction", signed: true },

  invested: { label: "Money paid in", unit: "money" },
  contribution: { label: "Regular payment", unit: "money" },
  finalValue: { label: "Final value", unit: "money" },
  gain: { label: "Gain", unit: "money", signed: true },
  totalReturn: { label: "Total return", unit: "fraction", signed: true },
  annualReturn: { label: "Yearly return", unit: "fraction", signed: true },
  peakValue: { label: "Peak value", unit: "money" },
  buyPrice: { label: "Buy price", unit: "money" },
  shares: { label: "Shares", unit: "number" },
  vsBenchmark: { label: "Lead over the benchmark", unit: "money", signed: true },
  realValue: { label: "Value after inflation", unit: "money" },

  volatility: { label: "Volatility", unit: "fraction" },
  sharpe: { label: "Sharpe ratio", unit: "number" },
  maxDrawdown: { label: "Worst fall", unit: "fraction", signed: true },
  beta: { label: "Beta", unit: "number" },
  impliedVolatility: { label: "Implied volatility", unit: "fraction" },
  vix: { label: "VIX", unit: "number" },

  sma50: { label: "50-day average", unit: "money" },
  sma200: { label: "200-day average", unit: "money" },
  vsSma50: { label: "Price against 50-day average", unit: "fraction", signed: true },
  vsSma200: { label: "Price against 200-day average", unit: "fraction", signed: true },
  rsi14: { label: "RSI", unit: "number" },
  macd: { label: "MACD", unit: "number" },
  macdSignal: { label: "MACD signal", unit: "number" },
  bollingerUpper: { label: "Upper Bollinger band", unit: "money" },
  bollingerLower: { label: "Lower Bollinger band", unit: "money" },
  atr14: { label: "ATR", unit: "money" },
  rangeLow: { label: "80% range, low end", unit: "money" },
  rangeHigh: { label: "80% range, high end", unit: "money" },

  revenue: { label: "Revenue", unit: "money" },
  revenueGrowth: { label: "Revenue growth", unit: "fraction", signed: true },
  revenueGrowth3y: { label: "3-year revenue growth, a year", unit: "fraction", signed: true },
  netIncome: { label: "Net income", unit: "money" },
  grossMargin: { label: "Gross margin", unit: "fraction" },
  operatingMargin: { label: "Operating margin", unit: "fraction" },
  netMargin: { label: "Net margin", unit: "fraction" },
  debtToEquity: { label: "Debt to equity", unit: "number" },
  netDebt: { label: "Net debt", unit: "money" },
  freeCashFlow: { label: "Free cash flow", unit: "money" },

  marketCap: { label: "Market cap", unit: "money" },
  pe: { label: "P/E", unit: "number" },
  forwardPe: { label: "Forward P/E", unit: "number" },
  ps: { label: "P/S", unit: "number" },
  pb: { label: "P/B", unit: "number" },
  evToEbitda: { label: "EV/EBITDA", unit: "number" },
  peg: { label: "PEG", unit: "number" },
  dividendYield: { label: "Dividend yield", unit: "fraction" },

  gdpGrowth: { label: "US GDP growth", unit: "fraction", signed: true },
  policyRate: { label: "US policy rate", unit: "fraction" },
  billYield: { label: "US 3-month Treasury yield", unit: "fraction" },
  bondYield: { label: "US 10-year Treasury yield", unit: "fraction" },
  inflation: { label: "US inflation", unit: "fraction" },
  unemployment: { label: "US unemployment", unit: "fraction" },

  newsScore: { label: "News score (of 100)", unit: "count" },
  analystCount: { label: "Analysts covering", unit: "count" },
  analystBuyShare: { label: "Analysts rating it a buy", unit: "fraction" },
  insiderBuys: { label: "Insider purchases", unit: "count" },
  insiderSells: { label: "Insider sales", unit: "count" },
  socialBullishShare: { label: "Bullish share of StockTwits posts", unit: "fraction" },
} as const satisfies Record<string, MetricInfo>;

export type Metric = keyof typeof METRICS;

export function metricInfo(metric: Metric): MetricInfo {
  return METRICS[metric];
}
