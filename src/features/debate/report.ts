import { factList, figuresOf, gapList, headlineList, passageList } from "../../answer/evidence.js";
import { footer, readAs } from "../../answer/footer.js";
import { writeMemo } from "../../answer/memo.js";
import { defineTerms, termsUsedIn } from "../../answer/terms.js";
import type { Report } from "../../domain/answer.js";
import type { Block } from "../../domain/blocks.js";
import { capitalised, formatList } from "../../domain/format.js";
import { findFact } from "../../domain/ledger.js";
import type { Metric } from "../../domain/metrics.js";
import { SCORING_RULE } from "../../record/scoring.js";
import { shortName } from "../../reference/listings.js";
import { EARNINGS_CALENDAR } from "../../research/background.js";
import { horizonWords, scoringNote } from "../../workflow/horizon.js";
import { proseOf } from "../../workflow/prose.js";
import { write } from "./grammar.js";
import { ROLES } from "./roles.js";
import { titleOf } from "./speaking.js";
import type { State, Turn } from "./state.js";
import { describePlan, fitsRating, VIEWS } from "./trade-plan.js";

const KEY_FIGURES = ["price", "return1y", "pe", "volatility"] as const;
const ACCENTS = { bullish: "good", neutral: "caution", bearish: "bad" } as const;

/** Of prose in one thread message: under every platform's limit, with room for titles and escapes. */
const MAX_MESSAGE_LENGTH = 2600;

type Researched = Pick<State, "plan" | "subject" | "ledger">;

function lead({ subject: { instrument }, ledger }: Researched, outcome?: string): Block[] {
  const name = shortName(instrument);
  return [
    { type: "headline", text: outcome ? `${capitalised(name)}: ${outcome}` : `Bull vs bear: ${name}` },
    ...figuresOf(ledger, instrument.symbol, KEY_FIGURES),
  ];
}

function evidence({ ledger }: Researched): Block[] {
  return [
    ...factList("Fact sheet", ledger.facts),
    ...headlineList(ledger.headlines),
    ...passageList(ledger),
    ...gapList(ledger),
  ];
}

export function earlyDebateReport(state: Researched): Report {
  const { plan, subject, ledger } = state;
  return {
    plan,
    card: [...lead(state), ...footer(ledger, readAs(write(plan), [subject], plan))],
    actions: ["details"],
    details: evidence(state),
    ledger,
  };
}

/** The fact sheet, with the reason that there was no debate. */
export function undebatedReport(state: Researched, reason: string): Report {
  const { plan, subject, ledger } = state;
  return {
    plan,
    card: [...lead(state), { type: "text", text: reason }, ...footer(ledger, readAs(write(plan), [subject], plan))],
    actions: ["details", "predict"],
    details: evidence(state),
    ledger,
    results: { debate: { rating: null, turns: [] } },
  };
}

export function debateReport(state: State): Report {
  const { plan, subject, ledger, turns, ruling, verification, models, situation } = state;
  const { symbol } = subject.instrument;
  const view = ruling && !ruling.isTorn ? VIEWS[ruling.rating] : undefined;
  const trade = view && ruling && state.trade && fitsRating(state.trade, ruling.rating) ? state.trade : undefined;
  const verdict: Block[] = ruling
    ? [...proseOf("Why", ruling.reasons), ...proseOf("What would reverse it", [ruling.reversal])]
    : [{ type: "text", text: "The portfolio manager gave no verdict that could be shown. The argument still stands." }];
  const body: Block[] = [
    ...lead(state, ruling ? `${ruling.rating} ${horizonWords([symbol], plan.until)}` : "no verdict"),
    ...cautions(state),
    ...verdict,
    ...(trade
      ? [
          {
            type: "text",
            title: "The trader's opinion, not a forecast",
            text: describePlan(trade, subject.currency, symbol),
          } as const,
        ]
      : []),
    ...(view ? scoringNote(plan.until) : []),
  ];
  const reading = [...readAs(write(plan), [subject], plan), ` Social data: ${socialSources(state)}.`];
  const argument = turns.flatMap((turn) => proseOf(titleOf(turn), [turn.text]));
  const finalWords = ruling && [...ruling.reasons, ruling.reversal].join(" ");
  const hasEventToCome =
    trade?.stop ?? trade?.target ?? ledger.passages?.some(({ source }) => source === EARNINGS_CALENDAR);
  const isLiveCall = view && view !== "neutral" && !plan.asOf;
  return {
    plan,
    card: [...body, ...footer(ledger, reading, verification)],
    accent: view && ACCENTS[view],
    actions: [
      "details",
      "terms",
      "memo",
      ...(isLiveCall ? (["agree", "disagree"] as const) : []),
      ...(view && !plan.asOf && hasEventToCome ? (["follow"] as const) : []),
    ],
    details: [...evidence(state), { type: "note", text: SCORING_RULE }],
    terms: defineTerms(termsUsedIn([...body, ...argument])),
    memo: writeMemo({
      title: `Bull vs bear: ${subject.instrument.name}`,
      models,
      body: [...body, { type: "note", text: reading }, { type: "headline", text: "The argument" }, ...argument],
      ledger,
    }),
    thread: packIntoMessages(turns),
    ledger,
    verification,
    verdicts: view && [{ symbol, view, hindsight: { situation, reasoning: summariseForLessons(state) } }],
    results: {
      debate: {
        rating: ruling?.rating ?? null,
        turns: [
          ...turns.map(({ role, text }) => ({ role: ROLES[role].title, text })),
          ...(finalWords ? [{ role: ROLES.portfolioManager.title, text: finalWords }] : []),
        ],
        plan: trade,
      },
    },
  };
}

/** What a reader must know before trusting the verdict. */
function cautions({ ruling, subject: { instrument, covered }, ledger }: State): Block[] {
  if (!ruling) return [];
  const hasBusinessData = covered.some(
    (basket) => basket === "financials" || basket === "valuation" || basket === "news",
  );
  const isPriceAlone = !hasBusinessData && !findFact(ledger, "analystCount", instrument.symbol);
  const texts = [
    ruling.isTorn &&
      "This rating and its own reasons disagree, even when asked twice. Do not rely on it; it is left off the record.",
    isPriceAlone && "This verdict rests on the price alone: there were no accounts, valuation or news to weigh.",
  ];
  return texts.flatMap((text) => (text ? { type: "warning", text } : []));
}

function socialSources({ ledger, subject: { instrument } }: Researched): string {
  const has = (metric: Metric): boolean => findFact(ledger, metric, instrument.symbol) !== undefined;
  if (has("socialBullishShare")) return "StockTwits";
  const sources = [
    has("newsScore") && "headlines",
    has("analystBuyShare") && "analysts' ratings",
    has("insiderTradeValue") && "insiders' trades",
  ];
  return formatList(sources.filter((source) => source !== false)) || "none";
}

function packIntoMessages(turns: readonly Turn[]): Block[][] {
  const messages: Block[][] = [];
  let room = 0;
  for (const turn of turns) {
    if (turn.text.length > room) {
      messages.push([]);
      room = MAX_MESSAGE_LENGTH;
    }
    messages.at(-1)?.push(...proseOf(titleOf(turn), [turn.text]));
    room -= turn.text.length;
  }
  return messages;
}

function summariseForLessons({ turns, ruling }: State): string {
  const learners = turns.filter(
    ({ role, round }) => round === 0 && ["bull", "bear", "researchManager", "trader"].includes(role),
  );
  const said = learners.map((turn) => `${titleOf(turn)}: ${turn.text}`);
  return [...said, `${ROLES.portfolioManager.title} (${ruling?.rating}): ${ruling?.reasons.join(" ")}`].join("\n");
}
