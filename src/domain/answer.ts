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

/**
 * The buttons that open a stored part of the answer, or cancel a wait.
 * @public Features add theirs by augmenting this.
 */
export interface Actions {
  details: true;
  terms: true;
  confidence: true;
  memo: true;
  csv: true;
  cancel: true;
}

export type Action = keyof Actions;

/** A button that asks something new. It is stored with the answer, so its id carries nothing that could be forged. */
export interface Offer {
  label: string;
  /** A plan, or a command as typed. It runs as the presser's own request. */
  runs: Plan | string;
  who: "anyone" | "asker" | "admin";
  /** Only the presser sees the reply. On a private answer, that is always so. */
  private?: true;
  /** Only the first press counts. */
  once?: true;
}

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

export interface ReportFile {
  name: string;
  content: string;
  /** Set for a file that is not text. */
  encoding?: "base64";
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
  /** Shown before the actions. There may be ten buttons in all. */
  offers?: Offer[];
  /** The asker's words that this answer does not honour. They are named on the card when it is shown. */
  unanswered?: string[];
  /** The plans that answered it, when the message was handed on to other commands. */
  ran?: Plan[];
  /** Behind the buttons of the same names. */
  details?: Block[];
  terms?: Block[];
  confidence?: Block[];
  memo?: string;
  csv?: string;
  /** Sent with the card. */
  files?: ReportFile[];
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
    | "lookup"
    | "news"
    | "calc"
    | "filing"
    | "portfolio"
    | "watchlist"
    | "alert"
    | "digest"
    | "followup"
    | "clarify"
    | "declined"
    | "other";
  /** `partial`: a configured model or vendor failed, and `gaps` says which. */
  status: "ok" | "partial" | "failed";
  understood: Understood;
  /** The asker's words that this answer does not honour. */
  unanswered?: string[];
  /** Markdown: the card and all its details. */
  text: string;
  memo?: string;
  /** Such as an export. */
  files?: ReportFile[];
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
