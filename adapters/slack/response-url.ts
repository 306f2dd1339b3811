import * as z from "zod";
import type { ChatMessage, ChatRequest, Receipts } from "../../src/index.js";
import { fingerprint, withNote } from "../chat/fallback.js";
import { isRefusal, persistently, postToUrl, refusal } from "./api.js";
import { type Courier, NO_PREVIEWS } from "./courier.js";
import { type Rendered, render } from "./render.js";
import type { Place, Route } from "./route.js";

const MAX_USES = 5;
/** The URL lasts 30 minutes. The margin covers slow calls and clocks that differ. */
const LIFE_MS = 29 * 60_000;
const INVITE = "I cannot post here yet. Invite me with /invite @Akinator to get charts and follow-up questions.";

const stateSchema = z.object({ uses: z.number(), shown: z.array(z.string()) }).catch({ uses: 0, shown: [] });
type State = z.infer<typeof stateSchema>;

/**
 * Replies to a command or a click without being in its channel, and privately if asked. It can post five times and
 * never edit, so each new version of the card adds only what the reader has not yet seen.
 */
export class ResponseUrl {
  constructor(
    private readonly target: NonNullable<Route["responseUrl"]> & Place,
    private readonly request: ChatRequest,
    private readonly receipts: Receipts,
    private readonly courier: Courier,
  ) {}

  async showCard(message: ChatMessage): Promise<void> {
    const { shown } = this.#state();
    const isNew = (part: unknown): boolean => !shown.includes(fingerprint(part));
    const blocks = message.blocks.filter(isNew);
    const buttons = message.buttons?.some(isNew) ? message.buttons : [];
    // A changed line of small print is not worth the last use.
    const matters = blocks.some(({ type }) => type !== "note") || this.#usesLeft() > 1;
    if (!matters || blocks.length + buttons.length === 0) return;
    const news = { ...message, blocks, buttons };
    const needsInvite = !this.request.private && shown.length === 0;
    await this.#post(render(needsInvite ? withNote(news, INVITE) : news, this.request.user.id), { spare: 0 });
    await this.#markShown([...blocks, ...buttons]);
  }

  /** Only a slot's first version can be shown. */
  async showReply(slot: string, message: ChatMessage): Promise<void> {
    if (this.#state().shown.includes(fingerprint(slot))) return;
    await this.#post(render(message, this.request.user.id), { spare: 1 });
    await this.#markShown([slot]);
  }

  /** Keeps `spare` uses for the finished card. An attempt is counted before it is made, as it may land unconfirmed. */
  async #post(rendered: Rendered, { spare }: { spare: number }): Promise<void> {
    const { url, receivedAtMs, thread } = this.target;
    if (Date.now() - receivedAtMs > LIFE_MS) throw refusal("expired_url");
    if (this.request.private && thread && (await this.#postedEphemeral(rendered))) return;
    const audience = this.request.private
      ? { response_type: "ephemeral" }
      : { response_type: "in_channel", thread_ts: thread };
    // After a click, the default is to replace the card that was clicked.
    const body = JSON.stringify({ ...rendered, ...NO_PREVIEWS, ...audience, replace_original: false });
    await persistently(async () => {
      if (this.#usesLeft() <= spare) throw refusal("used_url");
      await this.#save({ uses: this.#state().uses + 1 });
      await postToUrl(url, "application/json", body);
    });
  }

  /** A response URL puts only public replies in a thread. This needs the bot to be in the channel. */
  async #postedEphemeral(rendered: Rendered): Promise<boolean> {
    try {
      await this.courier.postEphemeral(this.target, rendered);
      return true;
    } catch (error) {
      if (isRefusal(error)) return false;
      throw error;
    }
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
