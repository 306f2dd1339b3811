import type { IsoDate, Period } from "./dates.js";

interface About {
  /** In order of mention. */
  symbols: string[];
  /** How the text was read where that is not obvious, such as "FB is now META". Each is shown to the asker. */
  notes: string[];
}

/** Dates are as asked, before any move to a trading day. */
export interface WhatIfPlan extends About {
  kind: "whatif";
  /** Per purchase with `every`, in total with `weights`, and otherwise for each symbol. Absent only with `shares`. */
  amount?: number;
  /** As traded on the day, before later splits. */
  shares?: number;
  /** Absent means the listing's currency. */
  currency?: string;
  every?: Period;
  /** With `every`: paid on the first day, on top of that day's `amount`. */
  firstDeposit?: number;
  start: IsoDate;
  end?: IsoDate;
  /** Fractions in the order of `symbols`. Several symbols without them are a comparison. */
  weights?: number[];
  rebalance?: Period;
  dividends: boolean;
  /** Absent means the usual one. */
  benchmark?: string;
  assumed: ("amount" | "start")[];
}

/** No symbols means the market as a whole. */
export interface PredictPlan extends About {
  kind: "predict";
  /** The day that the asker is looking ahead to. */
  until?: IsoDate;
  /** Money to be put in from now on. */
  savings?: { amount: number; currency?: string; every?: Period };
  /** The asker's words, when they ask for more than a plain outlook. */
  question?: string;
  panel: boolean;
  asOf?: IsoDate;
}

export interface QuotePlan extends About {
  kind: "quote";
}

/** One symbol. */
export interface SwotPlan extends About {
  kind: "swot";
  focus?: string;
}

/** One symbol. */
export interface DebatePlan extends About {
  kind: "debate";
  rounds: number;
  asOf?: IsoDate;
}

/** One symbol. */
export interface CallPlan extends About {
  kind: "call";
  view: "bullish" | "bearish";
}

/** At most one symbol. */
export interface RecordPlan extends About {
  kind: "record";
}

/** A definition, or a general question about investing. */
export interface ExplainPlan extends About {
  kind: "explain";
  question: string;
  /** Names of the glossary entries that answer it; none when it needs a lesson. */
  terms: string[];
}

/** A question about the previous answer. */
export interface FollowUpPlan extends About {
  kind: "followup";
  question: string;
}

export interface ClarifyPlan extends About {
  kind: "clarify";
  /** One short question back. */
  question: string;
  /** What was understood so far, which the reply completes. */
  pending?: Partial<Subject> & Pick<Subject, "kind">;
}

interface HousekeepingPlan extends About {
  kind: "help" | "reset" | "forget" | "chatter";
}

/** The plans that a conversation is about, and that a follow-up edits. */
export type Subject = WhatIfPlan | PredictPlan | QuotePlan | SwotPlan | DebatePlan | CallPlan;

/** What was asked. Plans are stored, so they are plain JSON. */
export type Plan = Subject | RecordPlan | ExplainPlan | FollowUpPlan | ClarifyPlan | HousekeepingPlan;

/** What a conversation lends to the reading of its next message. */
export interface Context {
  subject?: Subject;
  /** Set while the bot's last reply was a question. */
  asked?: ClarifyPlan;
}
