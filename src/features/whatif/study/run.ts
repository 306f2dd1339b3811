import { daysBetween } from "../../../domain/dates.js";
import { formatDate } from "../../../domain/format.js";
import type { Gap, Source } from "../../../domain/ledger.js";
import type { PriceHistory } from "../../../domain/market.js";
import { holesBetween } from "../../../domain/price-flaws.js";
import { type Backtest, backtest, paymentForGoal, purchasesOf } from "../../../finance/what-if/backtest.js";
import { Track } from "../../../finance/what-if/track.js";
import type { Terms } from "../../../finance/what-if/trading.js";
import { MAX_CLOSURE_DAYS, type Window, windowOf } from "../../../finance/what-if/window.js";
import type { WhatIfPlan } from "../plan.js";
import type { Priced } from "./inputs.js";
import { explainObstacle, seriesName } from "./obstacles.js";

/** The plan, carried out on one instrument or one mix. */
export interface Run extends Backtest {
  window: Window;
  /** One for each part, in order, and then those of the exchange rates. */
  sources: [Source, ...Source[]];
}

export type Setting = Pick<WhatIfPlan, "dividends" | "weights" | "yearlyFee" | "goal"> & { currency: string };

export function runOf(parts: Priced[], asked: Terms, setting: Setting): Run | Gap {
  const { currency, dividends, weights = [1], yearlyFee, goal } = setting;
  const pricings = parts.map(({ history, exchanges }) => ({ history, exchanges, dividends, yearlyFee }));
  const window = windowOf(pricings, { start: asked.start, end: asked.end }, asked.every !== undefined);
  if ("cause" in window) return refusal(explainObstacle(window));
  const totalWeight = weights.reduce((sum, weight) => sum + weight);
  const tracks = pricings.map((pricing, i) => ({
    track: new Track(pricing, window.soundFrom, window.end),
    weight: (weights[i] ?? 0) / totalWeight,
  }));
  const terms = { ...asked, start: window.start, end: window.end };
  if (goal) terms.stake = { amount: paymentForGoal(tracks, terms, goal) };
  const result = backtest(tracks, terms, currency);

  const { symbols, buyDate, totalReturn, peakValue, invested } = result.outcome;
  const earlySale = terms.sales?.find(({ date }) => date < buyDate);
  if (earlySale) {
    return refusal(
      `The sale on ${formatDate(earlySale.date)} comes before the first close, on ${formatDate(buyDate)}.`,
    );
  }
  const [source, ...sources] = [...parts.map((part) => part.source), ...parts.flatMap((part) => part.rateSources)];
  if (!source || !Number.isFinite(totalReturn + peakValue) || (goal && invested === 0)) {
    return refusal(`The amount or the data for ${symbols.join(", ")} gives no usable sum.`);
  }
  return { ...result, window, sources: [source, ...sources] };
}

/** The same plan in the benchmark. */
export function mirror(run: Run, benchmark: Priced, setting: Setting): Run | Gap {
  const mirrored = runOf([benchmark], samePayments(run), { ...setting, weights: undefined, goal: undefined });
  if (isGap(mirrored)) return { ...mirrored, text: `There is no benchmark. ${mirrored.text}` };
  const { start, end, beginsLate, stopsEarly } = mirrored.window;
  const isShort = end < run.terms.end || daysBetween(run.terms.start, start) > MAX_CLOSURE_DAYS;
  const series = seriesName(stopsEarly ?? beginsLate ?? benchmark.history);
  return isShort ? refusal(`There is no benchmark: my ${series} do not cover the whole period.`) : mirrored;
}

/** A count of shares becomes what they cost, and a purchase that waited for a hole to end waits in the benchmark too. */
function samePayments(run: Run): Terms {
  const { terms, positions } = run;
  const isDelayed = terms.every !== undefined && hasHole(run);
  if (!("shares" in terms.stake) && !isDelayed) return terms;
  const [amounts, days]: [number[], number[]] = [[], []];
  for (const purchases of positions.map(purchasesOf)) {
    for (const [nth, { amount, day }] of purchases.entries()) {
      amounts[nth] = (amounts[nth] ?? 0) + amount;
      days[nth] = Math.max(days[nth] ?? day, day);
    }
  }
  return { ...terms, stake: { amounts, days: isDelayed ? days : undefined }, firstDeposit: undefined };
}

export function hasHole(run: Run): boolean {
  return historiesOf(run).some((history) => holesBetween(history, run.terms.start, run.terms.end).length > 0);
}

function refusal(text: string): Gap {
  return { text, failed: false };
}

export function isGap(value: object): value is Gap {
  return "failed" in value;
}

export function historiesOf({ positions }: Backtest): PriceHistory[] {
  return positions.map(({ track }) => track.pricing.history);
}
