import type { Block } from "../../domain/blocks.js";
import { formatFact } from "../../domain/format.js";
import type { Fact } from "../../domain/ledger.js";
import { tableBlock } from "../../domain/table.js";
import { writeCsv } from "../../tables/write-csv.js";

const NO_FIGURE = "n/a";

const SHORT_SCALES: Record<string, string> = { " trillion": "tn", " billion": "bn", " million": "m" };

/** A figure for a table, which must stay narrow on a phone: `$394.3bn`. */
export function cellOf(fact: Fact | undefined): string {
  return fact ? formatFact(fact).replace(/ \w+illion$/, (scale) => SHORT_SCALES[scale] ?? scale) : NO_FIGURE;
}

/** The first row holds the heads. */
export function tableOf([columns = [], ...rows]: string[][]): Block {
  return tableBlock({ columns, rows });
}

/** Rows become columns. */
export function turned(rows: string[][]): string[][] {
  return (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] ?? ""));
}

/** One row for each fact, unrounded. Rates are fractions. */
export function csvOf(facts: readonly Fact[]): string {
  return writeCsv(
    ["symbol", "figure", "period", "value", "unit", "as_of", "source", "url"],
    facts.map(({ symbol, label, period, value, unit, currency, asOf, source, url }) => [
      symbol,
      label,
      period,
      value,
      currency ?? unit,
      asOf,
      source,
      url,
    ]),
  );
}
