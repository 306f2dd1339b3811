import type { Accent, Block } from "./blocks.js";
import type { Chart } from "./chart.js";
import type { IsoDate, Period } from "./dates.js";
import type { Fact, Ledger } from "./ledger.js";
import type { Usage } from "./model.js";
import type { Plan } from "./plan.js";
import type {
  AlertSummary,
  CallSummary,
  Debate,
  FilingPassage,
  ImportSummary,
  PortfolioSummary,
  Prediction,
  Stance,
  Swot,
  WhatIfResult,
} from "./results.js";

export type Action =
  "details" | "terms" | "confidence" | "memo" | "csv" | "agree" | "disagree" | "cancel" | "predict" | "swot" | "debate";

/** The question as asked, before any move to a trading day. */
export interface Understood {
  symbols: string[];
  amount?: number;
  currency?: string;
  shares?: number;
  every?: Period;
  start?: IsoDate;
  end?: IsoDate;
  weights?: number[];
}

export interface Verification {
  traced: number;
  removed: number;
}

interface Results {
  whatIf?: WhatIfResult;
  prediction?: Prediction;
  swot?: Swot;
  debate?: Debate;
  record?: { calls: CallSummary[] };
  filing?: { passages: FilingPassage[] };
  portfolio?: PortfolioSummary;
  imported?: ImportSummary;
  watchlist?: string[];
  alerts?: AlertSummary[];
}

export interface Verdict {
  symbol: string;
  view: Stance;
  /** What a debate saw and why it decided as it did, kept for the lessons that follow its score. */
  hindsight?: { situation: string; reasoning: string };
}

/** What a workflow produces, and what is kept for its buttons. Plain JSON. */
export interface Report {
  plan: Plan;
  /** Nothing useful could be said, and the card says why. */
  failed?: true;
  /** One phone screen. */
  card: Block[];
  accent?: Accent;
  chart?: Chart;
  actions: Action[];
  /** Behind the buttons of the same names. */
  details?: Block[];
  terms?: Block[];
  confidence?: Block[];
  memo?: string;
  csv?: string;
  /** Messages for the card's thread, each of which fits one message on every platform. */
  thread?: Block[][];
  ledger: Ledger;
  verification?: Verification;
  results?: Results;
  /** What the model concluded, for the track record. */
  verdicts?: Verdict[];
}

/** The answer as scripts, HTTP and MCP see it. A part that does not apply is left out. */
export interface Answer extends Results {
  kind:
    | "whatif"
    | "predict"
    | "quote"
    | "swot"
    | "debate"
    | "explain"
    | "call"
    | "record"
    | "followup"
    | "clarify"
    | "other";
  /** `partial`: a configured model or vendor failed, and `gaps` says which. */
  status: "ok" | "partial" | "failed";
  understood: Understood;
  /** Markdown: the card and all its details. */
  text: string;
  memo?: string;
  facts: Fact[];
  gaps: string[];
  verification: Verification;
  usage: Usage;
  /** Set when the answer is partial because the model stayed rate limited. */
  retryAfterSeconds?: number;
}

export type RunEvent =
  | { type: "step"; label: string }
  /** All that code can compute, before any model call. */
  | { type: "figures"; report: Report }
  | { type: "waiting"; resumeAtMs: number }
  | { type: "answered"; report: Report };
