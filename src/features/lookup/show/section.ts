import type { Block } from "../../../domain/blocks.js";
import type { Chart } from "../../../domain/chart.js";
import type { Fact } from "../../../domain/ledger.js";
import type { Metric } from "../../../domain/metrics.js";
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

/** The facts with the leader first, or nothing where sums in different currencies cannot be compared. */
export function ranked(facts: readonly Fact[], rank: Rank): Fact[] | undefined {
  if (new Set(facts.map(({ currency }) => currency)).size > 1) return undefined;
  const sizeOf = ({ metric, value }: Fact): number => (FALLS.has(metric) ? -value : value);
  return facts.toSorted((a, b) => (rank === "highest" ? sizeOf(b) - sizeOf(a) : sizeOf(a) - sizeOf(b)));
}

/** "higher" of two, "highest" of more. */
export function rankWord(metric: Metric, rank: Rank, count: number): string {
  const stems = FALLS.has(metric) ? { highest: "larg", lowest: "small" } : { highest: "high", lowest: "low" };
  return stems[rank] + (count > 2 ? "est" : "er");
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
