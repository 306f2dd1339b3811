import * as z from "zod";
import { type Ledger, ledgerOf } from "../domain/ledger.js";
import { ALL_METRICS, type Metric, metricInfo, namesOf } from "../domain/metrics.js";
import { LISTINGS, listingOf } from "../reference/listings.js";
import { news, worldNews } from "./baskets/news.js";
import { pastRisk } from "./baskets/volatility.js";
import { canLookUp, lookUp } from "./catalogue/index.js";
import type { Scope } from "./catalogue/measure.js";
import { compileDossier } from "./dossier.js";
import { gapsOf, type Inquiry, type ResearchContext } from "./inquiry.js";

const SYMBOL = /^\^?[A-Z0-9][A-Z0-9.=-]{0,14}$/;
const MAX_QUERY_LENGTH = 120;
const MAX_PAGES = 5;
/** These two keep a look-up's result to a few hundred tokens. */
const MAX_FIGURES = 4;
const MAX_FACTS = 20;
const PERIODS_OF_ACCOUNTS = 5;

export interface ToolResult {
  ledger: Ledger;
  /** For the model alone: what is neither a fact nor a dated headline. */
  remarks?: string[];
}

/** Something that a model may look up. Its arguments are as untrusted as anything else that a model writes. */
export interface ResearchTool<Args = unknown> {
  name: string;
  description: string;
  schema: z.ZodType<Args>;
  run(context: ResearchContext, args: Args): Promise<ToolResult>;
}

const toolOf = <Args>(tool: ResearchTool<Args>): ResearchTool<Args> => tool;
const remark = (text: string): ToolResult => ({ ledger: ledgerOf(), remarks: [text] });
const bySymbol = z.object({ symbol: z.string() });
const byQuery = z.object({ query: z.string() });

/** Models write "aapl", "$AAPL", "BRK.B" and "Apple". A near match is never taken, as it would be another firm. */
function symbolFor(typed: string): string | undefined {
  const text = typed.trim().replace(/^\$/, "").toUpperCase();
  const named = LISTINGS.find(({ name, aliases }) => [name, ...aliases].some((each) => each.toUpperCase() === text));
  const listing = listingOf(text) ?? listingOf(text.replace(".", "-")) ?? named;
  return listing?.symbol ?? (SYMBOL.test(text) ? text : undefined);
}

/** Models write "free cash flow", "freeCashFlow" and "Free_Cash_Flow". */
function metricFor(typed: string): Metric | undefined {
  const keyOf = (name: string): string => name.toLowerCase().replace(/[^a-z\d]|s$/g, "");
  const isNamed = (metric: Metric): boolean =>
    [metric, metricInfo(metric).label, ...namesOf(metric)].some((name) => keyOf(name) === keyOf(typed));
  return ALL_METRICS.filter(canLookUp).find(isNamed);
}

async function about(
  context: ResearchContext,
  typed: string,
  look: (inquiry: Inquiry) => Promise<Partial<Ledger>>,
): Promise<ToolResult> {
  const symbol = symbolFor(typed);
  if (!symbol) return remark("That is not a ticker.");
  const prices = await context.market.get("prices", { symbol }, context.asOf);
  if (!prices.ok) {
    // A model's wrong guess is no gap in the asker's data.
    if (prices.reason === "not-found") return remark("There is no such ticker.");
    return { ledger: ledgerOf({ gaps: gapsOf(`${symbol} prices`, prices) }) };
  }
  const { instrument } = prices.data;
  return { ledger: ledgerOf({ instruments: [instrument] }, await look({ ...context, instrument })) };
}

/** Any figures of the catalogue. What does not exist is told to the model, and is no gap in the asker's data. */
async function figuresNamed(
  context: ResearchContext,
  symbol: string,
  names: string[],
  scope: Scope,
): Promise<ToolResult> {
  const asked = names.slice(0, MAX_FIGURES);
  const metrics = asked.flatMap((name) => metricFor(name) ?? []);
  const { ledger, remarks = [] } = await about(context, symbol, (inquiry) =>
    lookUp(inquiry, { metrics, instrument: inquiry.instrument, ...scope }),
  );
  const unknown = asked.filter((name) => !metricFor(name)).map((name) => `No figure is called "${name.slice(0, 40)}".`);
  const absent = ledger.gaps.filter(({ failed }) => !failed).map(({ text }) => text);
  return {
    ledger: { ...ledger, facts: ledger.facts.slice(-MAX_FACTS), gaps: ledger.gaps.filter(({ failed }) => failed) },
    remarks: [...remarks, ...unknown, ...absent],
  };
}

async function searched(query: string, search: (text: string) => Promise<ToolResult>): Promise<ToolResult> {
  return query.trim() ? search(query.trim().slice(0, MAX_QUERY_LENGTH)) : remark("The query is empty.");
}

export const accountsTool = toolOf({
  name: "accounts",
  description: 'Any lines or ratios of the three statements, such as "inventory" or "return on equity"',
  schema: bySymbol.extend({ lines: z.array(z.string()), by: z.enum(["year", "quarter"]) }),
  run: (context, { symbol, lines, by }) =>
    figuresNamed(context, symbol, lines, { by, period: { kind: "last", count: PERIODS_OF_ACCOUNTS, unit: by } }),
});

export const priceFiguresTool = toolOf({
  name: "price_figures",
  description:
    'Any indicators or returns, such as "20-day average", "return" or "sortino", over the last months or as now',
  schema: bySymbol.extend({ figures: z.array(z.string()), months: z.number().min(1).max(240).nullable() }),
  run: (context, { symbol, figures, months }) =>
    figuresNamed(
      context,
      symbol,
      figures,
      months ? { period: { kind: "last", count: Math.round(months), unit: "month" } } : {},
    ),
});

export const marketDataTool = toolOf({
  name: "market_data",
  description: "Price, returns, valuation and accounts of another ticker",
  schema: bySymbol,
  run: (context, { symbol }) =>
    about(context, symbol, async (inquiry) => {
      const dossier = await compileDossier(inquiry, [inquiry.instrument.symbol], ["valuation", "financials"]);
      return dossier.ok ? dossier.ledger : { gaps: [dossier.gap] };
    }),
});

export const riskTool = toolOf({
  name: "risk",
  description: "Volatility, Sharpe ratio, worst fall and beta of another ticker",
  schema: bySymbol,
  run: (context, { symbol }) => about(context, symbol, pastRisk),
});

export const headlinesTool = toolOf({
  name: "headlines",
  description: "Recent headlines about another ticker",
  schema: bySymbol,
  run: (context, { symbol }) => about(context, symbol, news),
});

export const newsSearchTool = toolOf({
  name: "news_search",
  description: "Recent news on a topic",
  schema: byQuery,
  run: (context, { query }) => searched(query, async (topic) => ({ ledger: await worldNews(context, topic) })),
});

export const strategySearchTool = toolOf({
  name: "strategy_search",
  description: "Titles of articles on an investing strategy",
  schema: byQuery,
  run: ({ market, asOf }, { query }) =>
    searched(query, async (text) => {
      const pages = await market.get("webSearch", { text }, asOf);
      const titles = pages.ok
        ? pages.data.map(({ title, publisher }) => `${publisher}: ${title.slice(0, MAX_QUERY_LENGTH)}`)
        : [];
      return { ledger: ledgerOf({ gaps: gapsOf("Strategy search", pages) }), remarks: titles.slice(0, MAX_PAGES) };
    }),
});
