import type { Block } from "../../../domain/blocks.js";
import type { Chart } from "../../../domain/chart.js";
import { daysBetween } from "../../../domain/dates.js";
import type { Fact } from "../../../domain/ledger.js";
import { METRICS, type Metric } from "../../../domain/metrics.js";
import { ACCOUNT_FORMULAS } from "../../../research/catalogue/account-formulas.js";
import type { Rank } from "../plan.js";

/** One part of a card. The first part's heading is the card's headline. */
export interface Section {
  heading: string;
  blocks: Block[];
  chart?: Chart;
  /** Figures that it shows beside those asked for. */
  alsoShown?: Fact[];
}

/** A bigger fall is a more negative one. */
const FALLS = new Set<Metric>(["maxDrawdown", "worstDay"]);

/** Periods that start further apart than this are not the same stretch of time. It allows for different fiscal years. */
const SAME_START_DAYS = { prices: 10, accounts: 330 };

/** Why several instruments' figures cannot be ranked, if they cannot. */
export function whyNotComparable(facts: readonly Fact[]): string | undefined {
  const differIn = (read: (fact: Fact) => unknown): boolean => new Set(facts.map(read)).size > 1;
  if (differIn(({ currency }) => currency)) return "They are in different currencies";
  const flows = facts.filter(({ metric, unit }) => unit === "money" && ACCOUNT_FORMULAS[metric]?.over === "flow");
  if (flows.length > 0 && differIn(({ covers }) => covers?.kind === "quarter"))
    return "Some are for a quarter and some for a year";
  const starts = facts.flatMap(({ covers }) => (covers?.kind === "span" ? covers.start : [])).sort();
  const limit =
    SAME_START_DAYS[facts.every(({ metric }) => METRICS[metric].source === "prices") ? "prices" : "accounts"];
  const [first, last] = [starts[0], starts.at(-1)];
  return first && last && daysBetween(first, last) > limit ? "Their periods start on different dates" : undefined;
}

/** The facts with the leader first. */
export function ranked(facts: readonly Fact[], rank: Rank): Fact[] {
  const sizeOf = ({ metric, value }: Fact): number => (FALLS.has(metric) ? -value : value);
  return facts.toSorted((a, b) => (rank === "highest" ? sizeOf(b) - sizeOf(a) : sizeOf(a) - sizeOf(b)));
}

/** "higher" of two, "highest" of more. */
export function rankWord(metric: Metric, rank: Rank, count: number): string {
  const stems = FALLS.has(metric) ? { highest: "larg", lowest: "small" } : { highest: "high", lowest: "low" };
  return stems[rank] + (count > 2 ? "est" : "er");
}

/** What the facts of one figure of one instrument share, whatever their periods. */
export function lineKey({ symbol, metric, label }: Fact): string {
  // A correlation's label names the other instrument, but a day's change is relabelled only for its span.
  return `${symbol} ${metric === "dayChange" ? metric : label}`;
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}
