import { formatDate, formatMoney } from "../../../domain/format.js";
import type { Portion, TradingRule, WhatIfRules } from "../../../domain/what-if-rules.js";

type WriteSum = (amount: number) => string;

/** `20%`, `0.75%`: as it was asked, with no padding. */
export function formatRate(fraction: number): string {
  return `${Number((100 * fraction).toFixed(4))}%`;
}

/** "with a 20% stop-loss". The grammar reads each of these back. */
function describeRule(rule: TradingRule): string {
  switch (rule.kind) {
    case "stop":
      return `with ${withArticle(formatRate(rule.fall))} ${rule.trailing ? "trailing stop" : "stop-loss"}`;
    case "dip":
      return `at each ${formatRate(rule.fall)} dip`;
    case "average":
      return `holding only above the ${rule.days}-day average`;
    case "crossover":
      return `with ${withArticle(settingOf(rule))} crossover`;
    case "rsi":
      return `buying below RSI ${rule.buyBelow} and selling above ${rule.sellAbove}`;
  }
}

/** "20%", "50/200-day", "30/70". */
export function settingOf(rule: TradingRule): string {
  if (rule.kind === "average") return `${rule.days}-day`;
  if (rule.kind === "crossover") return `${rule.fastDays}/${rule.slowDays}-day`;
  return rule.kind === "rsi" ? `${rule.buyBelow}/${rule.sellAbove}` : formatRate(rule.fall);
}

/** The rule and the money that comes out, in words that the grammar reads back. */
export function describeMoves(
  { rule, withdrawal, sales = [] }: WhatIfRules,
  sum: WriteSum,
  date = formatDate,
): string[] {
  return [
    rule && describeRule(rule),
    withdrawal && `withdrawing ${describePortion(withdrawal, sum)} a ${withdrawal.every}`,
    ...sales.map((sale) => `selling ${formatRate(sale.fraction)} on ${date(sale.date)}`),
  ].filter((words) => words !== undefined);
}

/** Each follows "with". */
export function describeCharges({ yearlyFee, tradeCost, cashRate, taxRate }: WhatIfRules, sum: WriteSum): string[] {
  return [
    yearlyFee && `${withArticle(formatRate(yearlyFee))} yearly fee`,
    tradeCost && `${describePortion(tradeCost, sum)} per trade`,
    cashRate && `${formatRate(cashRate)} interest on cash`,
    taxRate && `${formatRate(taxRate)} tax on the gain`,
  ].filter((words) => typeof words === "string");
}

export function moneyIn(currency: string): WriteSum {
  return (amount) => formatMoney(amount, currency);
}

function describePortion(portion: Portion, sum: WriteSum): string {
  return "amount" in portion ? sum(portion.amount) : formatRate(portion.fraction);
}

function withArticle(figure: string): string {
  return `${/^(?:8|1[18](?!\d))/.test(figure) ? "an" : "a"} ${figure}`;
}
