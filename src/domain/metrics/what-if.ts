import type { MetricRows } from "./row.js";

/** What-ifs and sums at a stated rate. Returns and the worst fall are among the prices and risks. */
export const WHAT_IF_METRICS = {
  invested: {
    label: "Money paid in",
    names:
      "{money|amount|total|sum} {paid in|invested|put in}, {initial|original|starting} {investment|stake|amount|sum|capital}, outlay, principal",
    unit: "money",
    shown: "sum",
    formula: "All the payments, added up",
    source: "what-if",
  },
  contribution: {
    label: "Regular payment",
    names: "{regular|} {payment|contribution|deposit|instalment}",
    unit: "money",
    shown: "sum",
    formula: "The sum paid in each time",
    source: "what-if",
  },
  finalValue: {
    label: "Final value",
    names: "{final|ending|end} {value|balance|worth|amount}",
    unit: "money",
    shown: "sum",
    formula: "What is held at the last close",
    source: "what-if",
  },
  gain: {
    label: "Gain",
    names: "{|net|total} gain",
    unit: "money",
    signed: true,
    shown: "sum",
    formula: "The final value less the money paid in",
    source: "what-if",
  },
  peakValue: {
    label: "Peak value",
    names: "{peak|highest|maximum|top} value",
    unit: "money",
    shown: "sum",
    formula: "The highest value at any close",
    source: "what-if",
  },
  buyPrice: {
    label: "Buy price",
    names: "{buy|buying|purchase|entry|starting|initial} price",
    unit: "money",
    formula: "The close at which the shares were bought",
    source: "what-if",
  },
  shares: {
    label: "Shares",
    names: "shares {bought|held|owned}",
    unit: "number",
    shown: "exact",
    formula: "The shares bought or held",
    source: "what-if",
  },
  vsBenchmark: {
    label: "Lead over the benchmark",
    names: "lead over the benchmark, outperformance, underperformance",
    unit: "money",
    signed: true,
    shown: "sum",
    formula: "The gain less that of the same payments into the benchmark",
    source: "what-if",
  },
  realValue: {
    label: "Value after inflation",
    names: "real value, value after inflation, inflation adjusted value, {purchasing|buying} power",
    unit: "money",
    shown: "sum",
    formula: "The final value in the money of the start",
    source: "what-if",
  },
} as const satisfies MetricRows;
