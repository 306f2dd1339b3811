import { type Ledger, ledgerOf } from "../domain/ledger.js";
import { LISTINGS, listingOf } from "../reference/listings.js";
import { news, worldNews } from "./baskets/news.js";
import { pastRisk } from "./baskets/volatility.js";
import { compileDossier } from "./dossier.js";
import { gapsOf, type Inquiry, type Vantage } from "./inquiry.js";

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

/** Models write "aapl", "$AAPL", "BRK.B" and "Apple". A near match is never taken, as it would be another firm. */
function symbolFor(typed: string): string | undefined {
  const text = typed.replace(/^\$/, "").toUpperCase();
  const named = LISTINGS.find(({ name, aliases }) => [name, ...aliases].some((each) => each.toUpperCase() === text));
  const listing = listingOf(text) ?? listingOf(text.replace(".", "-")) ?? named;
  return listing?.symbol ?? (SYMBOL.test(text) ? text : undefined);
}

const remark = (text: string): ToolResult => ({ ledger: ledgerOf(), remarks: [text] });

function bySymbol(look: (inquiry: Inquiry) => Promise<Partial<Ledger>>): ResearchTool["run"] {
  return async (vantage, typed) => {
    const symbol = symbolFor(typed);
    if (!symbol) return remark("That is not a ticker.");
    const prices = await vantage.market.get("prices", { symbol }, vantage.asOf);
    if (!prices.ok) {
      // A model's wrong guess is no gap in the asker's data.
      if (prices.reason === "not-found") return remark("There is no such ticker.");
      return { ledger: ledgerOf({ gaps: gapsOf(`${symbol} prices`, prices) }) };
    }
    const { instrument } = prices.data;
    return { ledger: ledgerOf({ instruments: [instrument] }, await look({ ...vantage, instrument })) };
  };
}

function byQuery(search: ResearchTool["run"]): ResearchTool["run"] {
  return async (vantage, query) =>
    query ? search(vantage, query.slice(0, MAX_QUERY_LENGTH)) : remark("The query is empty.");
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
  run: byQuery(async (vantage, topic) => ({ ledger: await worldNews(vantage, topic) })),
};

export const strategySearchTool: ResearchTool = {
  name: "strategy_search",
  description: "Titles of articles on an investing strategy",
  argument: "query",
  run: byQuery(async ({ market, asOf }, text) => {
    const pages = await market.get("webSearch", { text }, asOf);
    const titles = pages.ok
      ? pages.data.map(({ title, publisher }) => `${publisher}: ${title.slice(0, MAX_QUERY_LENGTH)}`)
      : [];
    return { ledger: ledgerOf({ gaps: gapsOf("Strategy search", pages) }), remarks: titles.slice(0, MAX_PAGES) };
  }),
};
