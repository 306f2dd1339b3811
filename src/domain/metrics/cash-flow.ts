import type { MetricRows } from "./row.js";

/** The cash flow statement. Money paid out is positive. */
export const CASH_FLOW_METRICS = {
  operatingCashFlow: {
    label: "Operating cash flow",
    names:
      "operating {cash flow|cashflow}, {|net} {cash|cash flow} {from|provided by} {operations|operating activities}, ocf",
    unit: "money",
    shown: "large",
    formula: "As reported",
    source: "accounts",
  },
  capitalSpending: {
    label: "Capital spending",
    names: "capital {spending|expenditure|spend}, capex",
    unit: "money",
    shown: "large",
    formula: "Purchases of property and equipment",
    source: "accounts",
  },
  freeCashFlow: {
    label: "Free cash flow",
    names: "free {cash flow|cashflow|cash}, fcf",
    unit: "money",
    shown: "large",
    formula: "Operating cash flow less capital spending",
    source: "accounts",
  },
  freeCashFlowMargin: {
    label: "Free cash flow margin",
    names: "{free cash flow|fcf} margin",
    unit: "fraction",
    formula: "Free cash flow over revenue",
    source: "accounts",
  },
  depreciation: {
    label: "Depreciation and amortisation",
    names: "depreciation {|and amortisation|and amortization|& amortization}, d&a",
    unit: "money",
    shown: "large",
    formula: "As reported",
    source: "accounts",
  },
  stockCompensation: {
    label: "Stock-based pay",
    names: "{stock|share} {based|} {compensation|comp|pay}, sbc",
    unit: "money",
    shown: "large",
    formula: "As reported",
    source: "accounts",
  },
  buybacks: {
    label: "Buybacks",
    names: "{|share|stock} {buybacks|buy back|repurchase}",
    unit: "money",
    shown: "large",
    formula: "Cash spent on the company's own shares",
    source: "accounts",
  },
  dividendsPaid: {
    label: "Dividends paid",
    names: "dividends paid, total dividends {|paid}",
    unit: "money",
    shown: "large",
    formula: "Cash paid to all shareholders as dividends",
    source: "accounts",
  },
  payoutRatio: {
    label: "Payout ratio",
    names: "{|dividend} payout {ratio|}",
    unit: "fraction",
    formula: "Dividends paid over net income",
    source: "accounts",
  },
} as const satisfies MetricRows;
