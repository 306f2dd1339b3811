import { daysBetween, type IsoDate } from "../../domain/dates.js";
import { UsageError } from "../../domain/errors.js";
import { formatDate, formatPrice } from "../../domain/format.js";
import type { PriceHistory } from "../../domain/market.js";
import { compact } from "../../domain/plan.js";
import { tradedBarOn } from "../../finance/portfolio/as-traded.js";
import type { Entry, EntryKind } from "../../finance/portfolio/entry.js";
import { isInHundredths } from "../../holdings/listings.js";
import type { DailyRates } from "../../holdings/rates.js";
import type { TypedTrade } from "./plan.js";
import { digitsOf } from "./trade-grammar.js";

/** Trades outside market hours, and rounded prices, can be this far outside the day's range. */
const PRICE_MARGIN = 0.1;
/** Longer than any exchange's holiday. */
const LONGEST_CLOSURE_DAYS = 11;
const PRICE_DIGITS = 8;

export interface CheckedEntry {
  entry: Entry;
  /** Why its price is hard to believe. */
  doubt?: string;
}

/** A typed trade as an entry, with what it lacks filled in from `history`. Throws a `UsageError` if that cannot be done. A sale of all has no count yet. */
export async function entryFor(
  trade: TypedTrade,
  history: PriceHistory | undefined,
  today: IsoDate,
  rates: DailyRates,
): Promise<CheckedEntry> {
  const { side, symbol, date = today } = trade;
  const kind = kindOf(trade);
  const isTrade = kind === "buy" || kind === "sell";
  const bar = history && tradedBarOn(history, date);
  const hasBar = bar && bar.date <= date && daysBetween(bar.date, date) <= LONGEST_CLOSURE_DAYS;
  if (isTrade && trade.price === undefined && !hasBar) {
    throw new UsageError(
      `I have no price for ${symbol} on ${formatDate(date)}, so nothing was saved. Give the price, as in "at 180".`,
    );
  }

  const isPence =
    trade.currency === "GBX" || (!trade.currency && history && isInHundredths(trade.price ?? 0, history, date));
  const stated = trade.price === undefined ? undefined : trade.price / (isPence ? 100 : 1);
  const currency = currencyMeant(trade.currency, history);
  const feeCurrency = trade.feeCurrency ? currencyMeant(trade.feeCurrency, history) : currency;
  const fee = trade.fee && trade.fee / (trade.feeCurrency === "GBX" ? 100 : 1);
  const assumed = [
    ...(isTrade && !trade.date ? ["date" as const] : []),
    ...(isTrade && stated === undefined ? ["price" as const] : []),
  ];
  const entry: Entry = compact({
    kind,
    date,
    symbol: history?.instrument.symbol ?? symbol,
    shares: trade.shares === "all" ? "0" : digitsOf(trade.shares),
    price: stated ?? (isTrade && bar ? Number(bar.close.toPrecision(PRICE_DIGITS)) : undefined),
    currency,
    ...(fee &&
      (feeCurrency === currency || !feeCurrency ? { fee } : { otherFee: { amount: fee, currency: feeCurrency } })),
    assumed: assumed.length > 0 ? assumed : undefined,
  });
  if (stated === undefined || !history || !currency) return { entry };

  const paid = stated * (await rates.into(history.currency, [currency]))(currency, date);
  const shown = (price: number): string => formatPrice(price, history.currency);
  if (!isTrade) return { entry, doubt: splitDoubt(paid, history) };
  if (!hasBar)
    return {
      entry,
      doubt: `I have no price for ${symbol} on ${formatDate(date)} to check ${formatPrice(stated, currency)} against.`,
    };
  if (paid >= bar.low * (1 - PRICE_MARGIN) && paid <= bar.high * (1 + PRICE_MARGIN)) return { entry };
  const range = bar.low < bar.high ? `between ${shown(bar.low)} and ${shown(bar.high)}` : `at ${shown(bar.close)}`;
  const isSplitSince = history.splits.some((split) => split.date > date);
  const hint = trade.date
    ? isSplitSince && " It has split since, so give the shares and the price as they were then."
    : ` If the ${side === "sell" ? "sale" : "purchase"} was earlier, give its date.`;
  return {
    entry,
    doubt: `${symbol} traded ${range} on ${formatDate(bar.date)}, far from ${formatPrice(stated, currency)}.${hint || ""}`,
  };
}

function kindOf({ side, date }: TypedTrade): EntryKind {
  if (side === "own") return "holding";
  if (side === "add") return date ? "buy" : "transfer";
  return side;
}

function currencyMeant(typed: string | undefined, history: PriceHistory | undefined): string | undefined {
  if (typed === "GBX") return "GBP";
  // A Canadian writes $ for Canadian dollars.
  const isOwnDollar = typed === "USD" && ["CAD", "AUD", "NZD", "HKD", "SGD"].includes(history?.currency ?? "");
  return isOwnDollar ? history?.currency : (typed ?? history?.currency);
}

/** With no date, the shares are taken to be today's, which is wrong if the price is from before a split. */
function splitDoubt(paid: number, { instrument, splits, high }: PriceHistory): string | undefined {
  const highest = high.reduce((most, each) => Math.max(most, each), 0);
  if (paid <= highest * (1 + PRICE_MARGIN)) return undefined;
  const last = splits.at(-1);
  const cause = last
    ? `It split on ${formatDate(last.date)}: if you bought before that, give the date.`
    : "Check the price.";
  return `One of today's ${instrument.symbol} shares has never cost that much. ${cause}`;
}
