import { gapList } from "../../../answer/evidence.js";
import { footer, readAsCommand } from "../../../answer/footer.js";
import { failedReport } from "../../../answer/plain-reports.js";
import type { Report } from "../../../domain/answer.js";
import type { Span } from "../../../domain/blocks.js";
import { capitalised, formatDate, formatFact, formatList } from "../../../domain/format.js";
import { type Fact, ledgerOf, type Source } from "../../../domain/ledger.js";
import type { Quote } from "../../../domain/market.js";
import { METRICS, nounOf } from "../../../domain/metrics.js";
import { shortName } from "../../../reference/listings.js";
import { quoteFacts } from "../../../research/catalogue/quotes.js";
import { gapsOf } from "../../../research/inquiry.js";
import type { Run } from "../../../workflow/run.js";
import { cellOf, csvOf, tableOf } from "../cells.js";
import { GROUPS } from "../groups.js";
import type { ScreenPlan } from "../plan.js";
import { write } from "./grammar.js";
import { type Screened, screenQuotes } from "./screening.js";

const USUAL_ROWS = 15;
const USUAL_ROWS_OF_A_RANKING = 10;
const MOST_NAMED_AS_MISSING = 8;

export async function run(plan: ScreenPlan, { market }: Run): Promise<Report> {
  const group = GROUPS[plan.group ?? "large"];
  const symbols = plan.symbols.length > 0 ? plan.symbols : group.symbols();
  const fetched = await market.get("quotes", { symbols });
  if (!fetched.ok)
    return failedReport(plan, { text: `I could not get the quotes to screen. ${fetched.message}`, failed: true });

  const screened = screenQuotes(plan, fetched.data);
  const { passing, metrics, tested } = screened;
  const isRanking = plan.conditions.length === 0;
  const shown = passing.slice(0, plan.limit ?? (isRanking ? USUAL_ROWS_OF_A_RANKING : USUAL_ROWS));
  const listed = isRanking || plan.limit ? shown : passing;
  const factsOf = (quote: Quote): Fact[] => quoteFacts(quote, metrics, fetched.source);
  const untested = describeUntested(symbols, fetched.data, screened);
  const ledger = ledgerOf({
    instruments: listed.map(({ instrument }) => instrument),
    facts: listed.flatMap(factsOf),
    gaps: [...gapsOf("Quotes", fetched), ...untested.map((text) => ({ text, failed: false }))],
  });

  const wholeList = `the ${symbols.length} ${plan.symbols.length > 0 ? "on your list" : group.label}`;
  const isPartial = tested.length < symbols.length;
  const testedList = isPartial ? `the ${tested.length} that I could test` : wholeList;
  const headline =
    tested.length > 0
      ? headlineOf(isRanking, screened, testedList, fetched.source)
      : `I could test none of ${wholeList}`;
  const table = tableOf([
    ["", ...metrics.map((metric) => METRICS[metric].label)],
    ...shown.map((quote) => [quote.instrument.symbol, ...factsOf(quote).map(cellOf)]),
  ]);
  const notes = [
    ...(isPartial ? [`I looked at ${wholeList}.`] : []),
    ...plan.notes,
    ...(listed.length > shown.length
      ? [`These are the first ${shown.length}, and the CSV has all ${listed.length}.`]
      : []),
    ...untested,
  ];
  const smallPrint = [
    ...readAsCommand(write(plan)),
    ...notes.map((note) => `${note} `),
    ...sourceOf(fetched.source, fetched.data),
  ];
  const [hasRows, hasFailures] = [shown.length > 0, fetched.failures.length > 0];
  return {
    plan,
    card: [{ type: "headline", text: headline }, ...(hasRows ? [table] : []), ...footer(ledger, smallPrint)],
    actions: [...(hasRows ? (["csv"] as const) : []), ...(hasFailures ? (["details"] as const) : [])],
    details: hasFailures ? gapList(ledger) : undefined,
    csv: hasRows ? csvOf(ledger.facts) : undefined,
    ledger,
  };
}

function headlineOf(isRanking: boolean, { passing, order }: Screened, list: string, source: Source): string {
  const [leader] = passing;
  if (!isRanking || !leader)
    return `${passing.length || "None"} of ${list} ${passing.length === 1 ? "passes" : "pass"}`;
  const figure = quoteFacts(leader, [order.metric], source).map(formatFact).join("");
  return `${capitalised(shortName(leader.instrument))} has the ${order.first} ${nounOf(order.metric)} of ${list}: ${figure}`;
}

function sourceOf({ name, url }: Source, quotes: Quote[]): Span[] {
  const newest = quotes
    .map(({ date }) => date)
    .sort()
    .at(-1);
  return [url ? { link: name, url } : name, newest ? `, ${formatDate(newest)}.` : "."];
}

function describeUntested(symbols: string[], quotes: Quote[], { tested, metrics }: Screened): string[] {
  const symbolsOf = (some: Quote[]): string[] => some.map(({ instrument }) => instrument.symbol);
  const [quoted, withFigures] = [symbolsOf(quotes), symbolsOf(tested)];
  const unquoted = symbols.filter((symbol) => !quoted.includes(symbol));
  const lacking = quoted.filter((symbol) => !withFigures.includes(symbol));
  const named = (missing: string[]): string =>
    missing.length > MOST_NAMED_AS_MISSING ? `${missing.length} of them` : formatList(missing);
  const figures = metrics.map((metric) => nounOf(metric) + (METRICS[metric].unit === "money" ? " in dollars" : ""));
  return [
    ...(unquoted.length > 0 ? [`I got no quote for ${named(unquoted)}.`] : []),
    ...(lacking.length > 0 ? [`I left out ${named(lacking)}, with no ${formatList(figures, "or")}.`] : []),
  ];
}
