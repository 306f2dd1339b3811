import type { Accent, Block, Button } from "./blocks.js";
import type { Channel, Member } from "./request.js";

/** One message that the bot sends unasked. Plain JSON, and short enough for one message on every platform. */
export interface OutgoingMessage {
  blocks: Block[];
  accent?: Accent;
  buttons?: Button[];
  /** The one member whom it notifies. */
  mention?: Member;
}

export interface Announcement {
  /** Names the occasion, such as `alert:7:2025-04-04`. A workspace's key is posted once, however often it is sent. */
  key: string;
  workspace: string;
  channel: Channel;
  /** The id of the member whose `forget` withdraws it. */
  owner?: string;
  /** Posted in this order. */
  messages: OutgoingMessage[];
}

/** Why a post to a channel failed for good: the channel is gone, or the bot may no longer write there. */
export interface ChannelClosure {
  /** A sentence for members. */
  reason: string;
  atMs: number;
}

/** Posts through kills and outages, from any worker. It needs only the store, so any process may send. */
export interface Outbox {
  /**
   * Resolves once the announcement is stored. Send first and record your own state afterwards: a repeat within
   * 40 days does nothing. A channel's announcements keep their order.
   */
  send(announcement: Announcement): Promise<void>;
  /** Set until a later post gets through. Whatever was set up there before `atMs` should send no more. */
  closureOf(channel: Channel): Promise<ChannelClosure | undefined>;
}
