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
import { type Attempt, firstAccepted, movedToDirectMessage, withNote } from "../chat/fallback.js";
import { fileAsBlock, filesOf, withoutFiles } from "../chat/layout.js";
import { createClient, isRefusal } from "./api.js";
import { Courier, type Posted, postedSchema } from "./courier.js";
import type { Chart } from "./render.js";
import { ResponseUrl } from "./response-url.js";
import { conversationOf, type Route, routeSchema } from "./route.js";

const CARD = "card";

export function createSlackSurfaces(config: Config, parentLog: Log): SurfaceFactory {
  const client = createClient(config, parentLog);
  return (request, receipts) => {
    const log = parentLog.child({ requestId: request.id });
    return new SlackSurface(request, receipts, new Courier(client, request.user.id, receipts, log), log);
  };
}

/** A message on its way. Its chart is uploaded once, and only if some way of delivering it asks. */
interface Delivery {
  name: string;
  message: ChatMessage;
  chart(): Promise<Chart | undefined>;
}

class SlackSurface implements Surface {
  readonly #route: Route;
  readonly #responseUrl: ResponseUrl | undefined;

  constructor(
    private readonly request: ChatRequest,
    private readonly receipts: Receipts,
    private readonly courier: Courier,
    private readonly log: Log,
  ) {
    this.#route = routeSchema.parse(request.route);
    const { responseUrl, thread } = this.#route;
    this.#responseUrl = responseUrl && new ResponseUrl({ ...responseUrl, thread }, request, receipts);
  }

  async acknowledge(placeholder: ChatMessage): Promise<string | undefined> {
    if (!this.#posted(CARD)) await this.#show(CARD, { ...placeholder, passing: true });
    const card = this.#posted(CARD);
    const { channel, thread } = card ? { channel: card.channel, thread: card.thread ?? card.ts } : this.#route;
    return this.request.conversation ?? conversationOf(channel, thread);
  }

  async showCard(message: ChatMessage): Promise<void> {
    await this.#show(CARD, await this.#withFileSent(message));
  }

  /** Any message can be replied to. */
  async openThread(): Promise<void> {}

  async showReply(slot: string, message: ChatMessage): Promise<void> {
    await this.#show(`reply:${slot}`, await this.#withFileSent(message));
  }

  async #show(name: string, message: ChatMessage): Promise<void> {
    let upload: Promise<Chart | undefined> | undefined;
    const chart = async (): Promise<Chart | undefined> => {
      upload ??= message.chart && this.courier.uploadChart(message.chart);
      return (await upload) ?? this.#posted(name)?.chart;
    };
    let posted: Posted | undefined;
    try {
      posted = await firstAccepted(this.#attempts({ name, message, chart }), isRefusal, this.log);
    } catch (error) {
      if (!message.passing) throw error;
      this.log.debug({ error: messageOf(error) }, "A progress update was skipped");
    }
    if (posted && JSON.stringify(posted) !== JSON.stringify(this.receipts.get(name))) {
      await this.receipts.save(name, posted);
    }
  }

  /** From the best way to the last resort. A private message is offered only ways that others cannot see. */
  #attempts(delivery: Delivery): Attempt<Posted | undefined>[] {
    const { name, message, chart } = delivery;
    const known = this.#posted(name);
    const edit = known && (async () => this.courier.update(known, this.#dress(delivery, known.channel), await chart()));
    // Progress is not worth reviving a message that someone deleted.
    if (known && message.passing) return [edit];

    const { channel, direct } = this.#route;
    const card = name === CARD ? undefined : this.#posted(CARD);
    const thread = card?.channel === channel ? (card.thread ?? card.ts) : this.#route.thread;
    const inChannel = direct || (!this.request.private && !this.receipts.get("shutOut"));
    const inPlace = [
      edit,
      inChannel && thread !== undefined && (() => this.#post(delivery, channel, thread)),
      inChannel && (() => this.#post(delivery, channel)),
    ];
    if (this.#responseUrl && message.passing) return inPlace;
    return [
      ...inPlace,
      this.#responseUrl && (() => this.#respond(delivery)),
      !direct && (async () => this.#post(delivery, await this.courier.directChannel())),
    ];
  }

  async #post(delivery: Delivery, channel: string, thread?: string): Promise<Posted> {
    // Naming the lost message keeps a repost from being taken for the first post.
    const key = [this.request.id, delivery.name, this.#posted(delivery.name)?.ts].join("/");
    try {
      return await this.courier.post({ channel, thread }, this.#dress(delivery, channel), key, await delivery.chart());
    } catch (error) {
      if (isRefusal(error, "not_in_channel", "channel_not_found")) await this.receipts.save("shutOut", true);
      throw error;
    }
  }

  async #respond(delivery: Delivery): Promise<undefined> {
    const message = this.#dress(delivery, this.#route.channel);
    if (delivery.name === CARD) await this.#responseUrl?.showCard(message, delivery.chart);
    else await this.#responseUrl?.showReply(delivery.name, message);
  }

  /** Slack shows neither a command nor a click, so a card that others see says who asked. */
  #dress({ name, message }: Delivery, channel: string): ChatMessage {
    if (channel !== this.#route.channel) return movedToDirectMessage(message, { buttons: true });
    const isUnexplained = name === CARD && this.#responseUrl && !this.request.private && !channel.startsWith("D");
    return isUnexplained ? withNote(message, `Asked by ${this.request.user.name}`) : message;
  }

  /** A private message cannot hold a file, so files go to the asker's DM, or failing that into the text. */
  async #withFileSent(message: ChatMessage): Promise<ChatMessage> {
    const blocks = [...message.blocks];
    for (const file of filesOf(message)) {
      const receipt = `file:${file.name}`;
      try {
        if (!this.receipts.get(receipt)) await this.courier.share(await this.courier.directChannel(), file);
      } catch (error) {
        this.log.warn({ error: messageOf(error) }, "Slack did not take a file");
        blocks.push(fileAsBlock(file));
        continue;
      }
      await this.receipts.save(receipt, true);
      blocks.push({ type: "note", text: `${file.name} is in your direct messages with me.` });
    }
    return { ...withoutFiles(message), blocks };
  }

  #posted(name: string): Posted | undefined {
    return postedSchema.safeParse(this.receipts.get(name)).data;
  }
}
