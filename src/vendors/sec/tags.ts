import type { AccountLine } from "../../domain/accounts.js";

/** Figures that are read only to work out a line. */
type Part =
  | "cashAndInvestments"
  | "allLongTermDebt"
  | "debtDueSoon"
  | "maturingDebt"
  | "shortTermDebt"
  | "selling"
  | "administrative";

export type Concept = AccountLine | Part;

/** The XBRL tags that can hold each figure, best first. Companies change tags, so the choice is made for each period. */
export const US_GAAP_TAGS: Record<Concept, string[]> = {
  revenue: [
    "Revenues",
    "RevenuesNetOfInterestExpense",
    "RevenueFromContractWithCustomerExcludingAssessedTax",
    "RevenueFromContractWithCustomerIncludingAssessedTax",
    "SalesRevenueNet",
    "SalesRevenueGoodsNet",
  ],
  costOfRevenue: ["CostOfRevenue", "CostOfGoodsAndServicesSold", "CostOfGoodsSold"],
  grossProfit: ["GrossProfit"],
  researchAndDevelopment: [
    "ResearchAndDevelopmentExpense",
    "ResearchAndDevelopmentExpenseExcludingAcquiredInProcessCost",
  ],
  sellingAndAdministrative: ["SellingGeneralAndAdministrativeExpense"],
  selling: ["SellingAndMarketingExpense"],
  administrative: ["GeneralAndAdministrativeExpense"],
  operatingIncome: ["OperatingIncomeLoss"],
  interestExpense: ["InterestExpense", "InterestExpenseNonoperating"],
  pretaxIncome: [
    "IncomeLossFromContinuingOperationsBeforeIncomeTaxesExtraordinaryItemsNoncontrollingInterest",
    "IncomeLossFromContinuingOperationsBeforeIncomeTaxesMinorityInterestAndIncomeLossFromEquityMethodInvestments",
  ],
  incomeTax: ["IncomeTaxExpenseBenefit"],
  netIncome: ["NetIncomeLoss", "ProfitLoss"],
  basicEps: ["EarningsPerShareBasic", "EarningsPerShareBasicAndDiluted"],
  dilutedEps: ["EarningsPerShareDiluted", "EarningsPerShareBasicAndDiluted"],
  dilutedShares: [
    "WeightedAverageNumberOfDilutedSharesOutstanding",
    "WeightedAverageNumberOfShareOutstandingBasicAndDiluted",
  ],

  cash: ["CashAndCashEquivalentsAtCarryingValue", "CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalents"],
  shortTermInvestments: [
    "ShortTermInvestments",
    "MarketableSecuritiesCurrent",
    "AvailableForSaleSecuritiesDebtSecuritiesCurrent",
    "AvailableForSaleSecuritiesCurrent",
    "OtherShortTermInvestments",
  ],
  cashAndInvestments: ["CashCashEquivalentsAndShortTermInvestments"],
  receivables: ["AccountsReceivableNetCurrent", "ReceivablesNetCurrent"],
  inventory: ["InventoryNet"],
  currentAssets: ["AssetsCurrent"],
  fixedAssets: [
    "PropertyPlantAndEquipmentNet",
    "PropertyPlantAndEquipmentAndFinanceLeaseRightOfUseAssetAfterAccumulatedDepreciationAndAmortization",
  ],
  goodwill: ["Goodwill"],
  totalAssets: ["Assets"],
  payables: ["AccountsPayableCurrent"],
  currentLiabilities: ["LiabilitiesCurrent"],
  longTermDebt: ["LongTermDebtNoncurrent", "LongTermDebtAndCapitalLeaseObligations", "ConvertibleDebtNoncurrent"],
  /** With the part that is due within a year, although some companies use it for the rest alone. */
  allLongTermDebt: ["LongTermDebt", "LongTermDebtAndCapitalLeaseObligationsIncludingCurrentMaturities"],
  /** The next two together. */
  debtDueSoon: ["DebtCurrent"],
  maturingDebt: ["LongTermDebtCurrent", "LongTermDebtAndCapitalLeaseObligationsCurrent", "ConvertibleDebtCurrent"],
  shortTermDebt: ["ShortTermBorrowings", "CommercialPaper"],
  debt: ["DebtLongtermAndShorttermCombinedAmount"],
  totalLiabilities: ["Liabilities"],
  retainedEarnings: ["RetainedEarningsAccumulatedDeficit"],
  equity: ["StockholdersEquity", "StockholdersEquityIncludingPortionAttributableToNoncontrollingInterest"],
  sharesOutstanding: ["CommonStockSharesOutstanding"],

  depreciation: [
    "DepreciationDepletionAndAmortization",
    "DepreciationAndAmortization",
    "DepreciationAmortizationAndAccretionNet",
  ],
  stockCompensation: ["ShareBasedCompensation"],
  operatingCashFlow: [
    "NetCashProvidedByUsedInOperatingActivities",
    "NetCashProvidedByUsedInOperatingActivitiesContinuingOperations",
  ],
  capitalSpending: ["PaymentsToAcquirePropertyPlantAndEquipment", "PaymentsToAcquireProductiveAssets"],
  investingCashFlow: [
    "NetCashProvidedByUsedInInvestingActivities",
    "NetCashProvidedByUsedInInvestingActivitiesContinuingOperations",
  ],
  dividendsPaid: ["PaymentsOfDividends", "PaymentsOfDividendsCommonStock", "PaymentsOfOrdinaryDividends"],
  buybacks: ["PaymentsForRepurchaseOfCommonStock"],
  financingCashFlow: [
    "NetCashProvidedByUsedInFinancingActivities",
    "NetCashProvidedByUsedInFinancingActivitiesContinuingOperations",
  ],
};

export const IFRS_TAGS: Partial<Record<Concept, string[]>> = {
  revenue: ["Revenue", "RevenueFromContractsWithCustomers"],
  costOfRevenue: ["CostOfSales"],
  grossProfit: ["GrossProfit"],
  researchAndDevelopment: ["ResearchAndDevelopmentExpense"],
  sellingAndAdministrative: ["SellingGeneralAndAdministrativeExpense"],
  operatingIncome: ["ProfitLossFromOperatingActivities"],
  interestExpense: ["InterestExpense"],
  pretaxIncome: ["ProfitLossBeforeTax"],
  incomeTax: ["IncomeTaxExpenseContinuingOperations"],
  netIncome: ["ProfitLossAttributableToOwnersOfParent", "ProfitLoss"],
  basicEps: ["BasicEarningsLossPerShare"],
  dilutedEps: ["DilutedEarningsLossPerShare"],
  dilutedShares: ["AdjustedWeightedAverageShares"],

  cash: ["CashAndCashEquivalents"],
  shortTermInvestments: ["CurrentInvestments", "ShorttermDepositsNotClassifiedAsCashEquivalents"],
  receivables: ["CurrentTradeReceivables", "TradeAndOtherCurrentReceivables"],
  inventory: ["Inventories"],
  currentAssets: ["CurrentAssets"],
  fixedAssets: ["PropertyPlantAndEquipment"],
  goodwill: ["Goodwill"],
  totalAssets: ["Assets"],
  payables: ["TradeAndOtherCurrentPayablesToTradeSuppliers", "TradeAndOtherCurrentPayables"],
  currentLiabilities: ["CurrentLiabilities"],
  longTermDebt: ["LongtermBorrowings"],
  debtDueSoon: ["CurrentBorrowingsAndCurrentPortionOfNoncurrentBorrowings"],
  maturingDebt: ["CurrentPortionOfLongtermBorrowings"],
  shortTermDebt: ["ShorttermBorrowings"],
  debt: ["Borrowings"],
  totalLiabilities: ["Liabilities"],
  retainedEarnings: ["RetainedEarnings"],
  equity: ["EquityAttributableToOwnersOfParent", "Equity"],
  sharesOutstanding: ["NumberOfSharesOutstanding"],

  depreciation: ["AdjustmentsForDepreciationAndAmortisationExpense", "DepreciationAndAmortisationExpense"],
  stockCompensation: ["AdjustmentsForSharebasedPayments"],
  operatingCashFlow: ["CashFlowsFromUsedInOperatingActivities", "CashFlowsFromUsedInOperations"],
  capitalSpending: ["PurchaseOfPropertyPlantAndEquipmentClassifiedAsInvestingActivities"],
  investingCashFlow: ["CashFlowsFromUsedInInvestingActivities"],
  dividendsPaid: ["DividendsPaidClassifiedAsFinancingActivities"],
  buybacks: ["PaymentsToAcquireOrRedeemEntitysShares"],
  financingCashFlow: ["CashFlowsFromUsedInFinancingActivities"],
};
