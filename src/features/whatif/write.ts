import { commandOf } from "../../understand/grammar.js";
import { writeSymbol } from "../../understand/instruments.js";
import { writeSum } from "../../understand/money.js";
import type { WhatIfPlan } from "./plan.js";

export function write(plan: WhatIfPlan): string {
  const { symbols, weights, start, end, rebalance, dividends, benchmark } = plan;
  const holdings = symbols.map((symbol, i) => {
    const weight = weights?.[i];
    return commandOf(weight !== undefined && `${Number((100 * weight).toFixed(2))}%`, writeSymbol(symbol));
  });
  return commandOf(
    "whatif",
    writeStake(plan),
    holdings.join(weights ? " " : " vs "),
    plan.shares !== undefined && plan.currency && `in ${plan.currency}`,
    end ? `from ${start} to ${end}` : `since ${start}`,
    rebalance && `rebalanced every ${rebalance}`,
    !dividends && "without dividends",
    benchmark && `benchmarked against ${writeSymbol(benchmark)}`,
  );
}

function writeStake({ amount = 0, shares, currency, every, firstDeposit }: WhatIfPlan): string {
  if (shares !== undefined) return `${shares} shares of`;
  const first = firstDeposit !== undefined && `${writeSum(firstDeposit, currency)} up front then`;
  return commandOf(first, writeSum(amount, currency), every && `a ${every}`, "in");
}
