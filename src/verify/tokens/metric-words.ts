import type { Metric } from "../../domain/metrics.js";

export const RETURNS: Metric[] = ["return1m", "return3m", "return1y", "totalReturn", "priceReturn"];
const CHANGES: Metric[] = [...RETURNS, "dayChange", "annualReturn", "gain"];
const REVENUE: Metric[] = ["revenue", "revenueGrowth", "revenueGrowth3y", "expectedRevenue"];
const MARGINS: Metric[] = ["grossMargin", "operatingMargin", "netMargin"];
const EPS: Metric[] = ["eps", "epsGrowth", "reportedEps", "expectedEps"];
const HIGHS: Metric[] = ["high52w", "vsHigh52w", "high", "allTimeHigh", "vsAllTimeHigh", "peakValue", "maxDrawdown"];

/** Whether it is something that a price is said to be above or below. */
export const isLevel = (metric: Metric): boolean => /^(?:sma|bollinger|high|low|allTimeHigh|priceTarget)/.test(metric);

/** The catalogue's names are exact, but in prose each of these also stands for its relatives: "sales rose 2%". */
export const RELATIVES: Partial<Record<Metric, Metric[]>> = {
  totalReturn: CHANGES,
  priceReturn: CHANGES,
  gain: CHANGES,
  annualReturn: ["revenueGrowth3y"],
  high52w: ["vsHigh52w"],
  allTimeHigh: ["vsAllTimeHigh"],
  sma50: ["vsSma50"],
  sma200: ["vsSma200"],
  revenue: REVENUE,
  revenueGrowth: ["revenueGrowth3y"],
  netIncome: ["netIncomeGrowth"],
  eps: EPS,
  netCash: ["netDebt"],
  cashAndInvestments: ["cash"],
  dividendPerShare: ["dividendYield", "dividendsPaid"],
  insiderBuys: ["insiderBought"],
  insiderSells: ["insiderSold"],
};

/** Names in the catalogue that are more often plain words in prose. */
export const PLAIN_WORDS =
  /^(?:(?:share |stock )?price|close|open|high|low|research|staff|shares traded)$|^(?:distance )?(?:from|off|below) /;

/** Loose wording, and every metric that it could mean. */
export const LOOSE_NAMES: [phrases: string, metrics: Metric[]][] = [
  ["rally, run up, loss", CHANGES],
  [
    "peak, peaked, topped out, high of, {recent|year's} {high|peak}, 52 week peak, as {high|much} as, at {its|the} best",
    HIGHS,
  ],
  ["low of, {recent|year's} low, bottomed", ["low52w", "low"]],
  ["range, ranged, 52 week range", ["high52w", "low52w"]],
  ["{|80 %} {|price|forecast|likely} range, downside, upside", ["rangeLow", "rangeHigh"]],
  ["50 day, moving average", ["sma50", "vsSma50"]],
  ["200 day, moving average", ["sma200", "vsSma200"]],
  ["{mean|average|consensus} target", ["priceTarget"]],
  ["signal", ["macdSignal"]],
  ["bollinger {|band}, band", ["bollingerUpper", "bollingerLower"]],
  ["imply volatility, implies volatility", ["impliedVolatility"]],
  ["realised, realized, {|price} swing", ["volatility"]],
  ["peak to trough, {worst|deepest|largest|biggest} loss", ["maxDrawdown"]],
  ["growth {|rate}", ["revenueGrowth", "revenueGrowth3y", "gdpGrowth", "annualReturn"]],
  ["earnings, loss", ["netIncome", "netIncomeGrowth", ...EPS]],
  ["{|profit} margin", MARGINS],
  ["of {|its|each|every} {revenue|sales|sales dollar|dollar}", [...MARGINS, "revenue"]],
  ["gross", ["grossMargin"]],
  ["operating", ["operatingMargin"]],
  ["net", ["netMargin"]],
  ["cash {flow|generation|burn}", ["freeCashFlow", "operatingCashFlow"]],
  ["times {|its} equity", ["debtToEquity"]],
  ["trailing, {|trailing} multiple, times {|its} {|trailing} {earnings|profit}", ["pe"]],
  ["forward {|earnings} {|multiple}, times {|its} {forward|expected|next year's} {|earnings}", ["forwardPe"]],
  ["times {|its|trailing} {sales|revenue}", ["ps"]],
  ["times {|its} book {|value}", ["pb"]],
  ["times ebitda", ["evToEbitda"]],
  ["yielding", ["dividendYield"]],
  ["economy", ["gdpGrowth"]],
  ["rates {at|are|near}", ["policyRate"]],
  ["yield, {|treasury|bond} yield, {|10 year} treasuries, {t|treasury} bill", ["billYield", "bondYield"]],
  ["news {sentiment|tone}, sentiment, score", ["newsScore"]],
  ["{|covering} analyst, buy rating", ["analystCount", "analystBuyShare", "analystBuys"]],
  ["insiders {|have} bought, {|open market} purchase", ["insiderBuys", "insiderBought"]],
  ["insiders {|have} sold, open market sale", ["insiderSells", "insiderSold"]],
  ["sale", ["insiderSells"]],
  ["stocktwits {|post}, bullish {share|post}", ["socialBullishShare"]],
  ["invested, investing, {paid|put|putting} in", ["invested", "contribution"]],
  ["profit", ["gain"]],
  ["real terms, {after|adjusted for} inflation, today's money", ["realValue"]],
  // No ledger measures these, so a figure given for one cannot borrow the name of a metric nearby.
  [
    `{fcf|cash flow|free cash flow|earnings} yield, market share, fair value, roic, alpha, histogram, dividend growth,
    {5|10|20|21|30|100|150} day {|moving} {average|ma|sma}, ema, {50|90|95|99} % {|confidence} {range|band|interval},
    probability, chance, odds, tariff, backlog, guidance, core inflation`,
    [],
  ],
];

// The patterns below are tried on a clause's outline: its words in lower case, with `#` for the figure in question,
// `0` for any other figure, `@` for an instrument, and an arrow after each rise or fall.

/** What a figure may measure in a clause about the instrument that names no metric: "Apple closed at #". */
export const HINTS: [pattern: RegExp, metrics: Metric[]][] = [
  [
    /\b(?:price|trad|clos|cost|ended|finished|worth|hands)|(?:\b(?:at|to|near|is|are|now)|@)(?: \w+)? #|# (?:a|per) share/,
    ["price"],
  ],
  [
    /[↑↓]|# (?:higher|lower)|\b(?:return|change\b(?! hands)|perform|made|earn|deliver|grow|compound|averag|manag)/,
    CHANGES,
  ],
  [
    /\b(?:worth|valued?|bec[ao]mes?|ended|ending|finish\w*|reach\w*|left|final|is|be)\b|\b(?:to|at|with)(?: \w+)? #/,
    ["finalValue"],
  ],
  [/\b(?:worth|valued?|values|valuation)\b|# (?:company|firm|business)/, ["marketCap", "pe"]],
  [/\b(?:bought|buying|paid|entry|from)\b/, ["buyPrice"]],
  [/\b(?:once|worst|at one point|along the way)\b|\b(?:an?|the|that|its) # \w+ ↓|\w+ ↓ of #/, ["maxDrawdown"]],
  [/\bbetween #|\bas low as #/, ["rangeLow", "rangeHigh"]],
  [/# (?:a|per) year/, ["annualReturn"]],
  [/\bgrow/, ["revenueGrowth"]],
  [/\b(?:earn|lost)/, ["netIncome"]],
];

/** The same, whatever else the clause names: "turned 0 into #". */
export const IDIOMS: [pattern: RegExp, metrics: Metric[]][] = [
  [
    /(?:^|\b(?:from|turn\w*|the|that|your|an?|initial|same|on|put|putting) )#(?! (?:gain|profit|loss|more|less|ahead|behind))|# (?:investment|stake)/,
    ["invested"],
  ],
  [/# (?:(?:a|per|each|every) (?:week|month|quarter|year)|weekly|monthly)/, ["contribution"]],
  [/\b(?:into|0 (?:\S+ ){0,6}to)(?: \w+)? #|\b(?:the|that) # (?:is|would)/, ["finalValue"]],
  [/# (?:@ )?(?:shares|units|coins)/, ["shares"]],
  [/[↑↓].*@.* by(?: \w+)? #|# (?:more|less|better|worse|ahead|behind)\b/, ["vsBenchmark"]],
  [/# (?:\S+ ){0,10}buy\b/, ["analystBuyShare"]],
  [/\bfrom #|[↑↓].* to #/, ["price"]],
  [/# (?:off?|below|from) (?:its|their|the) high\b/, ["vsHigh52w"]],
];

const AGAINST = /\b(?:above|below|under|over|off|from|higher|lower|premium|discount|against|short|shy|within)/;
const GROWTH = /[↑↓]|\b(?:grow|cagr|compound|chang)/;
const EXPECTED = /\b(?:expect|estimat|forecast|consensus|project|analyst|should)/;

/** Tells a metric from others that go by the same words. */
export const NEEDS: Partial<Record<Metric, RegExp>> = {
  vsHigh52w: AGAINST,
  vsAllTimeHigh: AGAINST,
  vsSma50: AGAINST,
  vsSma200: AGAINST,
  maxDrawdown: /^(?!.*\b(?:is|are)(?: \w+)? # (?:below|under|off|short|shy))/,
  revenueGrowth: GROWTH,
  revenueGrowth3y: GROWTH,
  netIncomeGrowth: GROWTH,
  epsGrowth: GROWTH,
  grossMargin: /^(?!.*# of .*\b(?:net|operating) (?:profit|income))/,
  operatingMargin: /^(?!.*# of .*\b(?:net|gross) (?:profit|income))/,
  netMargin: /^(?!.*# of .*\b(?:gross|operating) (?:profit|income))/,
  expectedRevenue: EXPECTED,
  expectedEps: EXPECTED,
  invested: /#(?! (?:(?:a|per|each|every) (?:week|month|quarter|year)|weekly|monthly))/,
  contribution: /\b(?:(?:a|per|each|every) (?:week|month|quarter|year)|weekly|monthly|payment|contribution|deposit)/,
};
