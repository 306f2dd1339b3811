import { futureValue, type Growth, paymentFor, presentValue, rateFor, yearsFor } from "../../finance/compounding.js";
import { type CalcPlan, type Compounding, TIMES_A_YEAR } from "./plan.js";

const MOST_YEARS = 1000;
/** Past this, a figure has more digits than a computer's arithmetic can vouch for. */
const LARGEST_RESULT = 1e18;

export function compoundingOf({ compounding, every }: CalcPlan): Compounding {
  return compounding ?? every ?? "year";
}

/** The plan with its missing figure filled in, or why there is none. A present value is the `start`. */
export function solve(plan: CalcPlan): Growth | string {
  const { find, amount = 0, payment = 0, every = "year", goal = 0, rate = 0, years = 0 } = plan;
  const known: Growth = {
    start: amount,
    payment,
    paymentsPerYear: TIMES_A_YEAR[every],
    paidAtStart: plan.paidAtStart === true,
    rate,
    compoundsPerYear: TIMES_A_YEAR[compoundingOf(plan)],
    years,
  };
  const solved = fillIn(find, known, goal);
  if (typeof solved === "string") return solved;
  return Math.max(futureValue(solved), solved.start) < LARGEST_RESULT
    ? solved
    : "The result is too large to mean anything.";
}

function fillIn(find: CalcPlan["find"], known: Growth, goal: number): Growth | string {
  switch (find) {
    case "futureValue":
      return known;
    case "presentValue":
      return { ...known, start: presentValue(known, goal) };
    case "payment": {
      const payment = paymentFor(known, goal);
      return payment === undefined ? "No payment falls due in so short a time." : { ...known, payment };
    }
    case "years": {
      const years = yearsFor(known, goal);
      if (years === undefined) return "At that rate the goal is never reached.";
      return years > MOST_YEARS ? `At that rate the goal takes over ${MOST_YEARS} years.` : { ...known, years };
    }
    case "rate": {
      const rate = rateFor(known, goal);
      return rate === undefined ? "No rate gives that sum in that time." : { ...known, rate };
    }
  }
}
