import { daysBetween, type IsoDate } from "../../../domain/dates.js";
import { formatDate, formatPrice, NO_CURRENCY } from "../../../domain/format.js";
import type { Quote } from "../../../domain/market.js";
import { priceCurrency } from "../../../research/price-facts.js";
import type { AskedCondition } from "../plan.js";
import { type Condition, formatSize, isReached } from "./alert.js";

/** A level further than this many times the price is more often a slip than a wish. */
const FURTHEST_LEVEL = 5;
const MOVE_SIZES = { smallest: 0.001, largest: 1 };
/** Longer than any exchange closes for a holiday. */
const OLDEST_PRICE_DAYS = 11;
const PENCE = 100;

/** The condition to store, or a sentence on why it could never fire as meant. */
export function vet(asked: AskedCondition, quote: Quote, today: IsoDate): Condition | string {
  const { symbol, type } = quote.instrument;
  if (daysBetween(quote.date, today) > OLDEST_PRICE_DAYS) {
    return `Prices for ${symbol} stop on ${formatDate(quote.date)}, so an alert could not fire.`;
  }
  switch (asked.type) {
    case "level":
      return vetLevel(asked, quote);
    case "distance":
      return vetLevel({ type: "level", price: quote.price * (1 + asked.change) }, quote);
    case "move": {
      const { smallest, largest } = MOVE_SIZES;
      const fits = asked.size >= smallest && asked.size < largest;
      return fits ? asked : `A day's move must be at least ${formatSize(smallest)} and under ${formatSize(largest)}.`;
    }
    case "extreme":
      return quote.high52w === undefined ? `I have no 52-week range for ${symbol}.` : asked;
    case "earnings":
      return type === "equity" ? asked : `${symbol} is not a company's share, so it reports no earnings.`;
  }
}

function vetLevel(asked: AskedCondition & { type: "level" }, quote: Quote): Condition | string {
  const { symbol } = quote.instrument;
  const currency = priceCurrency(quote);
  const isNear = (level: number): boolean => Math.max(level / quote.price, quote.price / level) <= FURTHEST_LEVEL;
  // London shares are spoken of in pence.
  const isPence = currency === "GBP" && (asked.currency === "GBp" || (!asked.currency && isNear(asked.price / PENCE)));
  const price = isPence ? asked.price / PENCE : asked.price;
  const now = formatPrice(quote.price, currency, symbol);
  if (asked.currency && !isPence && asked.currency !== currency && currency !== NO_CURRENCY) {
    return `${symbol} is priced in ${currency}, at ${now}. Please give the level in ${currency}.`;
  }
  const level = { side: asked.side ?? (price > quote.price ? "above" : "below"), price };
  const shown = formatPrice(price, currency, symbol);
  if (isReached(level, quote.price)) return `${symbol} is at ${now}, which is already ${level.side} ${shown}.`;
  if (price <= 0 || !isNear(price)) {
    return `${symbol} is at ${now}, so ${shown} looks like a slip. I take levels from a fifth of the price to five times it.`;
  }
  return { type: "level", ...level };
}
