import { sum } from "simple-statistics";
import type { Block } from "../../../domain/blocks.js";
import { capitalised, clip, formatDate, formatFact, formatNumber, formatPercent } from "../../../domain/format.js";
import type { Fact } from "../../../domain/ledger.js";
import type { Instrument } from "../../../domain/market.js";
import type { Description } from "../../../research/catalogue/attributes.js";
import { cellOf, tableOf } from "../cells.js";
import { isList, type ListMetric } from "../items.js";
import { groupBy, type Section } from "./section.js";
import { nameOf, possessive } from "./wording.js";

const USUAL_ROWS = 12;
const LONGEST_DESCRIPTION = 450;

type Rows = [Fact, ...Fact[]];
type Layout = (rows: Rows, name: string) => { heading: string; blocks: Block[] };

const table = (columns: string[], rows: string[][]): Block[] => [tableOf([columns, ...rows])];

/** "10-for-1", or for a reverse split "1-for-8". */
function splitOf({ value }: Fact): string {
  const plain = (ratio: number): string => formatNumber(ratio, 3).replace(/\.?0+$/, "");
  return value >= 1 ? `${plain(value)}-for-1` : `1-for-${plain(1 / value)}`;
}

/** Rows come newest or largest first. */
const LAYOUTS: Record<ListMetric, Layout> = {
  holdingWeight: (rows, name) => ({
    heading:
      rows.length > 1
        ? `${possessive(name)} ${rows.length} largest holdings make up ${formatPercent(sum(rows.map(({ value }) => value)))} of it`
        : `${possessive(name)} largest holding`,
    blocks: table(
      ["Holding", "Weight"],
      rows.map((row) => [row.label, cellOf(row)]),
    ),
  }),
  sectorWeight: (rows, name) => ({
    heading: `${possessive(name)} largest sector is ${rows[0].label}, at ${formatFact(rows[0])}`,
    blocks: table(
      ["Sector", "Weight"],
      rows.map((row) => [row.label, cellOf(row)]),
    ),
  }),
  insiderTradeValue: (rows, name) => ({
    heading: `${possessive(name)} latest insider trades`,
    blocks: [{ type: "list", items: rows.map((row) => `${formatDate(row.asOf)}: ${row.label}, ${formatFact(row)}`) }],
  }),
  dividendPayment: (rows, name) => ({
    heading: `${possessive(name)} dividend was ${formatFact(rows[0])} a share, with an ex-date of ${formatDate(rows[0].asOf)}`,
    blocks:
      rows.length > 1
        ? table(
            ["Ex-date", "A share"],
            rows.map((row) => [formatDate(row.asOf), cellOf(row)]),
          )
        : [],
  }),
  splitRatio: (rows, name) => ({
    heading: `${name} split ${splitOf(rows[0])} on ${formatDate(rows[0].asOf)}${rows.length > 1 ? `, the last of ${rows.length} splits` : ""}`,
    blocks:
      rows.length > 1
        ? table(
            ["Date", "Split"],
            rows.map((row) => [formatDate(row.asOf), splitOf(row)]),
          )
        : [],
  }),
};

export function listSections(facts: Fact[], instruments: readonly Instrument[], limit = USUAL_ROWS): Section[] {
  return groupBy(facts, ({ symbol, metric }) => `${symbol} ${metric}`).flatMap((all) => {
    const [first, ...rest] = all.toSorted((a, b) => b.asOf.localeCompare(a.asOf)).slice(0, limit);
    const laidOut =
      first && isList(first.metric) && LAYOUTS[first.metric]([first, ...rest], nameOf(first.symbol, instruments));
    if (!laidOut) return [];
    const cut: Block[] = all.length > limit ? [{ type: "note", text: `The CSV has all ${all.length}.` }] : [];
    return { heading: capitalised(laidOut.heading), blocks: [...laidOut.blocks, ...cut] };
  });
}

export function descriptionSection(
  { symbol, attribute, label, text }: Description,
  instruments: readonly Instrument[],
): Section {
  const name = capitalised(nameOf(symbol, instruments));
  if (attribute === "description") return { heading: name, blocks: [{ type: "text", text: opening(text) }] };
  if (attribute === "consensus") return { heading: `Analysts' consensus on ${name} is ${text}`, blocks: [] };
  const verb = attribute === "peers" ? "include" : label.startsWith("Last") ? "was" : "is";
  return { heading: `${possessive(name)} ${label.toLowerCase()} ${verb} ${text}`, blocks: [] };
}

/** As many whole sentences as fit. */
function opening(text: string): string {
  if (text.length <= LONGEST_DESCRIPTION) return text;
  const end = text.lastIndexOf(". ", LONGEST_DESCRIPTION);
  return end > LONGEST_DESCRIPTION / 4 ? text.slice(0, end + 1) : clip(text, LONGEST_DESCRIPTION);
}
