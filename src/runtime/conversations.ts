import { DAY_MS } from "../domain/dates.js";
import { clip } from "../domain/format.js";
import type { ClarifyPlan, Context, DeclinedPlan, Plan, Turn } from "../domain/plan.js";
import type { Request } from "../domain/request.js";
import type { Key, Store } from "../domain/store.js";

export const RETENTION_MS = 30 * DAY_MS;
const MAX_MESSAGES = 10;
const MAX_MESSAGE_LENGTH = 300;
/** For a memo of the whole thread. No model sees more than the messages. */
const MAX_ANSWERS = 20;

/** Everything in a conversation is tied to the member who caused it, so that `forget` can take it out. */
interface Caused {
  requestId: string;
  userId: string;
  atMs: number;
}

export interface Conversation {
  /** The bot started this thread, so it listens there without being mentioned. */
  isOwn?: true;
  subject?: Caused & { plan: Plan };
  asked?: Caused & { plan: ClarifyPlan };
  declined?: Caused & { plan: DeclinedPlan };
  /** The latest turn, if it is none of those. */
  interim?: Caused & { plan: Plan };
  messages: (Caused & { role: "user" | "bot"; text: string; command?: string })[];
  /** The questions that were answered, oldest first. */
  answers?: (Caused & { question: string })[];
}

/** What a question was read as. */
export interface Remembered {
  plan: Plan;
  isSubject: boolean;
  /** The plan as typed. */
  command?: string;
}

type Place = Pick<Request, "workspace" | "conversation">;

const EMPTY: Conversation = { messages: [] };

const keyOf = ({ workspace, conversation }: Place): Key<Conversation> => ({
  name: `conversation:${workspace}:${conversation}`,
  ttlMs: RETENTION_MS,
});

export function contextOf(
  { subject, asked, declined, interim, messages }: Conversation,
  { user }: Pick<Request, "user">,
): Context {
  const isAnothers = [subject, asked].some((part) => part && part.userId !== user.id);
  return {
    subject: subject?.plan,
    asked: asked?.plan,
    declined: declined?.plan,
    interim: interim?.userId === user.id ? interim.plan : undefined,
    hasHistory: messages.length > 0,
    isAnothers,
  };
}

export function turnsOf({ messages }: Conversation): Turn[] {
  return messages
    .filter(({ role }) => role === "user")
    .map(({ requestId, text, command }) => ({
      answerId: requestId,
      question: text,
      command,
      reply: messages.find((each) => each.role === "bot" && each.requestId === requestId)?.text,
    }));
}

function keeping(conversation: Conversation, keep: (part: Caused) => boolean): Conversation {
  const { isOwn, subject, asked, declined, interim, messages, answers } = conversation;
  const kept = <Part extends Caused>(part?: Part): Part | undefined => (part && keep(part) ? part : undefined);
  return {
    isOwn,
    subject: kept(subject),
    asked: kept(asked),
    declined: kept(declined),
    interim: kept(interim),
    messages: messages.filter(keep).slice(-MAX_MESSAGES),
    answers: answers?.filter(keep).slice(-MAX_ANSWERS),
  };
}

/** The conversation once a question has been read as this plan. A later question's plan is never displaced. */
function withPlan(conversation: Conversation, caused: Caused, { plan, isSubject }: Remembered): Conversation {
  const isLatest = conversation.messages.findLast(({ role }) => role === "user")?.requestId === caused.requestId;
  const isNewer = (conversation.subject?.atMs ?? 0) <= caused.atMs;
  const subject = isSubject && isNewer ? { ...caused, plan } : conversation.subject;
  if (!isLatest) return { ...conversation, subject };
  // A refusal that names no instrument was about the subject, which can still be edited.
  const isNewTopic = plan.symbols.length > 0 || !subject;
  return {
    ...conversation,
    subject,
    asked: plan.kind === "clarify" ? { ...caused, plan } : undefined,
    declined: plan.kind === "declined" && isNewTopic ? { ...caused, plan } : undefined,
    interim: isSubject || plan.kind === "clarify" || plan.kind === "declined" ? undefined : { ...caused, plan },
  };
}

function withAnswer({ messages, answers = [] }: Conversation, answerId: string): Conversation["answers"] {
  const asked = messages.find(({ requestId, role }) => requestId === answerId && role === "user");
  if (!asked || answers.some(({ requestId }) => requestId === answerId)) return answers;
  const { requestId, userId, atMs, text: question } = asked;
  return [...answers, { requestId, userId, atMs, question }];
}

/** The last messages and the last plan of each thread or DM. Every write may be repeated. */
export class Conversations {
  constructor(private readonly store: Store) {}

  async load(place: Place): Promise<Conversation> {
    return (place.conversation !== undefined && (await this.store.get(keyOf(place)))) || EMPTY;
  }

  adopt(place: Place): Promise<void> {
    return this.change(place, (conversation) => ({ ...conversation, isOwn: true }));
  }

  /** Makes `to` the bot's own thread, with the history of `from` unless it has one. Resolves with the members in it. */
  async carryOver(from: Place, to: Place): Promise<string[]> {
    const carried = await this.load(from);
    await this.change(to, (own) => ({ ...(own.messages.length > 0 ? own : carried), isOwn: true }));
    const { subject, asked, declined, messages, answers = [] } = carried;
    return [...new Set([subject, asked, declined, ...messages, ...answers].flatMap((part) => part?.userId ?? []))];
  }

  /** Further back than the turns go, oldest first. */
  async answered(place: Place): Promise<Turn[]> {
    const { answers = [] } = await this.load(place);
    return answers.map(({ requestId, question }) => ({ answerId: requestId, question }));
  }

  addQuestion(request: Request, remembered: Remembered): Promise<void> {
    const caused = { requestId: request.id, userId: request.user.id, atMs: Date.now() };
    const { command } = remembered;
    const text = clip(request.text || (command ?? ""), MAX_MESSAGE_LENGTH);
    return this.change(request, (conversation) => {
      // A job can be run again after later ones, as when its worker stalls, and must not undo them.
      if (conversation.messages.some(({ requestId }) => requestId === request.id)) return conversation;
      const messages = [...conversation.messages, { ...caused, role: "user" as const, text, command }];
      return withPlan({ ...conversation, messages }, caused, remembered);
    });
  }

  /** Notes what the planner made of a question, unless that has been forgotten since. */
  resolveQuestion(request: Request, remembered: Remembered): Promise<void> {
    return this.change(request, (conversation) => {
      const question = conversation.messages.find(({ requestId, role }) => requestId === request.id && role === "user");
      if (!question) return conversation;
      const { requestId, userId, atMs } = question;
      const messages = conversation.messages.map((each) =>
        each === question ? { ...each, command: remembered.command } : each,
      );
      return withPlan({ ...conversation, messages }, { requestId, userId, atMs }, remembered);
    });
  }

  /** Files the reply under its question, unless that has been forgotten since. */
  addReply(request: Request, text: string): Promise<void> {
    return this.change(request, (conversation) => ({
      ...conversation,
      answers: withAnswer(conversation, request.id),
      messages: conversation.messages.flatMap((message) => {
        if (message.requestId !== request.id) return message;
        return message.role === "user"
          ? [message, { ...message, role: "bot", command: undefined, text: clip(text, MAX_MESSAGE_LENGTH) }]
          : [];
      }),
    }));
  }

  reset(place: Place): Promise<void> {
    return this.change(place, ({ isOwn }) => ({ isOwn, messages: [] }));
  }

  async remove(place: Place, isUnwanted: (part: Caused) => boolean): Promise<void> {
    await this.store.update(
      keyOf(place),
      (conversation) => conversation && keeping(conversation, (part) => !isUnwanted(part)),
    );
  }

  private async change(place: Place, edit: (conversation: Conversation) => Conversation): Promise<void> {
    if (place.conversation === undefined) return;
    await this.store.update(keyOf(place), (conversation = EMPTY) =>
      keeping(edit(conversation), ({ atMs }) => Date.now() - atMs < RETENTION_MS),
    );
  }
}
