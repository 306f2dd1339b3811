import type { Chart } from "../domain/chart.js";
import { formatDate } from "../domain/format.js";
import { projectSavingsPath, type SavingsPlan } from "../finance/savings.js";

/** The money, from the first payment to the plan's horizon. Undefined where there is no projection. */
export function savingsChart(
  plan: SavingsPlan,
  { title, currency }: Pick<Chart, "title" | "currency">,
): Chart | undefined {
  const path = projectSavingsPath(plan);
  const [first] = path;
  if (!first) return undefined;
  const dates = [plan.from, ...path.map(({ date }) => date)];
  const valuesOf = (figure: "median" | "paidIn" | "low" | "high"): number[] => [
    plan.amount,
    ...path.map((stop) => stop[figure]),
  ];
  return {
    title,
    subtitle: `What it may be worth, to ${formatDate(plan.until)}`,
    currency,
    lines: [
      { label: "Middle outcome", role: "subject", dates, values: valuesOf("median") },
      { label: "Paid in", role: "paid-in", dates, values: valuesOf("paidIn") },
    ],
    fan: { dates, bands: [{ coverage: first.coverage, low: valuesOf("low"), high: valuesOf("high") }] },
  };
}
