import type { Span } from "../domain/blocks.js";
import { formatChange, formatDate } from "../domain/format.js";
import { BENCHMARK_SYMBOL, isTheMarket } from "../domain/market.js";
import { type Call, callerName, type OpenCall, type Score, wasRight } from "./call.js";

/** One line: "TSLA bullish, bob, 21 Feb 2025: −12.8% against SPY's −3.4%, wrong". */
export function describeCall(call: Call | OpenCall): Span[] {
  const { symbol, view, madeOn } = call;
  const standing = describeStanding(call);
  return [{ bold: symbol }, ` ${view}, ${describeCaller(call)}, ${formatDate(madeOn)}${standing && `: ${standing}`}`];
}

export function describeCaller({ caller }: Call): string {
  if ("member" in caller) return callerName(caller);
  return `${callerName(caller)}'s ${caller.workflow === "predict" ? "outlook" : "debate"}`;
}

/** A call on the market itself has no benchmark. */
export function describeReturns(symbol: string, score: Score): string {
  const against = isTheMarket(symbol) ? "" : ` against ${BENCHMARK_SYMBOL}'s ${formatChange(score.benchmarkReturn)}`;
  return formatChange(score.return) + against;
}

export function describeResult(call: Call): "right" | "wrong" | "not counted" {
  const right = wasRight(call);
  return right === undefined ? "not counted" : right ? "right" : "wrong";
}

function describeStanding(call: Call | OpenCall): string {
  if (call.score) return `${describeReturns(call.symbol, call.score)}, ${describeResult(call)}`;
  if (!("dueOn" in call)) return "";
  const due = `due about ${formatDate(call.dueOn)}`;
  return call.running ? `${describeReturns(call.symbol, call.running)} so far, ${due}` : due;
}
