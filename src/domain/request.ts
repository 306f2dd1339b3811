import type { IsoDate } from "./dates.js";
import type { Plans, Replies } from "./plan.js";

export const MAX_TEXT_LENGTH = 4000;

/** Every kind of plan but the replies, which cannot be asked for by name. */
export type CommandName = Exclude<keyof Plans, keyof Replies>;

export interface CommandOptions {
  panel?: boolean;
  asOf?: IsoDate;
  focus?: string;
  rounds?: number;
  club?: boolean;
}

export interface Utterance {
  command: CommandName;
  text: string;
  options: CommandOptions;
}

export interface Member {
  id: string;
  name: string;
}

/** A file sent with a question. */
export interface Attachment {
  name: string;
  /** The file's bytes, as base64. */
  content: string;
}

export const MAX_ATTACHMENT_BYTES = 10 * 1024 * 1024;

/** A channel, thread or DM in which the bot can post later, unasked. */
export interface Channel {
  platform: Platform;
  /** The platform's own id for it, the same for every question asked there. */
  id: string;
  /** Only the platform's adapter reads it. */
  address: unknown;
}

/** One question, as plain JSON. */
export interface Request extends Utterance {
  /** From the platform's event, so a redelivery has the same one: `discord-123`. Letters, digits, `.`, `_` and `-`. */
  id: string;
  /** With its platform: `slack:T123`. Nothing crosses workspaces. A DM outside any server is its own workspace. */
  workspace: string;
  /** The thread or DM that it came from. Absent when the answer will start a thread, or has no history. */
  conversation?: string;
  user: Member;
  /** The asker manages the workspace: Manage Server on Discord, admin or owner on Slack. */
  isAdmin?: boolean;
  /** The other members that the text mentions, in order. Each stands in the text as `@name`. */
  mentions?: Member[];
  file?: Attachment;
  /** Where it was asked, or the asker's DM if it is private. Absent outside chat. */
  channel?: Channel;
  /** The asker's DM with the bot. Absent outside chat. */
  directChannel?: Channel;
  /** Only the asker sees the answer, and it is kept off the track record. */
  private: boolean;
  /** Nobody but the asker is there, as in a DM or the terminal. */
  isDirect?: boolean;
  /** The id of the button that was pressed, in which case the command and text mean nothing. */
  button?: string;
  /** For a press, the thread of the message that holds the button, or its channel if it has none. Absent on a private message. */
  buttonThread?: Channel;
}

export type Platform = "discord" | "slack";

export interface ChatRequest extends Request {
  platform: Platform;
  /** A thread message with no command or mention. It is dropped unless the thread is the bot's and rules say it is a question. */
  overheard: boolean;
  /** The platform says that the thread began with a message of the bot's, which the store may not know yet. */
  isUnderOwnMessage?: boolean;
  /** Why the adapter could not take it, such as a file that is too large. The asker is told this, and nothing runs. */
  refusal?: string;
  /** Where to reply. Only the platform's adapter reads it. */
  route: unknown;
}
