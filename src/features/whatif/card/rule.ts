import type { Block } from "../../../domain/blocks.js";
import { formatChange, formatCount, formatDate, formatList, formatPercent } from "../../../domain/format.js";
import { tableBlock } from "../../../domain/table.js";
import type { TradingRule } from "../../../domain/what-if-rules.js";
import { timeInMarket } from "../../../finance/what-if/backtest.js";
import { totalOf } from "../../../finance/what-if/position.js";
import type { Trial } from "../../../finance/what-if/rule-luck.js";
import { gainOf, type Run, type Study } from "../study/study.js";
import { formatRate, moneyIn, settingOf } from "./rule-phrases.js";

/** With fewer other starts than this, a count of wins says nothing. */
const MIN_OTHER_STARTS = 6;
const MAX_TRADES_LISTED = 12;

function shareOfTimeIn({ positions: [position], terms }: Run): number {
  return position ? timeInMarket(position, terms) : 0;
}

/** The rule's figures beside those of buying and holding. */
export function comparisonOf(run: Run, held: Run): Block {
  const money = moneyIn(run.outcome.currency);
  const row = (label: string, cell: (each: Run) => string): string[] => [label, cell(run), cell(held)];
  const { withdrawal, rule } = run.terms;
  const rows = [
    rule?.kind === "dip" && row("Paid in", ({ outcome }) => money(outcome.invested)),
    row("Value", ({ outcome }) => money(outcome.finalValue)),
    withdrawal && row("Withdrawn", ({ outcome }) => money(outcome.withdrawn ?? 0)),
    held.outcome.annualReturn !== undefined &&
      row("Yearly return", ({ outcome }) =>
        outcome.annualReturn === undefined ? "" : formatChange(outcome.annualReturn),
      ),
    row("Worst fall", ({ outcome }) => (outcome.maxDrawdown < 0 ? formatPercent(outcome.maxDrawdown) : "none")),
    row("Trades", ({ outcome }) => String(outcome.trades?.length ?? 1)),
    row("Time in market", (each) => `${Math.round(100 * shareOfTimeIn(each))}%`),
  ];
  return tableBlock({ columns: ["", "Rule", "Held"], rows: rows.filter((cells) => Array.isArray(cells)) });
}

/** What the rule did, what that gained or cost, and whether it did so from other starts. */
export function ruleSummaryOf({ plan, runs: [run], held, trials, currency }: Study): (string | undefined)[] {
  if (!held) return ["Try a smaller dip or an earlier start."];
  const lead = gainOf(run.outcome) - gainOf(held.outcome);
  const isTie = Math.abs(lead) < 0.005;
  const result = `It ended ${moneyIn(currency)(Math.abs(lead))} ${lead < 0 ? "behind" : "ahead of"} buying and holding`;
  const waiting = run.terms.rule?.kind === "dip" ? ", which needs all the money on the first day" : "";
  return [
    activityOf(run),
    isTie ? "So it equals buying and holding." : `${result}${waiting}.`,
    plan.asksLuck ? undefined : startsInBrief(trials),
  ];
}

function activityOf({ terms: { rule }, outcome: { trades = [] } }: Run): string {
  const last = trades.at(-1);
  if (!last) return "The rule never bought, so the money stayed in cash.";
  const day = formatDate(last.date);
  if (rule?.kind === "dip") return `It bought ${formatCount(trades.length, "dip")}, the last on ${day}.`;
  if (rule?.kind === "stop")
    return last.side === "sell" ? `The stop sold on ${day}, for good.` : "The stop never sold.";
  return `The rule last ${last.side === "buy" ? "bought" : "sold"} on ${day}, and ended ${last.side === "buy" ? "invested" : "in cash"}.`;
}

function leadsOfStarts(trials: Trial[]): number[] {
  const leads = trials.flatMap(({ varied, lead }) => (varied === "start" ? (lead ?? []) : []));
  return leads.length < MIN_OTHER_STARTS ? [] : leads.sort((a, b) => a - b);
}

function startsInBrief(trials: Trial[]): string | undefined {
  const leads = leadsOfStarts(trials);
  if (leads.length === 0) return undefined;
  const [wins, ties] = [leads.filter((lead) => lead > 0).length, leads.filter((lead) => lead === 0).length];
  return `It beat holding from ${wins || "none"} of ${leads.length} other start months${ties ? `, and tied from ${ties}` : ""}.`;
}

export function ruleLuckOf({ trials }: Study): string {
  const leads = leadsOfStarts(trials);
  const middle = (leads.length - 1) / 2;
  const median = ((leads[Math.floor(middle)] ?? 0) + (leads[Math.ceil(middle)] ?? 0)) / 2;
  const [worst, usual, best] = [leads[0] ?? 0, median, leads.at(-1) ?? 0].map(formatChange);
  const settings = trials.flatMap(({ varied, rule, lead }) =>
    varied === "setting" && lead !== undefined ? { rule, lead } : [],
  );
  const wins = settings.filter(({ lead }) => lead > 0).length;
  const results = settings.map(({ rule, lead }) => `${settingOf(rule)} (${lead === 0 ? "tied" : formatChange(lead)})`);
  return [
    startsInBrief(trials) ?? "There are too few other start months to try.",
    leads.length > 0 &&
      `Against holding, its result was ${worst} at worst, ${usual} at the median and ${best} at best.`,
    settings.length > 0 &&
      `Of ${formatCount(settings.length, "neighbouring setting")} it won with ${wins || "none"}: ${results.join(", ")}.`,
    "The periods overlap, so this is history, not odds.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** The latest trades, when there are many: the CSV has them all. */
export function tradesOf({ positions: [position], outcome }: Run): Block[] {
  const trades = position?.trades.filter(({ kind }) => kind !== "deposit" && kind !== "withdraw") ?? [];
  if (!position || trades.length === 0) return [];
  const rows = trades
    .slice(-MAX_TRADES_LISTED)
    .map(({ kind, day, amount }) => [
      formatDate(position.track.dateOn(day)),
      kind === "sell" ? "Sold" : "Bought",
      moneyIn(outcome.currency)(amount),
    ]);
  const title = rows.length < trades.length ? `The last ${rows.length} of ${trades.length} trades` : "Trades";
  return [tableBlock({ title, columns: ["Date", "Trade", "Sum"], rows })];
}

export function conventionOf(rule: TradingRule): string {
  const filling = "Signals are read on the split-adjusted close, and filled at the next close.";
  switch (rule.kind) {
    case "stop":
      return `It sells once, ${formatRate(rule.fall)} below the ${rule.trailing ? "highest close since buying" : "buying close"}. ${filling}`;
    case "dip":
      return `A dip is measured from the highest close since the start, and the next needs a new high first. ${filling}`;
    case "rsi":
      return `RSI is Wilder's, over 14 days, and the rule starts in cash. ${filling}`;
    default:
      return `Averages are simple. The rule starts in cash, is in whenever the ${rule.kind === "average" ? "close" : "faster average"} is above, and is otherwise in cash. ${filling}`;
  }
}

/** "Left out: trading costs, tax and interest on cash." Only for a plan that trades or takes money out. */
export function leftOutOf({ plan, runs: [run] }: Study): string | undefined {
  const { rule, sales, withdrawal, tradeCost, taxRate, cashRate } = plan;
  if (!rule && !sales && !withdrawal) return undefined;
  const holdsCash = totalOf(run.positions, "cash") > 0 || sales || (rule && rule.kind !== "dip");
  const omitted = [
    !tradeCost && "trading costs",
    !taxRate && "tax",
    taxRate && withdrawal && "tax on the withdrawals",
    !cashRate && holdsCash && "interest on cash",
    withdrawal && "any rise in the withdrawals with inflation",
  ].filter((words) => typeof words === "string");
  return omitted.length > 0 ? `Left out: ${formatList(omitted)}.` : undefined;
}
