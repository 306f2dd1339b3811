import { sharesIn } from "../../../finance/what-if/statement.js";
import type { Position } from "../../../finance/what-if/trading.js";
import { allRunsOf, type Study } from "../study/study.js";
import { symbolOf } from "./phrases.js";

const HEADER =
  "holding,symbol,action,date,price,adjusted_price,price_currency,exchange_rate,amount,currency,shares,units";

/** Every trade, and for each instrument a last row with its value. Units add up to the last row's; shares do not. */
export function csvOf(study: Study): string {
  const rows = allRunsOf(study).flatMap((run) => {
    const holding = run === study.benchmark ? "benchmark" : run.positions.length > 1 ? "mix" : symbolOf(run);
    return run.positions.flatMap((position) => rowsOf(position, holding, study.currency));
  });
  return `${[HEADER, ...rows].join("\r\n")}\r\n`;
}

function rowsOf({ track, trades, units, value }: Position, holding: string, currency: string): string[] {
  const { history } = track.pricing;
  const names = `${textCell(holding)},${textCell(history.instrument.symbol)}`;
  const [listed, paid] = [textCell(history.currency), textCell(currency)];
  return [...trades, { kind: "value", day: track.lastDay, amount: value, units }].map((trade) => {
    const close = track.closeOn(trade.day);
    const prices = `${numberCell(close.price)},${numberCell(close.adjustedPrice)},${listed},${numberCell(close.rate)}`;
    const sizes = `${numberCell(trade.amount)},${paid},${numberCell(sharesIn(trade.units, close))},${numberCell(trade.units)}`;
    return `${names},${trade.kind},${close.date},${prices},${sizes}`;
  });
}

/** A spreadsheet runs a cell that opens like a formula, so such a cell gets an apostrophe first. */
function textCell(text: string): string {
  const inert = /^[\s=+\-@]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** Ten significant digits, which drops the noise of binary fractions. */
function numberCell(value: number): number {
  const scale = 10 ** Math.max(0, 9 - Math.floor(Math.log10(Math.abs(value) || 1)));
  return Math.round(value * scale) / scale;
}
