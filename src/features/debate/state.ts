import { Annotation } from "@langchain/langgraph";
import type { CheckedText } from "../../domain/blocks.js";
import type { IsoDate } from "../../domain/dates.js";
import type { Rating, TradePlan } from "../../domain/results.js";
import type { Learner } from "../../record/lessons.js";
import type { Subject } from "../../research/dossier.js";
import { counter, sharedState } from "../../workflow/state.js";
import type { DebatePlan } from "./plan.js";
import { type Analyst, type RoleId, STAGES } from "./roles.js";

export type Recall = (situation: string, day: IsoDate) => Promise<Partial<Record<Learner, string[]>>>;

export interface Panel {
  analysts: readonly Analyst[];
  riskRounds: number;
}

export interface Turn {
  role: RoleId;
  /** 0 for an opening or an only turn. */
  round: number;
  text: CheckedText;
  /** The ids of the facts, and the words of the headlines and passages, that it cited. */
  cited: string[];
  rating?: Rating;
}

export interface Ruling {
  rating: Rating;
  reasons: CheckedText[];
  reversal: CheckedText;
  /** Its reasons conclude the opposite of its rating, and did so when it was asked again. */
  isTorn: boolean;
}

/** Roles that speak at once are filed in a fixed order, whichever finishes first. */
function inSpeakingOrder(a: Turn, b: Turn): number {
  const stageOf = ({ role }: Turn): number => STAGES.findIndex((stage) => stage.includes(role));
  const seatOf = ({ role }: Turn): number => STAGES.flat().indexOf(role);
  return stageOf(a) - stageOf(b) || a.round - b.round || seatOf(a) - seatOf(b);
}

export const DebateState = Annotation.Root({
  ...sharedState,
  plan: Annotation<DebatePlan>,
  panel: Annotation<Panel>,
  recall: Annotation<Recall>,
  subject: Annotation<Subject>,
  situation: Annotation<string>,
  lessons: Annotation<Awaited<ReturnType<Recall>>>,
  turns: Annotation<Turn[]>({ reducer: (all, more) => [...all, ...more].sort(inSpeakingOrder), default: () => [] }),
  /** How many rounds have begun. The researchers' first is the openings. */
  researchRounds: counter(),
  riskRounds: counter(),
  trade: Annotation<TradePlan | undefined>,
  ruling: Annotation<Ruling | undefined>,
});

export type State = typeof DebateState.State;
export type Update = typeof DebateState.Update;
