import { factList, gapList, headlineList, listOf } from "../../answer/evidence.js";
import { footer } from "../../answer/footer.js";
import { headlineLine, moveTable } from "../../answer/moves.js";
import { pricedName } from "../../answer/names.js";
import { failedReport } from "../../answer/plain-reports.js";
import type { Report } from "../../domain/answer.js";
import type { Block } from "../../domain/blocks.js";
import { formatDate } from "../../domain/format.js";
import { type Gap, type Ledger, ledgerOf } from "../../domain/ledger.js";
import { BENCHMARK_SYMBOL, isTheMarket } from "../../domain/market.js";
import { flawsBetween } from "../../domain/price-flaws.js";
import { whyNoNews } from "../../research/baskets/news.js";
import { gapsOf, type ResearchContext } from "../../research/inquiry.js";
import {
  type Days,
  factsOfMove,
  headlinesUpTo,
  type Move,
  moveBeside,
  moveIn,
  stalenessOf,
} from "../../research/moves.js";
import { fetchPrices } from "../../research/prices.js";
import type { NewsPlan } from "./plan.js";
import { changeOf, headlineBlocks, leadOf, otherPeriod, readAsNews } from "./wording.js";

const MAX_INSTRUMENTS = 50;
/** Of several instruments, the card shows those that moved most, and looks for news of fewer. */
const MAX_ROWS = 10;
const MAX_WITH_NEWS = 4;
const HEADLINES_OF_ONE = 4;

interface Measured {
  move?: Move;
  gaps: Gap[];
  warnings: string[];
}

export async function instrumentNews(plan: NewsPlan, context: ResearchContext): Promise<Report> {
  const [benchmark, ...measured] = await Promise.all([
    context.market.get("prices", { symbol: BENCHMARK_SYMBOL }),
    ...plan.symbols.slice(0, MAX_INSTRUMENTS).map((symbol) => measure(context, symbol, plan.days)),
  ]);
  const moves = measured.flatMap(({ move }) => move ?? []).sort((a, b) => sizeOf(b, plan.why) - sizeOf(a, plan.why));
  const gaps = measured.flatMap((each) => each.gaps);
  const [largest] = moves;
  if (!largest) return failedReport(plan, gaps[0] ?? { text: "I found no prices.", failed: false }, ledgerOf({ gaps }));

  const needsMarket = moves.some(({ instrument }) => !isTheMarket(instrument.symbol));
  const market = needsMarket && benchmark.ok ? moveBeside(largest, benchmark.data, benchmark.source) : undefined;
  const news = await Promise.all(
    moves.slice(0, MAX_WITH_NEWS).map(({ instrument }) => headlinesUpTo(context, instrument, plan.days?.last)),
  );
  const ledger = ledgerOf(
    {
      instruments: moves.map(({ instrument }) => instrument),
      facts: [...moves, ...(market ? [market] : [])].flatMap(factsOfMove),
      gaps,
    },
    ...news,
    { gaps: needsMarket ? gapsOf("The market's move", benchmark) : [] },
  );

  const unpriced = measured.flatMap(({ move, gaps: [cause] }) => (!move && cause && !cause.failed ? cause.text : []));
  const warnings = [...measured.flatMap((each) => each.warnings), ...unpriced];
  const sameDays = market?.change?.covers?.kind === "span" ? "over the same days" : "that day";
  const comparison: Block[] = market?.change
    ? [{ type: "text", text: `The S&P 500 (SPY) ${changeOf(market.change.value)} ${sameDays}.` }]
    : [];
  const body =
    moves.length === 1
      ? headlineBlocks(ledgerOf(...news), largest.instrument.symbol, largest, plan.why, HEADLINES_OF_ONE)
      : severalBlocks(moves, news);
  const unshown = plan.symbols.length > MAX_INSTRUMENTS ? [`Only the first ${MAX_INSTRUMENTS} were looked at.`] : [];
  return {
    plan,
    card: [
      leadOf(pricedName(largest.instrument), largest, plan.why),
      ...comparison,
      ...body,
      ...(warnings.length > 0 ? [{ type: "warning", text: warnings.slice(0, 3).join(" ") } as const] : []),
      ...footer(ledger, readAsNews(plan, moves, ...unshown)),
    ],
    actions: moves.length === 1 ? ["details", "predict"] : ["details"],
    offers: moves.length === 1 && !plan.personal ? [otherPeriod(plan)] : [],
    details: [...headlineList(ledger.headlines), ...factList("Figures", ledger.facts), ...gapList(ledger)],
    ledger,
  };
}

async function measure({ market, today }: ResearchContext, symbol: string, days?: Days): Promise<Measured> {
  const prices = await fetchPrices(market, symbol);
  if (!prices.ok) return { gaps: [prices.gap], warnings: [] };
  const move = moveIn(prices.data, prices.source, days);
  if (!move) {
    const text = `${symbol}'s prices begin on ${formatDate(prices.data.dates[0] ?? today)}, after that.`;
    return { gaps: [{ text, failed: false }], warnings: [] };
  }
  const flaws = flawsBetween(prices.data, move.since ?? move.price.asOf, move.price.asOf).map(({ text }) => text);
  return { move, gaps: gapsOf(symbol, prices), warnings: [stalenessOf(move, days?.last ?? today) ?? [], flaws].flat() };
}

/** Asked why several fell, the largest move is the largest fall. */
function sizeOf(move: Move, why: NewsPlan["why"]): number {
  const change = move.change?.value ?? 0;
  if (why === "down") return -change;
  return why === "up" ? change : Math.abs(change);
}

/** `news` is that of the first moves, in their order. */
function severalBlocks(moves: Move[], news: Ledger[]): Block[] {
  const rows = moves.slice(0, MAX_ROWS).map((move) => ({ ...move, label: move.instrument.symbol }));
  const lines = moves.slice(0, news.length).map(({ instrument: { symbol } }, index) => {
    const found = news[index] ?? ledgerOf();
    const [newest] = found.headlines;
    return [{ bold: symbol }, ": ", ...(newest ? headlineLine(newest) : [whyNoNews(found, symbol)])];
  });
  const title = moves.length > MAX_ROWS ? `The ${MAX_ROWS} largest moves of ${moves.length}` : undefined;
  return [
    ...moveTable(rows, title),
    ...listOf(moves.length > news.length ? "Headlines on the largest moves" : "Headlines", lines),
  ];
}
