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

/** One question, as plain JSON. */
export interface Request extends Utterance {
  /** From the platform's event, so a redelivery has the same one: `discord-123`. Letters, digits, `.`, `_` and `-`. */
  id: string;
  /** With its platform: `slack:T123`. Nothing crosses workspaces. A DM outside any server is its own workspace. */
  workspace: string;
  /** The thread or DM that it came from. Absent when the answer will start a thread, or has no history. */
  conversation?: string;
  user: { id: string; name: string };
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
