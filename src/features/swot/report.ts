import { factList, figuresOf, gapList, listOf, passageList } from "../../answer/evidence.js";
import { footer, readAs, staleWarning } from "../../answer/footer.js";
import { writeMemo } from "../../answer/memo.js";
import { plainReport } from "../../answer/plain-reports.js";
import { defineTerms, termsUsedIn } from "../../answer/terms.js";
import type { Report } from "../../domain/answer.js";
import { BASKET_NAMES, type BasketName } from "../../domain/baskets.js";
import type { Block, Span } from "../../domain/blocks.js";
import { formatDate, formatList } from "../../domain/format.js";
import { findFact, type Ledger, type Passage } from "../../domain/ledger.js";
import type { InstrumentType } from "../../domain/market.js";
import type { Quadrant, SwotPoint } from "../../domain/results.js";
import { shortName } from "../../reference/listings.js";
import { proseOf } from "../../workflow/prose.js";
import { PASS_MARK } from "./critic.js";
import { byQuadrant, QUADRANTS, type Review } from "./draft.js";
import type { Brief } from "./evidence.js";
import { write } from "./grammar.js";
import { swotByRules } from "./rules.js";

const POINTS_ON_CARD = 2;
const MAX_CITATIONS = 3;
const KEY_FIGURES = ["revenue", "revenueGrowth", "netMargin", "pe"] as const;
const TITLES: Record<Quadrant, string> = {
  strengths: "Strengths",
  weaknesses: "Weaknesses",
  opportunities: "Opportunities",
  threats: "Threats",
};
const TOPICS: Record<BasketName, string> = {
  financials: "the accounts",
  valuation: "valuation",
  volatility: "volatility",
  macro: "the economy",
  news: "the news",
  sentiment: "investors' mood",
};
const KINDS: Partial<Record<InstrumentType, string>> = {
  fund: "a fund",
  index: "an index",
  crypto: "a coin",
  currency: "a currency",
  future: "a futures contract",
};

export function notACompanyReport({ plan, subject: { instrument } }: Brief): Report | undefined {
  const kind = KINDS[instrument.type];
  if (!kind) return undefined;
  const why = `A SWOT weighs a company's business, and ${instrument.symbol} is ${kind}, with no products, costs or management of its own.`;
  return {
    ...plainReport(plan, `${why} Its outlook would fit: try “predict ${instrument.symbol}”.`),
    actions: ["predict"],
  };
}

function lead({ plan, subject, ledger }: Brief): Block[] {
  const { instrument } = subject;
  // The trailing year often has no growth figure, and the three should be of one period.
  const period = (
    findFact(ledger, "revenueGrowth", instrument.symbol) ?? findFact(ledger, "revenue", instrument.symbol)
  )?.period;
  const facts = ledger.facts.filter((fact) => fact.period === undefined || fact.period === period);
  const focus = plan.focus ? `, focused on ${plan.focus}` : "";
  return [
    { type: "headline", text: `SWOT: ${shortName(instrument)}${focus}` },
    ...figuresOf({ ...ledger, facts }, instrument.symbol, KEY_FIGURES),
    ...(period
      ? [{ type: "note", text: `Accounts are for the ${period.replace(/\d{4}-\d\d-\d\d/g, formatDate)}.` } as const]
      : []),
    ...staleWarning(subject),
  ];
}

export function earlySwotReport(brief: Brief): Report {
  const { plan, subject, ledger } = brief;
  const details = [...factList("Figures", ledger.facts), ...gapList(ledger)];
  return {
    plan,
    card: [...lead(brief), ...footer(ledger, readAs(write(plan), [subject], plan))],
    actions: ["details"],
    details,
    ledger,
  };
}

const published = ({ text, facts, headlines }: SwotPoint): SwotPoint => ({ text, facts, headlines });

function leading<Words>(points: readonly { text: Words }[]): Words[] {
  return points.slice(0, POINTS_ON_CARD).map(({ text }) => text);
}

/** The best draft, or the rules' SWOT when there is none. */
export function swotReport(brief: Brief, best: Review | undefined, revisions: number): Report {
  const { plan, subject, ledger } = brief;
  const points = best?.draft.points ?? swotByRules(ledger, subject.instrument.symbol);
  const top = QUADRANTS.flatMap((quadrant): Block[] => {
    const title = TITLES[quadrant];
    if (points[quadrant].length === 0) {
      const text = best ? "The model gave none that could be shown." : "Nothing in the data points to one.";
      return [{ type: "text", title, text }];
    }
    return best ? proseOf(title, leading(best.draft.points[quadrant])) : listOf(title, leading(points[quadrant]));
  });
  const cited = QUADRANTS.flatMap((quadrant) =>
    listOf(
      `${TITLES[quadrant]}, with sources`,
      points[quadrant].map((point) => [point.text, ...citationsOf(point, ledger)]),
    ),
  );
  const quality = describeQuality(brief, best, revisions);
  const verification = best?.draft.verification;
  const reading = readAs(write(plan), [subject], plan);
  return {
    plan,
    card: [...lead(brief), ...top, ...quality, ...footer(ledger, reading, verification)],
    accent: best?.score ? (best.score >= PASS_MARK ? "good" : "caution") : "plain",
    actions: ["details", "terms", "memo", "predict", "debate"],
    details: [...cited, ...passageList(ledger), ...gapList(ledger)],
    terms: defineTerms(termsUsedIn([...lead(brief), ...cited])),
    memo: writeMemo({
      title: `SWOT: ${subject.instrument.name}`,
      models: best ? [best.draft.model] : [],
      body: [...lead(brief), ...cited, ...quality, { type: "note", text: reading }],
      ledger,
    }),
    ledger,
    verification,
    results: {
      swot: { ...byQuadrant((quadrant) => points[quadrant].map(published)), score: best?.score ?? null, revisions },
    },
  };
}

function describeQuality({ plan, subject: { covered } }: Brief, best: Review | undefined, revisions: number): Block[] {
  const missing = BASKET_NAMES.filter((name) => !covered.includes(name)).map((name) => TOPICS[name]);
  const coverage: Block[] =
    missing.length > 0 ? [{ type: "note", text: `I had no data on ${formatList(missing, "or")}.` }] : [];
  if (!best) {
    const text = `Rule-based: fixed thresholds chose these points, and no critic scored them.${plan.focus ? " Applying a focus takes a model." : ""}`;
    return [...coverage, { type: "note", text }];
  }
  const score = {
    label: "Critic's score:",
    value: best.score === null ? "not scored" : `${Math.floor(10 * best.score) / 10}/10`,
  };
  return [{ type: "figures", figures: [score, { label: "Revisions:", value: String(revisions) }] }, ...coverage];
}

/** Where a point's evidence comes from. Its figures are already in its words. */
function citationsOf(point: SwotPoint & { passages?: Passage[] }, { facts, headlines }: Ledger): Span[] {
  const cited = [
    ...facts.filter(({ id }) => point.facts.includes(id)).map(({ source, url, asOf }) => ({ source, url, date: asOf })),
    ...headlines
      .filter(({ title }) => point.headlines.includes(title))
      .map((each) => ({ ...each, source: each.publisher })),
    ...(point.passages ?? []),
  ];
  const citations = [...new Map(cited.map((each) => [each.source, each])).values()].slice(0, MAX_CITATIONS);
  if (citations.length === 0) return [" (the model's judgement; no source cited)"];
  const spans = citations.flatMap(({ source, url, date }, index): Span[] => [
    index > 0 ? "; " : " Sources: ",
    url ? { link: source, url } : source,
    `, ${formatDate(date)}`,
  ]);
  return [...spans, "."];
}
