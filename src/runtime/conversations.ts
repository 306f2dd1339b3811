import { DAY_MS } from "../domain/dates.js";
import { clip } from "../domain/format.js";
import type { ClarifyPlan, Context, Plan, Subject } from "../domain/plan.js";
import type { Request } from "../domain/request.js";
import type { Key, Store } from "../domain/store.js";

export const RETENTION_MS = 30 * DAY_MS;
const MAX_MESSAGES = 10;
const MAX_MESSAGE_LENGTH = 300;

/** Everything in a conversation is tied to the member who caused it, so that `forget` can take it out. */
interface Caused {
  requestId: string;
  userId: string;
  atMs: number;
}

export interface Conversation {
  /** The bot started this thread, so it listens there without being mentioned. */
  isOwn?: true;
  subject?: Caused & { plan: Subject };
  asked?: Caused & { plan: ClarifyPlan };
  messages: (Caused & { role: "user" | "bot"; text: string })[];
}

type Place = Pick<Request, "workspace" | "conversation">;

const EMPTY: Conversation = { messages: [] };
const SUBJECT_KINDS = new Set<Plan["kind"]>(["whatif", "predict", "quote", "swot", "debate"]);

const keyOf = ({ workspace, conversation }: Place): Key<Conversation> => ({
  name: `conversation:${workspace}:${conversation}`,
  ttlMs: RETENTION_MS,
});
const isSubject = (plan: Plan): plan is Subject => SUBJECT_KINDS.has(plan.kind);

export function contextOf({ subject, asked }: Conversation): Context {
  return { subject: subject?.plan, asked: asked?.plan };
}

function keeping(conversation: Conversation, keep: (part: Caused) => boolean): Conversation {
  const { isOwn, subject, asked, messages } = conversation;
  const kept = <Part extends Caused>(part?: Part): Part | undefined => (part && keep(part) ? part : undefined);
  return { isOwn, subject: kept(subject), asked: kept(asked), messages: messages.filter(keep).slice(-MAX_MESSAGES) };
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

  addQuestion(request: Request, plan: Plan): Promise<void> {
    const caused = { requestId: request.id, userId: request.user.id, atMs: Date.now() };
    return this.change(request, ({ isOwn, subject, messages }) => ({
      isOwn,
      subject: isSubject(plan) ? { ...caused, plan } : subject,
      asked: plan.kind === "clarify" ? { ...caused, plan } : undefined,
      messages: [
        ...messages.filter(({ requestId }) => requestId !== request.id),
        { ...caused, role: "user", text: clip(request.text, MAX_MESSAGE_LENGTH) },
      ],
    }));
  }

  /** Files the reply under its question, unless that has been forgotten since. */
  addReply(request: Request, text: string): Promise<void> {
    return this.change(request, (conversation) => ({
      ...conversation,
      messages: conversation.messages.flatMap((message) => {
        if (message.requestId !== request.id) return message;
        return message.role === "user"
          ? [message, { ...message, role: "bot", text: clip(text, MAX_MESSAGE_LENGTH) }]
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
