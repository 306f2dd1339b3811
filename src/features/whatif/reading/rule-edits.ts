import type { TradingRule, WhatIfRules } from "../../../domain/what-if-rules.js";
import { phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import { usualRhythm } from "./cash-flows.js";
import { type Clause, type ClauseReader, cutOut, dropAll, rateIn } from "./clause.js";
import { SELL } from "./own-words.js";

const WITHOUT =
  "(?:without|no|not (?:have|had|use|used|pay|paid)|drop|remove|skip|forget|cancel|ignore|ignoring|lose|scrap|take (?:off|away)|WITHDRAW|get rid of|before|pre(?: -)?)";
const removing = (names: string): RegExp =>
  phrase(
    `${WITHOUT}(?: about)?(?: (?:the|any|an?|that|those))?(?: PERCENT)?(?: EVERY)? (?:${names})(?! (?:of|at|to) PERCENT| PERCENT)`,
  );

const REMOVALS: [RegExp, (keyof WhatIfRules)[]][] = [
  [removing("fees? (?:and|or) tax|tax (?:and|or) fees?"), ["yearlyFee", "tradeCost", "taxRate"]],
  [removing("(?:trading |transaction )?costs?|commissions?"), ["tradeCost"]],
  [removing("(?:management )?fees?"), ["yearlyFee"]],
  [phrase("take the fees? (?:off|away|out)"), ["yearlyFee"]],
  [removing("tax"), ["taxRate"]],
  [phrase("tax (?:- )?free"), ["taxRate"]],
  [removing("interest(?: on cash)?"), ["cashRate"]],
  [removing("WITHDRAW"), ["withdrawal"]],
  [phrase("(?:never|not|stop) WITHDRAW(?: anything)?"), ["withdrawal"]],
  [removing("(?:partial )?sales?|selling(?: PERCENT)?"), ["sales"]],
  [
    removing(
      "(?:TRAILING )?(?:STOP|stops?)|rule|strategy|filter|CROSSOVER|RSI(?: rule)?|(?:AVERAGE|(?:moving )?averages?)(?: rule)?|dip",
    ),
    ["rule"],
  ],
];
const PARTS = ["rule", "withdrawal", "sales", "yearlyFee", "taxRate", "tradeCost", "cashRate"] as const;
const WITHOUT_IT = phrase("(?:without|remove|drop) (?:it|that|them)(?= ?$| [?.])");
const NEVER_SOLD = phrase("(?:never|not) (?:sold|sell)(?: PERCENT| any)?");
const ONLY_HOLDING = phrase("(?:(?:just|simply|plain|only) )?BUY-AND-HOLD|(?:just|simply) (?:held|hold|holding)");
const COMPARING = phrase("versus|against|compared?|than|beat|beaten|better|worse");

/** "Without the fee". In a new question it only confirms what is left out anyway. */
export const takeRemovals: ClauseReader = (words, earlier) => {
  const names = REMOVALS.flatMap(([pattern, parts]) => (cutOut(words, pattern) ? parts : []));
  if (earlier.sales && cutOut(words, NEVER_SOLD)) names.push("sales");
  if (earlier.rule && !words.has(COMPARING) && cutOut(words, ONLY_HOLDING)) names.push("rule");
  const [only, another] = PARTS.filter((name) => earlier[name] !== undefined);
  if (only && !another && cutOut(words, WITHOUT_IT)) names.push(only);
  return names.length > 0 ? { rules: Object.fromEntries(names.map((name) => [name, undefined])) } : undefined;
};

/** A new sum under this many times the withdrawal could be meant for it. */
const LIKE_A_WITHDRAWAL = 10;

const LONE_PERCENT = phrase("PERCENT(?: EVERY)?");
/** Beside an instrument, these are its stake, its weights or a question of its own. */
const OF_THE_HOLDING = phrase("SUM|PAST|CURRENT|(?:PERCENT|MIX)(?: in| into| of)? ASSET|ASSET (?:PERCENT|MIX)");
const NEW_SALE_DATE = phrase(`(?:${SELL})(?: it)? (?:in|on) (?:PAST|CURRENT)(?= instead)`);
const PAYING_IN = phrase("put|invest|invested|investing|bought|start(?:ed|ing)? with|add|adding|paid|paying|deposit");

/** "Make it 100 days": a value with no name belongs to the one part of the what-if before that could take it. */
export const takeNewValue: ClauseReader = (words, earlier) => {
  const { rule, withdrawal, goal, sales } = earlier;
  if (words.has(phrase("ASSET")) && words.has(OF_THE_HOLDING)) return undefined;
  const [sale, secondSale] = sales ?? [];
  const [saleDate] = (sale && !secondSale && cutOut(words, NEW_SALE_DATE)?.slots("PAST", "CURRENT")) || [];
  if (sale && saleDate) return { rules: { sales: [{ ...sale, date: saleDate.last }] } };
  const scaled = takeScaled(words, earlier);
  if (scaled) return scaled;
  if (words.has(LONE_PERCENT)) return takeNewRate(words, earlier);
  if (rule?.kind === "average" || rule?.kind === "crossover") return takeNewLengths(words, rule);
  if (words.has(PAYING_IN) || words.has(phrase("SUM(?: EVERY)? (?:in|into|of)"))) return undefined;

  const [lone] = words.has(phrase("SUM EVERY")) ? [] : words.find("SUM");
  if (lone && withdrawal && "amount" in withdrawal && lone.value < LIKE_A_WITHDRAWAL * withdrawal.amount) {
    dropAll(words, phrase("SUM"));
    return { question: `Is that the withdrawal or the starting sum? Say “withdrawing” or “starting with” before it.` };
  }
  const payment = withdrawal && cutOut(words, phrase("SUM EVERY"));
  const [sum] = (payment || (goal && cutOut(words, phrase("SUM"))) || undefined)?.slots("SUM") ?? [];
  const every = payment?.slots("EVERY")[0]?.period;
  if (!sum) return undefined;
  if (!payment) return { rules: { goal: sum.value }, currency: sum.currency };
  return every
    ? { rules: { withdrawal: { amount: sum.value, every } }, currency: sum.currency }
    : { question: "How often should it be withdrawn?" };
};

/** "Double the withdrawals". */
function takeScaled(words: Words, { withdrawal, yearlyFee }: WhatIfRules): Clause | undefined {
  const timesOf = (name: string): number | undefined => {
    const cut = cutOut(words, phrase(`(?:double|twice|halve|half) the ${name}`));
    return cut && (cut.text.startsWith("hal") ? 0.5 : 2);
  };
  const ofFee = yearlyFee && timesOf("fees?");
  if (ofFee) return { rules: { yearlyFee: yearlyFee * ofFee } };
  const times = withdrawal && timesOf("WITHDRAW");
  if (!times) return undefined;
  const portion =
    "amount" in withdrawal ? { amount: withdrawal.amount * times } : { fraction: withdrawal.fraction * times };
  return { rules: { withdrawal: { ...portion, every: withdrawal.every } } };
}

function takeNewRate(
  words: Words,
  { rule, withdrawal, sales, yearlyFee, taxRate, cashRate, tradeCost }: WhatIfRules,
): Clause | undefined {
  const [sale] = sales ?? [];
  const isUnsized = rule && "fall" in rule && rule.fall === 0;
  const changes: ((rate: number) => WhatIfRules)[] = [];
  if (rule && "fall" in rule) changes.push((fall) => ({ rule: { ...rule, fall } }));
  if (sale) changes.push((fraction) => ({ sales: [{ ...sale, fraction }] }));
  if (withdrawal)
    changes.push((fraction) => ({ withdrawal: { fraction, every: usualRhythm(true, { withdrawal }) ?? "year" } }));
  if (yearlyFee) changes.push((rate) => ({ yearlyFee: rate }));
  if (taxRate) changes.push((rate) => ({ taxRate: rate }));
  if (cashRate) changes.push((rate) => ({ cashRate: rate }));
  if (tradeCost && "fraction" in tradeCost) changes.push((fraction) => ({ tradeCost: { fraction } }));

  const [change] = changes;
  const cut = change && cutOut(words, LONE_PERCENT);
  if (!cut) return undefined;
  if ((changes.length > 1 && !isUnsized) || (sales?.length ?? 0) > 1) {
    return { question: "Which part is that for? Name it, as in “a 10% stop” or “a 1% fee”." };
  }
  if (sale) dropAll(words, phrase(`(?:${SELL})(?= CLAUSE)`));
  const [rhythm] = cut.slots("EVERY");
  const rules = change(rateIn(cut) ?? 0);
  if (rules.withdrawal && rhythm?.period)
    return { rules: { withdrawal: { ...rules.withdrawal, every: rhythm.period } } };
  return !rhythm || rhythm.period === "year" ? { rules } : { question: "Which part is that for, and how often?" };
}

function takeNewLengths(words: Words, rule: TradingRule): Clause | undefined {
  const span = words
    .find("SPAN")
    .find(
      ({ months, token, before }) =>
        months === 0 && /\d ?-? ?d/i.test(token.raw) && !/\b(?:for|after|over)$/.test(before),
    );
  const bare = words.find("SUM").find(({ token, value }) => /^\d+$/.test(token.raw) && value <= 400);
  if (!span && !bare) return undefined;
  dropAll(words, phrase(span ? "SPAN" : "SUM"));
  if (!span) return { question: "Is that days or money? Say, for example, “100 days” or “$100”." };
  if (rule.kind === "crossover") return { question: "A crossover has two lengths. Give both, as in “20/100”." };
  return { rules: { rule: { kind: "average", days: span.days } } };
}
