import { randomUUID } from "node:crypto";
import type { Text } from "../../domain/blocks.js";
import { HOUR_MS, MINUTE_MS } from "../../domain/dates.js";
import { UsageError } from "../../domain/errors.js";
import { formatCount } from "../../domain/format.js";
import { type ChatRequest, MAX_TEXT_LENGTH } from "../../domain/request.js";
import type { Table } from "../../domain/store.js";
import { asksSomething } from "../buttons.js";
import { contextOf } from "../conversations.js";
import { Journal } from "../journal.js";
import { readerFor } from "../read.js";
import { ACCEPTED, type ChatParts } from "./job.js";

/** Slack retries an event for five minutes, and Discord replays on resuming. */
const DEDUPE_MS = HOUR_MS;
const QUEUE_FULL_RETRY_MS = 5 * MINUTE_MS;

/** When each request was accepted, until it is in the queue. */
export const UNQUEUED: Table<number> = { table: "unqueued" };
/** Its one row names the delivery that came first. */
const seen = (id: string): Table<string> => ({ table: `seen:${id}`, ttlMs: DEDUPE_MS });
const SEEN_ROW = "seen";

export type Decision =
  | { status: "accepted"; request: ChatRequest; journal: Journal }
  | { status: "refused"; reason: Text }
  | { status: "dropped" };

/** Decides about one delivery of a request. After a store's outage, `decide` can be called again. */
export class Admission {
  readonly askedAtMs = Date.now();
  /** Unknown for a message in a thread, until the store has said whose thread it is. */
  isForBot: boolean;
  /** Set while the store says that the message's thread is not the bot's. */
  isInOthersThread = false;
  /** Tells this delivery's own write, whose reply may have been lost, from another delivery's. */
  private readonly deliveryId = randomUUID();
  private isCounted = false;

  /** `unqueued` holds the rest of a burst, which the queue does not show yet. This adds itself. */
  constructor(
    private readonly parts: ChatParts,
    readonly request: ChatRequest,
    private readonly unqueued: Set<Admission>,
  ) {
    this.isForBot = !request.overheard;
  }

  async decide(): Promise<Decision> {
    const { store } = this.parts;
    this.isForBot ||= await this.isAskedInOwnThread();
    if (!this.isForBot) return { status: "dropped" };
    const firstDelivery = await store.row(seen(this.request.id), SEEN_ROW);
    if (firstDelivery !== undefined && firstDelivery !== this.deliveryId) return { status: "dropped" };

    const checked = await this.check();
    const markSeen = (): Promise<boolean> => store.addRow(seen(this.request.id), SEEN_ROW, this.deliveryId);
    if ("reason" in checked) {
      await markSeen();
      return { status: "refused", ...checked };
    }
    const [{ request }, { askedAtMs }] = [checked, this];
    const journal = await Journal.open(store, request.id);
    // Sent together, with the mark last: a crash must not leave a request that is seen but not stored.
    const [, , isFirst] = await Promise.all([
      journal.set(ACCEPTED, { request, askedAtMs }),
      store.setRow(UNQUEUED, request.id, askedAtMs),
      markSeen(),
    ]);
    return isFirst || firstDelivery ? { status: "accepted", request, journal } : { status: "dropped" };
  }

  private async isAskedInOwnThread(): Promise<boolean> {
    const { parts, request } = this;
    const conversation = await parts.conversations.load(request);
    this.isInOthersThread = !conversation.isOwn;
    if (this.isInOthersThread) return false;
    if (request.file || request.refusal) return true;
    const reader = await readerFor(parts, request);
    return reader.isForBot(request.text.slice(0, MAX_TEXT_LENGTH), contextOf(conversation, request));
  }

  private async check(): Promise<{ request: ChatRequest } | { reason: Text }> {
    const { command, text, options, refusal } = this.request;
    if (refusal) return { reason: refusal };
    try {
      const request = { ...this.request, ...this.parts.commands.checkUtterance(command, text, { ...options }) };
      const limit = this.isCounted ? undefined : await this.limitOn(request);
      this.isCounted = !limit;
      return limit ? { reason: [limit.text, " Try again ", { time: limit.untilMs }, "."] } : { request };
    } catch (error) {
      if (error instanceof UsageError) return { reason: error.message };
      throw error;
    }
  }

  private async limitOn(request: ChatRequest): Promise<{ text: string; untilMs: number } | undefined> {
    const { queue, limits, config, commands } = this.parts;
    const others = this.unqueued.add(this).size - 1;
    if (!asksSomething(commands, request) || commands.isUnlimited(request)) return undefined;
    const [reading, reasoning] = await Promise.all([queue.depth("read"), queue.depth("reason")]);
    if (others + reading + reasoning < config.AKINATOR_MAX_QUEUE) return limits.admit(request);
    return {
      text: `I have ${formatCount(config.AKINATOR_MAX_QUEUE, "question")} waiting, which is as many as I take.`,
      untilMs: Date.now() + QUEUE_FULL_RETRY_MS,
    };
  }
}
