/** By market custom these are quoted in dollars (`EURUSD=X`), and all others per dollar (`JPY=X`). */
const QUOTED_IN_DOLLARS = new Set(["EUR", "GBP", "AUD", "NZD"]);

/** The pair of a currency and the US dollar. Those pairs have the longest histories, so every conversion goes by them. */
export function dollarPairOf(currency: string): { symbol: string; isInDollars: boolean } {
  const isInDollars = QUOTED_IN_DOLLARS.has(currency);
  return { symbol: isInDollars ? `${currency}USD=X` : `${currency}=X`, isInDollars };
}
