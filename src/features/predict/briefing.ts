import { BASKET_NAMES } from "../../domain/baskets.js";
import { formatDate, formatList } from "../../domain/format.js";
import { type Fact, findFact, type Headline, type Ledger } from "../../domain/ledger.js";
import type { Metric } from "../../domain/metrics.js";
import type { PromptPart } from "../../domain/tokens.js";
import { factSheet } from "../../verify/index.js";
import { introduce } from "../../workflow/prose.js";
import type { Outlook } from "./outlook.js";

const MAX_HEADLINES = 8;
/** A comparison keeps to the newest of each of these, so that it fits. */
const COMPARED_METRICS = new Set<Metric>([
  "price",
  "return1m",
  "return3m",
  "return1y",
  "vsSma200",
  "rsi14",
  "volatility",
  "maxDrawdown",
  "beta",
  "marketCap",
  "pe",
  "forwardPe",
  "dividendYield",
  "revenueGrowth",
  "netMargin",
  "debtToEquity",
  "newsScore",
  "analystBuyShare",
  "invested",
  "finalValue",
  "totalReturn",
]);

const none = (): boolean => false;

/** What the analyst and the panel read. Where room is short, the sources' words give way before the figures. */
export function outlookBriefing({ plan, subjects }: Outlook, ledger: Ledger): PromptPart[] {
  const isShown = (fact: Fact): boolean =>
    subjects.length === 1 ||
    !fact.symbol ||
    (COMPARED_METRICS.has(fact.metric) && findFact(ledger, fact.metric, fact.symbol) === fact);
  const isRecent = (headline: Headline): boolean =>
    ledger.headlines.filter(({ symbol }) => symbol === headline.symbol).indexOf(headline) <
    MAX_HEADLINES / subjects.length;
  const missing = subjects.flatMap(({ instrument, covered }) => {
    const baskets = BASKET_NAMES.filter((name) => !covered.includes(name));
    return baskets.length > 0 ? `There is no data on ${instrument.symbol}'s ${formatList(baskets, "or")}.` : [];
  });
  const names = formatList(subjects.map(({ instrument }) => introduce(instrument)));
  return [
    `Subject: ${names}, on ${formatDate(plan.asOf ?? subjects[0].priceDate)}.`,
    { text: factSheet(ledger, { facts: isShown, headlines: none, passages: none }), priority: 4 },
    { text: factSheet(ledger, { facts: none, headlines: isRecent, passages: none }), priority: 3 },
    { text: factSheet(ledger, { facts: none, headlines: none }), priority: 2 },
    ...missing,
  ];
}
