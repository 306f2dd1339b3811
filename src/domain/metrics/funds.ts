import type { MetricRows } from "./row.js";

/** Funds. */
export const FUND_METRICS = {
  expenseRatio: {
    label: "Yearly fee",
    names: "expense ratio, {|yearly|annual|management|fund} fee, ongoing charge, ter, net expense ratio",
    unit: "fraction",
    shown: "exact",
    formula: "The fund's yearly costs over its assets",
    source: "fund",
  },
  fundSize: {
    label: "Fund size",
    names: "fund size, size, aum, assets under management, net assets",
    unit: "money",
    shown: "large",
    formula: "The fund's net assets",
    source: "fund",
  },
  holdingWeight: {
    label: "Weight in the fund",
    names: "holding weight",
    unit: "fraction",
    formula: "A holding's share of the fund",
    source: "fund",
  },
  sectorWeight: {
    label: "Sector's weight in the fund",
    names: "weight of the sector",
    unit: "fraction",
    formula: "A sector's share of the fund's shares",
    source: "fund",
  },
} as const satisfies MetricRows;
