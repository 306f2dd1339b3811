import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { WebAPIHTTPError, WebAPIPlatformError, WebAPIRateLimitedError, WebAPIRequestError } from "@slack/web-api";
import * as z from "zod";
import type { ChatMessage, ChatRequest, Receipts } from "../../src/index.js";
import { withNote } from "../chat/fallback.js";
import { REQUEST_TIMEOUT_MS } from "../chat/retry.js";
import { isRefusal, persistently } from "./api.js";
import { NO_PREVIEWS } from "./courier.js";
import { type Chart, type Rendered, render } from "./render.js";
import type { Route } from "./route.js";

const MAX_USES = 5;
/** The URL lasts 30 minutes. The margin covers slow calls and clocks that differ. */
const LIFE_MS = 29 * 60_000;
/** A refused post spends a use too, so a new image gets two tries, each after time to be processed. */
const IMAGE_WAITS_MS = [1100, 3000];
const INVITE = "I cannot post here yet. Invite me with /invite @Akinator to get threads and follow-up questions.";

const stateSchema = z.object({ uses: z.number(), shown: z.array(z.string()) }).catch({ uses: 0, shown: [] });
type State = z.infer<typeof stateSchema>;

/**
 * Replies to a command or a click without being in its channel, and privately if asked. It can post five times and
 * never edit, so each new version of the card adds only what the reader has not yet seen.
 */
export class ResponseUrl {
  constructor(
    private readonly target: NonNullable<Route["responseUrl"]> & { thread?: string },
    private readonly request: ChatRequest,
    private readonly receipts: Receipts,
  ) {}

  async showCard(message: ChatMessage, uploadChart: () => Promise<Chart | undefined>): Promise<void> {
    const { shown } = this.#state();
    const isNew = (part: unknown): boolean => !shown.includes(fingerprint(part));
    const blocks = message.blocks.filter(isNew);
    const buttons = message.buttons?.some(isNew) ? message.buttons : [];
    // A changed line of small print is not worth the last use.
    const matters = blocks.some(({ type }) => type !== "note") || this.#usesLeft() > 1;
    if (matters && blocks.length + buttons.length > 0) {
      const news = { ...message, blocks, buttons };
      const needsInvite = !this.request.private && shown.length === 0;
      await this.#post(render(needsInvite ? withNote(news, INVITE) : news, this.request.user.id), { spare: 0 });
      await this.#markShown([...blocks, ...buttons]);
    }
    if (message.chart && isNew("chart") && this.#usesLeft() > 1) await this.#showChart(await uploadChart());
  }

  /** Only a slot's first version can be shown. */
  async showReply(slot: string, message: ChatMessage): Promise<void> {
    if (this.#state().shown.includes(fingerprint(slot))) return;
    await this.#post(render(message, this.request.user.id), { spare: 1 });
    await this.#markShown([slot]);
  }

  async #showChart(chart: Chart | undefined): Promise<void> {
    if (!chart) return;
    for (const waitMs of IMAGE_WAITS_MS) {
      await sleep(waitMs);
      try {
        await this.#post(render({ blocks: [] }, this.request.user.id, chart), { spare: 1 });
        break;
      } catch (error) {
        if (!isRefusal(error)) throw error;
      }
    }
    await this.#markShown(["chart"]);
  }

  /** Keeps `spare` uses for the finished card. An attempt is counted before it is made, as it may land unconfirmed. */
  #post(rendered: Rendered, { spare }: { spare: number }): Promise<void> {
    return persistently(async () => {
      if (Date.now() - this.target.receivedAtMs > LIFE_MS) throw refusal("expired_url");
      if (this.#usesLeft() <= spare) throw refusal("used_url");
      await this.#save({ uses: this.#state().uses + 1 });
      await send(this.target.url, {
        ...rendered,
        ...NO_PREVIEWS,
        response_type: this.request.private ? "ephemeral" : "in_channel",
        thread_ts: this.target.thread,
        // After a click, the default is to replace the card that was clicked.
        replace_original: false,
      });
    });
  }

  #usesLeft(): number {
    return MAX_USES - this.#state().uses;
  }

  #markShown(parts: unknown[]): Promise<void> {
    return this.#save({ shown: [...this.#state().shown, ...parts.map(fingerprint)] });
  }

  #state(): State {
    return stateSchema.parse(this.receipts.get("responseUrl"));
  }

  #save(change: Partial<State>): Promise<void> {
    return this.receipts.save("responseUrl", { ...this.#state(), ...change });
  }
}

function fingerprint(part: unknown): string {
  return createHash("sha256").update(JSON.stringify(part)).digest("base64url").slice(0, 11);
}

function refusal(error: string): WebAPIPlatformError {
  return new WebAPIPlatformError({ ok: false, error });
}

/** Fails as the Web API does, so that one policy judges both. */
async function send(url: string, body: object): Promise<void> {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    redirect: "error",
    signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
  }).catch((error: Error) => {
    throw new WebAPIRequestError(error);
  });
  const text = await response.text();
  if (response.status === 429) throw new WebAPIRateLimitedError(Number(response.headers.get("retry-after")) || 1);
  if (response.status >= 500) throw new WebAPIHTTPError(response.status, response.statusText, {}, text);
  if (!response.ok || /"ok":\s*false/.test(text)) throw refusal(text.slice(0, 100));
}
