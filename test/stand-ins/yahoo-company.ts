import { addDays, addMonths } from "../../src/domain/dates.js";
import { formatted, found, majorCurrency, refusal, SHARES, seconds, sizeOf } from "./yahoo-shapes.js";

const SHARES_OF_REVENUE = {
  flows: {
    TotalRevenue: 1,
    CostOfRevenue: 0.55,
    GrossProfit: 0.45,
    ResearchAndDevelopment: 0.08,
    SellingGeneralAndAdministration: 0.07,
    OperatingIncome: 0.3,
    InterestExpense: 0.01,
    PretaxIncome: 0.29,
    TaxProvision: 0.07,
    NetIncome: 0.22,
    DepreciationAndAmortization: 0.03,
    StockBasedCompensation: 0.02,
    OperatingCashFlow: 0.28,
    CapitalExpenditure: -0.06,
    InvestingCashFlow: -0.08,
    CashDividendsPaid: -0.04,
    RepurchaseOfCapitalStock: -0.12,
    FinancingCashFlow: -0.18,
  },
  balances: {
    CashAndCashEquivalents: 0.15,
    OtherShortTermInvestments: 0.04,
    AccountsReceivable: 0.09,
    Inventory: 0.02,
    CurrentAssets: 0.36,
    NetPPE: 0.3,
    TotalAssets: 1.1,
    AccountsPayable: 0.14,
    CurrentLiabilities: 0.3,
    LongTermDebt: 0.2,
    TotalDebt: 0.25,
    TotalLiabilitiesNetMinorityInterest: 0.6,
    RetainedEarnings: 0.35,
    StockholdersEquity: 0.5,
  },
};
/** Each quarter's share of its year's flows. */
const SEASONS = [0.22, 0.24, 0.26, 0.28];

const lastYear = (today) => Number(addDays(today, -60).slice(0, 4)) - 1;
const revenueIn = (year, listing, today) => sizeOf(listing.price, listing) / 8 / 1.1 ** (lastYear(today) - year);

/** The ends of the calendar quarters that were over 60 days before `today`, oldest first. */
function quarterEnds(today, count) {
  const ends = Array.from({ length: 16 }, (_, back) => addMonths(`${today.slice(0, 4)}-12-31`, -3 * back));
  return ends
    .filter((end) => end < addDays(today, -60))
    .slice(0, count)
    .reverse();
}

function figureOf(series, end, isQuarter, listing, today) {
  const revenue = revenueIn(Number(end.slice(0, 4)), listing, today);
  const flow = revenue * (isQuarter ? SEASONS[Number(end.slice(5, 7)) / 3 - 1] : 1);
  const { flows, balances } = SHARES_OF_REVENUE;
  if (/^(Basic|Diluted)EPS$/.test(series)) return Number(((flows.NetIncome * flow) / SHARES).toFixed(2));
  if (/^(DilutedAverageShares|OrdinarySharesNumber)$/.test(series)) return SHARES;
  return Math.round(series in flows ? flows[series] * flow : balances[series] * revenue) || undefined;
}

/** Four calendar years and five quarters, with revenue growing by a tenth a year. */
export function timeseries({ symbol, listing, today, query }) {
  const result = query.type.split(",").map((type) => {
    const meta = { symbol: [symbol], type: [type] };
    const [, frequency, series] = /^(annual|quarterly)(.*)$/.exec(type);
    const isQuarter = frequency === "quarterly";
    if (listing?.type !== "EQUITY" || figureOf(series, "2020-12-31", isQuarter, listing, today) === undefined)
      return { meta };
    const ends = isQuarter ? quarterEnds(today, 5) : [3, 2, 1, 0].map((back) => `${lastYear(today) - back}-12-31`);
    const rows = ends
      .filter((end) => seconds(end) >= Number(query.period1) && seconds(end) <= Number(query.period2))
      .map((end) => ({
        asOfDate: end,
        periodType: isQuarter ? "3M" : "12M",
        currencyCode: listing.reportsIn ?? majorCurrency(listing),
        reportedValue: formatted(figureOf(series, end, isQuarter, listing, today)),
      }));
    return rows.length > 0
      ? { meta, timestamp: rows.map(({ asOfDate }) => seconds(asOfDate)), [type]: rows }
      : { meta };
  });
  return found("timeseries", result);
}

function insiderTransactions(today) {
  const trade = (daysAgo, shares, price, kind, filerName, filerRelation) => ({
    shares: formatted(shares),
    value: price ? formatted(shares * price) : undefined,
    startDate: formatted(seconds(addDays(today, -daysAgo))),
    transactionText: kind && `${kind} at price ${price.toFixed(2)} per share.`,
    filerName,
    filerRelation,
  });
  return [
    trade(12, 4000, 101.5, "Sale", "DOE JANE", "Chief Executive Officer"),
    trade(20, 2, 98, "Bought", "ROE RICHARD", "Director"),
    trade(30, 900, 0, "Stock Gift", "DOE JANE", "Chief Executive Officer"),
    trade(45, 1500, 96.1, "Purchase", "ROE RICHARD", "Director"),
    trade(60, 7000, 0, "", "DOE JANE", "Chief Executive Officer"),
  ];
}

/** Each of the last four results beat its estimate by a tenth. */
function earningsModules(today, currency) {
  const ends = quarterEnds(today, 4);
  const history = ends.map((end, index) => ({
    quarter: formatted(seconds(end)),
    epsActual: formatted([1.1, 1.32, 1.54, 1.65][index]),
    epsEstimate: formatted([1, 1.2, 1.4, 1.5][index]),
    surprisePercent: formatted(0.1),
    currency,
  }));
  const estimate = (period, endDate, eps, revenue) => ({
    period,
    endDate,
    earningsEstimate: {
      avg: formatted(eps),
      growth: formatted(0.12),
      numberOfAnalysts: formatted(25),
      earningsCurrency: currency,
    },
    revenueEstimate: { avg: formatted(revenue), growth: formatted(0.08), revenueCurrency: currency },
  });
  const quarterEnd = (ahead) => addDays(addMonths(addDays(ends.at(-1), 1), 3 * ahead), -1);
  const trend = [
    estimate("0q", quarterEnd(1), 1.7, 33e9),
    estimate("+1q", quarterEnd(2), 1.8, 36e9),
    estimate("0y", `${lastYear(today) + 1}-12-31`, 7, 137e9),
    estimate("+1y", `${lastYear(today) + 2}-12-31`, 7.8, 150e9),
  ];
  return { earningsHistory: { history }, earningsTrend: { trend } };
}

function companyModules(listing, bars, today) {
  const {
    name,
    currency,
    yearlyYield,
    industry = "Consumer Electronics",
    reportsIn = majorCurrency(listing),
  } = listing;
  const price = bars.at(-1).close;
  const lastDividend = bars.findLast(({ dividend }) => dividend);
  return {
    assetProfile: {
      sector: "Technology",
      industry,
      city: "Springfield",
      country: "United States",
      longBusinessSummary: `${name} designs, makes and sells its products and services worldwide. It sells to consumers and to businesses.`,
      fullTimeEmployees: 120_000,
      companyOfficers: [
        { name: "Mr. Richard  Roe", title: "Chief Executive Officer of Retail" },
        { name: "Ms. Jane  Doe", title: "President, CEO & Director", age: 58 },
      ],
    },
    calendarEvents: {
      earnings: {
        earningsDate: [seconds(addDays(today, listing.earningsInDays ?? 40))],
        isEarningsDateEstimate: listing.earningsInDays === undefined,
      },
      exDividendDate: lastDividend && seconds(lastDividend.date),
    },
    summaryDetail: {
      currency,
      marketCap: sizeOf(price, listing),
      trailingPE: 28.5,
      forwardPE: 24.2,
      priceToSalesTrailing12Months: 6.4,
      dividendYield: yearlyYield,
    },
    defaultKeyStatistics: { priceToBook: 9.1, enterpriseToEbitda: 19.3, pegRatio: 1.8, sharesOutstanding: SHARES },
    financialData: {
      financialCurrency: reportsIn,
      recommendationKey: "buy",
      numberOfAnalystOpinions: 38,
      targetLowPrice: listing.price * 0.8,
      targetMeanPrice: listing.price * 1.15,
      targetMedianPrice: listing.price * 1.125,
      targetHighPrice: listing.price * 1.5,
    },
    recommendationTrend: {
      trend: [
        { period: "0m", strongBuy: 6, buy: 18, hold: 12, sell: 3, strongSell: 1 },
        { period: "-1m", strongBuy: 5, buy: 17, hold: 14, sell: 3, strongSell: 1 },
      ],
    },
    insiderTransactions: { transactions: insiderTransactions(today) },
    ...earningsModules(today, reportsIn),
  };
}

const FUND_MODULES = {
  defaultKeyStatistics: { totalAssets: 300e9 },
  fundProfile: {
    family: "Example Funds",
    categoryName: "Large Blend",
    feesExpensesInvestment: { annualReportExpenseRatio: 0.002, totalNetAssets: 521_778 },
  },
  topHoldings: {
    holdings: [
      { symbol: "AAPL", holdingName: "Apple Inc", holdingPercent: 0.09 },
      { symbol: "MSFT", holdingName: "Microsoft Corp", holdingPercent: 0.08 },
      { symbol: "NVDA", holdingName: "NVIDIA Corp", holdingPercent: 0.07 },
    ],
    sectorWeightings: [{ realestate: 0.2 }, { utilities: 0 }, { consumer_cyclical: 0.3 }, { technology: 0.5 }],
  },
};

export function quoteSummary({ symbol, listing, bars, today, query }) {
  if (!listing) return refusal(404, "quoteSummary", "Not Found", `Quote not found for symbol: ${symbol}`);
  const { type, name, currency, yearlyYield } = listing;
  const modules = {
    quoteType: { symbol, longName: name, quoteType: type },
    summaryDetail: { currency, yield: yearlyYield },
    ...(type === "EQUITY" && companyModules(listing, bars, today)),
    ...(type === "ETF" && FUND_MODULES),
  };
  const asked = query.modules.split(",");
  return found("quoteSummary", [Object.fromEntries(Object.entries(modules).filter(([name]) => asked.includes(name)))]);
}
