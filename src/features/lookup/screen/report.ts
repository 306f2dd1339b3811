import { gapList } from "../../../answer/evidence.js";
import { footer, readAsCommand } from "../../../answer/footer.js";
import { failedReport } from "../../../answer/plain-reports.js";
import type { Report } from "../../../domain/answer.js";
import type { Block, Span } from "../../../domain/blocks.js";
import { capitalised, formatDate, formatFact, formatList } from "../../../domain/format.js";
import { type Gap, ledgerOf } from "../../../domain/ledger.js";
import type { Quote } from "../../../domain/market.js";
import { METRICS, nounOf } from "../../../domain/metrics.js";
import { shortName } from "../../../reference/listings.js";
import { QUOTED_FIGURES, type QuotedMetric, quoteFacts } from "../../../research/catalogue/quotes.js";
import { gapsOf } from "../../../research/inquiry.js";
import type { Run } from "../../../workflow/run.js";
import { cellOf, csvOf } from "../cells.js";
import { GROUPS } from "../groups.js";
import type { Condition, ScreenPlan } from "../plan.js";
import { write } from "./grammar.js";

const USUAL_ROWS = 15;
const USUAL_ROWS_OF_A_RANKING = 10;
const MOST_NAMED_AS_MISSING = 8;

const PASSES: Record<Condition["test"], (value: number, bound: number) => boolean> = {
  over: (value, bound) => value > bound,
  under: (value, bound) => value < bound,
  "at least": (value, bound) => value >= bound,
  "at most": (value, bound) => value <= bound,
};

/** Against a loss or negative equity these are negative, which is not cheap. */
const MULTIPLES = new Set<QuotedMetric>(["pe", "forwardPe", "pb"]);

/** Bounds on money are in dollars, so a sum in another currency can be neither tested nor ranked. */
function figureOf(quote: Quote, metric: QuotedMetric): number | undefined {
  const value = QUOTED_FIGURES[metric](quote);
  if (METRICS[metric].unit === "money" && quote.currency !== "USD") return undefined;
  return MULTIPLES.has(metric) && value !== undefined && value <= 0 ? undefined : value;
}

/** A full quote has no yield when the company pays no dividend. */
function withNilYield(quote: Quote): Quote {
  return quote.marketCap === undefined ? quote : { ...quote, dividendYield: quote.dividendYield ?? 0 };
}

export async function run(plan: ScreenPlan, { market }: Run): Promise<Report> {
  const { conditions, group = "large" } = plan;
  const symbols = plan.symbols.length > 0 ? plan.symbols : GROUPS[group].symbols();
  const fetched = await market.get("quotes", { symbols });
  if (!fetched.ok)
    return failedReport(plan, { text: `I could not get the quotes to screen. ${fetched.message}`, failed: true });

  const order = plan.order ?? orderOf(conditions);
  const metrics = [...new Set([...conditions.map(({ metric }) => metric), order.metric])];
  const quotes = fetched.data.map(withNilYield);
  const testable = quotes.filter((quote) => metrics.every((metric) => figureOf(quote, metric) !== undefined));
  const sortKey = (quote: Quote): number => (order.first === "highest" ? -1 : 1) * (figureOf(quote, order.metric) ?? 0);
  const passing = testable
    .filter((quote) =>
      conditions.every(({ metric, test, value }) => PASSES[test](figureOf(quote, metric) ?? Number.NaN, value)),
    )
    .sort((a, b) => sortKey(a) - sortKey(b));
  const shown = passing.slice(0, plan.limit ?? (conditions.length > 0 ? USUAL_ROWS : USUAL_ROWS_OF_A_RANKING));
  const listed = conditions.length > 0 && !plan.limit ? passing : shown;

  const factsOf = (quote: Quote) => quoteFacts(quote, metrics, fetched.source);
  const label = plan.symbols.length > 0 ? "on your list" : GROUPS[group].label;
  const list = testable.length < symbols.length ? `${testable.length} that I could test` : `${symbols.length} ${label}`;
  const untested = describeUntested(symbols, quotes, testable, metrics);
  const ledger = ledgerOf({
    instruments: listed.map(({ instrument }) => instrument),
    facts: listed.flatMap(factsOf),
    gaps: [...gapsOf("Quotes", fetched), ...untested],
  });
  const table: Block = {
    type: "table",
    columns: ["", ...metrics.map((metric) => METRICS[metric].label)],
    rows: shown.map((quote) => [quote.instrument.symbol, ...factsOf(quote).map(cellOf)]),
  };
  const [leader] = shown;
  const ranking =
    leader &&
    `${capitalised(shortName(leader.instrument))} has the ${order.first} ${nounOf(order.metric)} of the ${list}: ${quoteFacts(leader, [order.metric], fetched.source).map(formatFact).join("")}`;
  const count = `${passing.length || "None"} of the ${list} ${passing.length === 1 ? "passes" : "pass"}`;
  const date = fetched.data
    .map((quote) => quote.date)
    .sort()
    .at(-1);
  const { name, url } = fetched.source;
  const smallPrint: Span[] = [
    ...readAsCommand(write(plan)),
    testable.length < symbols.length ? `I looked at the ${symbols.length} ${label}. ` : "",
    [
      ...plan.notes,
      listed.length > shown.length && `These are the first ${shown.length}, and the CSV has all ${listed.length}.`,
      ...untested.map(({ text }) => text),
      "",
    ]
      .filter((each) => each !== false)
      .join(" "),
    url ? { link: name, url } : name,
    date ? `, ${formatDate(date)}.` : ".",
  ];
  return {
    plan,
    card: [
      { type: "headline", text: (conditions.length === 0 && ranking) || count },
      ...(leader ? [table] : []),
      ...footer(ledger, smallPrint),
    ],
    actions: [
      ...(leader ? (["csv"] as const) : []),
      ...(ledger.gaps.some(({ failed }) => failed) ? (["details"] as const) : []),
    ],
    details: ledger.gaps.some(({ failed }) => failed) ? gapList(ledger) : undefined,
    csv: leader && csvOf(ledger.facts),
    ledger,
  };
}

/** Those that pass the first condition most clearly come first. */
function orderOf([first]: Condition[]): NonNullable<ScreenPlan["order"]> {
  return {
    metric: first?.metric ?? "marketCap",
    first: first?.test === "under" || first?.test === "at most" ? "lowest" : "highest",
  };
}

function describeUntested(symbols: string[], quoted: Quote[], testable: Quote[], metrics: QuotedMetric[]): Gap[] {
  const some = (missing: string[]): string =>
    missing.length > MOST_NAMED_AS_MISSING ? `${missing.length} of them` : formatList(missing);
  const quotedSymbols = new Set(quoted.map(({ instrument }) => instrument.symbol));
  const unquoted = symbols.filter((symbol) => !quotedSymbols.has(symbol));
  const lacking = quoted.filter((quote) => !testable.includes(quote)).map(({ instrument }) => instrument.symbol);
  const figures = formatList(
    metrics.map((metric) => nounOf(metric) + (METRICS[metric].unit === "money" ? " in dollars" : "")),
    "or",
  );
  return [
    ...(unquoted.length > 0 ? [`I got no quote for ${some(unquoted)}.`] : []),
    ...(lacking.length > 0 ? [`I left out ${some(lacking)} for want of a ${figures}.`] : []),
  ].map((text) => ({ text, failed: false }));
}
