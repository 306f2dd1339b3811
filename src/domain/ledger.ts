import type { IsoDate } from "./dates.js";
import { type FactPeriod, periodText } from "./fact-period.js";
import type { Instrument } from "./market.js";
import { METRICS, type Metric, type Unit } from "./metrics.js";

export interface Source {
  name: string;
  /** A public page for the reader; never an API address, which may hold a key. */
  url?: string;
}

export interface Fact {
  id: string;
  /** Absent for the economy and the market as a whole. A mix joins its symbols with `+`. */
  symbol?: string;
  metric: Metric;
  label: string;
  value: number;
  unit: Unit;
  currency?: string;
  /** What the value covers, such as "year to 2024-09-28" or "3 months". */
  period?: string;
  /** The same for code. Absent when the value is simply as of `asOf`, and in answers that format 1 archived. */
  covers?: FactPeriod;
  asOf: IsoDate;
  source: string;
  url?: string;
}

export type Tone = "positive" | "negative" | "neutral";

export interface Headline {
  symbol?: string;
  title: string;
  publisher: string;
  date: IsoDate;
  tone: Tone;
  url?: string;
}

/** A source's own words, which prose may rest on: part of a filing, or what the firm says that it does. */
export interface Passage {
  symbol: string;
  /** As a reader is told it: "10-K, Risk Factors". */
  source: string;
  text: string;
  date: IsoDate;
  url?: string;
}

export interface Gap {
  text: string;
  /** A configured vendor or model failed, which makes the answer partial. Otherwise the data does not exist. */
  failed: boolean;
}

/** All that a run knows. It only grows, so a fact's position, which is its alias in prompts, never changes. */
export interface Ledger {
  /** The subjects of the question first, then any benchmark. */
  instruments: Instrument[];
  facts: Fact[];
  headlines: Headline[];
  passages?: Passage[];
  gaps: Gap[];
}

type Provenance = Pick<Fact, "symbol" | "currency" | "period" | "covers" | "asOf"> & { source: Source };

/** One fact for each value that is a finite number. Without a `period`, that is spelled from `covers`. */
export function factsFrom(values: Partial<Record<Metric, number>>, provenance: Provenance): Fact[] {
  const { symbol, currency, covers, asOf, source } = provenance;
  const period = provenance.period ?? (covers && periodText(covers));
  return (Object.keys(values) as Metric[]).flatMap((metric) => {
    const value = values[metric];
    if (value === undefined || !Number.isFinite(value)) return [];
    const { label, unit } = METRICS[metric];
    return {
      id: [symbol, metric, period?.replaceAll(" ", "-")].filter(Boolean).join("."),
      symbol,
      metric,
      label,
      value,
      unit,
      currency: unit === "money" ? currency : undefined,
      period,
      covers,
      asOf,
      source: source.name,
      url: source.url,
    };
  });
}

/** Joins ledgers in order, keeping the first copy of anything that is repeated. */
export function ledgerOf(...parts: Partial<Ledger>[]): Ledger {
  const join = <T>(pick: (part: Partial<Ledger>) => T[] | undefined, keyOf: (item: T) => string): T[] => {
    const firsts = new Map<string, T>();
    for (const item of parts.flatMap((part) => pick(part) ?? [])) {
      if (!firsts.has(keyOf(item))) firsts.set(keyOf(item), item);
    }
    return [...firsts.values()];
  };
  const passages = join(
    (part) => part.passages,
    (passage) => passage.text,
  );
  return {
    instruments: join(
      (part) => part.instruments,
      (instrument) => instrument.symbol,
    ),
    facts: join(
      (part) => part.facts,
      (fact) => fact.id,
    ),
    headlines: join(
      (part) => part.headlines,
      (headline) => `${headline.symbol} ${headline.title}`,
    ),
    ...(passages.length > 0 && { passages }),
    gaps: join(
      (part) => part.gaps,
      (gap) => gap.text,
    ),
  };
}

export function findFact(ledger: Pick<Ledger, "facts">, metric: Metric, symbol?: string): Fact | undefined {
  return ledger.facts.find((fact) => fact.metric === metric && (symbol === undefined || fact.symbol === symbol));
}
