import type { IsoDate } from "../../../domain/dates.js";
import { formatDate } from "../../../domain/format.js";
import type { TradingRule, WhatIfRules } from "../../../domain/what-if-rules.js";
import { isWorkable, MAX_AVERAGE_DAYS } from "../../../finance/what-if/rules.js";
import { faultInSum } from "../../../understand/money.js";
import type { WhatIfPlan } from "../plan.js";
import { ONE_RULE, type StatedRules } from "./rules.js";

type Stated = Partial<WhatIfPlan>;

const RULE_NAMES: Record<TradingRule["kind"], string> = {
  stop: "a stop",
  dip: "buying dips",
  average: "a moving-average rule",
  crossover: "a crossover",
  rsi: "an RSI rule",
};

/** Names two parts of a plan that have no one plain meaning together. */
export function conflictIn(plan: Stated): string | undefined {
  const { symbols = [], every, shares, firstDeposit, rebalance, rule, withdrawal, sales, goal, tradeCost } = plan;
  const ruleName = rule ? RULE_NAMES[rule.kind] : "";
  if (rule && symbols.length > 1)
    return `I can run ${ruleName} on one instrument at a time, and not on a mix or a comparison.`;
  if (plan.asksPace && symbols.length > 1 && !plan.weights)
    return "I can set a lump sum beside regular buying for one instrument or mix at a time.";
  const isDip = rule?.kind === "dip";
  const pace = "a lump-sum comparison";
  const conflicts: [boolean, string, string][] = [
    [!!rule && !!every, ruleName, "regular buying"],
    [!!rule && !!sales, ruleName, "a partial sale"],
    [isDip && !!withdrawal, ruleName, "withdrawals"],
    [isDip && shares !== undefined, ruleName, "a number of shares"],
    [!!withdrawal && !!every, "withdrawals", "regular buying"],
    [!!withdrawal && !!sales, "withdrawals", "a partial sale"],
    [!!goal && !!withdrawal, "a goal", "withdrawals"],
    [!!goal && firstDeposit !== undefined, "a goal", "a first deposit"],
    [!!goal && !!tradeCost && "amount" in tradeCost, "a goal", "a fixed cost per trade"],
    [!!tradeCost && shares !== undefined, "trading costs", "a number of shares"],
    [!!tradeCost && !!withdrawal, "trading costs", "withdrawals"],
    [!!tradeCost && !!rebalance, "trading costs", "rebalancing"],
    [!!plan.asksPace && !!rule, pace, ruleName],
    [!!plan.asksPace && !!(withdrawal ?? sales), pace, "taking money out"],
    [!!plan.asksPace && !!tradeCost, pace, "trading costs"],
  ];
  const [, one, other] = conflicts.find(([applies]) => applies) ?? [];
  return one && `I cannot combine ${one} with ${other}. Ask for one of them at a time.`;
}

/** What a message cannot ask on top of the question before, or of itself. */
export function conflictWithEarlier(
  stated: Stated,
  base: Stated,
  { changes, replaces }: StatedRules,
): string | undefined {
  if (changes.goal && (stated.amount ?? stated.shares) !== undefined) {
    return "I can find the amount that reaches a goal, or what an amount became, but not both at once.";
  }
  if (changes.withdrawal && base.start && stated.start && stated.start > base.start) {
    return "I cannot begin the withdrawals later: the first is one period after the start.";
  }
  const [before, after] = [base.rule, changes.rule].map((rule) =>
    rule?.kind === "crossover" ? "average" : rule?.kind,
  );
  return before && after && before !== after && !replaces ? `${ONE_RULE} Say “instead” to change it.` : undefined;
}

/** What to ask about a part that cannot be right, and the parts to keep meanwhile. */
export function faultInRules(plan: Stated, today: IsoDate): { question: string; keep?: WhatIfRules } | undefined {
  const { rule, withdrawal, sales = [], goal, start, end = today } = plan;
  if (rule && !isWorkable(rule)) {
    return { question: questionAbout(rule), keep: "fall" in rule ? { rule: { ...rule, fall: 0 } } : {} };
  }
  for (const [part, name] of [
    ["yearlyFee", "fee"],
    ["taxRate", "tax"],
    ["cashRate", "interest on cash"],
  ] as const) {
    if ((plan[part] ?? 0) >= 1) return { question: `The ${name} has to be under 100%. What should it be?` };
  }
  if (withdrawal && !("amount" in withdrawal ? !faultInSum(withdrawal.amount) : isShare(withdrawal.fraction))) {
    return { question: "A withdrawal has to be above zero, and no more than the whole. How much should I take out?" };
  }
  if (sales.some(({ fraction }) => !isShare(fraction))) {
    return { question: "A sale has to be above 0% and at most 100%. How much should I sell, and when?" };
  }
  const outside = sales.find(({ date }) => (start && date < start) || (date > end && end < today));
  if (outside)
    return {
      question: `The sale on ${formatDate(outside.date)} is outside the time that it was held. When should I sell?`,
    };
  const sumFault = goal === undefined ? undefined : faultInSum(goal);
  return sumFault ? { question: sumFault } : undefined;
}

function isShare(fraction: number): boolean {
  return fraction > 0 && fraction <= 1;
}

function questionAbout(rule: TradingRule): string {
  switch (rule.kind) {
    case "stop":
      return "How far down should the stop be? Give a percentage under 100, such as 20%.";
    case "dip":
      return "How deep a fall counts as a dip? Give a percentage under 100, such as 10%.";
    case "rsi":
      return "The RSI runs from 0 to 100, and the level to buy must be the lower. Which levels should I use?";
    default:
      return `An average needs 2 to ${MAX_AVERAGE_DAYS} days, and a crossover two lengths that differ. Which should I use?`;
  }
}
