import type { WhatIfPlan } from "../../domain/plan.js";
import { total } from "../extract/terms.js";
import { TURNED_DOWN } from "../extract/timeline.js";
import type { Found, Sentence } from "../text/sentence.js";
import type { Choice } from "./symbols.js";

/** What is put in, and how it is divided. */
export type Stake = Pick<WhatIfPlan, "amount" | "shares" | "currency" | "every" | "firstDeposit" | "weights"> & {
  /** What to ask when the figures cannot be right. */
  fault?: string;
};

const LARGEST = 1e12;
const SMALLEST_SUM = 0.01;
/** Lets 33/33/33 pass as thirds. */
const PERCENT_SLACK = 1.01;
const MULTIPLES: Record<string, number> = { double: 2, doubled: 2, twice: 2, triple: 3, half: 0.5, halve: 0.5 };
const COMPARISON = /\b(?:versus|or|compared?|(?<!benchmarked )against)\b/;
const IS_PRICE = /\b(?:at|hits?|reach(?:es)?|above|below|under)$/;

/** The sums that are paid in, as opposed to prices and sums that were turned down. */
export function sumsIn(sentence: Sentence): Found<"SUM">[] {
  return sentence
    .find("SUM")
    .filter(
      ({ before, after }) => !TURNED_DOWN.test(before) && !IS_PRICE.test(before) && !/^(?:a|per) share/.test(after),
    );
}

export function isRecurring({ before, after }: Found<"SUM">): boolean {
  return /^(?:more |(?:in|into|of) ASSET )?EVERY/.test(after) || /(?<!SUM )EVERY(?: \w+)?(?: of)?$/.test(before);
}

export function faultInSum(value: number): string | undefined {
  if (value >= SMALLEST_SUM && value <= LARGEST) return undefined;
  return value > LARGEST
    ? "That is more than any market could take. How much should I use?"
    : "The amount has to be above zero. How much should I use?";
}

/** The stake that a message states, laid over the one before it. */
export function stakeOf(sentence: Sentence, choice: Choice, base: Partial<WhatIfPlan>): Stake {
  const sums = sumsIn(sentence);
  const currencies = new Set(sums.flatMap(({ currency }) => currency ?? []));
  const [named] = sentence.find("CURRENCY").filter(({ before }) => !TURNED_DOWN.test(before));
  const currency = named?.currency ?? [...currencies][0] ?? base.currency;
  const isApportioned = sums.length > 1 && sums.length === choice.symbols.length && choice.change === "replaced";
  const money = isApportioned
    ? apportioned(sentence, sums)
    : { ...paidIn(sentence, sums, choice, base), ...mixOf(sentence, choice, base) };
  const stake = { ...money, currency };

  if (currencies.size > 1)
    return { ...stake, amount: undefined, fault: "I can use one currency at a time. How much, and in which?" };
  if (stake.shares !== undefined && !(stake.shares > 0 && stake.shares <= LARGEST))
    return { ...stake, shares: undefined, fault: "That number of shares cannot be bought. How many should I use?" };
  if (stake.shares !== undefined && (stake.every || stake.weights))
    return {
      ...stake,
      shares: undefined,
      fault: "Regular buying and mixes need a sum of money, not a number of shares. How much should I use?",
    };
  const [fault] = [stake.amount, stake.firstDeposit, ...(isApportioned ? sums.map(({ value }) => value) : [])].flatMap(
    (value) => (value === undefined ? [] : (faultInSum(value) ?? [])),
  );
  return fault
    ? {
        ...stake,
        amount: undefined,
        firstDeposit: undefined,
        weights: isApportioned ? undefined : stake.weights,
        fault,
      }
    : stake;
}

/** "$3k in KO and $1k in TSLA" is a mix, and "$1k in KO vs $1k in TSLA" a comparison. */
function apportioned(sentence: Sentence, sums: Found<"SUM">[]): Stake {
  const values = sums.map(({ value }) => value);
  const every = sentence.find("EVERY")[0]?.period;
  if (!COMPARISON.test(sentence.shape)) {
    return { amount: total(values), every, weights: values.map((value) => value / total(values)) };
  }
  if (new Set(values).size === 1) return { amount: values[0], every };
  return { every, fault: "A comparison puts the same sum into each. How much should I use?" };
}

function paidIn(sentence: Sentence, sums: Found<"SUM">[], choice: Choice, base: Partial<WhatIfPlan>): Stake {
  const { shape } = sentence;
  const [rhythm] = sentence.find("EVERY").filter(({ before }) => !TURNED_DOWN.test(before));
  const [count] = sentence.find("SHARES");
  const isLump =
    /\b(?:lump(?: sum)?|at once|one (?:- )?(?:off|time)|once)\b/.test(shape) ||
    (sums.length > 0 && choice.change === "replaced" && !/\b(?:about|instead|same)\b/.test(shape));
  const every =
    rhythm?.period ??
    (isLump || count ? undefined : (base.every ?? (/\b(?:dca\w{0,2}|sip)\b/.test(shape) ? "month" : undefined)));
  if (count && !sums.some(({ after }) => /^(?:in|into|of|worth)\b/.test(after))) return { shares: count.count, every };

  const main =
    (rhythm && sums.find(isRecurring)) ??
    sums.find(({ after }) => /^(?:worth )?(?:in|into|of|on) (?:the )?(?:ASSET|MIX|PERCENT)|^ASSET/.test(after)) ??
    sums[0];
  const kept = every ? base.firstDeposit : undefined;
  const odd = rhythm &&
    !rhythm.period && { fault: "I can buy weekly, monthly, quarterly or yearly. Which should I use?" };
  if (!main) {
    const times = multipleIn(shape);
    const scaled = (value?: number): number | undefined => (value === undefined ? undefined : value * times);
    return { amount: scaled(base.amount), shares: scaled(base.shares), every, firstDeposit: kept, ...odd };
  }
  if (base.every && !rhythm && /\b(?:start(?:ing)? with|initial|up ?front|first deposit|to start)\b/.test(shape)) {
    return { amount: base.amount, every: base.every, firstDeposit: main.value };
  }
  const topsUp = rhythm && !base.every && /\b(?:add|added|adding|plus|on top)\b/.test(shape) ? base.amount : undefined;
  const firstDeposit = every && (sums.find((sum) => sum !== main && !isRecurring(sum))?.value ?? topsUp ?? kept);
  return { amount: main.value, every, firstDeposit, ...odd };
}

function multipleIn(shape: string): number {
  const [, word = "", digits] = /\b(?:(doubled?|twice|triple|halve|half)|(\d{1,3}) x)\b/.exec(shape) ?? [];
  return digits ? Number(digits) : (MULTIPLES[word] ?? 1);
}

function mixOf(sentence: Sentence, { symbols, change }: Choice, base: Partial<WhatIfPlan>): Stake {
  const parts = partsIn(sentence, symbols.length);
  const equal = symbols.length > 1 ? symbols.map(() => 1 / symbols.length) : undefined;
  if (parts === "equal") return { weights: equal };
  if (
    change === "added" &&
    parts.length === 1 &&
    parts[0] &&
    parts[0] < 100 &&
    base.symbols?.length === symbols.length - 1
  ) {
    const share = parts[0] / 100;
    const others = base.weights ?? base.symbols.map(() => 1 / (symbols.length - 1));
    return { weights: [...others.map((weight) => weight * (1 - share)), share] };
  }
  if (parts.length > 1 || (parts.length === 1 && symbols.length > 1)) return checkedWeights(parts, symbols);
  const compares = COMPARISON.test(sentence.shape);
  const stillFits = base.weights?.length === symbols.length || symbols.length === 0;
  if (base.weights && stillFits && !(compares && change === "replaced")) return { weights: base.weights };
  const isMix = /\b(?:portfolio|basket|mix|REBALANCE)\b/.test(sentence.shape) && !compares;
  return { weights: isMix || (base.weights && (change === "added" || change === "removed")) ? equal : undefined };
}

function partsIn(sentence: Sentence, count: number): number[] | "equal" {
  const mixes = sentence.find("MIX").filter(({ before }) => !TURNED_DOWN.test(before));
  const stated = mixes.find(({ parts }) => parts !== "equal")?.parts;
  if (stated) return stated;
  const percents = sentence
    .find("PERCENT")
    .filter(
      ({ before, after }) =>
        !/\b(?:up|down)$/.test(before) &&
        (/^(?:(?:in|into|of|on|to|the) ){0,2}ASSET/.test(after) || /ASSET(?: at| :| -)?$/.test(before)),
    )
    .map(({ value }) => value);
  if (percents.length === count - 1 && /\b(?:rest|remainder|other half)\b/.test(sentence.shape))
    return [...percents, 100 - total(percents)];
  return percents.length === 0 && mixes.length > 0 ? "equal" : percents;
}

function checkedWeights(parts: number[], symbols: string[]): Stake {
  const sum = total(parts);
  if (symbols.length > 0 && parts.length !== symbols.length)
    return { fault: "The weights do not match the holdings. What share goes into each?" };
  if (Math.abs(sum - 100) > PERCENT_SLACK)
    return { fault: `Those weights add up to ${Number(sum.toFixed(1))}%, not 100%. What should they be?` };
  if (parts.some((part) => part <= 0)) return { fault: "Each weight has to be above zero. What should they be?" };
  return { weights: parts.map((part) => part / sum) };
}
