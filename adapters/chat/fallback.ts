import { createHash } from "node:crypto";
import { ChannelClosed } from "../../src/domain/surface.js";
import { type ChatMessage, type Log, messageOf } from "../../src/index.js";

/** One way to deliver a message, or nothing where that way is closed. */
export type Way<T> = (() => Promise<T>) | false | undefined;

/** Only a refusal moves on to the next way. After an outage the message may have landed, and would be doubled. */
export async function firstAccepted<T>(ways: Way<T>[], isRefusal: (error: unknown) => boolean, log: Log): Promise<T> {
  let cause: unknown;
  for (const way of ways) {
    if (!way) continue;
    try {
      return await way();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      log.info({ error: messageOf(error) }, "One way to deliver a message was refused");
      cause = error;
    }
  }
  throw new ChannelClosed("I can post neither there nor in a direct message.", { cause });
}

export function withNote(message: ChatMessage, text: string): ChatMessage {
  return { ...message, blocks: [...message.blocks, { type: "note", text }] };
}

export function movedToDirectMessage(message: ChatMessage, keep: { buttons: boolean }): ChatMessage {
  const noted = withNote(message, "Sent here because it could not be shown to you where you asked.");
  return keep.buttons ? noted : { ...noted, buttons: [] };
}

/** A short hash, for receipts that must not hold a message's words. */
export function fingerprint(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 11);
}
