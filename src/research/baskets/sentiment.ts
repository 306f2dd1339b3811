import { addMonths } from "../../domain/dates.js";
import { factsFrom, ledgerOf } from "../../domain/ledger.js";
import { scoreNews } from "../../finance/tone/index.js";
import { collect, dayOfInquiry, type Findings, type Inquiry } from "../inquiry.js";
import { news } from "./news.js";

const INSIDER_MONTHS = 6;

export async function sentiment(inquiry: Inquiry): Promise<Findings> {
  const ofCompanies = inquiry.instrument.type === "equity" ? [analystRatings(inquiry), insiderTrades(inquiry)] : [];
  return ledgerOf(...(await Promise.all([newsTone(inquiry), ...ofCompanies])));
}

async function newsTone(inquiry: Inquiry): Promise<Findings> {
  const found = await news(inquiry);
  const { score } = scoreNews(found.headlines.map(({ tone }) => tone));
  const source = { name: "Computed from the headlines" };
  const about = { symbol: inquiry.instrument.symbol, asOf: dayOfInquiry(inquiry), source };
  return { ...found, facts: factsFrom({ newsScore: score ?? undefined }, about) };
}

function analystRatings({ market, instrument: { symbol }, today, asOf }: Inquiry): Promise<Findings> {
  return collect(
    `${symbol} analysts' ratings`,
    market.get("ratings", { symbol }, asOf),
    ({ buy, hold, sell }, source, copiedOn) => {
      const analystCount = buy + hold + sell;
      return {
        facts: factsFrom(
          { analystCount, analystBuyShare: buy / analystCount },
          { symbol, asOf: copiedOn ?? today, source },
        ),
      };
    },
  );
}

function insiderTrades(inquiry: Inquiry): Promise<Findings> {
  const { market, instrument, asOf } = inquiry;
  const { symbol } = instrument;
  const day = dayOfInquiry(inquiry);
  return collect(`${symbol} insider trades`, market.get("insiders", { symbol }, asOf), (trades, source) => {
    const since = addMonths(day, -INSIDER_MONTHS);
    const recent = trades.filter(({ date }) => date >= since);
    const insiderBuys = recent.filter(({ side }) => side === "buy").length;
    const about = { symbol, period: `past ${INSIDER_MONTHS} months`, asOf: day, source };
    return { facts: factsFrom({ insiderBuys, insiderSells: recent.length - insiderBuys }, about) };
  });
}

/** The crowd's view. It is off unless the operator turns it on, so its absence is no gap. */
export async function socialMood(inquiry: Inquiry): Promise<Findings> {
  const { symbol } = inquiry.instrument;
  const fetching = inquiry.market.get("social", { symbol }, inquiry.asOf);
  const findings = await collect("StockTwits", fetching, (posts, source) => {
    const views = posts.filter(({ view }) => view !== null);
    const socialBullishShare = views.filter(({ view }) => view === "bullish").length / views.length;
    return { facts: factsFrom({ socialBullishShare }, { symbol, asOf: dayOfInquiry(inquiry), source }) };
  });
  return { ...findings, gaps: findings.gaps.filter(({ failed }) => failed) };
}
