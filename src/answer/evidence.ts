import type { Block, Span, Text } from "../domain/blocks.js";
import { clip, formatDate, formatFact } from "../domain/format.js";
import { type Fact, findFact, type Headline, type Ledger } from "../domain/ledger.js";
import type { Metric } from "../domain/metrics.js";
import { linkedTitle } from "./moves.js";

const MAX_PASSAGE_LENGTH = 240;

/** A list, or nothing when it would be empty. */
export function listOf(title: string | undefined, items: Text[]): Block[] {
  return items.length > 0 ? [{ type: "list", title, items }] : [];
}

/** One line of whichever of these figures the ledger has for the symbol. */
export function figuresOf(ledger: Ledger, symbol: string, metrics: readonly Metric[]): Block[] {
  const figures = metrics
    .flatMap((metric) => findFact(ledger, metric, symbol) ?? [])
    .map((fact) => ({ label: fact.label, value: formatFact(fact) }));
  return figures.length > 0 ? [{ type: "figures", figures }] : [];
}

export function sourceOf({ source, url }: Fact): Span {
  return url ? { link: source, url } : source;
}

export function factList(title: string, facts: readonly Fact[]): Block[] {
  return listOf(title, factLines(facts));
}

/** Every fact, grouped so that each source, period and date is written once. */
export function factLines(facts: readonly Fact[]): Text[] {
  const groups = new Map<string, [Fact, ...Fact[]]>();
  for (const fact of facts) {
    const key = [fact.symbol, fact.source, fact.period, fact.asOf].join();
    const group = groups.get(key);
    if (group) group.push(fact);
    else groups.set(key, [fact]);
  }
  return [...groups.values()].map((group): Text => {
    const [first] = group;
    const period = first.period?.replace(/\d{4}-\d\d-\d\d/g, formatDate);
    const heading = [first.symbol ?? "Market", period].filter(Boolean).join(", ");
    const values = group.map((fact) => `${fact.label} ${formatFact(fact)}`).join(" · ");
    return [{ bold: heading }, `: ${values} (`, sourceOf(first), `, ${formatDate(first.asOf)})`];
  });
}

export function headlineList(headlines: readonly Headline[]): Block[] {
  const items = headlines.map((headline) => [
    linkedTitle(headline),
    ` (${headline.publisher}, ${formatDate(headline.date)}; ${headline.tone})`,
  ]);
  return listOf("Headlines", items);
}

/** What the analysts read besides figures and headlines. */
export function passageList({ passages = [] }: Ledger): Block[] {
  const items = passages.map(({ text, source, url, date }) => [
    `“${clip(text, MAX_PASSAGE_LENGTH)}” (`,
    url ? { link: source, url } : source,
    `, ${formatDate(date)})`,
  ]);
  return listOf("Passages", items);
}

export function gapList({ gaps }: Ledger): Block[] {
  return listOf(
    "Gaps in the data",
    gaps.map(({ text }) => text),
  );
}
