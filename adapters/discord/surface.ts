import * as z from "zod";
import { ChannelClosed, PlatformUnavailable } from "../../src/domain/surface.js";
import {
  type ChatMessage,
  type ChatRequest,
  type Config,
  type Log,
  messageOf,
  type Receipts,
  type Surface,
  type SurfaceFactory,
} from "../../src/index.js";
import { firstAccepted, movedToDirectMessage, type Way } from "../chat/fallback.js";
import { clip, oneLine } from "../chat/layout.js";
import { createRest, isRefusal } from "./api.js";
import { Courier, type Posted, postedSchema } from "./courier.js";
import { conversationOf, type Route, routeSchema } from "./route.js";

/** An interaction's token lasts 15 minutes. The margin covers slow calls and clocks that differ. */
const TOKEN_LIFE_MS = 14 * 60_000;
/** Discord's cap where the app is installed only for a person. */
const MAX_FOLLOW_UPS = 5;
const MAX_THREAD_NAME_LENGTH = 100;
const CARD = "card";

export function createDiscordSurfaces(config: Config, log: Log): SurfaceFactory {
  const rest = createRest(config);
  return (request, receipts) =>
    new DiscordSurface(
      request,
      receipts,
      new Courier(rest, request.user.id, receipts),
      log.child({ requestId: request.id }),
    );
}

class DiscordSurface implements Surface {
  readonly #route: Route;

  constructor(
    private readonly request: ChatRequest,
    private readonly receipts: Receipts,
    private readonly courier: Courier,
    private readonly log: Log,
  ) {
    this.#route = routeSchema.parse(request.route);
  }

  async acknowledge(placeholder: ChatMessage): Promise<string | undefined> {
    // A deferral that had to be retried may not have told us its message's id. An edit does.
    if (!this.#posted(CARD) && !this.#route.interaction?.placeholderId) await this.#showIfEasy(CARD, placeholder, true);
    return this.request.conversation ?? this.conversation();
  }

  conversation(): string | undefined {
    const card = this.#threadStarter();
    return card ? conversationOf(card.messageId) : this.request.conversation;
  }

  showCard(message: ChatMessage): Promise<void> {
    return message.passing ? this.#showIfEasy(CARD, message) : this.#show(CARD, message);
  }

  async openThread(name: string): Promise<void> {
    const card = this.#threadStarter();
    if (!card || this.#threadId()) return;
    try {
      await this.courier.openThread(card, clip(oneLine(name), MAX_THREAD_NAME_LENGTH) || "Akinator");
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return this.log.warn({ error: messageOf(error) }, "Discord opened no thread, so replies go in the channel");
    }
    await this.receipts.save("thread", card.messageId);
  }

  showReply(slot: string, message: ChatMessage): Promise<void> {
    return message.passing ? this.#showIfEasy(`reply:${slot}`, message) : this.#show(`reply:${slot}`, message);
  }

  /** What will soon be replaced is not worth failing a job, nor reviving a message that someone deleted. */
  async #showIfEasy(name: string, message: ChatMessage, repost = false): Promise<void> {
    try {
      await this.#show(name, message, { repost });
    } catch (error) {
      if (!(error instanceof PlatformUnavailable || error instanceof ChannelClosed)) throw error;
      this.log.debug({ error: messageOf(error) }, "A progress update was skipped");
    }
  }

  async #show(name: string, message: ChatMessage, { repost = true } = {}): Promise<void> {
    const known = name === CARD ? this.#card() : this.#posted(name);
    // Naming the lost message keeps a repost from being taken for a repeat of the first post.
    const key = [this.request.id, name, known?.messageId].join("/");
    const ways = [
      ...(known ? this.#edits(known, message) : []),
      ...(known && !repost ? [] : this.#posts(name, message, key)),
    ];
    const posted = await firstAccepted(ways, isRefusal, this.log);
    if (JSON.stringify(posted) !== JSON.stringify(this.receipts.get(name))) await this.receipts.save(name, posted);
  }

  #edits(known: Posted, message: ChatMessage): Way<Posted>[] {
    const token = known.byToken ? this.#liveToken() : undefined;
    const botCanReach = !known.byToken || (!this.request.private && this.#route.place !== "tokenOnly");
    const shown = known.isMoved ? movedToDirectMessage(message, { buttons: false }) : message;
    return [
      token && (() => this.courier.editByToken(token, known, shown)),
      botCanReach && known.messageId !== "@original" && (() => this.courier.edit(known, shown)),
    ];
  }

  /** From the best place to the last resort. A private message is offered only places that others cannot see. */
  #posts(name: string, message: ChatMessage, key: string): Way<Posted>[] {
    const { channelId, place, messageId } = this.#route;
    const threadId = name === CARD ? undefined : this.#threadId();
    const replyTo = name === CARD ? messageId : this.#posted(CARD)?.messageId;
    const inChannel = place === "dm" || (place !== "tokenOnly" && !this.request.private);
    return [
      threadId !== undefined && (() => this.courier.post(threadId, message, key)),
      inChannel && (() => this.courier.post(channelId, message, key, place === "dm" ? undefined : replyTo)),
      this.#followUp(name, message),
      // A DM is a workspace of its own, where this answer's buttons would find nothing.
      place !== "dm" && (() => this.#postByDm(movedToDirectMessage(message, { buttons: false }), key)),
    ];
  }

  async #postByDm(message: ChatMessage, key: string): Promise<Posted> {
    const channelId = await this.courier.directChannel(this.request.user.id);
    return { ...(await this.courier.post(channelId, message, key)), isMoved: true };
  }

  #followUp(name: string, message: ChatMessage): Way<Posted> {
    const token = this.#liveToken();
    const used = z.number().catch(0).parse(this.receipts.get("followUps"));
    if (!token || (this.#route.place === "tokenOnly" && used >= MAX_FOLLOW_UPS)) return undefined;
    return async () => {
      // Until the placeholder has been edited, a follow-up would take its place.
      if (name !== CARD && !this.#posted(CARD)) await this.#show(CARD, { blocks: [] });
      await this.receipts.save("followUps", used + 1);
      return this.courier.followUp(token, this.#route.channelId, message, this.request.private);
    };
  }

  #liveToken(): Route["interaction"] {
    const { interaction } = this.#route;
    return interaction && Date.now() - interaction.receivedAtMs < TOKEN_LIFE_MS ? interaction : undefined;
  }

  #card(): Posted | undefined {
    const { channelId, interaction } = this.#route;
    const deferred = interaction && { channelId, messageId: interaction.placeholderId ?? "@original", byToken: true };
    return this.#posted(CARD) ?? deferred;
  }

  /** The card, if it can have a thread. */
  #threadStarter(): Posted | undefined {
    const card = this.#card();
    const isOpen = this.#route.place === "channel" && !this.request.private;
    return isOpen && card?.channelId === this.#route.channelId && card.messageId !== "@original" ? card : undefined;
  }

  /** A card that was posted afresh needs a thread of its own. */
  #threadId(): string | undefined {
    const id = this.#threadStarter()?.messageId;
    return this.receipts.get("thread") === id ? id : undefined;
  }

  #posted(name: string): Posted | undefined {
    return postedSchema.safeParse(this.receipts.get(name)).data;
  }
}
