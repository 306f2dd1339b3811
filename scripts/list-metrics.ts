// npx tsx scripts/list-metrics.ts rewrites docs/metrics.md from the catalogue. A test fails while the two differ.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ATTRIBUTES, type Attribute } from "../src/domain/metrics/attributes.js";
import type { MetricSource } from "../src/domain/metrics/row.js";
import { ALL_METRICS, METRICS, type Metric } from "../src/domain/metrics.js";
import { labelOf, writeItem } from "../src/features/lookup/items.js";
import { TOPICS, type Topic } from "../src/features/lookup/topics.js";
import { canLookUp } from "../src/research/catalogue/index.js";
import { QUOTED_FIGURES } from "../src/research/catalogue/quotes.js";

export const METRICS_PAGE = "docs/metrics.md";

const SECTIONS: [string, MetricSource[]][] = [
  ["Prices, returns and risk", ["prices", "options"]],
  ["Accounts", ["accounts"]],
  ["Valuation and size", ["company"]],
  ["Analysts and insiders", ["analysts", "insiders"]],
  ["Funds", ["fund"]],
  ["The US economy", ["economy"]],
];

function section(title: string, columns: string[], rows: string[][]): string {
  const lines = [columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return `## ${title}\n\n${lines.join("\n")}\n`;
}

function metricRow(metric: Metric): string[] {
  const { label, formula } = METRICS[metric];
  return [label, `\`${writeItem(metric)}\``, formula, metric in QUOTED_FIGURES ? "Yes" : ""];
}

export function metricsPage(): string {
  const metrics = ALL_METRICS.filter(canLookUp);
  const attributes = Object.keys(ATTRIBUTES) as Attribute[];
  const topics = Object.keys(TOPICS) as Topic[];
  return [
    "# Metrics\n",
    "All that [`show`](look-ups.md) can be asked for. Most have other names too, which are in `src/domain/metrics/`.",
    "`npx tsx scripts/list-metrics.ts` writes this page from that catalogue.\n",
    ...SECTIONS.map(([title, sources]) => {
      const rows = metrics.filter((metric) => sources.includes(METRICS[metric].source)).map(metricRow);
      return section(title, ["Figure", "Ask for", "What it is", "In `screen`"], rows);
    }),
    section(
      "Words and dates",
      ["Detail", "Ask for", "What it is"],
      attributes.map((each) => [labelOf(each), `\`${writeItem(each)}\``, ATTRIBUTES[each].formula]),
    ),
    section(
      "Several at once",
      ["Ask for", "Gives"],
      topics.map((each) => [`\`${writeItem(each)}\``, TOPICS[each].parts.map(labelOf).join("; ")]),
    ),
  ].join("\n");
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) writeFileSync(METRICS_PAGE, metricsPage());
