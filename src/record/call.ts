import type { Verdict } from "../domain/answer.js";
import type { IsoDate } from "../domain/dates.js";
import type { Channel } from "../domain/request.js";
import type { CallSummary } from "../domain/results.js";

export const BOT_NAME = "Akinator";

export type Caller = { workflow: "predict" | "debate" } | { member: { id: string; name: string } };

export interface Score {
  entryDate: IsoDate;
  exitDate: IsoDate;
  return: number;
  benchmarkReturn: number;
}

/** A view on the record. It is never edited: it only gains its score. */
export interface Call extends Verdict {
  caller: Caller;
  madeOn: IsoDate;
  /** Made as of a past day, by a model that may have known the outcome. It never counts. */
  backdated?: true;
  /** Where it was made, until its result has been sent there. Absent outside chat. */
  channel?: Channel;
  score?: Score;
}

export interface OpenCall extends Call {
  /** An estimate, since holidays to come are not known. */
  dueOn: IsoDate;
  /** Its score if it ended at the latest price. Absent before its first close, or for want of prices. */
  running?: Score;
}

export function callerId(caller: Caller): string {
  return "member" in caller ? `member:${caller.member.id}` : `bot:${caller.workflow}`;
}

export function memberIdOf({ caller }: Pick<Call, "caller">): string | undefined {
  return "member" in caller ? caller.member.id : undefined;
}

export function callerName(caller: Caller): string {
  return "member" in caller ? caller.member.name : BOT_NAME;
}

/** Undefined for a call that is open or neutral. */
export function wasRight({ view, score }: Pick<Call, "view" | "score">): boolean | undefined {
  if (!score || view === "neutral") return undefined;
  return view === "bullish" ? score.return > score.benchmarkReturn : score.return < score.benchmarkReturn;
}

export function summarise(call: Call | OpenCall): CallSummary {
  const { symbol, caller, view, madeOn, backdated, score } = call;
  return {
    symbol,
    by: callerName(caller),
    view,
    madeOn,
    status: score ? "scored" : "open",
    backdated,
    ...score,
    right: wasRight(call),
    ...("dueOn" in call && { dueOn: call.dueOn, running: call.running }),
  };
}
