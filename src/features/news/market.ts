import { factList, gapList, headlineList, listOf } from "../../answer/evidence.js";
import { footer } from "../../answer/footer.js";
import { headlineLine, moveTable } from "../../answer/moves.js";
import { pricedName } from "../../answer/names.js";
import { failedReport } from "../../answer/plain-reports.js";
import type { Report } from "../../domain/answer.js";
import type { Block, Text } from "../../domain/blocks.js";
import { clip, formatChange, formatDate, formatFact } from "../../domain/format.js";
import { type Ledger, ledgerOf } from "../../domain/ledger.js";
import type { Instrument, MoverList, Quote } from "../../domain/market.js";
import { shortName } from "../../reference/listings.js";
import { worldNews } from "../../research/baskets/news.js";
import type { ResearchContext } from "../../research/inquiry.js";
import { dayMovers, MARKET_SYMBOL, marketOverview } from "../../research/market-overview.js";
import { headlinesUpTo, type Move } from "../../research/moves.js";
import type { NewsPlan } from "./plan.js";
import { changeOf, daysOf, headlineBlocks, leadOf, otherPeriod, readAsNews } from "./wording.js";

const THE_MARKET: Instrument = { symbol: MARKET_SYMBOL, name: "S&P 500", type: "index" };
const HEADLINES_SHOWN = 3;
const HEADLINES_ON_TOPIC = 5;
const MOVERS_IN_OVERVIEW = 3;
const MOVERS_IN_ALL = 10;
const MAX_NAME_LENGTH = 24;

const LIST_TITLES: Record<MoverList, string> = { gainers: "Top gainers", losers: "Top losers", active: "Most traded" };
const STATES: Record<Quote["marketState"], string> = {
  open: "The US stock market is open now",
  pre: "The US stock market has not opened yet, and pre-market trading is under way",
  post: "The US stock market has closed, and after-hours trading is under way",
  closed: "The US stock market is closed now",
};

export async function marketNews(plan: NewsPlan, context: ResearchContext): Promise<Report> {
  const isCurrent = !plan.days || plan.days.last >= context.today;
  const lists: MoverList[] = isCurrent ? ["gainers", "losers"] : [];
  const [overview, news, ...movers] = await Promise.all([
    marketOverview(context, plan.days),
    headlinesUpTo(context, THE_MARKET, plan.days?.last),
    ...lists.map(async (list) => ({ list, ...(await dayMovers(context, list, MOVERS_IN_OVERVIEW)) })),
  ]);
  const ledger = ledgerOf(overview.ledger, news, ...movers.map((each) => each.ledger));
  const [first] = overview.moves;
  if (!first) return failure(plan, "I could not get the market's prices.", ledger);

  const name = first.instrument.symbol === MARKET_SYMBOL ? "the S&P 500" : pricedName(first.instrument);
  const unpriced = overview.ledger.gaps.filter(({ failed }) => !failed).map(({ text }) => text);
  const card = [
    leadOf(name, first, plan.why),
    ...moveTable(overview.moves),
    ...movers.flatMap(({ list, moves }) => moverLine(list, moves, plan.days ? undefined : first)),
    ...headlineBlocks(news, MARKET_SYMBOL, first, plan.why, HEADLINES_SHOWN),
    ...footer(ledger, readAsNews(plan, overview.moves, ...unpriced)),
  ];
  return { ...reportOf(plan, card, ledger), offers: [otherPeriod(plan)] };
}

export async function marketHours(plan: NewsPlan, context: ResearchContext): Promise<Report> {
  const {
    state,
    moves: [index],
    ledger,
  } = await marketOverview(context);
  if (!state || !index) return failure(plan, "I could not find out whether the market is open.", ledger);
  const latest = index.change ? `The S&P 500 ${changeOf(index.change.value)} ${daysOf(index)}` : undefined;
  const card: Block[] = [
    { type: "headline", text: STATES[state] },
    ...(latest
      ? [{ type: "text", text: `${latest}${state === "open" ? ", so far" : ", its latest session"}.` } as const]
      : []),
    ...footer(
      ledger,
      readAsNews(plan, [index], "Regular hours are 9:30 to 16:00 in New York, on weekdays except holidays."),
    ),
  ];
  return reportOf(plan, card, ledger);
}

export async function moverLists(plan: NewsPlan, lists: MoverList[], context: ResearchContext): Promise<Report> {
  const found = await Promise.all(
    lists.map(async (list) => ({ list, ...(await dayMovers(context, list, MOVERS_IN_ALL / lists.length)) })),
  );
  const ledger = ledgerOf(...found.map((each) => each.ledger));
  const moves = found.flatMap((each) => each.moves);
  const [first] = moves;
  if (!first) return failure(plan, "I could not get the day's movers.", ledger);

  const listed = found.flatMap((each) => listOf(LIST_TITLES[each.list], each.moves.map(moverItem)));
  const empty = ledger.gaps.filter(({ failed }) => !failed).map(({ text }) => text);
  const card = [
    leadOf(`${shortName(first.instrument)} (${first.instrument.symbol})`, first, undefined),
    ...listed,
    ...footer(
      ledger,
      readAsNews(plan, moves, "The lists are of US shares, and leave out the smallest companies.", ...empty),
    ),
  ];
  return reportOf(plan, card, ledger);
}

/** A search also returns the day's general news, so a headline must have each word of the topic. */
export async function topicNews(plan: NewsPlan, topic: string, context: ResearchContext): Promise<Report> {
  const found = await worldNews(context, topic);
  if (found.headlines.length === 0 && found.gaps.length > 0)
    return failure(plan, "I could not search the news.", found);
  const words = topic
    .split(" ")
    .map((word) => new RegExp(`\\b${word.replace(/s$/i, "")}${word.length > 2 ? "" : "\\b"}`, "i"));
  const ledger = {
    ...found,
    headlines: found.headlines.filter(({ title }) => words.every((word) => word.test(title))),
  };
  const card: Block[] = [
    { type: "headline", text: ledger.headlines.length > 0 ? `In the news: ${topic}` : `No news found on "${topic}"` },
    ...listOf(undefined, ledger.headlines.slice(0, HEADLINES_ON_TOPIC).map(headlineLine)),
    ...footer(ledger, readAsNews(plan, [])),
  ];
  return { plan, card, actions: [], ledger };
}

/** The list is dated unless it is of the same session as `lead`. */
function moverLine(list: MoverList, moves: Move[], lead?: Move): Block[] {
  const day = moves[0]?.price.asOf;
  if (!day) return [];
  const title = day === lead?.price.asOf ? LIST_TITLES[list] : `${LIST_TITLES[list]}, ${formatDate(day)}`;
  const changes = moves.flatMap(({ instrument, change }) =>
    change ? `${instrument.symbol} ${formatChange(change.value)}` : [],
  );
  return [{ type: "text", text: [{ bold: title }, `: ${changes.join(" · ")}`] }];
}

function moverItem({ instrument, price, change }: Move): Text {
  const move = change ? `${formatChange(change.value)} to ` : "";
  return [{ bold: instrument.symbol }, ` ${clip(shortName(instrument), MAX_NAME_LENGTH)}: ${move}${formatFact(price)}`];
}

function reportOf(plan: NewsPlan, card: Block[], ledger: Ledger): Report {
  const details = [...headlineList(ledger.headlines), ...factList("Figures", ledger.facts), ...gapList(ledger)];
  return { plan, card, actions: ["details"], details, ledger };
}

function failure(plan: NewsPlan, apology: string, ledger: Ledger): Report {
  const cause = ledger.gaps.find(({ failed }) => failed) ?? ledger.gaps[0];
  return failedReport(plan, { text: `${apology} ${cause?.text ?? ""}`.trim(), failed: cause?.failed ?? false }, ledger);
}
