import type { Block } from "../../../domain/blocks.js";
import { capitalised, formatChange, formatFact, formatList } from "../../../domain/format.js";
import type { Fact } from "../../../domain/ledger.js";
import type { Instrument } from "../../../domain/market.js";
import { METRICS, nounOf } from "../../../domain/metrics.js";
import { tableBlock } from "../../../domain/table.js";
import { cellOf, tableOf, turned } from "../cells.js";
import { GROWTH_OF, isFromAccounts, isTopic, labelOf } from "../items.js";
import type { Rank, ShowPlan } from "../plan.js";
import { comparisonChart } from "./charts.js";
import type { Gathered } from "./gather.js";
import { groupBy, lineKey, ranked, rankWord, type Section, whyNotComparable } from "./section.js";
import { nameOf, nounOfFact, sentenceOf, whenOf } from "./wording.js";

/** A table with more figures than this is turned on its side, if that makes it narrower. */
const MOST_FIGURE_COLUMNS = 3;
const MOST_IN_HEADLINE = 3;

/** Figures that are one value each: a sentence for one, and a table for several. */
export function figuresSection(facts: Fact[], plan: ShowPlan, found: Gathered): Section | undefined {
  // With no period asked, a flow comes for the trailing twelve months and then for the last full year.
  const groups = groupBy(facts, lineKey);
  const [first] = groups;
  if (!first) return undefined;
  const newest = groups.map(([fact]) => fact);
  const symbols = plan.symbols.filter((symbol) => symbol !== plan.against);
  if (groups.length === 1) return oneFigure(first, found);
  if (symbols.length <= 1) return figuresOfOne(groups, plan, found);
  return newest.every(({ metric }) => metric === "correlation")
    ? correlations(newest, plan)
    : comparison(newest, symbols, plan, found);
}

function oneFigure([fact, ...earlier]: [Fact, ...Fact[]], { beside, instruments }: Gathered): Section {
  const isOfAccounts = isFromAccounts(fact.metric);
  const related = groupBy(
    beside.filter((each) => !isOfAccounts || each.period === fact.period),
    ({ metric }) => metric,
  ).map(([each]) => each);
  const growth = related.find(({ metric }) => metric === GROWTH_OF[fact.metric]);
  const isOneYear = /^in \d{4}$/.test(whenOf(fact));
  const repeats = (each: Fact): boolean =>
    formatFact(each) === formatFact(fact) || (each.metric === "annualReturn" && isOneYear);
  const others = related.filter((each) => each !== growth && !repeats(each));
  const labelOfOther = (each: Fact): string => {
    if (each.metric === "priceReturn") return "Without dividends";
    return each.metric === "dividendsPaid" ? `To all shareholders ${whenOf(each)}` : each.label;
  };
  const figures = [
    ...earlier.map((each) => ({ label: capitalised(whenOf(each)), value: formatFact(each) })),
    ...others.map((each) => ({ label: labelOfOther(each), value: formatFact(each) })),
  ];
  return {
    heading: sentenceOf(fact, instruments) + (growth ? ` (${formatChange(growth.value)})` : ""),
    blocks: figures.length > 0 ? [{ type: "figures", figures }] : [],
    alsoShown: growth ? [growth, ...others] : others,
  };
}

function figuresOfOne(groups: [Fact, ...Fact[]][], { items }: ShowPlan, { instruments, beside }: Gathered): Section {
  const newest = groups.map(([fact]) => fact);
  const [item] = items;
  const owner = nameOf(newest.find(({ symbol }) => symbol)?.symbol, instruments);
  const title = capitalised(
    items.length === 1 && item && isTopic(item) ? `${owner}: ${labelOf(item).toLowerCase()}` : owner,
  );
  const whens = new Set(newest.map(whenOf));
  const rescaled = beside.filter(({ id }) => id.endsWith(".rescaled"));
  const rows = groups.map(([fact, earlier]) => [fact.label, cellOf(fact), ...(earlier ? [cellOf(earlier)] : [])]);
  const lastYear = groups.find((group) => group.length > 1)?.[1]?.covers;
  const yearColumn = lastYear?.kind === "fiscalYear" ? [`FY${lastYear.year}`] : [];
  const columns = ["", yearColumn.length > 0 ? "Latest" : "", ...yearColumn];
  const blocks: Block[] = [tableBlock({ columns, rows: rows.map((row) => columns.map((_, at) => row[at] ?? "")) })];
  if (rescaled.length > 0)
    blocks.push({ type: "figures", figures: rescaled.map((each) => ({ label: each.label, value: formatFact(each) })) });
  return { heading: whens.size === 1 ? `${title} ${[...whens].join("")}` : title, blocks, alsoShown: rescaled };
}

function correlations(facts: Fact[], { rank }: ShowPlan): Section {
  const ordered = rank ? ranked(facts, rank) : facts;
  const rows = ordered.map((fact) => [`${fact.symbol} and ${fact.label.split(" ").at(-1)}`, cellOf(fact)]);
  const leader = rank ? `: ${rank} for ${rows[0]?.[0]}` : "";
  return {
    heading: `Correlation of daily returns${sharedWhen(facts)}${leader}`,
    blocks: [tableOf([["", "Correlation"], ...rows])],
  };
}

/** Several instruments side by side, ranked on the first metric if that was asked. */
function comparison(facts: Fact[], asked: string[], { rank }: ShowPlan, { instruments }: Gathered): Section {
  const byMetric = groupBy(facts, ({ metric }) => metric);
  const [leading = []] = byMetric;
  const obstacle = whyNotComparable(leading);
  const order = rank && leading.length > 1 && !obstacle ? ranked(leading, rank) : undefined;
  const symbols = [...new Set([...(order ?? []).flatMap(({ symbol }) => symbol ?? []), ...asked])];
  const metrics = byMetric.map(([{ metric }]) => metric);

  const cellsOf = (symbol: string): string[] =>
    byMetric.map((group) => cellOf(group.find((fact) => (fact.symbol ?? symbol) === symbol)));
  const rows = [
    ["", ...metrics.map((metric) => METRICS[metric].label)],
    ...symbols.map((symbol) => [symbol, ...cellsOf(symbol)]),
  ];
  const table = tableOf(metrics.length > Math.max(MOST_FIGURE_COLUMNS, symbols.length) ? turned(rows) : rows);
  const subject = metrics.length > MOST_FIGURE_COLUMNS ? asked.join(" vs ") : formatList(metrics.map(nounOf));
  const leader = rank && order && nameLeader(order, rank, instruments);
  const answer = metrics.length === 1 ? inBrief(leading, !obstacle) : "";
  const ofSome = leading.length < asked.length ? ", of those that I have it for" : "";
  return {
    heading: leader ? leader + ofSome : capitalised(subject) + sharedWhen(facts) + answer,
    blocks: rank && obstacle ? [table, { type: "warning", text: `${obstacle}, so I have not ranked them.` }] : [table],
    chart: metrics.length === 1 && !obstacle ? comparisonChart(order ?? leading) : undefined,
  };
}

/** ": TSLA +62.5%, NVDA +171.2%", or the two ends of a longer list. */
function inBrief(facts: Fact[], canRank: boolean): string {
  const named = (fact: Fact): string => `${fact.symbol ?? "US"} ${formatFact(fact)}`;
  if (facts.length <= MOST_IN_HEADLINE) return `: ${facts.map(named).join(", ")}`;
  const order = canRank ? ranked(facts, "highest").map(named) : [];
  return order.length > 0 ? `: from ${order[0]} to ${order.at(-1)}` : "";
}

function nameLeader(order: Fact[], rank: Rank, instruments: readonly Instrument[]): string | undefined {
  const [leader, second] = order;
  if (!leader || !second) return undefined;
  const [verb, when] = leader.covers ? ["had", sharedWhen(order)] : ["has", ""];
  const place =
    leader.value === second.value ? `shares the ${rank}` : `${verb} the ${rankWord(leader.metric, rank, order.length)}`;
  return `${capitalised(nameOf(leader.symbol, instruments))} ${place} ${nounOfFact(leader)}${when}: ${formatFact(leader)}`;
}

function sharedWhen(facts: readonly Fact[]): string {
  const [when, ...others] = new Set(facts.map(whenOf));
  return others.length === 0 ? ` ${when}` : "";
}
