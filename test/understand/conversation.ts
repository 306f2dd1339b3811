import { FEATURES } from "../../src/features/index.js";
import { CommandTable } from "../../src/runtime/commands.js";
import { Conversations, contextOf } from "../../src/runtime/conversations.js";
import { Journal } from "../../src/runtime/journal.js";
import { read, readerFor } from "../../src/runtime/read.js";

export const commands = new CommandTable(FEATURES);
export const TODAY = "2024-12-31";

const FIRST_DAYS = {
  TSLA: "2010-06-29",
  META: "2012-05-18",
  NVDA: "1999-01-22",
  GOOGL: "2004-08-19",
  AMZN: "1997-05-15",
};

export const found = (data) => ({ ok: true, data, source: { name: "Test" }, failures: [] });
export const missing = (reason) => ({ ok: false, reason, message: "No data." });

/** A market that knows a few first trading days, and answers every search with `search`. */
export function marketWith(search = missing("not-found")) {
  return {
    asked: [],
    async get(capability, { symbol }) {
      this.asked.push(capability);
      if (capability === "search") return search;
      return symbol in FIRST_DAYS ? found({ dates: [FIRST_DAYS[symbol]] }) : missing("unavailable");
    },
  };
}

/** Only what reading a message needs of a store. */
function memoryStore() {
  const values = new Map();
  return {
    get: async ({ name }) => values.get(name),
    rows: async () => new Map(),
    setRow: async () => {},
    addRow: async () => true,
    update: async ({ name }, change) => values.set(name, change(values.get(name))).get(name),
  };
}

/**
 * Reads the messages in order, as one thread, through the product's own reader and history. `/predict KO` is a command;
 * anything else is free text. With `hasModel`, what no grammar reads whole becomes a plan for the planner.
 */
export async function converse(
  messages: string[],
  { options = {}, today = TODAY, market = marketWith(), hasModel = false, ...more } = {},
) {
  const store = memoryStore();
  const conversations = new Conversations(store);
  const core = {
    commands,
    usage: { during: (_, work) => work(), add() {} },
    store,
    conversations,
    market,
    clock: { today: () => today },
    gateway: hasModel ? {} : undefined,
  };
  const asker = {
    workspace: "test",
    conversation: "thread",
    user: { id: "ann", name: "Ann" },
    isDirect: true,
    ...more,
  };
  let question = {};
  for (const [i, message] of messages.entries()) {
    const [, command = "ask", text = message] = /^\/(\w+) ?(.*)/s.exec(message) ?? [];
    question = await read(core, { ...asker, id: `message-${i}`, command, text, options }, Journal.inMemory());
  }
  const context = contextOf(await conversations.load(asker), asker);
  const reader = await readerFor(core, asker);
  return { ...question, context, overhears: (text) => reader.isForBot(text, context) };
}

export async function planOf(...messages: string[]) {
  return (await converse(messages)).plan;
}
