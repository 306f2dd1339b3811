import { listOf } from "../../answer/evidence.js";
import { DISCLAIMER } from "../../answer/footer.js";
import { headlineLine } from "../../answer/moves.js";
import { quoteSource, quoteTable } from "../../answer/quote-table.js";
import type { Block, Table, Text } from "../../domain/blocks.js";
import { addDays, daysBetween, type IsoDate } from "../../domain/dates.js";
import { formatChange, formatDate, formatFact } from "../../domain/format.js";
import { type Headline, type Ledger, ledgerOf } from "../../domain/ledger.js";
import type { Quote } from "../../domain/market.js";
import type { Member } from "../../domain/request.js";
import { Watchlists } from "../../holdings/watchlists.js";
import type { Vantage } from "../../research/inquiry.js";
import { MARKET_SYMBOL, type MarketOverview, marketOverview } from "../../research/market-overview.js";
import { headlinesUpTo, moveIn } from "../../research/moves.js";
import { fetchQuotes } from "../../research/quotes.js";
import type { Services } from "../../workflow/run.js";

const MOVERS_WITH_NEWS = 3;
const EARNINGS_AHEAD_DAYS = 14;
/** An older headline says nothing about the latest move. */
const HEADLINE_AGE_DAYS = 7;
/** A week's move takes a request for each symbol. */
const MOST_WEEKLY_ROWS = 40;

/** Whose digest it is: a member's, or without one the club's. */
export interface Reader {
  workspace: string;
  member?: Member;
  /** It comes once a week, so it shows the week's moves too. */
  isWeekly?: boolean;
}

export interface Digest {
  blocks: Block[];
  /** The small print. */
  sources: string;
  ledger: Ledger;
  /** The ids of the members whom it names. */
  named: string[];
}

/** It calls no model, and says which parts it could not fetch. */
export async function composeDigest({ workspace, member, isWeekly }: Reader, services: Services): Promise<Digest> {
  const { store, market, clock } = services;
  const vantage = { market, today: clock.today() };
  const [overview, watched] = await Promise.all([
    marketOverview(vantage),
    new Watchlists(store).symbols({ workspace, memberId: member?.id }),
  ]);
  const { quotes, ledger: priced } = await fetchQuotes(market, watched);
  const current = [...quotes.values()].filter(({ date }) => daysBetween(date, vantage.today) <= HEADLINE_AGE_DAYS);
  const movers = current.toSorted((a, b) => Math.abs(b.dayChange ?? 0) - Math.abs(a.dayChange ?? 0));
  const news = await headlinesOn(movers.slice(0, MOVERS_WITH_NEWS), overview, vantage);
  const ledger = ledgerOf(overview.ledger, priced, news.ledger);

  const tableOf = async (title: string, table: Table, symbols: string[]): Promise<Block[]> =>
    symbols.length > 0
      ? [{ type: "table", title, ...(isWeekly ? await withWeek(table, symbols, vantage) : table) }]
      : [];
  const listTitle = member ? "Watchlist" : "The club's watchlist";
  const byMove = [
    ...new Set([...current.toSorted((a, b) => (b.dayChange ?? 0) - (a.dayChange ?? 0)).map(symbolOf), ...watched]),
  ];
  const hint = `${listTitle}: empty. Add to it with “watch add NVDA${member ? "" : " --club"}”.`;
  const blocks: Block[] = [
    { type: "headline", text: `${member ? `${member.name}'s` : "The club's"} digest, ${formatDate(vantage.today)}` },
    ...(await tableOf(marketTitle(overview, vantage.today), marketTable(overview), overview.moves.map(symbolOf))),
    ...(await tableOf(listTitle, quoteTable(byMove, ledger, vantage.today), byMove)),
    ...(watched.length === 0 ? [{ type: "text", text: hint } as const] : []),
    ...listOf("Headlines", news.items),
    ...listOf("Earnings in the next two weeks", comingEarnings([...quotes.values()], vantage.today)),
    ...ledger.gaps.filter(({ failed }) => failed).map(({ text }): Block => ({ type: "warning", text })),
  ];
  const source = ledger.facts[0]?.source;
  const sources = quoteSource(quotes.values(), priced) || (source ? `${source}; prices may be delayed.` : "");
  return { blocks, sources: `${sources} ${DISCLAIMER}`.trim(), ledger, named: [] };
}

function symbolOf({ instrument }: Pick<Quote, "instrument">): string {
  return instrument.symbol;
}

function marketTitle({ moves }: MarketOverview, today: IsoDate): string {
  const session = moves[0]?.price.asOf ?? today;
  return session === today ? "The market" : `The market on ${formatDate(session)}`;
}

function marketTable({ moves }: MarketOverview): Table {
  const rows = moves.map(({ label, price, change }) => [label, formatFact(price), change ? formatFact(change) : ""]);
  return { columns: ["", "Level", "Day"], rows };
}

/** Adds each row's move over the seven days to its latest price. `symbols` names the rows. */
async function withWeek(table: Table, symbols: string[], { market }: Vantage): Promise<Table> {
  if (symbols.length > MOST_WEEKLY_ROWS) return table;
  const weeks = await Promise.all(
    symbols.map(async (symbol) => {
      const prices = await market.get("prices", { symbol });
      const last = prices.ok ? prices.data.dates.at(-1) : undefined;
      const move =
        prices.ok && last ? moveIn(prices.data, prices.source, { first: addDays(last, -6), last }) : undefined;
      return move?.change ? formatFact(move.change) : "";
    }),
  );
  return { columns: [...table.columns, "Week"], rows: table.rows.map((row, i) => [...row, weeks[i] ?? ""]) };
}

/** The freshest headline on each of the largest movers, or with none of those, on the market. */
async function headlinesOn(
  movers: Quote[],
  { moves }: MarketOverview,
  vantage: Vantage,
): Promise<{ items: Text[]; ledger: Ledger }> {
  const subjects: Pick<Quote, "instrument" | "dayChange">[] =
    movers.length > 0 ? movers : moves.filter((move) => symbolOf(move) === MARKET_SYMBOL);
  const found = await Promise.all(
    subjects.map(async (subject) => {
      const { headlines, gaps } = await headlinesUpTo(vantage, subject.instrument);
      const recent = headlines.filter(({ date }) => daysBetween(date, vantage.today) <= HEADLINE_AGE_DAYS);
      return { subject, headlines: recent.slice(0, movers.length > 0 ? 1 : MOVERS_WITH_NEWS), gaps };
    }),
  );
  const items = found.flatMap(({ subject, headlines }) => headlines.map((headline) => headlineItem(subject, headline)));
  return { items, ledger: ledgerOf(...found) };
}

function headlineItem(subject: Pick<Quote, "instrument" | "dayChange">, headline: Headline): Text {
  const lead =
    subject.dayChange === undefined ? [] : [{ bold: symbolOf(subject) }, ` ${formatChange(subject.dayChange)}: `];
  return [...lead, ...headlineLine(headline)];
}

function comingEarnings(quotes: Quote[], today: IsoDate): Text[] {
  const last = addDays(today, EARNINGS_AHEAD_DAYS);
  return quotes
    .flatMap(({ nextEarnings: date, ...quote }) => (date && date >= today && date <= last ? { ...quote, date } : []))
    .sort((a, b) => a.date.localeCompare(b.date))
    .map((quote) => [
      { bold: symbolOf(quote) },
      ` ${formatDate(quote.date)}${quote.nextEarningsConfirmed ? "" : " (estimated)"}`,
    ]);
}
