import type { Block, Span, Table } from "./blocks.js";

const COLUMN_GAP = "  ";
/** Letters, digits and signs that take one column in a fixed-width font. */
const NARROW =
  /^[\x20-\x7e\u00a0-\u00ac\u00ae-\u024f\u0370-\u0482\u2010-\u2027\u20a0-\u20bf\u2190-\u2193\u2212▲▼≈≤≥]*$/;
/** A code block has no escapes, so what could end it, or be read as a mention or a link, is kept out of one. */
const MARKUP = /[`|\\@]|<[^\d\s]|:\/\//;
const FIGURE = /^[^\p{L}\d]*(?:[A-Z]{1,3}\W{1,2})?\d/u;
const NO_VALUE = /^(?:[-–—]|n\/[am])?$/i;

/**
 * The heads, then the rows, padded into columns with figures flush right. Nothing if a line would be wider than
 * `maxWidth`, or a cell cannot be set in a code block.
 */
export function alignedLines(table: Table, maxWidth: number): string[] | undefined {
  const { columns, rows } = tidied(table);
  const lines = columns.some(Boolean) ? [columns, ...rows] : rows;
  if (!lines.flat().every((cell) => NARROW.test(cell) && !MARKUP.test(cell))) return undefined;
  const padders = columns.map((_, column) => {
    const width = lines.reduce((widest, cells) => Math.max(widest, cells[column]?.length ?? 0), 0);
    const values = rows.map((cells) => cells[column] ?? "").filter((cell) => !NO_VALUE.test(cell));
    const holdsFigures = column > 0 && 2 * values.filter((cell) => FIGURE.test(cell)).length >= values.length;
    return (cell = ""): string => (holdsFigures ? cell.padStart(width) : cell.padEnd(width));
  });
  const aligned = lines.map((cells) =>
    padders
      .map((pad, column) => pad(cells[column]))
      .join(COLUMN_GAP)
      .trimEnd(),
  );
  return aligned.every(({ length }) => length <= maxWidth) ? aligned : undefined;
}

/** Each row as a line that may wrap: "**AAPL** Price $230 · Day +1.2%". */
function labelledRows({ columns, rows }: Table): Span[][] {
  return rows.map(([name = "", ...values]) => {
    const labelled = values.flatMap((value, i) => (value ? `${columns[i + 1]} ${value}`.trim() : [])).join(" · ");
    return name ? [{ bold: name }, labelled && ` ${labelled}`] : [labelled];
  });
}

function tidied({ columns, rows }: Table): Table {
  const cellsOf = (cells: string[]): string[] => columns.map((_, i) => (cells[i] ?? "").replace(/\s+/g, " ").trim());
  return { columns: cellsOf(columns), rows: rows.map(cellsOf).filter((cells) => cells.some(Boolean)) };
}

/** A table travels as a list, so that a surface which knows no tables still shows every row. */
export function tableBlock({ title, ...given }: Table & { title?: string }): Block {
  const table = tidied(given);
  return { type: "list", title, items: labelledRows(table), table };
}
