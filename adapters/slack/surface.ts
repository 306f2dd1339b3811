import { ChannelClosed, PlatformUnavailable } from "../../src/domain/surface.js";
import {
  type Block,
  type ChatMessage,
  type ChatRequest,
  type Config,
  type Log,
  messageOf,
  type Receipts,
  type Surface,
  type SurfaceFactory,
} from "../../src/index.js";
import { firstAccepted, movedToDirectMessage, type Way, withNote } from "../chat/fallback.js";
import { filesOf } from "../chat/layout.js";
import { createClient, isRefusal } from "./api.js";
import { Courier, type Posted, postedSchema } from "./courier.js";
import { EditAllowance } from "./edit-allowance.js";
import { ResponseUrl } from "./response-url.js";
import { conversationOf, type Place, type Route, routeSchema } from "./route.js";
import { shareUploads } from "./uploads.js";

const CARD = "card";
/** The figures, then the finished answer. */
const EDITS_TO_A_PLACEHOLDER = 2;

export function createSlackSurfaces(config: Config, parentLog: Log): SurfaceFactory {
  const client = createClient(config, parentLog);
  const allowance = new EditAllowance();
  return (request, receipts) => {
    const courier = new Courier(client, request.user.id, receipts, () => allowance.spend());
    return new SlackSurface(request, receipts, courier, allowance, parentLog.child({ requestId: request.id }));
  };
}

class SlackSurface implements Surface {
  readonly #route: Route;
  readonly #responseUrl: ResponseUrl | undefined;

  constructor(
    private readonly request: ChatRequest,
    private readonly receipts: Receipts,
    private readonly courier: Courier,
    private readonly allowance: EditAllowance,
    private readonly log: Log,
  ) {
    this.#route = routeSchema.parse(request.route);
    const { responseUrl, channel, thread } = this.#route;
    this.#responseUrl = responseUrl && new ResponseUrl({ ...responseUrl, channel, thread }, request, receipts, courier);
  }

  /** When edits are scarce only a follow-up gets a placeholder, which keeps a thread's answers in order. */
  async acknowledge(placeholder: ChatMessage): Promise<string | undefined> {
    const isWorthEdits = this.request.conversation !== undefined || !this.allowance.isLow();
    if (!this.#posted(CARD) && isWorthEdits && !this.#isEphemeral()) {
      this.allowance.spend(EDITS_TO_A_PLACEHOLDER);
      await this.#show(CARD, { ...placeholder, passing: true });
    }
    return this.request.conversation ?? this.conversation();
  }

  conversation(): string | undefined {
    const card = this.#posted(CARD);
    if (card?.channel === this.#route.channel) return conversationOf(card.channel, card.thread ?? card.ts);
    return this.request.conversation ?? conversationOf(this.#route.channel, this.#route.thread);
  }

  async showCard(message: ChatMessage): Promise<void> {
    const offersFirstButton = !this.#posted(CARD) && Boolean(message.buttons?.length);
    if (message.passing && this.allowance.isLow() && !offersFirstButton) return;
    await this.#deliver(CARD, message);
  }

  /** Any message can be replied to. */
  async openThread(): Promise<void> {}

  showReply(slot: string, message: ChatMessage): Promise<void> {
    return this.#deliver(`reply:${slot}`, message);
  }

  /** Shows the words, and shares the chart and files beside them. A message that only one person sees can hold neither. */
  async #deliver(name: string, message: ChatMessage): Promise<void> {
    const isEphemeral = this.#isEphemeral();
    if (!isEphemeral) await this.#show(name, message);
    const notes = message.passing ? [] : await this.#share(name, message);
    if (isEphemeral || notes.length > 0) await this.#show(name, { ...message, blocks: [...message.blocks, ...notes] });
  }

  /** Resolves with what the message must add about its uploads. */
  async #share(name: string, message: ChatMessage): Promise<Block[]> {
    const posted = this.#posted(name);
    const files = filesOf(message);
    // A public answer's chart is of no use in one member's DMs.
    const chart = posted || this.request.private ? message.chart : undefined;
    if (!chart && files.length === 0) return [];
    const place = async (): Promise<Place> =>
      posted ? placeBeside(posted) : { channel: await this.courier.directChannel(this.request.user.id) };
    const { shared, substitutes } = await shareUploads(this.courier, place, { chart, files }, this.log);
    if (posted || shared.length === 0) return substitutes;
    return [...substitutes, { type: "note", text: `In your direct messages with me: ${shared.join(", ")}.` }];
  }

  async #show(name: string, message: ChatMessage): Promise<void> {
    try {
      await this.#remember(name, await firstAccepted(this.#ways(name, message), isRefusal, this.log));
    } catch (error) {
      const isUndeliverable = error instanceof PlatformUnavailable || error instanceof ChannelClosed;
      if (!message.passing || !isUndeliverable) throw error;
      this.log.debug({ error: messageOf(error) }, "A progress update was skipped");
    }
  }

  /** From the best way to the last resort. A private message is offered only ways that others cannot see. */
  #ways(name: string, message: ChatMessage): Way<Posted | undefined>[] {
    const known = this.#posted(name);
    const edit = known && (() => this.courier.update(known, this.#dress(name, message, known.channel)));
    // Progress is not worth reviving a message that someone deleted.
    if (known && message.passing) return [edit];

    const { channel, direct } = this.#route;
    const card = name === CARD ? undefined : this.#posted(CARD);
    const thread = card?.channel === channel ? (card.thread ?? card.ts) : this.#route.thread;
    const inChannel = direct || (!this.request.private && !this.receipts.get("shutOut"));
    const inPlace = [
      edit,
      inChannel && thread !== undefined && (() => this.#post(name, message, channel, thread)),
      inChannel && (() => this.#post(name, message, channel)),
    ];
    if (this.#responseUrl && message.passing) return inPlace;
    return [
      ...inPlace,
      this.#responseUrl && (() => this.#respond(name, message)),
      !direct && (async () => this.#post(name, message, await this.courier.directChannel(this.request.user.id))),
    ];
  }

  async #post(name: string, message: ChatMessage, channel: string, thread?: string): Promise<Posted> {
    // Naming the lost message keeps a repost from being taken for the first post.
    const key = [this.request.id, name, this.#posted(name)?.ts].join("/");
    try {
      return await this.courier.post({ channel, thread }, this.#dress(name, message, channel), key);
    } catch (error) {
      if (isRefusal(error, "not_in_channel", "channel_not_found")) await this.receipts.save("shutOut", true);
      throw error;
    }
  }

  async #respond(name: string, message: ChatMessage): Promise<undefined> {
    const dressed = this.#dress(name, message, this.#route.channel);
    if (name === CARD) await this.#responseUrl?.showCard(dressed);
    else await this.#responseUrl?.showReply(name, dressed);
  }

  /** Slack shows neither a command nor a click, so a card that others see says who asked. */
  #dress(name: string, message: ChatMessage, channel: string): ChatMessage {
    if (channel !== this.#route.channel) return movedToDirectMessage(message, { buttons: true });
    const isUnexplained = name === CARD && this.#responseUrl && !this.request.private && !channel.startsWith("D");
    return isUnexplained ? withNote(message, `Asked by ${this.request.user.name}`) : message;
  }

  /** Whether replies go as ephemeral messages, which cannot be edited. */
  #isEphemeral(): boolean {
    return this.request.private && this.#responseUrl !== undefined;
  }

  async #remember(name: string, posted: Posted | undefined): Promise<void> {
    const known = this.#posted(name);
    if (posted && (posted.ts !== known?.ts || posted.shows !== known.shows)) await this.receipts.save(name, posted);
  }

  #posted(name: string): Posted | undefined {
    return postedSchema.safeParse(this.receipts.get(name)).data;
  }
}

/** In the message's thread, except in a DM, which is read as one list. */
function placeBeside({ channel, thread, ts }: Posted): Place {
  return { channel, thread: channel.startsWith("D") ? thread : (thread ?? ts) };
}
