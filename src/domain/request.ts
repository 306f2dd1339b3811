import type { IsoDate } from "./dates.js";

export const MAX_TEXT_LENGTH = 4000;

export type CommandName =
  | "ask"
  | "whatif"
  | "predict"
  | "quote"
  | "swot"
  | "debate"
  | "explain"
  | "call"
  | "record"
  | "reset"
  | "forget"
  | "help";

export interface CommandOptions {
  panel?: boolean;
  asOf?: IsoDate;
  focus?: string;
  rounds?: number;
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
  /** Only the asker sees the answer, and it is kept off the track record. */
  private: boolean;
  /** The id of the button that was pressed, in which case the command and text mean nothing. */
  button?: string;
}

export type Platform = "discord" | "slack";

export interface ChatRequest extends Request {
  platform: Platform;
  /** A thread message with no command or mention. It is dropped unless the thread is the bot's and rules say it is a question. */
  overheard: boolean;
  /** Where to reply. Only the platform's adapter reads it. */
  route: unknown;
}
