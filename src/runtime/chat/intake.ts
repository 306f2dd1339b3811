import type { Text } from "../../domain/blocks.js";
import { HOUR_MS, MINUTE_MS } from "../../domain/dates.js";
import { messageOf, StoreUnavailable, UsageError } from "../../domain/errors.js";
import { type ChatRequest, MAX_TEXT_LENGTH } from "../../domain/request.js";
import type { Table } from "../../domain/store.js";
import { isForBot } from "../../understand/index.js";
import { OUR_FAULT } from "../attempt.js";
import { asksSomething } from "../buttons.js";
import { checkUtterance } from "../commands.js";
import { contextOf } from "../conversations.js";
import { InOrder } from "../in-order.js";
import { Journal } from "../journal.js";
import type { Refusal } from "../limits.js";
import { ACCEPTED, type ChatParts, NEW_THREAD, surfaceFor } from "./job.js";

/** Slack retries an event for five minutes, and Discord replays on resuming. */
const DEDUPE_MS = HOUR_MS;
const QUEUE_FULL_RETRY_MS = 5 * MINUTE_MS;
/** By then, the process that accepted a request has died or given up. */
const ABANDONED_AFTER_MS = 10_000;
const OUTAGE = "I cannot reach my storage, so I could not take that question. Please ask again in a minute or two.";

/** When each request was accepted, until it is in the queue. */
const UNQUEUED: Table<number> = { table: "unqueued" };
const seen = (id: string): Table<true> => ({ table: `seen:${id}`, ttlMs: DEDUPE_MS });

/** The way in from chat: it decides whether a request is taken, gives it a placeholder, and queues it. */
export class Intake {
  private readonly arrivals = new InOrder();
  private readonly inHand = new Set<string>();

  constructor(private readonly parts: ChatParts) {}

  submit(request: ChatRequest): Promise<void> {
    return this.arrivals.run(request.conversation ?? request.id, async () => {
      let journal = Journal.inMemory();
      try {
        if (!(await this.isNewQuestion(request))) return;
        const checked = { ...request, ...checkUtterance(request.command, request.text, { ...request.options }) };
        const refusal = await this.refusalOf(checked);
        if (refusal)
          return await this.refuse(request, journal, [refusal.text, " Try again ", { time: refusal.untilMs }, "."]);
        journal = await Journal.open(this.parts.store, request.id);
        await this.accept(checked, journal);
      } catch (error) {
        if (error instanceof UsageError) return this.refuse(request, journal, error.message);
        this.parts.log.error({ requestId: request.id, cause: messageOf(error) }, "A request could not be taken");
        // With the store down there is no telling the bot's threads from other people's, so it keeps out of both.
        if (!request.overheard)
          await this.refuse(request, journal.detached(), error instanceof StoreUnavailable ? OUTAGE : OUR_FAULT);
      }
    });
  }

  /** Queues the requests that a process accepted just before it died. */
  async recover(): Promise<void> {
    const { store } = this.parts;
    for (const [id, acceptedAtMs] of await store.rows(UNQUEUED)) {
      if (this.inHand.has(id) || Date.now() - acceptedAtMs < ABANDONED_AFTER_MS) continue;
      const journal = await Journal.open(store, id);
      const accepted = journal.get(ACCEPTED);
      if (accepted) await this.enqueue(accepted.request, journal);
      else await store.deleteRow(UNQUEUED, id);
    }
  }

  idle(): Promise<void> {
    return this.arrivals.idle();
  }

  private async isNewQuestion(request: ChatRequest): Promise<boolean> {
    const { conversations, clock, store } = this.parts;
    if (request.overheard) {
      const conversation = await conversations.load(request);
      const isAsked =
        conversation.isOwn && isForBot(request.text.slice(0, MAX_TEXT_LENGTH), contextOf(conversation), clock.today());
      if (!isAsked) return false;
    }
    return store.addRow(seen(request.id), "seen", true);
  }

  private async refusalOf(request: ChatRequest): Promise<Refusal | undefined> {
    const { queue, limits, config } = this.parts;
    if (!asksSomething(request)) return undefined;
    const [reading, reasoning] = await Promise.all([queue.depth("read"), queue.depth("reason")]);
    if (reading + reasoning < config.AKINATOR_MAX_QUEUE) return limits.admit(request);
    return {
      text: `I have ${reading + reasoning} questions waiting, which is as many as I take.`,
      untilMs: Date.now() + QUEUE_FULL_RETRY_MS,
    };
  }

  private async refuse(request: ChatRequest, journal: Journal, text: Text): Promise<void> {
    this.parts.signals.emit("refused");
    try {
      await surfaceFor(this.parts, request, journal.receipts).showCard({
        blocks: [{ type: "warning", text }],
        accent: "caution",
      });
    } catch (error) {
      this.parts.log.error({ requestId: request.id, cause: messageOf(error) }, "A refusal could not be delivered");
    }
  }

  private async accept(request: ChatRequest, journal: Journal): Promise<void> {
    this.inHand.add(request.id);
    try {
      await Promise.all([
        journal.set(ACCEPTED, { request, askedAtMs: Date.now() }),
        this.parts.store.setRow(UNQUEUED, request.id, Date.now()),
      ]);
      await this.enqueue(request, journal);
    } finally {
      this.inHand.delete(request.id);
    }
  }

  /** The placeholder is posted here, where no worker's death can post it twice. */
  private async enqueue(request: ChatRequest, journal: Journal): Promise<void> {
    const { store, queue, conversations } = this.parts;
    const { id, workspace } = request;
    const thread = asksSomething(request) ? await this.acknowledge(request, journal) : undefined;
    if (thread !== undefined && request.conversation === undefined && !request.private) {
      await Promise.all([journal.set(NEW_THREAD, thread), conversations.adopt({ workspace, conversation: thread })]);
    }
    await queue.add({ id, lane: "read", group: `${workspace}:${thread ?? id}` });
    await store.deleteRow(UNQUEUED, id);
  }

  /** If the placeholder cannot be posted, the job still runs and its card is posted without one. */
  private async acknowledge(request: ChatRequest, journal: Journal): Promise<string | undefined> {
    try {
      return await surfaceFor(this.parts, request, journal.receipts).acknowledge({
        blocks: [{ type: "note", text: "Working on it…" }],
        passing: true,
      });
    } catch (error) {
      if (error instanceof StoreUnavailable) throw error;
      this.parts.log.warn({ requestId: request.id, cause: messageOf(error) }, "The placeholder could not be posted");
      return request.conversation;
    }
  }
}
