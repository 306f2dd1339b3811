import type { MetricRows } from "./row.js";

/** The US economy and the market as a whole. Their facts have no symbol. */
export const ECONOMY_METRICS = {
  gdpGrowth: {
    label: "US GDP growth",
    names: "{|real} gdp growth {|rate}, economic growth, {|real} gdp",
    unit: "fraction",
    signed: true,
    formula: "Real GDP against a year earlier",
    source: "economy",
  },
  policyRate: {
    label: "US policy rate",
    names: "{policy|interest|fed|fed funds|federal funds|fed's|fed interest} rate, fed funds",
    unit: "fraction",
    formula: "The effective federal funds rate",
    source: "economy",
  },
  inflation: {
    label: "US inflation",
    names: "{|cpi} inflation {|rate}, cpi, rate of inflation",
    unit: "fraction",
    formula: "Consumer prices against a year earlier",
    source: "economy",
  },
  unemployment: {
    label: "US unemployment",
    names: "{unemployment|jobless} {|rate}",
    unit: "fraction",
    formula: "The unemployed share of the labour force",
    source: "economy",
  },
  billYield: {
    label: "US 3-month Treasury yield",
    names:
      "{3|three} month {|us} {treasury|t bill|bill|treasury bill} {yield|rate|}, {3|three} month yield, {t|treasury} bill {yield|rate}, risk free rate",
    unit: "fraction",
    formula: "The close of ^IRX",
    source: "prices",
  },
  bondYield: {
    label: "US 10-year Treasury yield",
    names:
      "{10|ten} {year|yr} {|us} {treasury|bond|note|treasury bond|treasury note} {yield|rate|}, {10|ten} {year|yr} yield, {treasury|bond} yield",
    unit: "fraction",
    formula: "The close of ^TNX",
    source: "prices",
  },
  vix: {
    label: "VIX",
    names: "vix {|index}, {fear|volatility} {index|gauge}",
    unit: "number",
    formula: "The close of ^VIX",
    source: "prices",
  },
} as const satisfies MetricRows;
