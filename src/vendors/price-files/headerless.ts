import { isDate } from "../../tables/dates.js";
import { readNumber } from "../../tables/numbers.js";
import { type Row, TableError } from "../../tables/table.js";
import type { Bar } from "./bars.js";
import { isUnixTime } from "./dates.js";
import type { Header } from "./header.js";

const ADD_A_HEADER = "Add a header row with a Date column and a Close column.";
const TIME_OF_DAY = /^(\d\d?:\d\d(:\d\d)?|0{4,6})$/;
/** Vendors' highs and lows miss the open or the close now and then. */
const SHARE_OF_SOUND_BARS = 0.9;

/**
 * The columns of a file with no header, as trading platforms write it: perhaps a symbol, a date, perhaps a time, and then
 * either a close alone or the open, high, low and close.
 */
export function assumeHeader(rows: Row[]): Header {
  const isDay = (cell: string): boolean => isDate(cell) || isUnixTime(cell);
  const first = rows.find(
    ({ cells }) => cells.slice(0, 3).some(isDay) && cells.some((cell) => !isDay(cell) && isFigure(cell)),
  );
  if (!first) throw new TableError("there is no header row with a Date column and a Close column.", 1);

  const { cells, line } = first;
  const date = cells.findIndex(isDay);
  const start = date + (TIME_OF_DAY.test(cells[date + 1] ?? "") ? 2 : 1);
  const figures = cells.slice(start).filter(Boolean);
  const layout = { line: line - 1, width: cells.length };
  if (figures.length === 1) return { ...layout, columns: { date, close: start } };
  if (figures.length < 4 || !figures.slice(0, 4).every(isFigure)) {
    throw new TableError(`there is no header, and I cannot tell which column is the close. ${ADD_A_HEADER}`, line);
  }
  return { ...layout, columns: { date, open: start, high: start + 1, low: start + 2, close: start + 3 } };
}

/** Highs and lows must hold the other two between them, and each open must follow the close before it. */
export function refuseOtherOrders(bars: Bar[]): void {
  const sound = bars.filter(
    ({ open, high, low, close }) => low <= Math.min(open, close) && high >= Math.max(open, close),
  );
  let [overnightMoves, twoDayMoves] = [0, 0];
  for (const [index, bar] of bars.entries()) {
    const before = bars[index - 1];
    if (!before) continue;
    overnightMoves += Math.abs(Math.log(bar.open / before.close));
    twoDayMoves += Math.abs(Math.log(bar.close / before.open));
  }
  if (sound.length < bars.length * SHARE_OF_SOUND_BARS || overnightMoves > twoDayMoves) {
    const cause = "there is no header, and the columns do not look like open, high, low and close.";
    throw new TableError(`${cause} ${ADD_A_HEADER}`, bars[0]?.line);
  }
}

function isFigure(cell: string): boolean {
  return (readNumber(cell, ".") ?? readNumber(cell, ",")) !== undefined;
}
