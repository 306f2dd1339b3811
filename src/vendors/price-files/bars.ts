import type { IsoDate } from "../../domain/dates.js";
import { formatDate } from "../../domain/format.js";
import { readDates } from "./dates.js";
import { Fault, quoted } from "./fault.js";
import type { Header } from "./header.js";
import { type DecimalMark, findDecimalMark, readNumber, unitOf } from "./numbers.js";
import type { Row } from "./rows.js";

export interface Bar {
  line: number;
  date: IsoDate;
  open: number;
  high: number;
  low: number;
  close: number;
  adjClose: number;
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

export function readSeries(allRows: Row[], header: Header): Series {
  const rows = withoutCaptions(allRows);
  const mark = findDecimalMark(rows, header.delimiter);
  const dates = readDates(rows);
  const read = rows.map((row, index) => barOf(row, dates[index] ?? "", mark));
  const bars = oneADay(read.filter((bar) => bar.close > 0));
  if (bars.length === 0) throw new Fault("there are no prices below the header.", header.line);

  const firstAdjusted = bars.find((bar) => bar.adjClose > 0);
  let factor = firstAdjusted ? firstAdjusted.adjClose / firstAdjusted.close : 1;
  for (const bar of bars) {
    if (bar.adjClose > 0) factor = bar.adjClose / bar.close;
    else bar.adjClose = bar.close * factor;
  }
  const unit = rows[0]?.currency ?? unitOf(rows[0]?.close ?? "");
  return { bars, hasAdjusted: firstAdjusted !== undefined, unit };
}

/** Drops repeated headers anywhere, and units, totals and footnotes at either end. Other oddities are faults. */
function withoutCaptions(rows: Row[]): Row[] {
  const looksDated = ({ date = "" }: Row): boolean => /^\d[^a-z]*$|\d\D+\d/i.test(date);
  const hasFigure = ({ close, adjClose = "" }: Row): boolean =>
    (readNumber(close ?? adjClose, ".") ?? readNumber(close ?? adjClose, ",")) !== undefined;
  if (!rows.some(looksDated)) return rows.filter(hasFigure);
  const body = rows.slice(rows.findIndex(looksDated), rows.findLastIndex(looksDated) + 1);
  return body.filter((row) => looksDated(row) || hasFigure(row));
}

/** A close of zero stands for none, as it does in several exports. */
function barOf(row: Row, date: IsoDate, mark: DecimalMark): Bar {
  const exact = (cell = "0"): number => {
    const value = readNumber(cell, mark);
    if (value === undefined || value < 0) throw new Fault(`${quoted(cell)} is not a price.`, row.line);
    return value;
  };
  const close = exact(row.close ?? row.adjClose);
  const orClose = (cell = ""): number => readNumber(cell, mark) || close;
  return {
    line: row.line,
    date,
    open: orClose(row.open),
    high: orClose(row.high),
    low: orClose(row.low),
    close,
    adjClose: exact(row.adjClose),
    split: splitOf(row, mark),
  };
}

/** Written as `4`, `4:1` or `4/1`, with 0 or 1 for none. */
function splitOf({ split = "1", line }: Row, mark: DecimalMark): number {
  const [after = "", before = "1"] = split.split(/:|\/|-?for-?/);
  const ratio = (readNumber(after, mark) ?? Number.NaN) / (readNumber(before, mark) ?? Number.NaN);
  if (!Number.isFinite(ratio) || ratio < 0) throw new Fault(`${quoted(split)} is not a split ratio.`, line);
  return ratio || 1;
}

function oneADay(bars: Bar[]): Bar[] {
  const byDate = new Map<IsoDate, Bar>();
  for (const bar of bars) {
    const twin = byDate.get(bar.date) ?? bar;
    if (twin.close !== bar.close) {
      const cause = `${formatDate(bar.date)} has a different close on line ${twin.line}.`;
      throw new Fault(`${cause} Keep one row a day, for one symbol.`, bar.line);
    }
    byDate.set(bar.date, twin);
  }
  return [...byDate.values()].sort((a, b) => (a.date < b.date ? -1 : 1));
}
