// Scores `scoreHeadline` against labelled headlines: npx tsx scripts/measure-tone.ts FILE
// FILE is a CSV with the columns `headline` and `label` (positive, negative or neutral).
import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { mean } from "simple-statistics";
import * as z from "zod";
import type { Tone } from "../src/domain/ledger.js";
import { scoreHeadline } from "../src/finance/tone/index.js";

const TONES = ["positive", "negative", "neutral"] as const;
const labelledHeadlines = z.array(z.object({ headline: z.string(), label: z.enum(TONES) })).min(2);

interface Scored {
  label: Tone;
  tone: Tone;
}

function summarise(rows: Scored[]): Record<string, number> {
  const count = (test: (row: Scored) => boolean): number => rows.filter(test).length;
  const f1 = (wanted: Tone): number =>
    (2 * count(({ label, tone }) => label === wanted && tone === wanted)) /
    (count(({ label }) => label === wanted) + count(({ tone }) => tone === wanted));
  const figures = {
    headlines: rows.length,
    "macro-F1": mean(TONES.map(f1)),
    ...Object.fromEntries(TONES.map((tone) => [`F1 ${tone}`, f1(tone)])),
    accuracy: count(({ label, tone }) => label === tone) / rows.length,
    opposite: count(({ label, tone }) => label !== tone && label !== "neutral" && tone !== "neutral") / rows.length,
  };
  return Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, Number(value.toFixed(3))]));
}

const [path] = process.argv.slice(2);
if (!path) {
  console.error("Usage: npx tsx scripts/measure-tone.ts FILE");
  process.exit(2);
}

const rows = labelledHeadlines
  .parse(parse(readFileSync(path), { columns: true, bom: true }))
  .map(({ headline, label }) => ({ label, tone: scoreHeadline(headline) }));

console.table({
  all: summarise(rows),
  "odd rows": summarise(rows.filter((_, i) => i % 2 === 0)),
  "even rows": summarise(rows.filter((_, i) => i % 2 === 1)),
});
