import { formatDate } from "../../domain/format.js";
import { type Ledger, ledgerOf } from "../../domain/ledger.js";
import type { Metric } from "../../domain/metrics.js";
import type { PromptPart } from "../../domain/tokens.js";
import { business, estimates, fiscalYears, latestQuarter, peers, YEARLY_RESULTS } from "../../research/background.js";
import type { Subject } from "../../research/dossier.js";
import { annualReportPassages } from "../../research/filings/index.js";
import type { Inquiry } from "../../research/inquiry.js";
import { factSheet } from "../../verify/index.js";
import { introduce } from "../../workflow/prose.js";
import type { SwotPlan } from "./plan.js";

const YEARS = 4;
const MAX_HEADLINES = 8;
const YEARLY_METRICS: Metric[] = [...YEARLY_RESULTS, "researchSpending", "debt"];

/** What to look for in the 10-K's Business (1) and Risk Factors (1A). One passage each keeps them from saying the same. */
const REPORT_TOPICS: [item: string, topic: string][] = [
  ["1", "competition competitors"],
  ["1", "strategy customers distribution"],
  ["1A", "suppliers manufacturing infrastructure disruption"],
  ["1A", "antitrust regulation investigations"],
  ["1A", "economic conditions demand tariffs"],
];

/** Chart-reading says nothing about strategy. */
const TRADING_METRIC = /^(?:dayChange|return1m|sma|vsSma|rsi|macd|bollinger|atr|sharpe|implied)/;

const FOCUSES: [named: RegExp, meaning: string][] = [
  [/^cost.?leadership$/i, "cost leadership: scale, efficiency and the margins that let it undercut rivals"],
  [/^differentiation$/i, "differentiation: brand, innovation and the power to charge more"],
  [/^niche$/i, "niche: how well it can own a narrow market, and defend it"],
  [/^competitive.?position$/i, "competitive position: its standing against rivals, and how durable that is"],
];

export interface Brief {
  plan: SwotPlan;
  subject: Subject;
  ledger: Ledger;
}

function lensOf({ focus }: SwotPlan): string | undefined {
  return focus && (FOCUSES.find(([named]) => named.test(focus))?.[1] ?? focus);
}

/** What a strategist needs beyond the baskets: the business, several years' accounts, peers and the annual report. */
export async function readBackground(inquiry: Inquiry, plan: SwotPlan): Promise<Ledger> {
  const background = [business, fiscalYears(YEARS, YEARLY_METRICS), latestQuarter, estimates, peers];
  const lens = lensOf(plan);
  const focused = lens ? ["1", "1A"].map((item) => [item, lens] as const) : [];
  const fromReport = [...focused, ...REPORT_TOPICS].map(([item, topic]) =>
    annualReportPassages(inquiry, item, topic, 1),
  );
  return ledgerOf(...(await Promise.all([...background.map((fetch) => fetch(inquiry)), ...fromReport])));
}

const none = (): boolean => false;

/** The firm and all the evidence, which the writer and the critic both read. Where room is short, headlines go first. */
export function swotBriefing({ plan, subject: { instrument, profile, priceDate }, ledger }: Brief): PromptPart[] {
  const lens = lensOf(plan);
  const trade = [profile.industry, profile.country].filter(Boolean).join(", ");
  const facts = factSheet(ledger, {
    facts: ({ metric }) => !TRADING_METRIC.test(metric),
    headlines: none,
    passages: none,
  });
  const headlines = factSheet(ledger, {
    facts: none,
    headlines: (headline) => ledger.headlines.indexOf(headline) < MAX_HEADLINES,
    passages: none,
  });
  return [
    `The firm is ${introduce(instrument)}, on ${formatDate(priceDate)}. ${trade}`,
    ledger.instruments.length > 1 && "The other firms are its peers.",
    { text: facts, priority: 4 },
    { text: factSheet(ledger, { facts: none, headlines: none }), priority: 3 },
    { text: headlines, priority: 2 },
    lens && `Judge it with this focus: ${lens}`,
  ];
}
