// Prints the figure check's error rates and speed. Usage: npx tsx scripts/measure-figure-check.ts [SEED]
import { checkProse } from "../src/verify/index.js";
import { ANALYST_PROSE } from "../test/verify/analyst-prose.js";
import { CLAIM_CASES } from "../test/verify/claim-cases.js";
import { type Case, corpus, score } from "../test/verify/corpus.js";
import { OUTLOOK } from "../test/verify/ledgers.js";

const HOSTILE_LENGTH = 10_000;
const HOSTILE_UNITS = [
  "1",
  "1,",
  "1 ",
  "1. ",
  "a ",
  "A",
  "a.",
  "[",
  "[F1]",
  "(F1, ",
  "<think",
  "<a b=",
  "_",
  "$",
  "-",
  " ",
  "\n",
  "one ",
  "Nike's ",
  "\u202f111",
  "ﷺ",
];
const PARAGRAPH =
  "Nike trades at $142.37, about 17% below its 52-week high. Demand looks steady, but a P/E of 33.5 leaves little room for a stumble. Revenue rose 7.3% to $58.4 billion.";

function printRates(name: string, cases: Case[]): void {
  const { falseCount, trueCount, missed, dropped } = score(cases);
  const rate = (count: number, total: number): string =>
    `${count} of ${total} (${((100 * count) / total).toFixed(1)}%)`;
  console.log(
    `${name}: caught ${rate(falseCount - missed.length, falseCount)}, wrongly dropped ${rate(dropped.length, trueCount)}`,
  );
  for (const { kind, sentence } of [...missed, ...dropped]) console.log(`  ${kind}: ${sentence}`);
}

function cpuMs(text: string, runs: number): number {
  const before = process.cpuUsage();
  for (let run = 0; run < runs; run++) checkProse(text, OUTLOOK);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / runs;
}

/** Texts that repeat one unit, or that number it so that no sentence is skipped as a repeat. */
function hostileTexts(): string[] {
  const numbered = (write: (n: number) => string): string =>
    Array.from({ length: HOSTILE_LENGTH / 4 }, (_, n) => write(n)).join("");
  return [
    ...HOSTILE_UNITS.map((unit) => unit.repeat(HOSTILE_LENGTH)),
    numbered((n) => `${n}%. `),
    numbered((n) => `${"Nike's P/E of 33.5 and ".repeat(20)}${n}%. `),
    numbered((n) => `${"1 a ".repeat(22)}${n}%. `),
    `${"Nike Zorvex ".repeat(800)}${"is 33.5 ".repeat(24)}`,
  ].map((text) => text.slice(0, HOSTILE_LENGTH));
}

console.log(`First call: ${cpuMs(PARAGRAPH, 1).toFixed(1)} ms of CPU`);
printRates("Changed sentences", corpus(Number(process.argv[2] ?? 1)));
printRates("Analyst prose", ANALYST_PROSE);
printRates("Periods, comparisons, directions and events", CLAIM_CASES);
console.log(`A paragraph with five figures: ${cpuMs(PARAGRAPH, 2000).toFixed(2)} ms of CPU`);
const [slowest] = hostileTexts()
  .map((text) => ({ text, ms: cpuMs(text, 5) }))
  .sort((one, other) => other.ms - one.ms);
console.log(
  `Slowest hostile text: ${slowest?.ms.toFixed(1)} ms of CPU, for ${JSON.stringify(slowest?.text.slice(0, 24))}…`,
);
