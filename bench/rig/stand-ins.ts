import { type ModelsStandIn, startModels } from "../../test/stand-ins/models.js";

type Env = Record<string, string>;

export interface Yahoo {
  env: Env & { YAHOO_BASE_URL: string };
  today: string;
  calls: { route?: string; symbol?: string; query: Env }[];
  /** Makes the symbol's history, if this is its first use. */
  bar(symbol: string): unknown;
  /** `change` may alter each successful reply in place. */
  rewrite(change: (body: { quoteResponse?: { result: object[] } }, call: { query: Env }) => void): void;
  stop(): Promise<void>;
}

export interface Message {
  id: string;
  thread: string | null;
  text: string;
  files: unknown[];
  history: { at: number; text: string }[];
}

export interface Chat {
  env: Env;
  calls: { route: string }[];
  violations: { rule: string; detail: string }[];
  /** Resolves on the acknowledgement, or with `null` at the platform's deadline. */
  slash(line: string): Promise<{ ackMs: number | null }>;
  say(text: string, where: { thread: string }): Promise<Message>;
  messages(filter: { fromBot: true }): Message[];
  threads(): { id: string }[];
  failNext(fault: { status: number; count: number }): void;
  /** Ends the failures. */
  recover(): void;
  stop(): Promise<void>;
}

interface Untyped {
  yahoo: { startYahoo(options: { latencyMs: number; years: number }): Promise<Yahoo> };
  "discord/index": { startDiscord(): Promise<Chat> };
  "slack/index": { startSlack(): Promise<Chat> };
}

/** These stand-ins are test code with no types. A computed path keeps the compiler out of them. */
function load<Name extends keyof Untyped>(name: Name): Promise<Untyped[Name]> {
  return import(`../../test/stand-ins/${name}.js`);
}

export const { startYahoo } = await load("yahoo");
export const { startDiscord } = await load("discord/index");
export const { startSlack } = await load("slack/index");
export { type ModelsStandIn, startModels };
