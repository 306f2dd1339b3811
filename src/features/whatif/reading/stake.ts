import { total } from "../../../understand/extract/rates.js";
import type { Instruments } from "../../../understand/instruments.js";
import { faultInSum, isRecurring, sumsIn } from "../../../understand/money.js";
import { type Found, phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import type { WhatIfPlan } from "../plan.js";

/** What is put in, and how it is divided. */
type Stake = Pick<WhatIfPlan, "amount" | "shares" | "currency" | "every" | "firstDeposit" | "weights"> & {
  /** What to ask when the figures cannot be right. */
  fault?: string;
};

type Base = Partial<WhatIfPlan>;

const MOST_SHARES = 1e12;
/** Lets 33/33/33 pass as thirds. */
const PERCENT_SLACK = 1.01;
const MULTIPLES: Record<string, number> = { double: 2, doubled: 2, twice: 2, triple: 3, half: 0.5, halve: 0.5 };

export const MULTIPLE = phrase(String.raw`
  (?<!(?:sold|sell) )(doubled?|twice|triple|halve|half) (?:it|that|as much|the (?:amount|money))|cut (?:it|that) in (half)
  |(\d{1,3}) x(?= it| that| as| the amount| more|$)`);
export const LUMP_SUM = phrase("lump(?: sum)?|(?:all )?at once|one (?:- )?(?:off|time)");
const COMPARISON = phrase("versus|or|compared?|(?<!benchmarked )against");
const FIRST_DEPOSIT = phrase("start(?:ing)? with|initial(?:ly)?|up ?front|first deposit|to start");
const TOP_UP = phrase("add|added|adding|plus|on top|more");
const RAISE = phrase(
  "(?:(?:add|added|adding|plus) )?(?:(?:add|added|adding|plus|another|(?:an )?extra) SUM EVERY|SUM EVERY (?:more|on top))",
);
export const REGULAR = phrase(
  String.raw`dca\w{0,3}|sip|spread it out(?=.* EVERY)|(?:dollar|CURRENCY) cost averag\w{1,3}`,
);
const MIX_WORDS = phrase("portfolio|basket|mix|split|weight(?:s|ed)?|allocation|(?<=MIX )(?:between|among)");
const THE_REST = phrase("rest|remainder|other half");

/** Takes the stake that a message states, laid over the one before it. */
export function takeStake(words: Words, instruments: Instruments, base: Base): Stake {
  const sums = sumsIn(words);
  const currencies = new Set(sums.flatMap(({ currency }) => currency ?? []));
  const currency = words.useFirst("CURRENCY")?.currency ?? [...currencies][0] ?? base.currency;
  const isApportioned =
    sums.length > 1 && sums.length === instruments.symbols.length && instruments.change === "replaced";
  const money = isApportioned
    ? takeApportioned(words, sums)
    : { ...takePayments(words, sums, instruments, base), ...takeMix(words, instruments, base) };
  const stake = { ...money, currency };

  if (currencies.size > 1) {
    return { ...stake, amount: undefined, fault: "I can use one currency at a time. How much, and in which?" };
  }
  const sharesFault = faultInShares(stake);
  if (sharesFault) return { ...stake, shares: undefined, fault: sharesFault };
  const amounts = [stake.amount, stake.firstDeposit, ...(isApportioned ? sums.map(({ value }) => value) : [])];
  const [fault] = amounts.flatMap((value) => (value === undefined ? [] : (faultInSum(value) ?? [])));
  if (!fault) return stake;
  const weights = isApportioned ? undefined : stake.weights;
  return { ...stake, amount: undefined, firstDeposit: undefined, weights, fault };
}

function faultInShares({ shares, every, weights }: Stake): string | undefined {
  if (shares === undefined) return undefined;
  if (!(shares > 0 && shares <= MOST_SHARES)) return "That number of shares cannot be bought. How many should I use?";
  if (!every && !weights) return undefined;
  return "Regular buying and mixes need a sum of money, not a number of shares. How much should I use?";
}

/** "$3k in KO and $1k in TSLA" is a mix, and "$1k in KO vs $1k in TSLA" a comparison. */
function takeApportioned(words: Words, sums: Found<"SUM">[]): Stake {
  const values = sums.map((sum) => words.use(sum).value);
  const every = words.find("EVERY")[0]?.period;
  for (const rhythm of words.find("EVERY")) if (every && rhythm.period === every) words.use(rhythm);
  if (!words.has(COMPARISON)) {
    words.take(MIX_WORDS);
    return { amount: total(values), every, weights: values.map((value) => value / total(values)) };
  }
  if (new Set(values).size === 1) return { amount: values[0], every };
  return { every, fault: "A comparison puts the same sum into each. How much should I use?" };
}

function takePayments(words: Words, sums: Found<"SUM">[], { change }: Instruments, base: Base): Stake {
  const rhythm = words.use(words.find("EVERY").find(({ token }) => !words.isRead(token)));
  const [count] = words.find("SHARES");
  const isNewQuestion = sums.length > 0 && change === "replaced" && !/\b(?:about|instead|same)\b/.test(words.shape);
  const isLump = !rhythm && words.take(LUMP_SUM) !== undefined;
  const regular = words.take(REGULAR) ? "month" : undefined;
  const every = rhythm?.period ?? regular ?? (isLump || isNewQuestion || count ? undefined : base.every);
  if (count && !sums.some(({ after }) => /^(?:in|into|of|worth)\b/.test(after))) {
    return { shares: words.use(count).count, every };
  }

  const main = words.use(
    (rhythm && sums.find(isRecurring)) ??
      sums.find(({ after }) => /^(?:worth )?(?:in|into|of|on) (?:the )?(?:ASSET|MIX|PERCENT)|^ASSET/.test(after)) ??
      sums[0],
  );
  const kept = every ? base.firstDeposit : undefined;
  const odd = rhythm &&
    !rhythm.period && { fault: "I can buy weekly, monthly, quarterly or yearly. Which should I use?" };
  if (!main) {
    const times = takeMultiple(words);
    const scaled = (value?: number): number | undefined => (value === undefined ? undefined : value * times);
    return { amount: scaled(base.amount), shares: scaled(base.shares), every, firstDeposit: kept, ...odd };
  }
  const isFirstDeposit = words.take(FIRST_DEPOSIT) !== undefined;
  if (base.every && !rhythm && isFirstDeposit)
    return { amount: base.amount, every: base.every, firstDeposit: main.value };
  if (base.every && change === "kept" && words.take(RAISE)) {
    const fault = every === base.every ? undefined : "I can make one regular payment. How much, and how often?";
    return { amount: main.value + (base.amount ?? 0), every, firstDeposit: kept, fault };
  }
  const topsUp = rhythm && words.take(TOP_UP) && !base.every ? base.amount : undefined;
  const first = every && words.use(sums.find((sum) => sum !== main && !isRecurring(sum)));
  return { amount: main.value, every, firstDeposit: every && (first?.value ?? topsUp ?? kept), ...odd };
}

function takeMultiple(words: Words): number {
  const [word, half, digits] = words.take(MULTIPLE)?.groups ?? [];
  return digits ? Number(digits) : (MULTIPLES[word ?? half ?? ""] ?? 1);
}

function takeMix(words: Words, { symbols, change }: Instruments, base: Base): Stake {
  const parts = takeParts(words, symbols.length);
  const isCalledMix = words.take(MIX_WORDS) !== undefined || words.find("REBALANCE").length > 0;
  const equal = symbols.length > 1 ? symbols.map(() => 1 / symbols.length) : undefined;
  if (parts === "equal") return { weights: equal };
  const [only = 0] = parts.length === 1 ? parts : [];
  if (change === "added" && only > 0 && only < 100 && base.symbols?.length === symbols.length - 1) {
    const share = only / 100;
    const others = base.weights ?? base.symbols.map(() => 1 / (symbols.length - 1));
    return { weights: [...others.map((weight) => weight * (1 - share)), share] };
  }
  if (parts.length > 1 || (parts.length === 1 && (symbols.length > 1 || only !== 100))) {
    return checkedWeights(parts, symbols);
  }
  const compares = words.has(COMPARISON);
  const stillFits = base.weights?.length === symbols.length || symbols.length === 0;
  if (base.weights && stillFits && !(compares && change === "replaced")) return { weights: base.weights };
  const isResized = base.weights && (change === "added" || change === "removed");
  return { weights: (isCalledMix && !compares) || isResized ? equal : undefined };
}

function takeParts(words: Words, count: number): number[] | "equal" {
  const mixes = words.find("MIX").map((mix) => words.use(mix));
  const stated = mixes.find(({ parts }) => parts !== "equal")?.parts;
  if (stated) return stated;
  const isWeight = ({ token, before, after }: Found<"PERCENT">): boolean =>
    !words.isRead(token) &&
    !/\b(?:up|down)$/.test(before) &&
    (/^(?:(?:in|into|of|on|to|the) ){0,2}ASSET/.test(after) || (count > 1 && /ASSET(?: at| :| -)?$/.test(before)));
  const percents = words
    .find("PERCENT")
    .filter(isWeight)
    .map((percent) => words.use(percent).value);
  if (percents.length === count - 1 && words.take(THE_REST)) return [...percents, 100 - total(percents)];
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
