import { type ChatMessage, type Log, messageOf } from "../../src/index.js";

/** One way to deliver a message, or nothing where that way is closed. */
export type Attempt<T> = (() => Promise<T>) | false | undefined;

/** Only a refusal moves on to the next attempt. After an outage the message may have landed, and would be doubled. */
export async function firstAccepted<T>(
  attempts: Attempt<T>[],
  isRefusal: (error: unknown) => boolean,
  log: Log,
): Promise<T> {
  let refusal: unknown = new Error("There is no way left to deliver this message.");
  for (const attempt of attempts) {
    if (!attempt) continue;
    try {
      return await attempt();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      log.info({ error: messageOf(error) }, "One way to deliver a message was refused");
      refusal = error;
    }
  }
  throw refusal;
}

export function withNote(message: ChatMessage, text: string): ChatMessage {
  return { ...message, blocks: [...message.blocks, { type: "note", text }] };
}

export function movedToDirectMessage(message: ChatMessage, keep: { buttons: boolean }): ChatMessage {
  const noted = withNote(message, "Sent here because it could not be shown to you where you asked.");
  return keep.buttons ? noted : { ...noted, buttons: [] };
}
