import { commandOf } from "../../understand/grammar.js";
import { writeSymbol } from "../../understand/instruments.js";
import { writeSum } from "../../understand/money.js";
import { describeCharges, describeMoves } from "./card/rule-phrases.js";
import type { WhatIfPlan } from "./plan.js";

export function write(plan: WhatIfPlan): string {
  const { symbols, weights, start, end, rebalance, dividends, benchmark, goal, currency } = plan;
  const sum = (amount: number): string => writeSum(amount, currency);
  const holdings = symbols.map((symbol, i) => {
    const weight = weights?.[i];
    return commandOf(weight !== undefined && `${Number((100 * weight).toFixed(2))}%`, writeSymbol(symbol));
  });
  const command = commandOf(
    "whatif",
    writeStake(plan),
    holdings.join(weights ? " " : " vs "),
    plan.shares !== undefined && currency && `in ${currency}`,
    end ? `from ${start} to ${end}` : `since ${start}`,
    goal !== undefined && `to have ${sum(goal)}`,
    ...describeMoves(plan, sum, String),
    ...describeCharges(plan, sum).map((charge) => `with ${charge}`),
    rebalance && `rebalanced every ${rebalance}`,
    !dividends && "without dividends",
    benchmark && `benchmarked against ${writeSymbol(benchmark)}`,
    plan.asksPace && (plan.every ? "vs lump sum" : "vs monthly"),
  );
  return plan.asksLuck ? `${command}, was it luck` : command;
}

function writeStake({ amount = 0, shares, currency, every, firstDeposit, goal }: WhatIfPlan): string {
  if (goal !== undefined) return commandOf(every && `every ${every}`, "in");
  if (shares !== undefined) return `${shares} ${shares === 1 ? "share" : "shares"} of`;
  const first = firstDeposit !== undefined && `${writeSum(firstDeposit, currency)} up front then`;
  return commandOf(first, writeSum(amount, currency), every && `a ${every}`, "in");
}
