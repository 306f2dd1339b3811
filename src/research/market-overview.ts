import { formatList } from "../domain/format.js";
import { type Gap, type Ledger, ledgerOf } from "../domain/ledger.js";
import type { MoverList, Quote } from "../domain/market.js";
import { gapsOf, type ResearchContext } from "./inquiry.js";
import { type Days, factsOfMove, type Move, moveIn, moveOfQuote, stalenessOf } from "./moves.js";

export const MARKET_SYMBOL = "^GSPC";

/** `instead` is a fund that stands in for a missing price. */
const MARKETS = [
  { symbol: MARKET_SYMBOL, label: "S&P 500" },
  { symbol: "^IXIC", label: "Nasdaq" },
  { symbol: "^DJI", label: "Dow" },
  { symbol: "^VIX", label: "VIX" },
  { symbol: "GC=F", label: "Gold", instead: { symbol: "GLD", label: "Gold (GLD)" } },
  { symbol: "BTC-USD", label: "Bitcoin" },
];

type MarketMove = Move & { label: string };

export interface MarketOverview {
  /** The main US indexes at their own levels, the VIX, gold and bitcoin. One that has no price is a gap. */
  moves: MarketMove[];
  /** Of the US stock market. It is known only for the latest session. */
  state?: Quote["marketState"];
  ledger: Ledger;
}

/** The latest session takes one request for quotes. Other days, or a failure of that request, take the price histories. */
export async function marketOverview(context: ResearchContext, days?: Days): Promise<MarketOverview> {
  const symbols = MARKETS.flatMap(({ symbol, instead }) => (instead ? [symbol, instead.symbol] : symbol));
  const quotes = days ? undefined : await context.market.get("quotes", { symbols });
  const quoteOf = (symbol: string): Quote | undefined =>
    quotes?.ok ? quotes.data.find(({ instrument }) => instrument.symbol === symbol) : undefined;
  const failures: Gap[] = [];

  async function moveOf({ symbol, label }: { symbol: string; label: string }): Promise<MarketMove | undefined> {
    const quote = quoteOf(symbol);
    const move = quotes?.ok ? quote && moveOfQuote(quote, quotes.source) : await fromHistory(symbol);
    return move && !stalenessOf(move, days?.last ?? context.today) ? { ...move, label } : undefined;
  }

  async function fromHistory(symbol: string): Promise<Move | undefined> {
    const prices = await context.market.get("prices", { symbol });
    failures.push(...gapsOf("Prices", prices).filter(({ failed }) => failed));
    return prices.ok ? moveIn(prices.data, prices.source, days) : undefined;
  }

  const found = await Promise.all(
    MARKETS.map(async (row) => (await moveOf(row)) ?? (row.instead && moveOf(row.instead))),
  );
  const moves = found.filter((move) => move !== undefined);
  const unknown = MARKETS.filter((_, index) => !found[index]).map(({ label }) => label);
  const gaps = unknown.length > 0 ? [{ text: `No prices for ${formatList(unknown)}.`, failed: false }] : [];
  return { moves, state: quoteOf(MARKET_SYMBOL)?.marketState, ledger: ledgerOfMoves(moves, [...failures, ...gaps]) };
}

/** The first `count` US shares of a list, in the latest session. */
export async function dayMovers(
  { market, today }: ResearchContext,
  list: MoverList,
  count: number,
): Promise<{ moves: Move[]; ledger: Ledger }> {
  const fetched = await market.get("movers", { list });
  const gaps = gapsOf("Movers", fetched);
  if (!fetched.ok) return { moves: [], ledger: ledgerOf({ gaps }) };
  const listed = fetched.data.flatMap((quote) => moveOfQuote(quote, fetched.source) ?? []);
  const moves = listed.filter((move) => !stalenessOf(move, today)).slice(0, count);
  if (moves.length === 0)
    gaps.push({ text: `${fetched.source.name} has no recent list of the day's movers.`, failed: false });
  return { moves, ledger: ledgerOfMoves(moves, gaps) };
}

function ledgerOfMoves(moves: Move[], gaps: Gap[]): Ledger {
  return ledgerOf({ instruments: moves.map(({ instrument }) => instrument), facts: moves.flatMap(factsOfMove), gaps });
}
