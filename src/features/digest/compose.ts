import { listOf } from "../../answer/evidence.js";
import { DISCLAIMER } from "../../answer/footer.js";
import { headlineLine } from "../../answer/moves.js";
import { possessive } from "../../answer/names.js";
import { quoteSource, quoteTable } from "../../answer/quote-table.js";
import type { Block, Table, Text } from "../../domain/blocks.js";
import { addDays, daysBetween, type IsoDate } from "../../domain/dates.js";
import { formatChange, formatDate, formatFact, formatMoney } from "../../domain/format.js";
import { type Headline, type Ledger, ledgerOf } from "../../domain/ledger.js";
import type { Quote } from "../../domain/market.js";
import { tableBlock } from "../../domain/table.js";
import { type Appraisal, appraiseStored } from "../../holdings/appraisal.js";
import { Watchlists } from "../../holdings/watchlists.js";
import { memberIdOf } from "../../record/call.js";
import { describeCalls } from "../../record/describe.js";
import { recentCalls } from "../../record/recent-calls.js";
import type { ResearchContext } from "../../research/inquiry.js";
import { MARKET_SYMBOL, type MarketOverview, marketOverview } from "../../research/market-overview.js";
import { headlinesUpTo, moveIn } from "../../research/moves.js";
import { fetchQuotes } from "../../research/quotes.js";
import type { Services } from "../../workflow/run.js";

const MOVERS_WITH_NEWS = 3;
const MOST_CALLS = 8;
const EARNINGS_AHEAD_DAYS = 14;
/** An older headline says nothing about the latest move. */
const HEADLINE_AGE_DAYS = 7;
/** A week's move takes a request for each symbol. */
const MOST_WEEKLY_ROWS = 40;

/** Whose digest it is: a member's, or without one the club's. */
export interface Reader {
  workspace: string;
  member?: { id: string; name: string | undefined };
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
  const context = { market, today: clock.today() };
  const [overview, watched, calls, club] = await Promise.all([
    marketOverview(context),
    new Watchlists(store).symbols({ workspace, memberId: member?.id }),
    recentCalls(services, workspace),
    appraiseStored(store, { workspace }, context),
  ]);
  const held = club?.held.flatMap(({ symbol, weight }) => (weight === undefined ? [] : symbol)) ?? [];
  const { quotes, ledger: priced } = await fetchQuotes(market, [...new Set([...watched, ...held])]);
  const [news, markets, watchlist, holdings] = await Promise.all([
    headlinesOn(largestMoves([...quotes.values()], context.today), overview, context),
    withPeriod(marketTable(overview), overview.moves.map(symbolOf)),
    moveTable(watched),
    moveTable(held),
  ]);
  const ledger = ledgerOf(overview.ledger, priced, news.ledger, { gaps: club?.warnings });
  const warnings = ledger.gaps.filter((gap) => gap.failed || club?.warnings.includes(gap));

  function withPeriod(table: Table, symbols: string[]): Table | Promise<Table> {
    return isWeekly ? withWeek(table, symbols, context) : table;
  }
  function moveTable(symbols: string[]): Table | Promise<Table> {
    const changeOf = (symbol: string): number => quotes.get(symbol)?.dayChange ?? -1;
    const bestFirst = symbols.toSorted((a, b) => changeOf(b) - changeOf(a));
    return withPeriod(quoteTable(bestFirst, priced, context.today), bestFirst);
  }

  const listTitle = member ? "Watchlist" : "The club's watchlist";
  const hint = `${listTitle}: empty. Add to it with “watch add NVDA${member ? "" : " --club"}”.`;
  const openTitle = calls.open.length > MOST_CALLS ? `The newest of ${calls.open.length} open calls` : "Open calls";
  const blocks: Block[] = [
    {
      type: "headline",
      text: `${member ? possessive(member.name) : "The club's"} digest, ${formatDate(context.today)}`,
    },
    ...tableOf(marketTitle(overview, context.today), markets),
    ...(watched.length > 0 ? tableOf(listTitle, watchlist) : [{ type: "text", text: hint } as const]),
    ...(club ? tableOf(portfolioTitle(club), holdings) : []),
    ...listOf("Headlines", news.items),
    ...listOf("Earnings in the next two weeks", comingEarnings([...quotes.values()], context.today)),
    ...listOf("Calls scored this week", describeCalls(calls.scored.slice(0, MOST_CALLS))),
    ...listOf(openTitle, describeCalls(calls.open.slice(0, MOST_CALLS))),
    ...warnings.map(({ text }): Block => ({ type: "warning", text })),
  ];
  const named = [...calls.scored, ...calls.open].flatMap((call) => memberIdOf(call) ?? []);
  const source = ledger.facts[0]?.source;
  const sources = quoteSource(quotes.values(), priced) || (source ? `${source}; prices may be delayed.` : "");
  return { blocks, sources: `${sources} ${DISCLAIMER}`.trim(), ledger, named };
}

function tableOf(title: string, table: Table): Block[] {
  return table.rows.length > 0 ? [tableBlock({ title, ...table })] : [];
}

function portfolioTitle({ value, currency, dayChange }: Appraisal): string {
  const change = dayChange?.fraction === undefined ? "" : ` (${formatChange(dayChange.fraction)} on the day)`;
  return `The club's portfolio: ${formatMoney(value, currency)}${change}`;
}

function largestMoves(quotes: Quote[], today: IsoDate): Quote[] {
  const sizeOf = ({ dayChange = 0 }: Quote): number => Math.abs(dayChange);
  const recent = quotes.filter(({ date }) => daysBetween(date, today) <= HEADLINE_AGE_DAYS);
  return recent.sort((a, b) => sizeOf(b) - sizeOf(a)).slice(0, MOVERS_WITH_NEWS);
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
async function withWeek(table: Table, symbols: string[], { market }: ResearchContext): Promise<Table> {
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
  context: ResearchContext,
): Promise<{ items: Text[]; ledger: Ledger }> {
  const subjects: Pick<Quote, "instrument" | "dayChange">[] =
    movers.length > 0 ? movers : moves.filter((move) => symbolOf(move) === MARKET_SYMBOL);
  const found = await Promise.all(
    subjects.map(async (subject) => {
      const { headlines, gaps } = await headlinesUpTo(context, subject.instrument);
      const recent = headlines.filter(({ date }) => daysBetween(date, context.today) <= HEADLINE_AGE_DAYS);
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
