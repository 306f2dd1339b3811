import { checkToDisclose, footer, readAs } from "../../answer/footer.js";
import { writeMemo } from "../../answer/memo.js";
import { defineTerms } from "../../answer/terms.js";
import type { Action, Report } from "../../domain/answer.js";
import type { Block } from "../../domain/blocks.js";
import { formatCount, formatList } from "../../domain/format.js";
import type { Ledger } from "../../domain/ledger.js";
import { scoringNote } from "../../workflow/horizon.js";
import { confidenceLevel, explainConfidence, totalConfidence } from "./confidence.js";
import { write } from "./grammar.js";
import type { Outlook } from "./outlook.js";
import {
  allRanges,
  argumentBlocks,
  describeNews,
  figureBlocks,
  leanHeadline,
  namesOf,
  outlookDetails,
  panelBlocks,
  panelThread,
  rangeBlocks,
  riskOf,
  stanceOn,
  tally,
} from "./outlook-card.js";
import type { State } from "./state.js";

const ACCENTS = { High: "good", Moderate: "caution", Low: "bad" } as const;
const LIGHTS = { High: "🟢", Moderate: "🟡", Low: "🔴" } as const;

/** What is on screen while the analyst thinks. */
export function earlyOutlookReport(outlook: Outlook, ledger: Ledger): Report {
  const { plan, subjects, chart } = outlook;
  const headline: Block = { type: "headline", text: `Outlook: ${namesOf(outlook)}` };
  const card = [
    headline,
    ...figureBlocks(outlook, ledger),
    ...rangeBlocks(outlook),
    ...footer(ledger, readAs(write(plan), subjects, plan)),
  ];
  return { plan, card, chart, actions: ["details"], details: outlookDetails(outlook, ledger), ledger };
}

export function outlookBody(outlook: Outlook, state: State): Block[] {
  const { ledger, opinion, panel, sentiment, confidenceParts, warnings } = state;
  const { plan, subjects } = outlook;
  const argument = [...figureBlocks(outlook, ledger), ...argumentBlocks(outlook, ledger, opinion), ...tally(panel)];
  const { symbol } = subjects[0].instrument;
  const confidence = totalConfidence(confidenceParts);
  const level = confidenceLevel(confidence);
  const mood = [
    { label: subjects.length > 1 ? `${symbol} news:` : "News:", value: describeNews(sentiment, ledger, symbol) },
    { label: "Confidence:", value: `${LIGHTS[level]} ${level} (${confidence})` },
  ];
  return [
    leanHeadline(outlook, ledger, opinion),
    // A savings plan's sum is what was asked for, so it comes before the argument.
    ...(plan.savings ? [...rangeBlocks(outlook), ...argument] : [...argument, ...rangeBlocks(outlook)]),
    { type: "figures", figures: mood },
    ...warnings.map(({ text }): Block => ({ type: "warning", text })),
    ...horizonNote(outlook, state),
    ...unanswered(outlook, state),
  ];
}

function horizonNote({ plan, subjects, until }: Outlook, { opinion }: State): Block[] {
  if (!until || subjects[0].isStale) return [];
  if (opinion) return plan.unscored ? [] : scoringNote(until);
  return [{ type: "note", text: "The rules read only recent signals, which say little about the long run." }];
}

/** Owns up to whatever was asked for, and is not on the card. */
function unanswered({ plan, subjects }: Outlook, { opinion, panel, transcript }: State): Block[] {
  // With no model at all, the words that went unused are already named on the card.
  const wasAsked = transcript !== undefined;
  const missing = [
    wasAsked && plan.question && !opinion?.answer && "an answer to that question",
    plan.panel && !panel && "the panel",
  ];
  const parts = missing.filter((part): part is string => Boolean(part));
  if (parts.length === 0 || subjects[0].isStale) return [];
  return [{ type: "note", text: `No model could give ${formatList(parts, "or")}, so this is the plain outlook.` }];
}

export function outlookMemo(outlook: Outlook, state: State): string {
  const { ledger, models, panel, confidenceParts, terms } = state;
  const body: Block[] = [
    ...outlookBody(outlook, state),
    { type: "note", text: readAs(write(outlook.plan), outlook.subjects, outlook.plan) },
    ...panelBlocks(panel),
    ...explainConfidence(confidenceParts),
    ...allRanges(outlook),
    { type: "headline", text: `${formatCount(terms.length, "term")} explained` },
    ...defineTerms(terms),
  ];
  return writeMemo({ title: `Outlook: ${namesOf(outlook)}`, models, body, ledger });
}

export function outlookReport(outlook: Outlook, state: State): Report {
  const { plan, subjects, forecasts, chart } = outlook;
  const { ledger, opinion, panel, sentiment, warnings, confidenceParts, terms, verification } = state;
  const [subject] = subjects;
  const { symbol, type } = subject.instrument;
  const stance = stanceOn(subject, ledger, opinion);
  const confidence = totalConfidence(confidenceParts);
  const check = checkToDisclose(verification, Boolean(opinion ?? panel));
  const alone: Action[] = [
    ...(type === "equity" ? (["swot"] as const) : []),
    "debate",
    ...(opinion && stance !== "neutral" && !plan.asOf && !plan.unscored ? (["agree", "disagree"] as const) : []),
  ];
  return {
    plan,
    card: [...outlookBody(outlook, state), ...footer(ledger, readAs(write(plan), subjects, plan), check)],
    accent: ACCENTS[confidenceLevel(confidence)],
    chart,
    actions: ["details", "terms", "confidence", "memo", ...(subjects.length === 1 && !subject.isStale ? alone : [])],
    details: outlookDetails(outlook, ledger),
    terms: defineTerms(terms),
    confidence: explainConfidence(confidenceParts),
    memo: state.memoText,
    thread: panel && panelThread(panel),
    ledger,
    verification,
    verdicts: Object.entries((plan.unscored ? undefined : opinion?.stances) ?? {}).map(([each, view]) => ({
      symbol: each,
      view,
    })),
    results: {
      prediction: {
        stance,
        confidence,
        sentiment,
        warnings,
        risk: riskOf(ledger, symbol),
        indicators: subject.indicators,
        ranges: forecasts[symbol]?.ranges ?? [],
        terms: Object.fromEntries(terms.map(({ name, meaning }) => [name, meaning])),
        panel,
      },
    },
  };
}
