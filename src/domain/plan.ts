import type { CommandOptions } from "./request.js";

/** What every plan has. */
export interface About {
  /** In order of mention. */
  symbols: string[];
  /** How the text was read where that is not obvious, such as "FB is now META". Each is shown to the asker. */
  notes: string[];
  /** The answer shows what the asker owns, so it is for their eyes alone and is never reused. */
  personal?: true;
}

/** The plans that reading a message can lead to, but that no command names. */
export interface Replies {
  clarify: ClarifyPlan;
  declined: DeclinedPlan;
  confirm: ConfirmPlan;
  followup: FollowUpPlan;
  attachment: AttachmentPlan;
  chatter: ChatterPlan;
}

/** Every plan, by its kind. Each feature adds its own by augmenting this interface. */
export interface Plans extends Replies {
  ask: AskPlan;
}

/** What was asked. Plans are stored, so they are plain JSON, and a later release must still run them. */
export type Plan = Plans[keyof Plans];

/** A plan that lacks something. */
export type PendingPlan = Partial<Plan> & Pick<Plan, "kind">;

/** A plan, and the asker's words that it does not honour. */
export interface Interpretation {
  plan: Plan;
  unanswered?: string[];
}

/** A message that no one grammar read whole. */
export interface AskPlan extends About {
  kind: "ask";
  question: string;
  /** The command that it was sent with, which the answer must keep to. */
  command?: string;
  options: CommandOptions;
  /** Set when each sentence was read whole, so that the planner is not needed. */
  parts?: Plan[];
  /** What runs if the planner gives nothing usable. */
  fallback: Interpretation;
}

export interface ClarifyPlan extends About {
  kind: "clarify";
  /** One short question back. */
  question: string;
  /** What was understood so far, which the reply completes. */
  pending?: PendingPlan;
}

export interface DeclinedPlan extends About {
  kind: "declined";
  /** `unsupported`: a grammar knows it cannot be done. `unread`: a grammar read only part. `unknown`: none read any. */
  cause: "unsupported" | "unread" | "unknown";
  /** One line for the asker. */
  reason: string;
  /** The nearest commands, as typed. */
  nearest: string[];
}

/** Holds a plan back until its asker presses a button. */
export interface ConfirmPlan extends About {
  kind: "confirm";
  plan: Plan;
  /** `writes`: a model chose it, and it changes stored data. `personal`: others could see the answer. */
  because: "writes" | "personal";
}

/** A question for an answer in words, about the last answer or about investing in general. */
export interface FollowUpPlan extends About {
  kind: "followup";
  question: string;
}

/** A request, in words, for what a button of the last answer gives. */
export interface AttachmentPlan extends About {
  kind: "attachment";
  part: "memo" | "csv" | "details" | "terms";
}

export interface ChatterPlan extends About {
  kind: "chatter";
  /** Absent for a greeting, or for talk that is not about investing. */
  sentiment?: "thanks" | "reaction";
}

/** What a conversation lends to the reading of its next message. */
export interface Context {
  /** The plan that follow-ups edit and ask about. */
  subject?: Plan;
  /** Set while the bot's last reply was a question. */
  asked?: ClarifyPlan;
  /** Set while the bot's last reply was a refusal. An edit then changes what was refused, and not the subject. */
  declined?: DeclinedPlan;
  /** The asker's own command that came after the subject and did not replace it, such as an alert. */
  interim?: Plan;
  /** There are earlier turns, even if none of them is a subject. */
  hasHistory?: boolean;
  /** Those plans are another member's, so their free text must not be copied: `forget` could not find the copy. */
  isAnothers?: boolean;
}

/** One earlier question of a conversation. */
export interface Turn {
  answerId: string;
  question: string;
  /** What it was read as, as typed. */
  command?: string;
  /** The start of the card, as Markdown. */
  reply?: string;
}

/** Plans are stored and compared as JSON, so they hold no `undefined`. */
export function compact<T extends object>(value: T): T {
  const copy = { ...value };
  for (const key in copy) if (copy[key] === undefined) delete copy[key];
  return copy;
}
