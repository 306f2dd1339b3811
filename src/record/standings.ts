import { type Call, callerId, callerName, wasRight } from "./call.js";

const Z_95 = 1.96;

interface HitRate {
  right: number;
  count: number;
  /** Wilson's 95% interval, which stays honest for a handful of calls. */
  low: number;
  high: number;
}

export interface Standing extends HitRate {
  name: string;
  isBot: boolean;
  /** How many of the same calls a caller who was always bullish would have got right. */
  alwaysBullishRight: number;
}

function hitRate(right: number, count: number): HitRate {
  const rate = right / count;
  const centre = rate + Z_95 ** 2 / (2 * count);
  const margin = Z_95 * Math.sqrt((rate * (1 - rate)) / count + Z_95 ** 2 / (4 * count ** 2));
  const scale = 1 + Z_95 ** 2 / count;
  return { right, count, low: Math.max(0, (centre - margin) / scale), high: Math.min(1, (centre + margin) / scale) };
}

/** Everyone with a counted call, ranked by the low end of their interval so that one lucky call does not lead. */
export function standings(calls: readonly Call[]): Standing[] {
  const byCaller = new Map<string, [Call, ...Call[]]>();
  for (const call of calls) {
    if (call.backdated || wasRight(call) === undefined) continue;
    const id = "member" in call.caller ? callerId(call.caller) : "bot";
    const own = byCaller.get(id);
    if (own) own.push(call);
    else byCaller.set(id, [call]);
  }
  return [...byCaller]
    .map(([id, own]) => ({
      name: callerName(own[0].caller),
      isBot: id === "bot",
      ...hitRate(own.filter(wasRight).length, own.length),
      alwaysBullishRight: own.filter(({ score }) => wasRight({ view: "bullish", score })).length,
    }))
    .sort((a, b) => b.low - a.low || b.count - a.count);
}
