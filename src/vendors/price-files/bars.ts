import type { IsoDate } from "../../domain/dates.js";
import { formatDate } from "../../domain/format.js";
import { type DecimalMark, findDecimalMark, markShownBy, readNumber, unitOf } from "../../tables/numbers.js";
import { type Cell, quoted, type Table, TableError } from "../../tables/table.js";
import { readDates } from "./dates.js";
import type { Header } from "./header.js";
import { type PriceRow, priceRowsOf } from "./rows.js";

const MULTIPLES: Record<string, number> = { K: 1e3, M: 1e6, B: 1e9 };

export interface Bar {
  line: number;
  date: IsoDate;
  open: number;
  high: number;
  low: number;
  close: number;
  adjClose: number;
  volume: number;
  dividend: number;
  /** New shares per old; 1 on a day with no split. */
  split: number;
}

export interface Series {
  /** Oldest first, one a day, never empty. */
  bars: Bar[];
  hasAdjusted: boolean;
  /** The currency as the file writes it, if it does. */
  unit?: string;
}

export function readSeries(table: Table, header: Header): Series {
  const rows = withoutCaptions(priceRowsOf(table, header));
  const mark = findDecimalMark(figuresOf(rows), table.separator);
  const dates = readDates(rows.map(({ date = "", line }) => ({ text: date, line })));
  const read = rows.map((row, index) => barOf(row, dates[index] ?? "", mark));
  const bars = oneADay(read.filter((bar) => bar.close > 0));
  if (bars.length === 0) throw new TableError("there are no prices below the header.", header.line);

  const firstAdjusted = bars.find((bar) => bar.adjClose > 0);
  let factor = firstAdjusted ? firstAdjusted.adjClose / firstAdjusted.close : 1;
  for (const bar of bars) {
    if (bar.adjClose > 0) factor = bar.adjClose / bar.close;
    else bar.adjClose = bar.close * factor;
  }
  const unit = rows[0]?.currency ?? unitOf(rows[0]?.close ?? "") ?? header.unit;
  return { bars, hasAdjusted: firstAdjusted !== undefined, unit };
}

function* figuresOf(rows: PriceRow[]): Generator<Cell> {
  for (const column of ["close", "adjClose", "open", "high", "low", "volume"] as const) {
    for (const { line, [column]: text = "" } of rows) {
      // A volume is whole, so its one separator marks thousands.
      const isGrouped = column === "volume" && markShownBy(text) === "unsure";
      yield { line, text: isGrouped ? text + (text.includes(".") ? ",0" : ".0") : text };
    }
  }
}

/** Drops repeated headers anywhere, and units, totals and footnotes at either end. Other oddities are faults. */
function withoutCaptions(rows: PriceRow[]): PriceRow[] {
  const looksDated = ({ date = "" }: PriceRow): boolean => /^-?\d[^a-z]*$|\d\D+\d/i.test(date);
  const hasFigure = ({ close, adjClose = "" }: PriceRow): boolean =>
    (readNumber(close ?? adjClose, ".") ?? readNumber(close ?? adjClose, ",")) !== undefined;
  if (!rows.some(looksDated)) return rows.filter(hasFigure);
  const body = rows.slice(rows.findIndex(looksDated), rows.findLastIndex(looksDated) + 1);
  return body.filter((row) => looksDated(row) || hasFigure(row));
}

/** A close of zero stands for none, as it does in several exports. */
function barOf(row: PriceRow, date: IsoDate, mark: DecimalMark): Bar {
  const exact = (cell = "0"): number => {
    const value = readNumber(cell, mark);
    if (value === undefined || value < 0) throw new TableError(`${quoted(cell)} is not a price.`, row.line);
    return value;
  };
  const close = exact(row.close ?? row.adjClose);
  const orClose = (cell = ""): number => Math.max(0, readNumber(cell, mark) ?? 0) || close;
  return {
    line: row.line,
    date,
    open: orClose(row.open),
    high: orClose(row.high),
    low: orClose(row.low),
    close,
    adjClose: exact(row.adjClose),
    volume: volumeOf(row, mark),
    dividend: Math.max(0, readNumber(row.dividend ?? "", mark) ?? 0),
    split: splitOf(row, mark),
  };
}

/** It may be shortened, as in `51.34M`. One that cannot be read counts as none. */
function volumeOf({ volume = "" }: PriceRow, mark: DecimalMark): number {
  const multiple = MULTIPLES[volume.slice(-1).toUpperCase()];
  const count = readNumber(multiple ? volume.slice(0, -1) : volume, mark) ?? 0;
  return Math.max(0, Math.round(count * (multiple ?? 1)));
}

/** Written as `4`, `4:1` or `4/1`, with 0 or 1 for none. */
function splitOf({ split = "1", line }: PriceRow, mark: DecimalMark): number {
  const [after = "", before = "1"] = split.split(/:|\/|-?for-?/);
  const ratio = (readNumber(after, mark) ?? Number.NaN) / (readNumber(before, mark) ?? Number.NaN);
  if (!Number.isFinite(ratio) || ratio < 0) throw new TableError(`${quoted(split)} is not a split ratio.`, line);
  return ratio || 1;
}

function oneADay(bars: Bar[]): Bar[] {
  const byDate = new Map<IsoDate, Bar>();
  for (const bar of bars) {
    const twin = byDate.get(bar.date) ?? bar;
    if (twin.close !== bar.close) {
      const cause = `${formatDate(bar.date)} has a different close on line ${twin.line}.`;
      throw new TableError(`${cause} Keep one row a day, for one symbol.`, bar.line);
    }
    byDate.set(bar.date, twin);
  }
  return [...byDate.values()].sort((a, b) => (a.date < b.date ? -1 : 1));
}
