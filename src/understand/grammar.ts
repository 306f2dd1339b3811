import type { Understood } from "../domain/answer.js";
import { type ClarifyPlan, compact, type DeclinedPlan, type PendingPlan, type Plan } from "../domain/plan.js";
import type { MarketData } from "../domain/vendor.js";
import type { Message } from "./message.js";
import { phrase } from "./text/sentence.js";
import type { Words } from "./words.js";

/** What one grammar makes of a message. It is whole when `words` has nothing unread. */
export interface Reading<P = Plan> {
  plan: P | ClarifyPlan | DeclinedPlan;
  words: Words;
  /** The message only changes, or completes, the question before it. Such a reading wins a tie. */
  edits?: boolean;
  /** The evidence is slight, so any other whole reading wins, even one that must ask something back. */
  yields?: boolean;
  /**
   * What may be left unread, and named on the card, when no planner can help. `asides`: words that could not change a
   * figure. `anything`: the evidence leaves no doubt of what is wanted. Without it, only a whole reading runs.
   */
  tolerates?: "asides" | "anything";
  /** Words that were read only as a question for a model. They are unanswered when there is none. */
  forModel?: string[];
  /** Finishes a plan that needs market data, such as a first trading day. */
  complete?(market: MarketData): Promise<Plan>;
}

/** How a command is read and written. A module with these exports is one. */
export interface Grammar<P = Plan> {
  /** Nothing, unless the message has positive evidence for this command. It does no I/O. */
  read(message: Message): Reading<P> | undefined;
  /** The plan as a command, name first, that `read` takes whole and turns back into the same plan. */
  write?(plan: P): string;
  /** A command to offer when no grammar has read the message. */
  suggest?(message: Message): string | undefined;
  /** For scripts. The default is the plan's symbols alone. */
  understood?(plan: Partial<P>): Omit<Understood, "symbols">;
}

const LONGEST_QUESTION = 500;

/** One question back. The reply is offered to the grammar as `message.earlier(kind)`. */
export function clarify(question: string, pending?: PendingPlan): ClarifyPlan {
  return compact({
    kind: "clarify",
    symbols: pending?.symbols ?? [],
    notes: [],
    question,
    pending: pending && compact(pending),
  });
}

/** Says what the bot cannot do. It stands whatever is left unread, and the planner is not asked. */
export function decline(reason: string, symbols: string[] = [], nearest: string[] = []): DeclinedPlan {
  return { kind: "declined", symbols, notes: [], cause: "unsupported", reason, nearest };
}

const OWN_QUESTION = phrase("(?:what|how)(?! about| if)|is|are|does|(?<!(?:can|could|would) )you");
const COMPARING = phrase("(?:that|it|this|ASSET) (?:compare|stack up|measure up)");
const EDIT_WORDS = phrase(`
  (?:what|how) about|instead(?: of)?|rather than|make (?:it|that)|(?:the )?same(?: thing| question)?|i meant?|typo
  |(?:change|switch|bump|flip)(?: the (?:amount|date))?|go (?:with|back)|(?:more|something) like|(?:do|run) (?:it|that)(?: as)?
  |try|use|next|again|also|too|as well|redo|rerun`);

/** Takes the words that introduce new values for the last question. False if the message asks a question of its own. */
export function takeEditWords(words: Words): boolean {
  words.take(EDIT_WORDS);
  return !words.has(OWN_QUESTION) || words.has(COMPARING);
}

/** The asker's words, cut short enough for a prompt. */
export function asQuestion(text: string): string {
  if (text.length <= LONGEST_QUESTION) return text;
  return `${text.slice(0, LONGEST_QUESTION - 1).replace(/ \S{0,30}$|\p{Cs}$/u, "")}…`;
}

/** Joins the parts of a command that apply. */
export function commandOf(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
