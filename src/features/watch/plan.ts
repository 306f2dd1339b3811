import type { About } from "../../domain/plan.js";
import type { Alert, Condition, FollowedVerdict } from "./alerts/alert.js";

/** `symbols` are those to add or remove. */
export interface WatchPlan extends About {
  kind: "watch";
  action: "show" | "add" | "remove" | "clear";
  club?: true;
}

/** A condition as it was asked for, before the price is known. */
export type AskedCondition =
  | Exclude<Condition, { type: "level" | "verdict" }>
  /** Without a side, it is whichever the price has yet to reach. `currency` may be GBp, for pence. */
  | { type: "level"; price: number; side?: "above" | "below"; currency?: string }
  /** A level this fraction away from the present price. */
  | { type: "distance"; change: number };

export interface AskedAlert {
  symbol: string;
  condition: AskedCondition;
}

type AlertAction =
  | { action: "list" }
  /** `replaces`: it takes the place of an alert that was set in this many of the conversation's last turns. */
  | { action: "set"; asked: AskedAlert[]; replaces?: number }
  /** Those with these numbers and those on `symbols`, or with neither, all. */
  | { action: "remove"; ids: number[] }
  | { action: "follow"; rating: FollowedVerdict["rating"]; stop?: number; target?: number; madeOn: string }
  /** What an Undo button does. */
  | { action: "undo"; removeKeys: string[]; restore: Alert[] };

export type AlertPlan = About & { kind: "alert" } & AlertAction;

declare module "../../domain/plan.js" {
  interface Plans {
    watch: WatchPlan;
    alert: AlertPlan;
  }
}

declare module "../../domain/answer.js" {
  interface Actions {
    follow: true;
  }
}
