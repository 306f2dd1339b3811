import type { Period } from "../../../domain/dates.js";
import type { Portion, WhatIfRules } from "../../../domain/what-if-rules.js";
import { phrase } from "../../../understand/text/sentence.js";
import { type ClauseReader, type Cut, cutOut, dropAll, rateIn } from "./clause.js";
import { SELL } from "./own-words.js";

const TIMES_A_YEAR: Record<Period, number> = { week: 52, month: 12, quarter: 4, year: 1 };
/** What may stand between a part's name and its size: "fee of 1%", "change the fee to 1%". */
export const IS = "(?: (?:of|at|to|is|was|were|set at|set to|:|=))?";
const PORTION = "(?:PERCENT|SUM)";

const OF_WHAT = "(?: (?:out )?(?:of|from) (?:it|that|the (?:starting|initial|original) \\w+))?";
const WITHDRAWAL = phrase(`
  (?:EVERY )?WITHDRAW(?: rate)?${IS} ${PORTION}${OF_WHAT}(?: EVERY)?${OF_WHAT}(?:(?: ,)?(?: paid| taken)? EVERY)?
  |WITHDRAW EVERY ${PORTION}
  |(?:take|taking|took|pull|pulling|pulled|draw|drawing|drew|spend|spending|spent|${SELL}) ${PORTION}(?: out)?${OF_WHAT} EVERY(?: out)?${OF_WHAT}
  |(?:EVERY )?${PORTION}(?: EVERY)?(?: in| of| safe)? WITHDRAW(?: rate)?(?: EVERY)?(?!${IS} ${PORTION})|PERCENT rule`);
const OF_THE_BALANCE = phrase(`
  WITHDRAW PERCENT(?: EVERY)? of (?:the |its |my )?(?:(?:current|remaining|portfolio) )?(?:balance|value|what is left)
  |(?:sell|sells|selling|sold) PERCENT(?: of it)? EVERY(?! of the (?:starting|initial|original))`);
const RUNNING_OUT = phrase(`
  how long|(?:have |has )?(?:ever )?(?:run|ran|runs) (?:out|dry)(?: of money)?|last(?:ed|s)?|surviv\\w{1,3}|remain\\w{0,3}|when
  |retire[ds]?|retiring|retirement|nest egg|pot|dad|mum|mom|parents|income|to live on|gone broke|(?:ending|final) balance`);

export const takeWithdrawal: ClauseReader = (words, earlier) => {
  if (words.has(OF_THE_BALANCE)) {
    return {
      unsupported:
        "I can withdraw a fixed sum or a percentage of the starting amount, but not of the changing balance.",
    };
  }
  const cut = cutOut(words, WITHDRAWAL);
  if (!cut) return undefined;
  dropAll(words, RUNNING_OUT);
  const [stated, paid] = cut.slots("EVERY");
  const period = stated ? stated.period : usualRhythm(cut.slots("PERCENT").length > 0, earlier);
  const every = paid ? paid.period : period;
  if (!period || !every) {
    return {
      unsupported:
        "I can make withdrawals weekly, monthly, quarterly or yearly. For a single one, sell a fraction on a date.",
    };
  }
  const { portion, currency } = portionIn(cut, TIMES_A_YEAR[period] / TIMES_A_YEAR[every]);
  return { rules: { withdrawal: { ...portion, every } }, currency };
};

/** After "$500 a month", a bare "4%" is yearly and a bare "$800" monthly. */
export function usualRhythm(isPercentage: boolean, { withdrawal }: WhatIfRules): Period | undefined {
  if (withdrawal && "fraction" in withdrawal === isPercentage) return withdrawal.every;
  return isPercentage ? "year" : undefined;
}

function portionIn(cut: Cut, scale = 1): { portion: Portion; currency?: string } {
  const [sum] = cut.slots("SUM");
  if (!sum) return { portion: { fraction: (rateIn(cut) ?? 0) * scale } };
  return { portion: { amount: sum.value * scale }, currency: sum.currency };
}

const SALE = phrase(`
  (?:${SELL}|trim|trimmed|trimming|dumped|WITHDRAW)(?: off)? PERCENT
  (?: of)?(?: (?:it|them|(?:(?:my|the|our) )?(?:ASSET|shares|position|holdings?|stake|stock|coins)))?(?: back)?
  (?: (?:in|on|at|by|during))?(?: the)?(?: (?:start|beginning) of)? (?:PAST|CURRENT)
  |PERCENT sold (?:in|on) (?:PAST|CURRENT)
  |(?:in|on)(?<=(?:PAST|IPO).{0,80} (?:and|then|,) ..) (?:PAST|CURRENT)(?: ,)?(?: i| we)? (?:${SELL}) PERCENT(?: of it)?(?= ?$| [,.?]| and)`);
const KEPT_THE_REST = phrase(
  "(?:kept|keep|keeping|held|hold|holding|let|letting|left) the (?:rest|remainder|other half)(?: ride)?",
);
const THE_REST = phrase(
  `(?:(?:${SELL}) )?the (?:rest|remainder|other half)(?= (?:in|on|at) (?:the )?(?:PAST|CURRENT))`,
);
/** Any more stay unread. */
const MOST_SALES = 6;
const AS_WELL = phrase("also|again|as well|too");

export const takeSales: ClauseReader = (words, earlier) => {
  const sales: NonNullable<WhatIfRules["sales"]> = [];
  for (let cut = cutOut(words, SALE); cut; cut = sales.length < MOST_SALES ? cutOut(words, SALE) : undefined) {
    const [date] = cut.slots("PAST", "CURRENT");
    if (date)
      sales.push({ date: /start|beginning/.test(cut.text) ? date.first : date.last, fraction: rateIn(cut) ?? 0 });
  }
  if (sales.length === 0) return undefined;
  dropAll(words, KEPT_THE_REST);
  // Selling the rest ends the what-if, which the dates' reader sees to.
  words.claim(THE_REST, () => "sold");
  const kept = words.has(AS_WELL) ? (earlier.sales ?? []) : [];
  return { rules: { sales: [...kept, ...sales].sort((a, b) => a.date.localeCompare(b.date)) } };
};

const GIVEN =
  "(?:(?:after|net of|minus|less|take off|deduct|deducting|subtract|including|assuming|paying|pay|paid|charging|charged|charges) ){0,2}(?:(?:an?|the) )?";
const COST = "(?:commissions?|(?:trading|transaction|dealing|trade|brokerage) (?:costs?|fees?)|slippage)";
const PER_TRADE = "(?:per|a|each|every|on each|on every|for each|/) (?:trade|transaction|purchase|order)";
const TRADE_COST = phrase(`
  ${GIVEN}(?:(?:(?:${COST}|fees?|costs?)${IS} ${PORTION}|${PORTION}(?: in)?(?: (?:${COST}|fees?|costs?))?) ${PER_TRADE}
  |${COST}${IS} ${PORTION}|${PORTION}(?: in)? ${COST})`);

export const takeTradeCost: ClauseReader = (words) => {
  const cut = cutOut(words, TRADE_COST);
  if (!cut) return undefined;
  const { portion, currency } = portionIn(cut);
  return { rules: { tradeCost: portion }, currency };
};

const FEE =
  "(?:(?:management|mgmt|fund|advisory|advis[eo]rs?|platform|aum|account|ongoing) )?(?:fees?|charges?|expenses)";
const ADVISER = "(?:(?:my|an?|the) )?(?:advis[eo]r|fund|manager|broker|platform)";
const YEARLY_FEE = phrase(`
  ${GIVEN}(?:PERCENT(?: EVERY)?(?: in| of| for)? ${FEE}(?!${IS} PERCENT(?! tax))(?: EVERY)?|(?:EVERY )?${FEE}${IS} PERCENT(?: EVERY)?)
  |(?:${ADVISER} (?:that |who )?(?:charges|charged|charging|takes|took|taking)|(?:pay|paying|paid) ${ADVISER}) PERCENT(?: EVERY)?(?: in fees)?`);

export const takeYearlyFee: ClauseReader = (words) => {
  const cut = cutOut(words, YEARLY_FEE);
  if (!cut) return undefined;
  const isYearly = cut.slots("EVERY").every(({ period }) => period === "year");
  return isYearly
    ? { rules: { yearlyFee: rateIn(cut) } }
    : { unsupported: "I can take a fee only as a yearly percentage." };
};

const ON_THE_GAIN = "(?: on (?:(?:the |my |any |our )?(?:capital )?(?:gains?|profits?)|what(?:ever)? i made))?";
const TAX = phrase(`
  ${GIVEN}(?:PERCENT(?: in)? tax(?: rate)?(?!${IS} PERCENT(?! (?:EVERY )?fee))|(?:(?:gains?|profits?) )?(?:tax|taxed)(?: rate)?${ON_THE_GAIN}${IS} PERCENT)${ON_THE_GAIN}(?: (?:when|once) (?:i|we) (?:sell|sold)| at the end)?`);

export const takeTax: ClauseReader = (words) => {
  const cut = cutOut(words, TAX);
  return cut && { rules: { taxRate: rateIn(cut) } };
};

const CASH_RATE = phrase(`
  (?:earning )?PERCENT(?: EVERY)?(?: interest)? on (?:the |my )?(?:idle )?cash
  |(?:interest on (?:the )?cash${IS}|cash (?:earning|earns|earned|at|paying|pays|yielding)) PERCENT(?: EVERY)?(?: interest)?`);

export const takeCashRate: ClauseReader = (words) => {
  const cut = cutOut(words, CASH_RATE);
  if (!cut) return undefined;
  const isYearly = cut.slots("EVERY").every(({ period }) => period === "year");
  return isYearly
    ? { rules: { cashRate: rateIn(cut) } }
    : { unsupported: "I can pay interest on cash only at a yearly rate." };
};

const REACH = `have|reach|hit|get|get to|be at|be worth|end up with|end with|become|grow to|be sitting on|retire with
  |make|have made|have reached|have ended up with`;
const GOAL = phrase(`
  (?:(?:for it |in order )?to (?:now )?(?:${REACH})|(?:goal|target)${IS}) SUM
  |to (?:be|become) a millionaire`);
const INCOME_GOAL = phrase("to (?:have|get|make|earn) SUM EVERY(?! in ASSET| into)");
/** These give a goal only in a question that asks for the amount. */
const GOAL_IF_ASKED = phrase(`
  (?:would|to) (?:now )?(?:have )?(?:be worth|be|reached|become|grown to|turned into|(?:got|gotten|get|given|made) me(?: to)?) SUM
  |gets me(?: to)? SUM|(?:made|makes?) me a millionaire|for SUM(?= today| now)`);
const ASKS_AMOUNT = phrase("how much|how big|how many CURRENCY|what (?:EVERY|lump|sum|amount|investment|initial)");
/** The one sum in such a question cannot be the stake. */
const ASKS_WHAT_WAS_NEEDED = phrase(`
  (?:how much|what)(?: [^ ]+){0,6} (?:i|we) (?:have )?(?:need(?:ed)?|had to|have to)
  |how much(?: money)?(?: EVERY)?(?: invested)? (?:in|into) ASSET|what (?:EVERY )?(?:amount|sum|lump)|how big`);
const ANY_SUM = phrase("SUM(?! (?:in|into|of) ASSET)");
const NEEDING = phrase(`
  need(?:ed)?|required|necessary|(?:it )?(?:have )?(?:take|taken)|amount|sum|initial(?:ly)?|investment|contribution|deposit(?:ed)?
  |big|many|(?:a )?stake|gives?|by(?= now| today)|payment|contributed?|sav(?:e|ed|ing)|(?:put|set) (?:away|aside)`);

export const takeGoal: ClauseReader = (words) => {
  if (words.has(INCOME_GOAL))
    return { unsupported: "I can find the amount that reaches a final value, but not an income." };
  const asksAmount = words.has(ASKS_AMOUNT) && words.find("SUM").length < 2;
  const cut =
    cutOut(words, GOAL, /^EVERY/) ??
    (asksAmount
      ? (cutOut(words, GOAL_IF_ASKED) ?? (words.has(ASKS_WHAT_WAS_NEEDED) ? cutOut(words, ANY_SUM) : undefined))
      : undefined);
  if (!cut) return undefined;
  words.claim(phrase("lump sum"), () => "lump");
  dropAll(words, NEEDING);
  const [sum] = cut.slots("SUM");
  return { rules: { goal: sum?.value ?? 1e6 }, currency: sum?.currency };
};
