import { type Ledger, ledgerOf } from "../domain/ledger.js";
import { suggestListings } from "../reference/listings.js";
import { news, worldNews } from "./baskets/news.js";
import { pastRisk } from "./baskets/volatility.js";
import { compileDossier } from "./dossier.js";
import { gapsOf, type Inquiry, type Vantage } from "./inquiry.js";
import { fetchPrices } from "./prices.js";

const SYMBOL = /^\^?[A-Z0-9][A-Z0-9.=-]{0,14}$/;
const MAX_QUERY_LENGTH = 120;
const MAX_PAGES = 5;

export interface ToolResult {
  ledger: Ledger;
  /** For the model alone: what is neither a fact nor a dated headline. */
  remarks?: string[];
}

/** Something that a model may look up. It takes one string, which is as untrusted as anything else that a model writes. */
export interface ResearchTool {
  name: string;
  description: string;
  argument: "symbol" | "query";
  run(vantage: Vantage, argument: string): Promise<ToolResult>;
}

function bySymbol(look: (inquiry: Inquiry) => Promise<Partial<Ledger>>): ResearchTool["run"] {
  return async (vantage, typed) => {
    const symbol = SYMBOL.test(typed) ? typed : typed && suggestListings(typed.slice(0, 40), 1)[0]?.symbol;
    if (!symbol) return { ledger: ledgerOf(), remarks: ["That is not a ticker."] };
    const prices = await fetchPrices(vantage.market, symbol, vantage.asOf);
    if (!prices.ok) return { ledger: ledgerOf({ gaps: [prices.gap] }) };
    const { instrument } = prices.data;
    return { ledger: ledgerOf({ instruments: [instrument] }, await look({ ...vantage, instrument })) };
  };
}

export const marketDataTool: ResearchTool = {
  name: "market_data",
  description: "Price, trend, valuation and financials of another ticker",
  argument: "symbol",
  run: bySymbol(async (inquiry) => {
    const dossier = await compileDossier(inquiry, [inquiry.instrument.symbol], ["valuation", "financials"]);
    return dossier.ok ? dossier.ledger : { gaps: [dossier.gap] };
  }),
};

export const riskTool: ResearchTool = {
  name: "risk",
  description: "Volatility, Sharpe ratio, worst fall and beta of another ticker",
  argument: "symbol",
  run: bySymbol(pastRisk),
};

export const headlinesTool: ResearchTool = {
  name: "headlines",
  description: "Recent headlines about another ticker",
  argument: "symbol",
  run: bySymbol(news),
};

export const newsSearchTool: ResearchTool = {
  name: "news_search",
  description: "Recent news on a topic",
  argument: "query",
  run: async (vantage, query) => ({ ledger: await worldNews(vantage, query.slice(0, MAX_QUERY_LENGTH)) }),
};

export const strategySearchTool: ResearchTool = {
  name: "strategy_search",
  description: "Titles of articles on an investing strategy",
  argument: "query",
  async run({ market, asOf }, query) {
    const pages = await market.get("webSearch", { text: query.slice(0, MAX_QUERY_LENGTH) }, asOf);
    const titles = pages.ok
      ? pages.data.map(({ title, publisher }) => `${publisher}: ${title.slice(0, MAX_QUERY_LENGTH)}`)
      : [];
    return { ledger: ledgerOf({ gaps: gapsOf("Strategy search", pages) }), remarks: titles.slice(0, MAX_PAGES) };
  },
};
