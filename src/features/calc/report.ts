import { footer, readAsCommand } from "../../answer/footer.js";
import { failedReport } from "../../answer/plain-reports.js";
import type { Report } from "../../domain/answer.js";
import type { Block } from "../../domain/blocks.js";
import type { Chart } from "../../domain/chart.js";
import { addDays, type IsoDate } from "../../domain/dates.js";
import { formatCount, formatMoney, formatNumber, formatPrice, NO_CURRENCY } from "../../domain/format.js";
import { type Fact, factsFrom, ledgerOf } from "../../domain/ledger.js";
import { tableBlock } from "../../domain/table.js";
import { futureValue, type Growth, paidIn, paymentCount, yearlyFactor } from "../../finance/compounding.js";
import type { Run } from "../../workflow/run.js";
import { formulaOf } from "./formula.js";
import { type CalcPlan, HOW_OFTEN } from "./plan.js";
import { compoundingOf, solve } from "./solve.js";
import { write, writeRate, writeYears } from "./write.js";

const MULTIPLYING: Record<number, string> = { 2: "double", 3: "triple" };
const MOST_ROWS = 25;
const CHART_POINTS = 40;
/** From this size on, cents are noise. */
const WHOLE_FROM = 100_000;

export function run(plan: CalcPlan, { today }: Pick<Run, "today">): Report {
  const growth = solve(plan);
  if (typeof growth === "string") return failedReport(plan, { text: growth, failed: false });
  const ledger = ledgerOf({ facts: factsOf(plan, growth, today) });
  const isGrowing = plan.find !== "presentValue" && growth.years >= 2 && !isBareMultiple(plan);
  return {
    plan,
    card: [
      { type: "headline", text: headlineOf(plan, growth) },
      ...figuresOf(plan, growth),
      { type: "text", text: ["Formula: ", { code: formulaOf(plan, growth) }] },
      ...footer(ledger, [...readAsCommand(write(plan)), [assumptionsOf(plan), ...plan.notes].join(" ")]),
    ],
    ledger,
    actions: isGrowing ? ["details"] : [],
    ...(isGrowing && { details: [tableByYear(plan, growth)], chart: chartOf(plan, growth, today) }),
  };
}

function moneyOf({ currency = NO_CURRENCY }: CalcPlan, value: number): string {
  const isWhole = Math.abs(value) >= WHOLE_FROM || Math.abs(value - Math.round(value)) < 0.005;
  return isWhole ? formatMoney(value, currency) : formatPrice(value, currency);
}

/** "Double my money" names no sum. */
function isBareMultiple({ amount, payment, goal, currency }: CalcPlan): boolean {
  return amount === 1 && goal !== undefined && payment === undefined && currency === undefined;
}

function headlineOf(plan: CalcPlan, growth: Growth): string {
  const { find, amount, payment, every, goal = 0 } = plan;
  const money = (value: number): string => moneyOf(plan, value);
  const payments = payment ? `${money(payment)} a ${every}` : undefined;
  const paid = [amount && money(amount), payments].filter(Boolean).join(" plus ");
  const [rate, time] = [`${writeRate(growth.rate)} a year`, writeYears(growth.years)];
  const reaching = isBareMultiple(plan)
    ? `for money to ${MULTIPLYING[goal] ?? `grow ${goal}-fold`}`
    : `for ${paid} to reach ${money(goal)}`;
  switch (find) {
    case "futureValue":
      return `${paid} at ${rate} ${growth.rate < 0 ? "comes" : "grows"} to ${money(futureValue(growth))} in ${time}`;
    case "presentValue": {
      const later = [goal > 0 && `${money(goal)} in ${time}`, payments && `${payments} for ${time}`]
        .filter(Boolean)
        .join(" plus ");
      return `${later} is worth ${money(growth.start)} today, at ${rate}`;
    }
    case "payment":
      if (growth.payment === 0)
        return `No payments are needed: ${paid} at ${rate} grows to ${money(futureValue(growth))} in ${time}`;
      return `It takes ${money(growth.payment)} a ${every}${paid && `, on top of ${paid},`} to reach ${money(goal)} in ${time} at ${rate}`;
    case "years":
      return growth.years === 0
        ? `${money(growth.start)} has already reached ${money(goal)}`
        : `It takes ${formatYears(growth.years)} ${reaching} at ${rate}`;
    case "rate":
      return `It takes ${formatNumber(100 * growth.rate)}% a year ${reaching} in ${time}`;
  }
}

function formatYears(years: number): string {
  return years < 1 ? `${formatNumber(12 * years, 1)} months` : `${formatNumber(years, 1)} years`;
}

function figuresOf(plan: CalcPlan, growth: Growth): Block[] {
  const [value, paid] = [futureValue(growth), paidIn(growth)];
  const { currency = NO_CURRENCY } = plan;
  const showsSums = plan.find !== "presentValue" && !isBareMultiple(plan);
  const figures = [
    showsSums && { label: "Paid in", value: formatMoney(paid, currency) },
    showsSums && { label: "Growth", value: formatMoney(value - paid, currency) },
    growth.payment > 0 && { label: "Payments", value: formatNumber(paymentCount(growth), 0) },
    growth.compoundsPerYear > 1 && {
      label: "Effective yearly rate",
      value: `${formatNumber(100 * (yearlyFactor(growth) - 1))}%`,
    },
  ].filter((figure) => typeof figure === "object");
  return figures.length > 0 ? [{ type: "figures", figures }] : [];
}

function assumptionsOf(plan: CalcPlan): string {
  const timing = plan.every ? `, with payments at the ${plan.paidAtStart ? "start" : "end"} of each ${plan.every}` : "";
  return `Compounded ${HOW_OFTEN[compoundingOf(plan)]}${timing}, at a steady rate, before fees, tax and inflation.`;
}

function factsOf(plan: CalcPlan, growth: Growth, today: IsoDate): Fact[] {
  const [finalValue, invested] = [futureValue(growth), paidIn(growth)];
  const sums =
    plan.find === "presentValue"
      ? { presentValue: growth.start, finalValue: plan.goal }
      : { finalValue, invested, gain: finalValue - invested };
  return factsFrom(
    { ...sums, contribution: plan.every && growth.payment, statedRate: growth.rate, yearsOfGrowth: growth.years },
    { currency: plan.currency ?? NO_CURRENCY, asOf: today, source: { name: "Calculated" } },
  );
}

/** Whole years, spaced to give at most `count`, and then the end. */
function yearsUpTo(end: number, count: number): number[] {
  const step = [1, 2, 5, 10, 25].find((years) => end / years <= count) ?? 50;
  return [...Array.from({ length: Math.ceil(end / step - 1e-9) }, (_, nth) => nth * step), end];
}

function tableByYear(plan: CalcPlan, growth: Growth): Block {
  const { currency = NO_CURRENCY } = plan;
  const rows = yearsUpTo(growth.years, MOST_ROWS)
    .slice(1)
    .map((years) => {
      const sums = [paidIn({ ...growth, years }), futureValue({ ...growth, years })];
      return [String(Number(years.toFixed(2))), ...sums.map((sum) => formatMoney(sum, currency))];
    });
  return tableBlock({ columns: ["Year", "Paid in", "Value"], rows });
}

function chartOf(plan: CalcPlan, growth: Growth, today: IsoDate): Chart {
  const stops = yearsUpTo(growth.years, CHART_POINTS).map((years) => ({ ...growth, years }));
  const dates = stops.map(({ years }) => addDays(today, Math.round(365.25 * years)));
  return {
    title: `Growth at ${formatNumber(100 * growth.rate).replace(/\.?0+$/, "")}% a year`,
    subtitle: `Over ${formatCount(Math.round(growth.years), "year")}, if it began today`,
    currency: plan.currency,
    lines: [
      { label: "Value", role: "subject", dates, values: stops.map(futureValue) },
      { label: "Paid in", role: "paid-in", dates, values: stops.map(paidIn) },
    ],
  };
}
