import type { Position } from "../../../finance/what-if/position.js";
import { sharesIn } from "../../../finance/what-if/statement.js";
import { writeCsv } from "../../../tables/write-csv.js";
import type { Run, Study } from "../study/study.js";
import { symbolOf } from "./phrases.js";

const HEADER = [
  ...["holding", "symbol", "action", "date", "price", "adjusted_price", "price_currency", "exchange_rate"],
  ...["amount", "currency", "shares", "units", "cash"],
];

type Row = (string | number)[];

/** Every trade, and for each instrument a last row with its value. Units add up to the last row's; shares do not. */
export function csvOf({ runs, held, benchmark, currency }: Study): string {
  const rowsOfRun = (run: Run | undefined, holding: string): Row[] =>
    run?.positions.flatMap((position) => rowsOf(position, holding, currency)) ?? [];
  return writeCsv(HEADER, [
    ...runs.flatMap((run) => rowsOfRun(run, run.positions.length > 1 ? "mix" : symbolOf(run))),
    ...rowsOfRun(held, "held"),
    ...rowsOfRun(benchmark, "benchmark"),
  ]);
}

function rowsOf({ track, trades, units, value, cash }: Position, holding: string, currency: string): Row[] {
  const { instrument, currency: listed } = track.pricing.history;
  return [...trades, { kind: "value", day: track.lastDay, amount: value, units, cash }].map((trade) => {
    const close = track.closeOn(trade.day);
    return [
      holding,
      instrument.symbol,
      trade.kind === "reinvest" ? "buy" : trade.kind,
      close.date,
      rounded(close.price),
      rounded(close.adjustedPrice),
      listed,
      rounded(close.rate),
      rounded(trade.amount),
      currency,
      rounded(sharesIn(trade.units, close)),
      rounded(trade.units),
      rounded(trade.cash),
    ];
  });
}

/** Ten significant digits, which drops the noise of binary fractions. */
function rounded(value: number): number {
  const scale = 10 ** Math.max(0, 9 - Math.floor(Math.log10(Math.abs(value) || 1)));
  return Math.round(value * scale) / scale;
}
