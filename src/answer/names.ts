import type { Instrument } from "../domain/market.js";
import type { Request } from "../domain/request.js";
import { shortName } from "../reference/listings.js";

/** The name to put beside a price. A fund may go by what it tracks, whose own price is quite another. */
export function pricedName(instrument: Instrument): string {
  const name = shortName(instrument);
  return instrument.type === "fund" && name !== instrument.symbol ? `${name} (${instrument.symbol})` : name;
}

/** "Tesla, Inc. (TSLA, NasdaqGS)". A coin's exchange is only the vendor's code. */
export function fullName({ name, symbol, exchange, type }: Instrument): string {
  const listing = [name !== symbol && symbol, type !== "crypto" && exchange].filter(Boolean).join(", ");
  return listing ? `${name} (${listing})` : name;
}

/** Nothing for someone who is alone and outside chat, as in the terminal: they have no name, and are "you". */
export function askerName({ channel, isDirect, user }: Request): string | undefined {
  return isDirect && !channel ? undefined : user.name;
}

/** "Ann's", or with no name "Your". */
export function possessive(name: string | undefined): string {
  return name === undefined ? "Your" : `${name}'s`;
}
