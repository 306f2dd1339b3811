import { commandOf } from "../../understand/grammar.js";
import { writeSum } from "../../understand/money.js";
import { type CalcPlan, HOW_OFTEN } from "./plan.js";

export function write(plan: CalcPlan): string {
  const { find, amount, payment, every, goal, rate, years, compounding, paidAtStart, currency } = plan;
  const sum = (value?: number): string | undefined => (value === undefined ? undefined : writeSum(value, currency));
  const payments = payment !== undefined && `${sum(payment)} a ${every}`;
  const paid = [sum(find === "presentValue" ? goal : amount), payments].filter(Boolean).join(" plus ");
  const reaching = commandOf(paid && `for ${paid}`, `to reach ${sum(goal)}`);
  const question = {
    futureValue: paid,
    presentValue: `present value of ${paid}`,
    payment: `how much a ${every} ${reaching}`,
    years: `how long ${reaching}`,
    rate: `what rate ${reaching}`,
  }[find];
  return commandOf(
    "calc",
    question,
    rate !== undefined && `at ${writeRate(rate)}`,
    years !== undefined && `${goal === undefined ? "for" : "in"} ${writeYears(years)}`,
    compounding && `compounded ${HOW_OFTEN[compounding]}`,
    paidAtStart && "paid at the start",
  );
}

export function writeRate(rate: number): string {
  return `${Number((100 * rate).toFixed(6))}%`;
}

/** "10 years", "18 months", "90 days". */
export function writeYears(years: number): string {
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-9;
  const [count, unit] = isWhole(years)
    ? [years, "year"]
    : isWhole(12 * years)
      ? [12 * years, "month"]
      : [365 * years, "day"];
  return `${Math.round(count)} ${unit}${Math.round(count) === 1 ? "" : "s"}`;
}
