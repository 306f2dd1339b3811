import { setTimeout as sleep } from "node:timers/promises";
import type { Text } from "../../domain/blocks.js";
import { MINUTE_MS, SECOND_MS } from "../../domain/dates.js";
import { messageOf, StoreUnavailable } from "../../domain/errors.js";
import { InOrder } from "../../domain/in-order.js";
import type { ChatRequest } from "../../domain/request.js";
import type { Receipts } from "../../domain/surface.js";
import { OUR_FAULT } from "../attempt.js";
import { asksSomething } from "../buttons.js";
import { Journal } from "../journal.js";
import { Admission, type Decision, UNQUEUED } from "./admission.js";
import { BufferedReceipts } from "./buffered-receipts.js";
import type { Acknowledge, ChatCore } from "./chat-core.js";
import { ACCEPTED, type ChatParts, NEW_THREAD, surfaceFor } from "./job.js";
import { handToWorkers, requeue } from "./unfinished.js";

/** By then, the process that accepted a request has died or given up. */
const ABANDONED_AFTER_MS = 10 * SECOND_MS;
/** How long a request is kept in memory while the store is down, and how often the store is tried. */
const HOLD = { forMs: 2 * MINUTE_MS, retryMs: SECOND_MS / 4 };
/** A decision that takes this long has met a stall, which workers need a while to catch up on. */
const STALL = { fromMs: SECOND_MS, catchUpMs: 15 * SECOND_MS };
const HOLDING = "I cannot reach my storage just now. I will keep trying for two minutes, and answer here.";
const OUTAGE = "I cannot reach my storage, so I could not take that question. Please ask again in a minute or two.";

/** One request on its way in. */
interface Arrival {
  request: ChatRequest;
  admission: Admission;
  receipts: BufferedReceipts;
  /** Absent while the store is down. */
  decision?: Decision;
}

/** The way in from chat: it stores a request, gives it a placeholder, and queues it. */
export class Intake implements Required<Pick<ChatCore, "submit" | "isOwnThread">> {
  private readonly admissions = new InOrder();
  private readonly postings = new InOrder();
  /** The requests that this process is taking, until each is refused or queued. */
  private readonly unqueued = new Set<Admission>();
  /** Those that are waiting for the store. */
  private readonly held = new Set<Arrival>();
  private isStopping = false;
  private lastStallAtMs = 0;
  /** When a public card was last left for a worker to post, with no placeholder to make its thread known. */
  private lastThreadlessAtMs = 0;

  constructor(private readonly parts: ChatParts) {}

  /** A request is stored without waiting for the placeholders ahead of it, which a platform can hold up for long. */
  submit(request: ChatRequest, acknowledge?: Acknowledge): Promise<void> {
    const place = request.conversation ?? request.id;
    const admission = new Admission(this.parts, request, this.unqueued);
    const arrival: Arrival = { request, admission, receipts: new BufferedReceipts() };
    const received = this.admissions
      .run(place, () => this.decide(arrival))
      .then(async () => {
        const route = await acknowledge?.();
        if (route !== undefined) arrival.request = { ...request, route };
        if (!arrival.decision) await this.startHolding(arrival);
      });
    return this.postings.run(place, async () => {
      await received;
      await this.carryOut(arrival);
    });
  }

  isOwnThread(request: ChatRequest): Promise<boolean> {
    return this.parts.conversations.load(request).then(
      ({ isOwn }) => isOwn === true,
      () => false,
    );
  }

  /** Queues the requests that were accepted just before a process died or the store went down. */
  async recover(): Promise<void> {
    const { store } = this.parts;
    for (const [id, acceptedAtMs] of [...(await store.rows(UNQUEUED))].sort(([, a], [, b]) => a - b)) {
      const isInHand = [...this.unqueued].some(({ request }) => request.id === id);
      if (isInHand || Date.now() - acceptedAtMs < ABANDONED_AFTER_MS) continue;
      const isWithWorkers = await requeue(this.parts, id);
      const journal = await Journal.open(store, id);
      const accepted = journal.get(ACCEPTED);
      if (accepted && !isWithWorkers) {
        const group = await this.placeCard(accepted.request, journal, new BufferedReceipts());
        await handToWorkers(this.parts, id, group);
      }
      await store.deleteRow(UNQUEUED, id);
    }
  }

  /** Holds no request any longer, and resolves once every asker has been queued or told. */
  stop(): Promise<void> {
    this.isStopping = true;
    return this.postings.idle();
  }

  private async decide(arrival: Arrival): Promise<void> {
    const { request, admission } = arrival;
    const startedAtMs = Date.now();
    try {
      const decision = await admission.decide();
      if (Date.now() - startedAtMs > STALL.fromMs) this.lastStallAtMs = Date.now();
      if (admission.isInOthersThread && this.mayBeUnrecordedThread(request)) return;
      arrival.decision = decision;
    } catch (error) {
      if (error instanceof StoreUnavailable) {
        this.lastStallAtMs = Date.now();
        return;
      }
      this.report(request, error);
      arrival.decision = admission.isForBot ? { status: "refused", reason: OUR_FAULT } : { status: "dropped" };
    }
    if (arrival.decision.status === "refused") this.unqueued.delete(admission);
  }

  /** A card is on screen before its thread is recorded as the bot's, and a stall or a worker's death widens that gap. */
  private mayBeUnrecordedThread({ isUnderOwnMessage }: ChatRequest): boolean {
    if (!isUnderOwnMessage) return Date.now() - this.lastStallAtMs < STALL.catchUpMs;
    return Date.now() - Math.max(this.lastStallAtMs, this.lastThreadlessAtMs) < HOLD.forMs;
  }

  /** An overheard message is held in silence: the thread may be other people's, and a note would take its answer out of order. */
  private async startHolding(arrival: Arrival): Promise<void> {
    const { request, receipts } = arrival;
    const isRedelivery = [...this.held].some((each) => each.request.id === request.id && each.admission.isForBot);
    if (isRedelivery) arrival.decision = { status: "dropped" };
    if (isRedelivery || this.held.size >= this.parts.config.AKINATOR_MAX_QUEUE) return;
    this.held.add(arrival);
    if (!request.overheard) await this.tell(request, HOLDING, receipts);
  }

  private async carryOut(arrival: Arrival): Promise<void> {
    const { request, admission, receipts } = arrival;
    while (!arrival.decision && this.held.has(arrival) && (await this.mayRetry(admission))) await this.decide(arrival);
    this.held.delete(arrival);
    const { decision } = arrival;
    if (decision?.status === "accepted") {
      await this.enqueue(arrival, decision).catch((error) => this.report(request, error));
    } else if (decision?.status !== "dropped") {
      if (!decision && !admission.isInOthersThread) this.report(request, "The store stayed down.");
      if (admission.isForBot) await this.refuse(request, decision?.reason ?? OUTAGE, receipts);
    }
    this.unqueued.delete(admission);
  }

  /** The request is stored, so if this rejects, `recover` takes over. No failure here is written on the card. */
  private async enqueue(
    { request: { id, route }, admission, receipts }: Arrival,
    { request: stored, journal }: Decision & { status: "accepted" },
  ): Promise<void> {
    const request = { ...stored, route };
    const group = await this.throughOutage(admission, async () => {
      if (route !== stored.route) await journal.set(ACCEPTED, { request, askedAtMs: admission.askedAtMs });
      return this.placeCard(request, journal, receipts);
    });
    await this.throughOutage(admission, () => handToWorkers(this.parts, id, group));
    // What is left is cleared by `recover`.
    await Promise.allSettled([this.parts.store.deleteRow(UNQUEUED, id)]);
  }

  /** Posts the placeholder here, where no worker's death can post it twice. Resolves with the job's group. */
  private async placeCard(request: ChatRequest, journal: Journal, receipts: BufferedReceipts): Promise<string> {
    const { conversations, commands } = this.parts;
    const { id, workspace } = request;
    await receipts.flushTo(journal.receipts);
    const thread = asksSomething(commands, request) ? await this.postPlaceholder(request, receipts) : undefined;
    await receipts.flushTo(journal.receipts);
    if (request.conversation === undefined && !request.private) {
      if (thread === undefined) this.lastThreadlessAtMs = Date.now();
      else
        await Promise.all([journal.set(NEW_THREAD, thread), conversations.adopt({ workspace, conversation: thread })]);
    }
    return `${workspace}:${thread ?? id}`;
  }

  /** If it cannot be posted, the job still runs and its card is posted without one. */
  private async postPlaceholder(request: ChatRequest, receipts: Receipts): Promise<string | undefined> {
    try {
      return await surfaceFor(this.parts, request, receipts).acknowledge({
        blocks: [{ type: "note", text: "Working on it…" }],
        passing: true,
      });
    } catch (error) {
      this.parts.log.warn({ requestId: request.id, cause: messageOf(error) }, "The placeholder could not be posted");
      return request.conversation;
    }
  }

  private async throughOutage<T>(admission: Admission, work: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof StoreUnavailable && (await this.mayRetry(admission)))) throw error;
      }
    }
  }

  /** Pauses first. */
  private async mayRetry({ askedAtMs }: Admission): Promise<boolean> {
    if (this.isStopping || Date.now() - askedAtMs > HOLD.forMs) return false;
    await sleep(HOLD.retryMs);
    return !this.isStopping;
  }

  private refuse(request: ChatRequest, text: Text, receipts: Receipts): Promise<void> {
    this.parts.signals.emit("refused");
    return this.tell(request, text, receipts);
  }

  private async tell(request: ChatRequest, text: Text, receipts: Receipts): Promise<void> {
    try {
      const surface = surfaceFor(this.parts, request, receipts);
      await surface.showCard({ blocks: [{ type: "warning", text }], accent: "caution" });
    } catch (error) {
      this.parts.log.error({ requestId: request.id, cause: messageOf(error) }, "The asker could not be told");
    }
  }

  private report({ id }: ChatRequest, error: unknown): void {
    this.parts.log.error({ requestId: id, cause: messageOf(error) }, "A request could not be queued");
  }
}
