import { factList, figuresOf, gapList, headlineList, listOf, passageList } from "../../answer/evidence.js";
import type { Block } from "../../domain/blocks.js";
import { capitalised, formatDate, formatFact, formatMoney, formatPercent, formatPrice } from "../../domain/format.js";
import { findFact, type Ledger, type Tone } from "../../domain/ledger.js";
import type { Range, Risk, Sentiment, Stance } from "../../domain/results.js";
import { tableBlock } from "../../domain/table.js";
import { riskLevel } from "../../finance/risk.js";
import { shortName } from "../../reference/listings.js";
import { whyNoNews } from "../../research/baskets/news.js";
import type { Subject } from "../../research/dossier.js";
import { horizonWords } from "../../workflow/horizon.js";
import { proseOf } from "../../workflow/prose.js";
import type { Opinion } from "./analyst.js";
import type { Outlook } from "./outlook.js";
import type { PanelView } from "./panel.js";
import { leanOf, readSignals } from "./signals.js";

const KEY_FIGURES = ["price", "return1y", "pe", "volatility"] as const;
const COMPARED_FIGURES = [...KEY_FIGURES, "maxDrawdown", "revenueGrowth", "newsScore"] as const;

/** The model's stance if it gave one, else the rules'. Stale prices have none. */
export function stanceOn(
  { instrument: { symbol }, isStale }: Subject,
  ledger: Ledger,
  opinion?: Opinion,
): Stance | null {
  return isStale ? null : (opinion?.stances[symbol] ?? leanOf(readSignals(ledger, symbol)));
}

export function riskOf(ledger: Ledger, symbol: string): Risk | undefined {
  const [volatility, sharpe, maxDrawdown, beta] = (["volatility", "sharpe", "maxDrawdown", "beta"] as const).map(
    (metric) => findFact(ledger, metric, symbol)?.value,
  );
  if (volatility === undefined || sharpe === undefined || maxDrawdown === undefined) return undefined;
  return { volatility, sharpe, maxDrawdown, beta };
}

export function namesOf({ subjects }: Outlook): string {
  return subjects.map(({ instrument }) => shortName(instrument)).join(" vs ");
}

export function leanHeadline({ subjects, until }: Outlook, ledger: Ledger, opinion?: Opinion): Block {
  const leans = subjects.map(
    (subject) => `${capitalised(shortName(subject.instrument))}: ${stanceOn(subject, ledger, opinion) ?? "no lean"}`,
  );
  const called = subjects.flatMap((subject) => (stanceOn(subject, ledger, opinion) ? subject.instrument.symbol : []));
  return { type: "headline", text: leans.join(" · ") + (called.length > 0 ? ` ${horizonWords(called, until)}` : "") };
}

export function figureBlocks(outlook: Outlook, ledger: Ledger): Block[] {
  const { subjects } = outlook;
  if (subjects.length === 1) return figuresOf(ledger, subjects[0].instrument.symbol, KEY_FIGURES);
  const symbols = subjects.map(({ instrument }) => instrument.symbol);
  const rows = COMPARED_FIGURES.flatMap((metric) => {
    const facts = symbols.map((symbol) => findFact(ledger, metric, symbol));
    const label = facts.find(Boolean)?.label;
    return label ? [[label, ...facts.map((fact) => (fact ? formatFact(fact) : "n/a"))]] : [];
  });
  return [tableBlock({ columns: ["", ...symbols], rows })];
}

/** The model's argument, with the rules standing in for any part of it that is missing. */
export function argumentBlocks({ subjects }: Outlook, ledger: Ledger, opinion?: Opinion): Block[] {
  const subject = subjects.find(({ isStale }) => !isStale);
  if (!subject) return [];
  const reasons = opinion
    ? [...proseOf(undefined, [opinion.answer]), ...proseOf("Why", opinion.reasons)]
    : reasonsByRule(subject, ledger);
  return [...reasons, ...(opinion?.risk ? proseOf("Main risk", [opinion.risk]) : riskByRule(subject, ledger))];
}

function reasonsByRule({ instrument: { symbol } }: Subject, ledger: Ledger): Block[] {
  const signals = readSignals(ledger, symbol);
  const stance = leanOf(signals);
  const sentences = signals
    .sort((a, b) => Number(b.lean === stance) - Number(a.lean === stance))
    .map(({ sentence }) => sentence);
  const title = `Rule-based reading of ${symbol}`;
  return sentences.length > 0
    ? listOf(title, sentences)
    : [{ type: "text", title, text: "There is too little data for a lean." }];
}

function riskByRule({ instrument: { symbol } }: Subject, ledger: Ledger): Block[] {
  const risk = riskOf(ledger, symbol);
  if (!risk) return [];
  const text = `${riskLevel(risk)} risk: its worst fall in the past year was ${formatPercent(-risk.maxDrawdown)}.`;
  return [{ type: "text", title: "Main risk", text }];
}

export function tally(panel?: PanelView[]): Block[] {
  if (!panel) return [];
  const counts = (["bullish", "neutral", "bearish"] as const).map(
    (stance) => `${panel.filter((view) => view.stance === stance).length} ${stance}`,
  );
  return [{ type: "text", title: "Panel of ten styles", text: counts.join(" · ") }];
}

export function panelBlocks(panel: readonly PanelView[] = []): Block[] {
  return panel.map(({ persona, answers, stance, view }) => {
    const title = `${persona}${answers ? `, to the ${answers.toLowerCase()}` : ""}: ${stance}`;
    return view
      ? { type: "prose", title, paragraphs: [view] }
      : { type: "text", title, text: "It gave no reason that could be shown." };
  });
}

/** In messages that fit every platform. */
export function panelThread(panel: readonly PanelView[]): Block[][] {
  const half = panel.length / 2;
  return [panelBlocks(panel.slice(0, half)), panelBlocks(panel.slice(half))];
}

function span({ low, high }: Range, currency: string, symbol: string): string {
  return `${formatPrice(low, currency, symbol)} to ${formatPrice(high, currency, symbol)}`;
}

export function rangeBlocks({ plan, subjects, forecasts }: Outlook): Block[] {
  return subjects.flatMap(({ instrument: { symbol }, currency, isStale }): Block[] => {
    const { featured, savings } = forecasts[symbol] ?? {};
    const range = featured?.ranges.find(({ coverage }) => coverage === 0.8);
    if (isStale) return [];
    if (!featured || !range)
      return [{ type: "note", text: `${symbol} has too few split-adjusted prices for a range.` }];
    const of = subjects.length > 1 ? `${symbol} ` : "";
    const price: Block = {
      type: "figures",
      figures: [{ label: `${of}80% range, ${featured.label}:`, value: span(range, currency, symbol) }],
    };
    if (!savings || !plan.savings) return [price];
    const money = (value: number): string => formatMoney(value, savings.currency);
    const { amount, every } = plan.savings;
    const text = [
      `${money(savings.paidIn)} paid in could become `,
      { bold: `${money(savings.low)} to ${money(savings.high)}` },
      ` (${Math.round(100 * savings.coverage)}% range), with ${money(savings.median)} in the middle. `,
      `This assumes growth of ${formatPercent(savings.yearlyGrowth)} a year, volatility of ${formatPercent(savings.volatility)}, and no fees, tax, inflation or currency moves.`,
    ];
    return [
      {
        type: "text",
        title: `${money(amount)} ${every ? `a ${every} ` : ""}in ${symbol} until ${formatDate(savings.until)}`,
        text,
      },
    ];
  });
}

/** The counts show how much the score rests on. */
export function describeNews({ label, score, headlines }: Sentiment, ledger: Ledger, symbol: string): string {
  if (score === null) return whyNoNews(ledger, symbol);
  const count = (tone: Tone): string => `${headlines.filter((headline) => headline.tone === tone).length} ${tone}`;
  return `${label}, ${score}/100 (${count("positive")}, ${count("negative")}, ${count("neutral")})`;
}

export function allRanges({ subjects, forecasts }: Outlook): Block[] {
  return subjects.flatMap(({ instrument: { symbol }, currency }) => {
    const rows = (forecasts[symbol]?.horizons ?? []).map(({ label, ranges }) => [
      { bold: label },
      `: ${ranges.map((range) => `${100 * range.coverage}% ${span(range, currency, symbol)}`).join(" · ")}`,
    ]);
    return listOf(`Price ranges for ${symbol}`, rows);
  });
}

export function outlookDetails(outlook: Outlook, ledger: Ledger): Block[] {
  const levels = outlook.subjects.flatMap(({ instrument: { symbol } }) => {
    const risk = riskOf(ledger, symbol);
    return risk ? { label: `${symbol} risk level`, value: riskLevel(risk) } : [];
  });
  const facts = ledger.facts.filter(({ metric }) => metric !== "rangeLow" && metric !== "rangeHigh");
  return [
    ...(levels.length > 0 ? [{ type: "figures", figures: levels } as const] : []),
    ...allRanges(outlook),
    ...factList("Figures", facts),
    ...headlineList(ledger.headlines),
    ...passageList(ledger),
    ...gapList(ledger),
  ];
}
