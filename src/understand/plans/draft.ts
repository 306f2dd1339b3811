import type { ClarifyPlan, Context, Subject } from "../../domain/plan.js";
import type { CommandOptions } from "../../domain/request.js";
import type { Reading } from "../reading.js";

/** All that a plan is built from. */
export interface Draft {
  reading: Reading;
  context: Context;
  options: CommandOptions;
  /** The message only changes, or completes, the question before it. */
  edits: boolean;
  /** Why a name in the message could not be matched to an instrument, as a question. */
  unmatched?: string;
}

export type Pending = NonNullable<ClarifyPlan["pending"]>;

export const MOST_SYMBOLS = 10;
const LONGEST_QUESTION = 500;

/** The earlier question of this kind that a message builds on: the unfinished one, or else the last one answered. */
export function earlier<Kind extends Subject["kind"]>(
  kind: Kind,
  { asked, subject }: Context,
): Partial<Extract<Subject, { kind: Kind }>> | undefined {
  const isOfKind = (plan?: Pending): plan is Pending & Partial<Extract<Subject, { kind: Kind }>> => plan?.kind === kind;
  return [asked?.pending, subject].find(isOfKind);
}

export function clarify(question: string, pending?: Pending): ClarifyPlan {
  return {
    kind: "clarify",
    symbols: pending?.symbols ?? [],
    notes: [],
    question,
    ...(pending && { pending: compact(pending) }),
  };
}

/** Plans are stored and compared as JSON, so they hold no `undefined`. */
export function compact<T extends object>(value: T): T {
  const copy = { ...value };
  for (const key in copy) if (copy[key] === undefined) delete copy[key];
  return copy;
}

/** The asker's words, cut short enough for a prompt. */
export function asQuestion(text: string): string {
  return text.length <= LONGEST_QUESTION
    ? text
    : `${text.slice(0, LONGEST_QUESTION - 1).replace(/ \S{0,30}$|\p{Cs}$/u, "")}…`;
}
