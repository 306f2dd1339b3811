import type { Text } from "../../domain/blocks.js";
import { HOUR_MS, MINUTE_MS } from "../../domain/dates.js";
import { messageOf, StoreUnavailable, UsageError } from "../../domain/errors.js";
import { formatCount } from "../../domain/format.js";
import { InOrder } from "../../domain/in-order.js";
import { type ChatRequest, MAX_TEXT_LENGTH } from "../../domain/request.js";
import type { Table } from "../../domain/store.js";
import { OUR_FAULT } from "../attempt.js";
import { asksSomething } from "../buttons.js";
import { contextOf } from "../conversations.js";
import { Journal } from "../journal.js";
import type { Refusal } from "../limits.js";
import { readerFor } from "../read.js";
import { ACCEPTED, type ChatParts, NEW_THREAD, surfaceFor } from "./job.js";

/** Slack retries an event for five minutes, and Discord replays on resuming. */
const DEDUPE_MS = HOUR_MS;
const QUEUE_FULL_RETRY_MS = 5 * MINUTE_MS;
/** By then, the process that accepted a request has died or given up. */
const ABANDONED_AFTER_MS = 10_000;
const OUTAGE = "I cannot reach my storage, so I could not take that question. Please ask again in a minute or two.";
const DELAY = "I cannot reach my storage just now. If no answer appears here in a few minutes, please ask again.";

/** When each request was accepted, until it is in the queue. */
const UNQUEUED: Table<number> = { table: "unqueued" };
const seen = (id: string): Table<true> => ({ table: `seen:${id}`, ttlMs: DEDUPE_MS });

type Admission = { accepted: ChatRequest; journal: Journal } | { refusal: Text } | undefined;

/** The way in from chat: it decides whether a request is taken, gives it a placeholder, and queues it. */
export class Intake {
  private readonly admissions = new InOrder();
  private readonly postings = new InOrder();
  /** The requests that this process is taking, until each is refused or queued. */
  private readonly inHand = new Set<string>();

  constructor(private readonly parts: ChatParts) {}

  /** A request is stored without waiting for the placeholders ahead of it, which a platform can hold up for long. */
  submit(request: ChatRequest): Promise<void> {
    const place = request.conversation ?? request.id;
    const admitting = this.admissions.run(place, () => this.admit(request));
    return this.postings.run(place, async () => {
      const admission = await admitting;
      if (!admission) return;
      if ("refusal" in admission) return this.refuse(request, admission.refusal);
      const { accepted, journal } = admission;
      await this.enqueue(accepted, journal)
        .catch((error) => {
          this.report(request, error);
          return this.tell(request, DELAY, journal.detached());
        })
        .finally(() => this.inHand.delete(request.id));
    });
  }

  /** Queues the requests that were accepted just before a process died or the store went down. */
  async recover(): Promise<void> {
    const { store } = this.parts;
    for (const [id, acceptedAtMs] of [...(await store.rows(UNQUEUED))].sort(([, a], [, b]) => a - b)) {
      if (this.inHand.has(id) || Date.now() - acceptedAtMs < ABANDONED_AFTER_MS) continue;
      const journal = await Journal.open(store, id);
      const accepted = journal.get(ACCEPTED);
      if (accepted) await this.enqueue(accepted.request, journal);
      else await store.deleteRow(UNQUEUED, id);
    }
  }

  idle(): Promise<void> {
    return this.postings.idle();
  }

  private async admit(request: ChatRequest): Promise<Admission> {
    // With the store down there is no telling the bot's threads from other people's, so it keeps out of both.
    let isQuestion = !request.overheard;
    try {
      isQuestion ||= await this.isMeantForBot(request);
      if (!isQuestion || !(await this.parts.store.addRow(seen(request.id), "seen", true))) return undefined;
      if (request.refusal) return { refusal: request.refusal };
      const utterance = this.parts.commands.checkUtterance(request.command, request.text, { ...request.options });
      return await this.take({ ...request, ...utterance });
    } catch (error) {
      if (error instanceof UsageError) return { refusal: error.message };
      if (isQuestion || !(error instanceof StoreUnavailable)) this.report(request, error);
      return isQuestion ? { refusal: error instanceof StoreUnavailable ? OUTAGE : OUR_FAULT } : undefined;
    }
  }

  private async isMeantForBot(request: ChatRequest): Promise<boolean> {
    const conversation = await this.parts.conversations.load(request);
    if (!conversation.isOwn) return false;
    const reader = await readerFor(this.parts, request);
    return reader.isForBot(request.text.slice(0, MAX_TEXT_LENGTH), contextOf(conversation, request));
  }

  private async take(request: ChatRequest): Promise<Admission> {
    const { store } = this.parts;
    const unqueued = this.inHand.size;
    this.inHand.add(request.id);
    let isAccepted = false;
    try {
      const refusal = await this.refusalOf(request, unqueued);
      if (refusal) return { refusal: [refusal.text, " Try again ", { time: refusal.untilMs }, "."] };
      const [journal, askedAtMs] = [await Journal.open(store, request.id), Date.now()];
      await Promise.all([journal.set(ACCEPTED, { request, askedAtMs }), store.setRow(UNQUEUED, request.id, askedAtMs)]);
      isAccepted = true;
      return { accepted: request, journal };
    } finally {
      if (!isAccepted) this.inHand.delete(request.id);
    }
  }

  /** `unqueued` counts the rest of a burst, which the queue does not show yet. */
  private async refusalOf(request: ChatRequest, unqueued: number): Promise<Refusal | undefined> {
    const { queue, limits, config, commands } = this.parts;
    if (!asksSomething(commands, request) || commands.isUnlimited(request)) return undefined;
    const [reading, reasoning] = await Promise.all([queue.depth("read"), queue.depth("reason")]);
    if (unqueued + reading + reasoning < config.AKINATOR_MAX_QUEUE) return limits.admit(request);
    return {
      text: `I have ${formatCount(config.AKINATOR_MAX_QUEUE, "question")} waiting, which is as many as I take.`,
      untilMs: Date.now() + QUEUE_FULL_RETRY_MS,
    };
  }

  private refuse(request: ChatRequest, text: Text): Promise<void> {
    this.parts.signals.emit("refused");
    return this.tell(request, text, Journal.inMemory());
  }

  private async tell(request: ChatRequest, text: Text, { receipts }: Journal): Promise<void> {
    try {
      await surfaceFor(this.parts, request, receipts).showCard({
        blocks: [{ type: "warning", text }],
        accent: "caution",
      });
    } catch (error) {
      this.parts.log.error({ requestId: request.id, cause: messageOf(error) }, "The asker could not be told");
    }
  }

  private report({ id }: ChatRequest, error: unknown): void {
    this.parts.log.error({ requestId: id, cause: messageOf(error) }, "A request could not be queued");
  }

  /** The placeholder is posted here, where no worker's death can post it twice. */
  private async enqueue(request: ChatRequest, journal: Journal): Promise<void> {
    const { store, queue, conversations, commands } = this.parts;
    const { id, workspace } = request;
    const thread = asksSomething(commands, request) ? await this.acknowledge(request, journal) : undefined;
    if (thread !== undefined && request.conversation === undefined && !request.private) {
      await Promise.all([journal.set(NEW_THREAD, thread), conversations.adopt({ workspace, conversation: thread })]);
    }
    await queue.add({ id, lane: "read", group: `${workspace}:${thread ?? id}` });
    // A worker owns the card now, so a failure here must not be written on it. `recover` clears what is left.
    await Promise.allSettled([store.deleteRow(UNQUEUED, id)]);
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
