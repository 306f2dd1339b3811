import type { IsoDate } from "../../../domain/dates.js";
import { formatDate } from "../../../domain/format.js";
import type { PriceHistory } from "../../../domain/market.js";
import type { Obstacle } from "../../../finance/what-if/window.js";
import { shortName } from "../../../reference/listings.js";
import type { WhatIfPlan } from "../plan.js";

const MAX_INSTRUMENTS = 10;

/** What makes a plan impossible whatever the prices, in words for the asker. */
export function faultIn(plan: WhatIfPlan, today: IsoDate): string | undefined {
  const { symbols, weights, start, end } = plan;
  const isPositive = (value = 0): boolean => value > 0 && Number.isFinite(value);
  if (symbols.length === 0) return "Name something to invest in, such as Apple or SPY.";
  if (symbols.length > MAX_INSTRUMENTS) return `I can work out up to ${MAX_INSTRUMENTS} instruments at once.`;
  if (!isPositive(plan.goal ?? plan.shares ?? plan.amount)) return "The amount to invest must be more than zero.";
  if (weights && (weights.length !== symbols.length || !weights.every(isPositive))) {
    return "A mix needs a share of more than zero for each instrument.";
  }
  if (start > today)
    return `${formatDate(start)} is in the future, and a what-if looks back. Ask for an outlook instead.`;
  if (end && end < start) return `The sale on ${formatDate(end)} comes before the purchase on ${formatDate(start)}.`;
  return undefined;
}

/** "prices for Tesla", or "EURUSD=X exchange rates". */
export function seriesName({ instrument }: PriceHistory): string {
  return instrument.symbol.endsWith("=X")
    ? `${instrument.symbol} exchange rates`
    : `prices for ${shortName(instrument)}`;
}

export function explainObstacle({ cause, history, date }: Obstacle): string {
  const [series, day] = [seriesName(history), formatDate(date)];
  switch (cause) {
    case "not-begun":
      return `My ${series} begin on ${day}, after this period ends. Try a start from that day on.`;
    case "stopped":
      return `My ${series} stop on ${day}, before this period begins. Try an earlier start.`;
    case "closed":
      return `I have no ${series} from ${day} to the end of this period: the market was closed. Try a longer period.`;
    case "hole":
      return `My ${series} are missing for the whole of this period, and resume on ${day}. Try a start from that day on.`;
    case "split":
      return `My ${series} are not adjusted for splits, and their jump on ${day} may be one, so a sum across it could be far out. Try a start from that day on.`;
    case "no-price":
      return `My ${series} are zero or less on ${day}, so no return can be worked out across that day. Try a later start.`;
  }
}
