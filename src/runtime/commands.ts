import { isIsoDate } from "../domain/dates.js";
import { UsageError } from "../domain/errors.js";
import { type CommandName, type CommandOptions, MAX_TEXT_LENGTH, type Utterance } from "../domain/request.js";

export type OptionSpec = {
  key: keyof CommandOptions;
  /** As typed, without its dashes. */
  flag: string;
  description: string;
} & ({ type: "boolean" | "date" | "text" } | { type: "integer"; min: number; max: number });

export interface CommandSpec {
  name: CommandName;
  /** At most 100 characters, which is Discord's limit. */
  description: string;
  /** `symbol` marks text that autocomplete can help with. */
  text?: { name: string; description: string; required: boolean; symbol?: true };
  options: OptionSpec[];
  example: string;
}

const MAX_FOCUS_LENGTH = 200;

const panel: OptionSpec = {
  key: "panel",
  flag: "panel",
  type: "boolean",
  description: "Add the views of ten investing styles",
};
const asOf: OptionSpec = {
  key: "asOf",
  flag: "as-of",
  type: "date",
  description: "Use only what was known on this day (YYYY-MM-DD)",
};
const focus: OptionSpec = {
  key: "focus",
  flag: "focus",
  type: "text",
  description: "Cost leadership, differentiation, niche, competitive position, or your own words",
};
const rounds: OptionSpec = {
  key: "rounds",
  flag: "rounds",
  type: "integer",
  min: 1,
  max: 3,
  description: "Rounds of rebuttal, 1 to 3",
};
const symbol = { name: "symbol", description: "A ticker or a name", required: true, symbol: true } as const;

/** The one table behind Discord's subcommands, Slack's parsing, the executable, the MCP tools and help. */
export const COMMANDS: readonly CommandSpec[] = [
  {
    name: "ask",
    description: "Ask anything about investing, in your own words",
    text: { name: "question", description: "Your question", required: true },
    options: [panel],
    example: "ask what if I had invested $10,000 in Tesla 3 years ago?",
  },
  {
    name: "whatif",
    description: "What a past investment would be worth",
    text: { name: "scenario", description: "How much, in what, and when", required: true },
    options: [],
    example: "whatif $200 a month in 60/40 SPY and GLD since 2015",
  },
  {
    name: "predict",
    description: "The outlook: a lean, its reasons and a range of outcomes",
    text: { ...symbol, description: "A ticker, a name or a question" },
    options: [panel, asOf],
    example: "predict NVDA",
  },
  {
    name: "quote",
    description: "The price, key figures and a chart",
    text: symbol,
    options: [],
    example: "quote bitcoin",
  },
  {
    name: "swot",
    description: "A company's strengths, weaknesses, opportunities and threats",
    text: { ...symbol, name: "company" },
    options: [focus],
    example: "swot Microsoft",
  },
  {
    name: "debate",
    description: "Twelve roles argue bull against bear, and give a verdict",
    text: symbol,
    options: [asOf, rounds],
    example: "debate AAPL",
  },
  {
    name: "explain",
    description: "A plain definition, with an example",
    text: { name: "term", description: "The term", required: true },
    options: [],
    example: "explain max drawdown",
  },
  {
    name: "call",
    description: "Put your own call on the record",
    text: { name: "view", description: "A symbol, then up or down", required: true },
    options: [],
    example: "call NVDA up",
  },
  {
    name: "record",
    description: "Past calls, how they scored, and the leaderboard",
    text: { ...symbol, required: false },
    options: [],
    example: "record",
  },
  { name: "reset", description: "Forget this conversation", options: [], example: "reset" },
  { name: "forget", description: "Delete all that is stored about you", options: [], example: "forget" },
  { name: "help", description: "List the commands, with examples", options: [], example: "help" },
];

export function findCommand(name: string): CommandSpec | undefined {
  return COMMANDS.find((command) => command.name === name);
}

/** Checks a command from any source against the table. Throws a `UsageError` that says what is wrong. */
export function checkUtterance(name: string, text: string, given: Record<string, unknown> = {}): Utterance {
  const command = findCommand(name);
  if (!command)
    throw new UsageError(`There is no such command. Try one of: ${COMMANDS.map((each) => each.name).join(", ")}.`);
  if (text.length > MAX_TEXT_LENGTH) {
    throw new UsageError(
      `That is ${text.length} characters long, and the limit is ${MAX_TEXT_LENGTH}. Please shorten it.`,
    );
  }
  const options: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined || value === null) continue;
    // `ask` stands in for every other command, so it takes all their options.
    const option = (name === "ask" ? ALL_OPTIONS : command.options).find((each) => each.key === key);
    if (!option) throw new UsageError(`${name} has no option called ${key.slice(0, 40)}.`);
    options[key] = checkOption(option, value);
  }
  return { command: command.name, text: text.trim(), options };
}

export const ALL_OPTIONS: readonly OptionSpec[] = [panel, asOf, focus, rounds];

function checkOption(option: OptionSpec, value: unknown): boolean | number | string {
  const refuse = (expected: string): never => {
    throw new UsageError(`${option.flag} must be ${expected}.`);
  };
  switch (option.type) {
    case "boolean":
      return typeof value === "boolean" ? value : refuse("true or false");
    case "date":
      return typeof value === "string" && isIsoDate(value) ? value : refuse("a date, as YYYY-MM-DD");
    case "text":
      return typeof value === "string" && value.length <= MAX_FOCUS_LENGTH
        ? value.trim()
        : refuse(`text of at most ${MAX_FOCUS_LENGTH} characters`);
    case "integer": {
      const count = typeof value === "boolean" ? Number.NaN : Number(value);
      const fits = Number.isInteger(count) && count >= option.min && count <= option.max;
      return fits ? count : refuse(`a whole number from ${option.min} to ${option.max}`);
    }
  }
}
