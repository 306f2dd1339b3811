import { formatPrice } from "../../../domain/format.js";
import type { Quote } from "../../../domain/market.js";
import type { MarketData } from "../../../domain/vendor.js";
import { priceCurrency } from "../../../research/price-facts.js";
import type { AlertPlan } from "../plan.js";
import { afterSplit, type Condition, type FollowedVerdict } from "./alert.js";
import { listedRatio } from "./splits.js";
import { priceTrigger } from "./triggers.js";

/** What to wait for after a debate, which may be some days old, or a sentence on why there is nothing. */
export async function followedVerdict(
  { rating, stop, target, madeOn }: AlertPlan & { action: "follow" },
  quote: Quote,
  market: MarketData,
): Promise<Condition | string> {
  const { symbol } = quote.instrument;
  const [prices, results] = await Promise.all([market.get("prices", { symbol }), nextResults(quote, market)]);
  const isLong =
    stop !== undefined && target !== undefined ? stop < target : rating !== "SELL" && rating !== "UNDERWEIGHT";
  const asDebated: FollowedVerdict = {
    type: "verdict",
    rating,
    stop: stop === undefined ? undefined : { side: isLong ? "below" : "above", price: stop },
    target: target === undefined ? undefined : { side: isLong ? "above" : "below", price: target },
    results,
  };
  if (!asDebated.stop && !asDebated.target && !results) {
    return "This verdict has no stop or target, and I know of no results to come, so there is nothing to follow.";
  }
  const condition = afterSplit(asDebated, prices.ok ? listedRatio(prices.data, madeOn, quote.date) : 1);
  const reached = priceTrigger({ condition }, quote);
  return reached
    ? `${symbol} is at ${formatPrice(quote.price, priceCurrency(quote), symbol)}, already past this verdict's ${reached.type}.`
    : condition;
}

async function nextResults(
  { instrument, nextEarnings }: Quote,
  market: MarketData,
): Promise<FollowedVerdict["results"]> {
  if (!nextEarnings) return undefined;
  const earnings = await market.get("earnings", { symbol: instrument.symbol });
  const after = earnings.ok ? earnings.data.results[0]?.quarterEnd : undefined;
  return after ? { after, dueOn: nextEarnings } : undefined;
}
