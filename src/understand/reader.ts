import type { IsoDate } from "../domain/dates.js";
import { type Context, compact, type Interpretation, type Plan } from "../domain/plan.js";
import type { Request } from "../domain/request.js";
import type { MarketData } from "../domain/vendor.js";
import { bestOf, type Candidate, candidatesFor, isWhole, type NamedGrammar } from "./candidates.js";
import { declineUnread } from "./declining.js";
import { formOf } from "./form.js";
import { clarify } from "./grammar.js";
import { type Envelope, Message } from "./message.js";
import { lookUpNames } from "./names.js";
import { handlesIn, plainText } from "./text/markup.js";
import { unreadPhrases } from "./unread.js";

/** A stored list of instruments that a message can name. */
interface NamedList {
  /** A pattern over standard words, such as `my (?:portfolio|holdings)`. */
  phrase: string;
  personal: boolean;
  /** What to say when it has nothing in it. */
  whenEmpty: string;
  symbols(): Promise<string[]>;
}

export interface ReaderParts {
  /** In the order that breaks a tie. */
  grammars: readonly NamedGrammar[];
  commandNames?: readonly string[];
  lists: readonly NamedList[];
  market: MarketData;
  today: IsoDate;
  /** Whether there is a model, for the planner and for questions in words. */
  hasModel: boolean;
}

export type Utterance = Pick<Request, "command" | "text" | "options" | "mentions" | "file">;

/** `isSettled`: the planner could do no better. */
type Choice = Interpretation & { isSettled: boolean };

const MOST_PARTS = 4;
const PART_BREAK = /(?<=[?!;]|[\w%]\.) (?:and |also,? )?|,? (?:and also|and then|then) |, and (?=what|how|should|is )/i;

/** Chooses what a message asks for. The usual question costs no I/O, and no call rejects for want of a reading. */
export class Reader {
  constructor(private readonly parts: ReaderParts) {}

  async read(utterance: Utterance, context: Context): Promise<Interpretation> {
    const { isSettled, ...choice } = await this.choose(utterance, context);
    if (isSettled) return choice;
    const parts = await this.readSentences(utterance, context);
    if (!parts && !this.parts.hasModel) return choice;
    const { command, text, options } = utterance;
    const asked = { question: text, command: command === "ask" ? undefined : command, options };
    return {
      plan: compact({ kind: "ask", symbols: choice.plan.symbols, notes: [], ...asked, parts, fallback: choice }),
    };
  }

  /** The plan of a command that is read whole, with no conversation to lean on. */
  async readWhole(utterance: Utterance, context: Context = {}): Promise<Plan | undefined> {
    const { plan, isSettled, unanswered } = await this.choose(utterance, context);
    return isSettled && !unanswered ? plan : undefined;
  }

  /** Whether a message in the bot's own thread, addressed to nobody, should be answered. Its form decides. */
  isForBot(text: string, context: Context): boolean {
    const message = this.messageOf({ command: "ask", text, options: {} }, context);
    const form = formOf(message);
    if (form === "question" || form === "request") return true;
    return candidatesFor(message, "ask", this.parts.grammars).some((candidate) => {
      if (candidate.grammar.role === "chatter") return false;
      if (candidate.edits) return isWhole(candidate);
      return form === "fragment" && (isWhole(candidate) || (!!candidate.tolerates && !candidate.grammar.role));
    });
  }

  private messageOf({ text, options, mentions, file }: Utterance, context: Context, more: Partial<Envelope> = {}) {
    const { today, lists, commandNames } = this.parts;
    const listPhrases = lists.map(({ phrase }) => phrase);
    return new Message(plainText(text), {
      today,
      context,
      options,
      mentions,
      handles: handlesIn(text),
      file,
      listPhrases,
      commandNames,
      ...more,
    });
  }

  private async choose(utterance: Utterance, context: Context): Promise<Choice> {
    const { grammars, market } = this.parts;
    const message = this.messageOf(utterance, context);
    const candidates = candidatesFor(message, utterance.command, grammars);
    const best = bestOf(candidates, context);
    if (!best) return { plan: declineUnread(message, utterance.command, candidates, grammars), isSettled: false };

    const read = best.words.slotsUsed();
    const unknown = read.flatMap((slot) => (slot.label === "ASSET" && slot.unknown ? slot.unknown : []));
    const lists = this.parts.lists.filter(({ phrase }) =>
      read.some((slot) => slot.label === "LIST" && slot.name === phrase),
    );
    if (unknown.length + lists.length === 0 || best.plan.kind === "declined")
      return this.settle(best, utterance, context);

    const { names, question } = await lookUpNames(unknown, market);
    if (question) {
      const pending = best.plan.kind === "clarify" ? best.plan.pending : best.plan;
      // The words may describe a firm rather than name it, which the planner can work out.
      return { plan: clarify(question, pending && { ...pending, symbols: [] }), isSettled: false };
    }
    const contents = new Map(
      await Promise.all(lists.map(async (list) => [list.phrase, await list.symbols()] as const)),
    );
    const empty = lists.find(({ phrase }) => contents.get(phrase)?.length === 0);
    if (empty) return { plan: clarify(empty.whenEmpty), isSettled: true };

    const informed = this.messageOf(utterance, context, { names, lists: contents });
    const again = candidatesFor(informed, utterance.command, [best.grammar]);
    const final = bestOf(again, context);
    if (!final) return { plan: declineUnread(informed, utterance.command, again, grammars), isSettled: false };
    const plan = lists.some(({ personal }) => personal) ? { ...final.plan, personal: true as const } : final.plan;
    return this.settle({ ...final, plan }, utterance, context);
  }

  private async settle(candidate: Candidate, utterance: Utterance, context: Context): Promise<Choice> {
    const { words, text, forModel = [], grammar } = candidate;
    const read = (await candidate.complete?.(this.parts.market)) ?? candidate.plan;
    // Instruments that were carried over from the asker's holdings give those away.
    const { subject } = context;
    const named = words.find("ASSET").map(({ symbol }) => symbol);
    const isInherited = (symbol: string): boolean => !named.includes(symbol) && !!subject?.symbols.includes(symbol);
    const plan = subject?.personal && read.symbols.some(isInherited) ? { ...read, personal: true as const } : read;
    if (plan.kind === "declined") return { plan, isSettled: plan.cause === "unsupported" };
    const isSettled = isWhole(candidate);
    if (plan.kind === "clarify" || grammar.role) return { plan, isSettled };
    const unanswered = [
      ...unreadPhrases(words, text),
      ...(this.parts.hasModel ? [] : forModel),
      ...grammar.ignored(utterance),
    ];
    return { plan, isSettled, ...(unanswered.length > 0 && { unanswered }) };
  }

  /** The plans of a message that asks several things, if each of its sentences is read whole. */
  private async readSentences(utterance: Utterance, context: Context): Promise<Plan[] | undefined> {
    const whole = plainText(utterance.text);
    const sentences = whole.split(PART_BREAK);
    if (utterance.command !== "ask" || sentences.length < 2 || sentences.length > MOST_PARTS) return undefined;
    const plans: Plan[] = [];
    for (const text of sentences) {
      const subject = plans.at(-1);
      const message = this.messageOf({ ...utterance, text }, subject ? { subject } : context);
      const best = bestOf(candidatesFor(message, "ask", this.parts.grammars), message.context);
      if (best?.grammar.role === "chatter") continue;
      // An edit would be a condition of the sentence before it, and not a second question.
      if (!best || (subject && best.edits) || best.grammar.writes(best.plan)) return undefined;
      // "Then moved it to Tesla" goes on with the story, and asks nothing.
      const isSequel = whole.includes(`then ${text}`) && !best.isNamed;
      if (isSequel && !["question", "request"].includes(formOf(message))) return undefined;
      const plan = await this.readWhole({ ...utterance, text }, message.context);
      if (!plan || plan.kind === "clarify" || plan.kind === "declined") return undefined;
      plans.push(plan);
    }
    return plans.length > 1 ? plans : undefined;
  }
}
