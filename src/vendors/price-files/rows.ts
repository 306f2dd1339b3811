import { type Table, TableError, textAt } from "../../tables/table.js";
import type { Column, Header } from "./header.js";

/** A cell with no value is left out. */
export type PriceRow = { line: number } & Partial<Record<Column, string>>;

/** The rows below the header that hold a price, or something in its place. */
export function priceRowsOf({ rows }: Table, header: Header): PriceRow[] {
  const columns = Object.entries(header.columns).filter(([, at]) => at !== undefined) as [Column, number][];
  const lastUsed = Math.max(...columns.map(([, at]) => at));
  return rows.flatMap((source) => {
    const { line, cells } = source;
    if (line <= header.line) return [];
    const row: PriceRow = { line };
    for (const [column, at] of columns) {
      const text = textAt(source, at);
      // R writes NA for a missing value.
      if (text && text.toUpperCase() !== "NA") row[column] = text;
    }
    if (!row.close && !row.adjClose) return [];
    const isShifted = cells.length <= lastUsed || cells.slice(header.width).some(Boolean);
    if (isShifted && /^\d|\d$/.test(row.date ?? "")) {
      const cause = cells.length > header.width ? "A number may hold the separator" : "It may have been cut short";
      throw new TableError(`it has ${cells.length} cells, and the header has ${header.width}. ${cause}.`, line);
    }
    return [row];
  });
}
