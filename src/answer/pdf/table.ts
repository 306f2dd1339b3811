import type { Text } from "../../domain/blocks.js";
import { GRID, MUTED_INK } from "../chart/theme.js";
import { drawStrips, heightOf, type Strip, TEXT_WIDTH } from "./pages.js";
import { linesOf, type Style, widthOf } from "./text.js";

const CELL: Style = { size: 8.5 };
const HEAD: Style = { ...CELL, bold: true, colour: MUTED_INK };
const COLUMN_GAP = 12;
const ROW_PADDING = 2.5;
/** A row is never split between pages, so a very long cell is cut. */
const MAX_CELL_LINES = 40;
const FIGURE = /^[^\p{L}\d]*(?:[A-Z]{1,3}\W{1,2})?\d|^[-–—]?$/u;

/** Figures are flush right, and the heads are repeated on each page. */
export function tableOf(columns: string[], rows: Text[][]): Strip[] {
  const cellsIn = (column: number): Text[] => rows.map((cells) => cells[column] ?? "");
  const widths = fitted(
    columns.map(
      (head, column) => 1 + Math.max(widthOf(head, HEAD), ...cellsIn(column).map((cell) => widthOf(cell, CELL))),
    ),
  );
  const holdsFigures = columns.map(
    (_, column) => column > 0 && cellsIn(column).every((cell) => typeof cell === "string" && FIGURE.test(cell)),
  );
  const rowOf = (cells: Text[], style: Style): Strip => {
    const lines = widths.map((width, column) =>
      linesOf(cells[column] ?? "", { ...style, alignRight: holdsFigures[column] }, width).slice(0, MAX_CELL_LINES),
    );
    const height = Math.max(0, ...lines.map(heightOf)) + 2 * ROW_PADDING;
    const draw: Strip["draw"] = (page, left, top) => {
      let x = left;
      for (const [column, cell] of lines.entries()) {
        drawStrips(page, cell, x, top + ROW_PADDING);
        x += (widths[column] ?? 0) + COLUMN_GAP;
      }
      page.fillStyle = GRID;
      page.fillRect(left, top + height - 0.6, x - left - COLUMN_GAP, 0.6);
    };
    return { height, draw };
  };
  const heading = columns.some(Boolean) ? { ...rowOf(columns, HEAD), keepWithNext: true } : undefined;
  return [...(heading ? [heading] : []), ...rows.map((cells) => ({ ...rowOf(cells, CELL), heading }))];
}

/** Narrow columns keep their width, and the wide ones share what is left. */
function fitted(wanted: number[]): number[] {
  let room = TEXT_WIDTH - COLUMN_GAP * (wanted.length - 1);
  for (const [nth, width] of wanted.toSorted((a, b) => a - b).entries()) {
    const share = room / (wanted.length - nth);
    if (width > share) return wanted.map((each) => Math.min(each, share));
    room -= width;
  }
  return wanted;
}
