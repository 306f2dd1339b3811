/** The XBRL tags that can hold each figure, best first. Companies rename them, so the choice is made for each year. */
export const CONCEPTS = {
  revenue: {
    "us-gaap": [
      "Revenues",
      "RevenuesNetOfInterestExpense",
      "RevenueFromContractWithCustomerExcludingAssessedTax",
      "RevenueFromContractWithCustomerIncludingAssessedTax",
      "SalesRevenueNet",
      "SalesRevenueGoodsNet",
    ],
    "ifrs-full": ["Revenue", "RevenueFromContractsWithCustomers"],
  },
  grossProfit: { "us-gaap": ["GrossProfit"], "ifrs-full": ["GrossProfit"] },
  operatingIncome: { "us-gaap": ["OperatingIncomeLoss"], "ifrs-full": ["ProfitLossFromOperatingActivities"] },
  netIncome: {
    "us-gaap": ["NetIncomeLoss", "ProfitLoss"],
    "ifrs-full": ["ProfitLossAttributableToOwnersOfParent", "ProfitLoss"],
  },
  operatingCashFlow: {
    "us-gaap": [
      "NetCashProvidedByUsedInOperatingActivities",
      "NetCashProvidedByUsedInOperatingActivitiesContinuingOperations",
    ],
    "ifrs-full": ["CashFlowsFromUsedInOperatingActivities", "CashFlowsFromUsedInOperations"],
  },
  capitalSpending: {
    "us-gaap": ["PaymentsToAcquirePropertyPlantAndEquipment", "PaymentsToAcquireProductiveAssets"],
    "ifrs-full": ["PurchaseOfPropertyPlantAndEquipmentClassifiedAsInvestingActivities"],
  },
  cash: {
    "us-gaap": [
      "CashAndCashEquivalentsAtCarryingValue",
      "CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalents",
    ],
    "ifrs-full": ["CashAndCashEquivalents"],
  },
  equity: {
    "us-gaap": ["StockholdersEquity", "StockholdersEquityIncludingPortionAttributableToNoncontrollingInterest"],
    "ifrs-full": ["EquityAttributableToOwnersOfParent", "Equity"],
  },
  allDebt: { "us-gaap": ["DebtLongtermAndShorttermCombinedAmount"], "ifrs-full": ["Borrowings"] },
  /** Long-term debt, with the part that is due within a year. */
  longTermDebt: {
    "us-gaap": ["LongTermDebt", "LongTermDebtAndCapitalLeaseObligationsIncludingCurrentMaturities"],
    "ifrs-full": [],
  },
  debtDueLater: {
    "us-gaap": ["LongTermDebtNoncurrent", "LongTermDebtAndCapitalLeaseObligations", "ConvertibleDebtNoncurrent"],
    "ifrs-full": ["LongtermBorrowings"],
  },
  /** The next two together. */
  debtDueSoon: {
    "us-gaap": ["DebtCurrent"],
    "ifrs-full": ["CurrentBorrowingsAndCurrentPortionOfNoncurrentBorrowings"],
  },
  maturingDebt: {
    "us-gaap": ["LongTermDebtCurrent", "LongTermDebtAndCapitalLeaseObligationsCurrent", "ConvertibleDebtCurrent"],
    "ifrs-full": ["CurrentPortionOfLongtermBorrowings"],
  },
  shortTermDebt: { "us-gaap": ["ShortTermBorrowings", "CommercialPaper"], "ifrs-full": ["ShorttermBorrowings"] },
} satisfies Record<string, Record<"us-gaap" | "ifrs-full", string[]>>;

export type Concept = keyof typeof CONCEPTS;
