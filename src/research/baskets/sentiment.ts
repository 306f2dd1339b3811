import { factsFrom, ledgerOf } from "../../domain/ledger.js";
import type { Metric } from "../../domain/metrics.js";
import { scoreNews } from "../../finance/tone/index.js";
import { collect, dayOfInquiry, type Findings, type Inquiry } from "../inquiry.js";
import { availableFigures } from "./available.js";
import { news } from "./news.js";

const OF_COMPANIES: Metric[][] = [
  ["analystCount", "analystBuyShare"],
  ["insiderBuys", "insiderSells"],
];

export async function sentiment(inquiry: Inquiry): Promise<Findings> {
  const ofCompanies =
    inquiry.instrument.type === "equity" ? OF_COMPANIES.map((metrics) => availableFigures(inquiry, { metrics })) : [];
  return ledgerOf(...(await Promise.all([newsTone(inquiry), ...ofCompanies])));
}

async function newsTone(inquiry: Inquiry): Promise<Findings> {
  const found = await news(inquiry);
  const { score } = scoreNews(found.headlines.map(({ tone }) => tone));
  const source = { name: "Computed from the headlines" };
  const about = { symbol: inquiry.instrument.symbol, asOf: dayOfInquiry(inquiry), source };
  return { ...found, facts: factsFrom({ newsScore: score ?? undefined }, about) };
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
