import type { Span } from "../domain/blocks.js";
import { formatChange, formatDate, formatList } from "../domain/format.js";
import { BENCHMARK_SYMBOL, isTheMarket } from "../domain/market.js";
import { type Call, callerName, type OpenCall, type Score, wasRight } from "./call.js";

/** The same call by several shares a line: "TSLA bullish, ann and bob, 21 Feb 2025: −12.8% against SPY's −3.4%, wrong". */
export function describeCalls(calls: readonly (Call | OpenCall)[]): Span[][] {
  const lines = new Map<string, { call: Call; standing: string; callers: string[] }>();
  for (const call of calls) {
    const standing = describeStanding(call);
    const key = [call.symbol, call.view, call.madeOn, standing].join();
    lines.set(key, { call, standing, callers: [...(lines.get(key)?.callers ?? []), describeCaller(call)] });
  }
  return Array.from(lines.values(), ({ call: { symbol, view, madeOn }, standing, callers }) => [
    { bold: symbol },
    ` ${view}, ${formatList(callers)}, ${formatDate(madeOn)}${standing && `: ${standing}`}`,
  ]);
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
  if (!call.running) return due;
  const isAhead = wasRight({ view: call.view, score: call.running });
  const side = isAhead === undefined ? "" : `, ${isAhead ? "winning" : "losing"}`;
  return `${describeReturns(call.symbol, call.running)}${side} so far, ${due}`;
}
