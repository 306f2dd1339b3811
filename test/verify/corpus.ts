import { formatFact } from "../../src/domain/format.js";
import type { Fact, Ledger } from "../../src/domain/ledger.js";
import { metricInfo } from "../../src/domain/metrics.js";
import { checkProse } from "../../src/verify/index.js";
import { OUTLOOK, WHAT_IF } from "./ledgers.js";
import { PHRASINGS } from "./phrasings.js";

export interface Case {
  /** `true` and `rounded` sentences should stay. Any other kind says what was falsified. */
  kind: string;
  sentence: string;
  ledger: Ledger;
}

const NAMES: Record<string, string[]> = { NKE: ["Nike", "NKE"], INTC: ["Intel", "INTC"], SPY: ["the S&P 500", "SPY"] };
const STRANGERS = ["Microsoft", "Tesla", "Zorvex", "ACME"];
const ENDINGS = [".", ", which matters.", ", a point worth watching.", ", and that shapes the view."];

function seeded(seed: number): <T>(items: T[]) => T | undefined {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

function write(phrasing: string, name: string, value: string): string {
  const isNegative = value.startsWith("−");
  const sentence = phrasing
    .replace(/\{([^|]*)\|([^}]*)\}/g, (_, up: string, down: string) => (isNegative ? down : up))
    .replace(/\bV(?=x?\b)|\bM\b|\bN\b/g, (slot) => ({ V: value, M: value.replace(/^[+−]/, ""), N: name })[slot] ?? "");
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

function rounded(fact: Fact): string {
  const shown = formatFact(fact);
  return shown.replace(/[\d,.]+/, (digits) => {
    const size = Number(digits.replaceAll(",", ""));
    return String(Number(size.toPrecision(size >= 100 ? 3 : 2)));
  });
}

function wrongUnit(fact: Fact): string {
  const shown = formatFact(fact);
  if (fact.unit === "money") return shown.replace("$", "€");
  return fact.unit === "fraction" ? shown.replace(/([\d.]+)%/, "$$$1") : `${shown}%`;
}

function wrongScale(fact: Fact): string {
  const shown = formatFact(fact);
  if (shown.includes("billion")) return shown.replace("billion", "million");
  return fact.unit === "money" ? `${shown} million` : formatFact({ ...fact, value: fact.value * 100 });
}

/** True sentences for every fact and phrasing, each with false ones made by changing one thing in it. */
export function corpus(seed: number): Case[] {
  const pick = seeded(seed);
  return [OUTLOOK, WHAT_IF].flatMap((ledger) =>
    ledger.facts.flatMap((fact) =>
      (PHRASINGS[fact.metric] ?? []).flatMap((phrasing) => {
        const name = pick(NAMES[fact.symbol ?? ""] ?? []) ?? "";
        const value = formatFact(fact);
        const rivals = ledger.facts.filter(
          ({ metric, unit, symbol }) => unit === fact.unit && symbol === fact.symbol && metric !== fact.metric,
        );
        const rival = pick(rivals);
        const others = ledger.instruments
          .filter(({ symbol }) => symbol !== fact.symbol)
          .flatMap(({ symbol }) => NAMES[symbol] ?? []);
        // Every instrument in a what-if is given the same money.
        const isShared = fact.metric === "invested" || fact.metric === "contribution";
        const canTurn = metricInfo(fact.metric).signed || fact.unit !== "count";
        const versions: Record<string, [string, string] | undefined> = {
          true: [name, value],
          rounded: [name, rounded(fact)],
          value: [name, formatFact({ ...fact, value: fact.value * (pick([0.58, 0.81, 1.23, 1.67]) ?? 2) })],
          metric: rival && [name, formatFact({ ...fact, value: rival.value })],
          instrument: fact.symbol ? [pick(isShared ? STRANGERS : [...others, ...STRANGERS]) ?? "", value] : undefined,
          direction: canTurn ? [name, formatFact({ ...fact, value: -fact.value })] : undefined,
          unit: [name, wrongUnit(fact)],
          scale: [name, wrongScale(fact)],
        };
        return Object.entries(versions).flatMap(([kind, version]) =>
          version ? { kind, sentence: write(phrasing, ...version) + pick(ENDINGS), ledger } : [],
        );
      }),
    ),
  );
}

export interface Score {
  falseCount: number;
  trueCount: number;
  missed: Case[];
  dropped: Case[];
}

export function score(cases: Case[]): Score {
  const isTrue = ({ kind }: Case): boolean => kind === "true" || kind === "rounded";
  const stays = ({ sentence, ledger }: Case): boolean => checkProse(sentence, ledger).text !== "";
  const [truths, falsehoods] = [cases.filter(isTrue), cases.filter((one) => !isTrue(one))];
  return {
    falseCount: falsehoods.length,
    trueCount: truths.length,
    missed: falsehoods.filter(stays),
    dropped: truths.filter((one) => !stays(one)),
  };
}
