import { type Growth, paymentCount, ratePerPayment } from "../../finance/compounding.js";
import type { CalcPlan } from "./plan.js";

/** Enough digits to get the result again on a calculator. */
const figure = (value: number): string => String(Number(value.toPrecision(10)));

/** The sum with the asker's own figures in it, as it would be typed into a spreadsheet. */
export function formulaOf({ find, goal = 0 }: CalcPlan, growth: Growth): string {
  const { start, payment, paymentsPerYear, compoundsPerYear, years } = growth;
  const [from, to, each] = [start, goal, payment].map(figure);
  const grown = factorOf(growth);
  const multiple = start === 1 ? figure(goal) : `${to} ÷ ${from}`;
  const lump = start > 0 ? `${from} × ${grown}` : undefined;
  switch (find) {
    case "futureValue":
      return added(lump, payment > 0 && `${each} × ${annuityOf(growth)}`);
    case "presentValue":
      return `${bracketed(added(goal > 0 && to, payment > 0 && `${each} × ${annuityOf(growth)}`))} ÷ ${grown}`;
    case "payment":
      return `${lump ? `(${to} − ${lump})` : to} ÷ (${annuityOf(growth)})`;
    case "years": {
      if (payment === 0) return `ln(${multiple}) ÷ ${logOfYear(growth)}`;
      const step = ratePerPayment(growth);
      const atEnd = figure(payment * (growth.paidAtStart ? 1 + step : 1));
      const ratio = `(${to} × ${figure(step)} + ${atEnd}) ÷ (${from} × ${figure(step)} + ${atEnd})`;
      const steps = step === 0 ? `(${to} − ${from}) ÷ ${each}` : `ln(${ratio}) ÷ ln(${figure(1 + step)})`;
      return `${steps} payments, rounded up, at ${paymentsPerYear} a year`;
    }
    case "rate":
      if (payment > 0) return `the rate at which ${added(lump, `${each} × ${annuityOf(growth)}`)} = ${to}`;
      if (!Number.isFinite(compoundsPerYear)) return `ln(${multiple}) ÷ ${figure(years)}`;
      if (compoundsPerYear === 1) return `${bracketed(multiple)}^(1 ÷ ${figure(years)}) − 1`;
      return `${compoundsPerYear} × (${bracketed(multiple)}^(1 ÷ ${figure(years * compoundsPerYear)}) − 1)`;
  }
}

function factorOf(growth: Growth): string {
  const { rate, compoundsPerYear, years } = growth;
  if (!Number.isFinite(compoundsPerYear)) return `e^(${figure(rate)} × ${figure(years)})`;
  const steps = figure(compoundsPerYear * years);
  return steps === "1" ? stepOf(growth) : `${stepOf(growth)}^${steps}`;
}

/** The logarithm of one year's growth. */
function logOfYear(growth: Growth): string {
  const { rate, compoundsPerYear } = growth;
  if (!Number.isFinite(compoundsPerYear)) return figure(rate);
  return compoundsPerYear === 1 ? `ln${stepOf(growth)}` : `(${compoundsPerYear} × ln${stepOf(growth)})`;
}

function stepOf({ rate, compoundsPerYear }: Growth): string {
  const share = compoundsPerYear === 1 ? "" : ` ÷ ${compoundsPerYear}`;
  return `(1 ${rate < 0 ? "−" : "+"} ${figure(Math.abs(rate))}${share})`;
}

/** What payments of 1 come to at the end. */
function annuityOf(growth: Growth): string {
  const [step, count] = [ratePerPayment(growth), paymentCount(growth)];
  if (step === 0) return String(count);
  const base = figure(1 + step);
  const stepsAfterLast = growth.years * growth.paymentsPerYear - count + Number(growth.paidAtStart);
  const afterLast =
    Math.abs(stepsAfterLast) < 1e-9
      ? ""
      : ` × ${base}${figure(stepsAfterLast) === "1" ? "" : `^${figure(stepsAfterLast)}`}`;
  return `(${base}^${count} − 1) ÷ ${figure(step)}${afterLast}`;
}

function added(...terms: (string | false | undefined)[]): string {
  return terms.filter(Boolean).join(" + ");
}

function bracketed(terms: string): string {
  return terms.includes(" ") ? `(${terms})` : terms;
}
