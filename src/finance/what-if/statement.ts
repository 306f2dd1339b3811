import type { PriceHistory } from "../../domain/market.js";
import type { Position } from "./position.js";
import { splitsBetween } from "./splits.js";
import type { Close } from "./track.js";

/** A position as a broker would state it: in shares and prices as they were traded on each day. */
export interface Statement {
  history: PriceHistory;
  first: Close;
  last: Close;
  /** In the first purchase. */
  sharesBought: number;
  /** At the end, after splits, later trades and any reinvested dividends. */
  sharesHeld: number;
  splits: PriceHistory["splits"];
}

export function statementOf(position: Position): Statement {
  const { track } = position;
  const { history } = track.pricing;
  const purchase = position.trades.find(({ units }) => units > 0);
  const [first, last] = [track.closeOn(purchase?.day ?? track.lastDay), track.closeOn(track.lastDay)];
  return {
    history,
    first,
    last,
    sharesBought: sharesIn(purchase?.units ?? 0, first),
    sharesHeld: sharesIn(position.units, last),
    splits: splitsBetween(history, first.date, last.date),
  };
}

export function sharesIn(units: number, { price, adjustedPrice }: Close): number {
  return (units * adjustedPrice) / price;
}
