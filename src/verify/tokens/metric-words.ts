import type { Metric } from "../../domain/metrics.js";

/**
 * How prose refers to a metric. Patterns are tried on a clause's outline: lower-case words, with `#` for the figure
 * in question, `0` for any other figure and `@` for an instrument.
 */
interface Wording {
  /** Phrases, split by commas; `{a|b}` is a choice. Plurals and hyphens are ignored. Metrics may share a phrase. */
  names: string;
  /** Enough in a clause that names no metric and whose subject is the instrument: "Apple closed at #". */
  hint?: RegExp;
  /** Enough unless the figure is tied to the name of another metric: "turned 0 into #". */
  idiom?: RegExp;
  /** Tells the metric from others that share its names. */
  needs?: RegExp;
  /** The span that it covers, which prose may leave out but not contradict. */
  months?: number;
  /** Conventional levels, which are not claims about the data: "RSI below 70". */
  thresholds?: number[];
}

const RISE_OR_FALL =
  /[↑↓]|# (?:higher|lower)|\b(?:return|chang|mov|perform|made|earn|deliver|yield|grow|compound|cagr|averag|manag)/;
const AGAINST =
  /\b(?:above|below|under|over|beneath|off|from|higher|lower|premium|discount|against|versus|vs|relative|gap|short|shy|within|exceed|ahead|trail|clear)/;
const GROWTH = /[↑↓]|\b(?:grow|cagr|compound|chang)/;
const RANGE_HINT = /\bbetween #|\bas (?:low|high) as #/;
const VALUATION = /\bvalu(?:ed|ation)\b/;

const RETURNS =
  "{|total|price|share price|stock|cumulative} {return|gain|performance}, {|price} change, rally, run up, loss, roi";
const RETURN = { names: RETURNS, hint: RISE_OR_FALL };
const average = (days: number, inWords: string): string =>
  `{${days}|${inWords}} {day|d|session} {|simple} {|moving} {|average|ma|sma|line|mean}, {sma|ma} ${days}, {sma|ma}${days}, ${days} {dma|sma|ma}, {|simple} moving average`;
const SMA_50 = average(50, "fifty");
const SMA_200 = average(200, "two hundred");
const against = (level: string): string => `price {against|versus|vs} {|the|its} ${level}`;
const HIGH =
  "{52 week|52 wk|52w|one year|1 year|12 month|yearly|annual|year's|recent} {high|peak}, high for the year, high of, peak, peaked";
const YEAR_RANGE = "{52 week|yearly|one year|12 month} {|trading|price} range, ranged, range";
const RANGE =
  "{|80 %|80 percent} {|price|forecast|confidence|probability|likely|expected} {range|interval}, {80 %|forecast|confidence} {|confidence} band";
const BANDS = "bollinger {|band|range}, band";
const REVENUE = "{|total|net} {revenue|sales}, top line, turnover";
const MARGIN = "{|profit} margin, of {revenue|sales}";
const TREASURY = "{|treasury|bond} yield, treasuries";

export const METRIC_WORDS: Partial<Record<Metric, Wording>> = {
  price: {
    names:
      "{current|latest|last|closing|market|spot} {|share|stock} price, {last|latest} close, {changes|changed|changing} hands",
    hint: /\b(?:price|priced|trad(?:e|es|ed|ing)|clos(?:e|es|ed|ing)|costs?|quoted?|ended|finished|settled|sits|stands|fetch(?:es)?|worth)\b|(?:\bat|\bto|\bnear|@|\b(?:is|are|now))(?: (?:about|around|roughly|nearly|just|only|over|under))? #|# (?:a share|per share|each|apiece)/,
  },
  dayChange: { ...RETURN, months: 0 },
  return1m: { ...RETURN, months: 1 },
  return3m: { ...RETURN, months: 3 },
  return1y: { ...RETURN, months: 12 },
  high52w: { names: `${HIGH}, ${YEAR_RANGE}` },
  low52w: {
    names: `{52 week|52 wk|52w|one year|1 year|12 month|yearly|annual|year's|recent} {low|trough}, low for the year, low of, bottomed, ${YEAR_RANGE}`,
  },
  vsHigh52w: { names: `${HIGH}, ${against("52 week high")}`, needs: AGAINST },

  invested: {
    names:
      "{money|amount|total|sum} {paid in|invested|put in}, {initial|original|starting} {investment|stake|amount|sum|capital}, {paid|put|paying|putting} in, invested, investing, outlay, principal, contributed, contribution",
    needs: /#(?! (?:(?:a|per|each|every) (?:week|month|quarter|year)|weekly|monthly))/,
    idiom:
      /(?:^|\b(?:from|turn(?:ed|s|ing)?|the|that|your|an?|initial|original|same|on|put|putting|(?:investment|stake) of) )#(?! (?:gain|profit|loss|more|less|ahead|behind))|# (?:investment|stake|invested|paid|put)/,
  },
  contribution: {
    names: "{|regular} {payment|contribution|deposit|instalment}, invested, investing, {paid|put|paying|putting} in",
    needs:
      /\b(?:(?:a|per|each|every) (?:week|month|quarter|year)|(?:week|month|quarter|year)ly|payment|contribution|deposit|instalment)/,
    idiom: /# (?:(?:a|per|each|every) (?:week|month|quarter|year)|weekly|monthly|quarterly|yearly)/,
  },
  finalValue: {
    names: "{final|ending|end|current|closing|present|today's} {value|balance|worth|amount}",
    hint: /\b(?:worth|valued?|bec[ao]mes?|ended|ends|ending|finish\w*|stands?|sits|reach\w*|have|leav\w+|left|now|balance|produced|returned|is|be)\b|\b(?:to|at|with)(?: \w+)? #/,
    idiom: /\b(?:into|0 (?:\S+ ){0,6}to)(?: \w+)? #|\b(?:the|that) # (?:is|would)/,
  },
  gain: {
    names: "{|net|total} {gain|profit|loss}, return",
    hint: /(?:[↑↓]|\bmade|\bearn)(?!.* (?:to|from)(?: \w+)? #)|# (?:higher|lower)/,
  },
  totalReturn: RETURN,
  annualReturn: { names: `${RETURNS}, {|compound} growth {|rate}, irr`, hint: /#/ },
  peakValue: {
    names:
      "peak {|value}, peaked, {highest|maximum|top} {value|point}, high of, high point, topped out, as {high|much} as, at {its|the} {best|height}",
    hint: /↓.* from #/,
  },
  buyPrice: {
    names: "{buy|buying|purchase|entry|starting|initial} price, cost basis",
    hint: /\b(?:bought|buying|purchased?|paid|entry|from)\b/,
  },
  shares: { names: "share count, number of shares", idiom: /# (?:@ )?(?:shares|units|coins)|^shares (?:: |is )#/ },
  vsBenchmark: {
    names: "lead {|over the benchmark}, shortfall, gap, difference, outperformance, underperformance",
    idiom: /[↑↓].*@.* by(?: \w+)? #|# (?:more|less|better|worse|ahead|behind|short|above|below)\b/,
  },
  realValue: {
    names:
      "real {value|terms}, {after|adjusted for|adjusting for|net of} inflation, inflation adjusted {|value|terms}, {purchasing|buying} power, today's {money|dollar}",
  },

  volatility: {
    names:
      "{|realised|realized|historical|historic|price} {volatility|vol}, realised, realized, volatile, standard deviation, {|price} swing",
  },
  sharpe: { names: "sharpe {|ratio}, risk adjusted {return|performance}", thresholds: [0, 1, 2] },
  maxDrawdown: {
    names:
      "{|max|maximum|worst|deepest|largest|biggest} {drawdown|draw down}, {worst|deepest|largest|biggest|steepest|sharpest|maximum|max|peak to trough} {fall|drop|decline|loss|dip|slide|slump|pullback}, peak to trough, peak, as much as",
    hint: /↓.*\b(?:along the way|once|before|worst|at one point)\b|\b(?:once|worst|at one point)\b.*↓|\b(?:an?|the|that|its) # \w+ ↓|\b(?:fall|drop|decline|crash|plunge) ↓ of #/,
  },
  beta: { names: "beta", thresholds: [1] },
  impliedVolatility: {
    names:
      "{|option} implied {volatility|vol}, iv, option {|market} {imply|implies|price in|pricing} {|a} {|volatility}",
  },
  vix: { names: "vix {|index}, {fear|volatility} {index|gauge}", thresholds: [15, 20, 30] },

  sma50: { names: SMA_50 },
  sma200: { names: SMA_200 },
  vsSma50: { names: `${SMA_50}, ${against("50 day {|moving} {average|sma}")}`, needs: AGAINST },
  vsSma200: { names: `${SMA_200}, ${against("200 day {|moving} {average|sma}")}`, needs: AGAINST },
  rsi14: { names: "rsi {|14|(14)}, rsi14, relative strength {|index}", thresholds: [20, 30, 50, 70, 80] },
  macd: { names: "macd {|line}", thresholds: [0] },
  macdSignal: { names: "macd signal {|line}, signal {line|of|at}" },
  bollingerUpper: { names: `upper {|bollinger} {|band}, bollinger upper {|band}, ${BANDS}` },
  bollingerLower: { names: `lower {bollinger|band|bollinger band}, bollinger lower {|band}, ${BANDS}` },
  atr14: { names: "atr {|14|(14)}, atr14, average true range, {average|typical} daily {range|move|swing}" },
  rangeLow: {
    names: `{low|lower|bottom} {end|bound} {|of the range|of the 80 % range}, downside, ${RANGE}`,
    hint: RANGE_HINT,
  },
  rangeHigh: {
    names: `{high|upper|top} {end|bound} {|of the range|of the 80 % range}, upside, ${RANGE}`,
    hint: RANGE_HINT,
  },

  revenue: { names: REVENUE, months: 12 },
  revenueGrowth: {
    names: `${REVENUE}, {|revenue|sales|top line} growth {|rate}`,
    hint: /\bgrow/,
    needs: GROWTH,
    months: 12,
  },
  revenueGrowth3y: { names: `${REVENUE}, {|revenue|sales|top line} growth {|rate}`, needs: GROWTH, months: 36 },
  netIncome: {
    names: "net {income|profit|earnings|loss}, profit, earnings, loss, bottom line",
    hint: /\b(?:earn|lost)/,
    months: 12,
  },
  grossMargin: { names: `gross {|margin|profit margin}, ${MARGIN}` },
  operatingMargin: { names: `operating {|margin|profit margin}, ebit margin, ${MARGIN}` },
  netMargin: { names: `net {|margin|profit margin|income margin}, ${MARGIN}`, hint: /\bprofitab/ },
  debtToEquity: {
    names: "debt {to|} equity {|ratio}, d e {|ratio}, leverage, leveraged, gearing, times equity",
    thresholds: [1],
  },
  netDebt: { names: "net {debt|cash|borrowing}" },
  freeCashFlow: { names: "{|free} {cash flow|cashflow}, free cash, fcf, cash {generation|burn}", months: 12 },

  marketCap: {
    names: "market {cap|capitalisation|capitalization|value|valuation}, capitalisation, capitalization",
    hint: /\b(?:worth|valued|valuation|size)\b|# (?:company|giant|firm|business)/,
  },
  pe: {
    names:
      "{|trailing} {p e|p es|pe|price to earnings|price earnings} {|ratio|multiple}, {|trailing} {|earnings} multiple, times {|its} {|trailing|current} {earnings|profit}",
    hint: VALUATION,
  },
  forwardPe: {
    names:
      "{forward|fwd} {|p e|p es|pe|price to earnings|earnings} {|ratio|multiple}, times {|its} {forward|expected|forecast|estimated|next year's} {|earnings|profit}",
  },
  ps: {
    names:
      "{p s|ps|price to sales|price sales} {|ratio|multiple}, {sales|revenue} multiple, times {|its|trailing} {sales|revenue}",
  },
  pb: { names: "{p b|pb|price to book|price book} {|value} {|ratio|multiple}, times {|its} book {|value}" },
  evToEbitda: { names: "{ev|enterprise value} {|to} ebitda {|ratio|multiple}, ebitda multiple, times ebitda" },
  peg: { names: "peg {|ratio}, {price|price to} earnings to growth {|ratio}", thresholds: [1, 2] },
  dividendYield: { names: "dividend {|yield}, yield, yielding" },

  gdpGrowth: { names: "{|real} gdp {|growth}, economic {growth|output}, economy, growth" },
  policyRate: {
    names:
      "{policy|interest|fed|fed funds|federal funds|funds|base|benchmark} rate, fed funds, rates {at|are|near|stand|remain}",
  },
  billYield: {
    names: `{3|three} month {|us} {treasury|t bill|bill|treasury bill|yield} {|yield|rate}, {t|treasury} bill {|yield|rate}, {bill|short term} {yield|rate}, risk free rate, ${TREASURY}`,
  },
  bondYield: {
    names: `{10|ten} year {|us} {treasury|bond|note|yield} {|yield|rate}, long term {yield|rate}, ${TREASURY}`,
  },
  inflation: { names: "{|cpi} inflation {|rate}, cpi, consumer prices", thresholds: [0.02] },
  unemployment: { names: "{unemployment|jobless} {|rate}, joblessness" },

  newsScore: {
    names: "{news|sentiment|news sentiment|tone|headline} {score|reading}, news {|sentiment|tone}, sentiment, score",
    thresholds: [50],
  },
  analystCount: { names: "analyst {|covering|coverage|count}, coverage" },
  analystBuyShare: {
    names: "analyst, buy {rating|recommendation}, analysts rating {it|the stock} a buy",
    idiom: /# (?:\w+ ){0,4}buy\b/,
  },
  insiderBuys: {
    names: "insider {purchase|buy|buying|bought}, insiders {|have} bought, {|open market} purchase",
  },
  insiderSells: { names: "insider {sale|sell|selling|sold}, insiders {|have} sold, {|open market} sale" },
  socialBullishShare: {
    names: "{stocktwits|social|social media|retail} {|post|sentiment|message|user}, bullish {share|post}, of posts",
  },
};

/** What no ledger measures. A figure given for one of these cannot borrow the name of a metric nearby. */
export const UNMEASURED = `eps, earnings per share, {|adjusted} ebitda, ebit, {operating|gross} {income|expense|cost}, {gross|operating} profit,
  operating cash flow, {ebitda|fcf|cash flow|free cash flow} {margin|yield}, earnings yield, cash, debt, capex, capital {spending|expenditure},
  buyback, repurchase, payout {|ratio}, market share, {|price} target {|price}, fair value, book value, enterprise value, roe, roa, roic,
  return on {equity|assets|capital|invested capital}, short interest, volume, sortino, alpha, correlation, {current|quick} ratio, histogram,
  {earnings|profit|eps|income|dividend} growth, {5|10|20|21|30|100|150} day {|moving} {average|ma|sma}, ema, exponential moving average, all time {high|low},
  {50|90|95|99} % {|confidence} {range|band|interval}, middle {|bollinger} band, probability, chance, odds, tariff, tax {|rate}, fee, expense, spending, inventory,
  backlog, guidance, mortgage rate, core inflation, wage`;
