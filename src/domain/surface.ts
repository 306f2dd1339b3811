import type { Accent, Block, Button } from "./blocks.js";
import type { Channel, ChatRequest } from "./request.js";

export interface ChatFile {
  name: string;
  /** Text is shown in the message where a file cannot be attached. */
  content: string | Uint8Array;
}

/** A surface makes any message fit its platform, shortening prose first and never losing the headline or notes. */
export interface ChatMessage {
  blocks: Block[];
  accent?: Accent;
  /** At most ten. */
  buttons?: Button[];
  /** A PNG. Once shown, it stays through later edits of the same message, which need not repeat it. */
  chart?: { png: Uint8Array; description: string };
  /** A text file, such as the memo. */
  file?: { name: string; content: string };
  /** Any files, text or not, after `file`. At most nine in all. */
  files?: ChatFile[];
  /** Notifies the asker. Nothing else ever notifies anyone. */
  mentionAsker?: boolean;
  /** Soon to be replaced. A surface that cannot edit, or has few messages left, skips it. */
  passing?: boolean;
}

/** What a surface remembers of one request, such as message ids. It outlives the process. */
export interface Receipts {
  /** What was last saved under this name, as JSON. */
  get(name: string): unknown;
  save(name: string, value: unknown): Promise<void>;
}

/** The platform is down or rate limited. The same call is worth making again at `retryAtMs`, and will not post twice. */
export class PlatformUnavailable extends Error {
  override readonly name = "PlatformUnavailable";
  constructor(
    message: string,
    readonly retryAtMs: number,
  ) {
    super(message);
  }
}

/** A channel is gone or closed to the bot, and waiting would not help. The message is a sentence for its members. */
export class ChannelClosed extends Error {
  override readonly name = "ChannelClosed";
}

/**
 * Delivery for one request, over REST only, so any worker can rebuild it. Calls are made one at a time. Each is safe
 * to repeat, in any process: it posts once and edits afterwards. Each retries what is worth retrying and falls back
 * (bot token, new message, DM) before it rejects. What is private stays private on every path. An outage or a rate
 * limit rejects with `PlatformUnavailable`, except that a `passing` message is skipped.
 */
export interface Surface {
  /**
   * Makes the placeholder that the card will replace, if the platform's acknowledgement did not. Resolves with the id
   * that messages in the answer's thread will carry as their `conversation`, if it has or will have one.
   */
  acknowledge(placeholder: ChatMessage): Promise<string | undefined>;
  /** Replaces the placeholder or the previous card. */
  showCard(message: ChatMessage): Promise<void>;
  /** Opens a thread on the card, where the platform needs that and allows it. */
  openThread(name: string): Promise<void>;
  /** Posts or edits the reply named `slot`, in the card's thread, or as a plain reply where there can be none. */
  showReply(slot: string, message: ChatMessage): Promise<void>;
  /**
   * The id that follow-ups to the card, where it is now, will carry as their `conversation`. It differs from what
   * `acknowledge` gave if there was no placeholder or the card was posted afresh. It does no I/O.
   */
  conversation?(): string | undefined;
}

export type SurfaceFactory = (request: ChatRequest, receipts: Receipts) => Surface;

/** A message that nobody has just asked for, such as an alert. */
interface Post {
  /** The same for every attempt at this message, and for no other message. */
  key: string;
  channel: Channel;
  message: ChatMessage;
  /** The id of the one member to notify. */
  mention?: string;
}

/**
 * Posts once, however often it is called with the same key and receipts, in any process. Rejects with
 * `PlatformUnavailable` for what will pass and `ChannelClosed` for what will not. It never tries another channel.
 */
export type Poster = (post: Post, receipts: Receipts) => Promise<void>;

/** A live gateway or socket connection. */
export interface Connection {
  isReady(): boolean;
  close(): Promise<void>;
}
