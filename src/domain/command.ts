import type { CommandName, CommandOptions } from "./request.js";

export type OptionSpec = {
  key: keyof CommandOptions;
  /** As typed, without its dashes. */
  flag: string;
  description: string;
} & ({ type: "boolean" | "date" | "text" } | { type: "integer"; min: number; max: number });

/** How a command is typed. Discord's subcommands, the executable, the MCP tools and help are all made from it. */
export interface CommandSpec {
  name: CommandName;
  /** At most 100 characters, which is Discord's limit. */
  description: string;
  /** `symbol` marks text that autocomplete can help with. */
  text?: { name: string; description: string; required: boolean; symbol?: true };
  options: OptionSpec[];
  /** Set if it takes an attachment, which arrives as `Request.file`. The option is called `file`. */
  file?: { description: string };
  example: string;
  /** The name of its MCP tool. A command about a member of a chat has none, because a client is not one. */
  tool?: string;
}

export const SYMBOL_TEXT = { name: "symbol", description: "A ticker or a name", required: true, symbol: true } as const;

export const PANEL_OPTION: OptionSpec = {
  key: "panel",
  flag: "panel",
  type: "boolean",
  description: "Add the views of ten investing styles",
};

export const AS_OF_OPTION: OptionSpec = {
  key: "asOf",
  flag: "as-of",
  type: "date",
  description: "Use only what was known on this day (YYYY-MM-DD)",
};

export const CLUB_OPTION: OptionSpec = {
  key: "club",
  flag: "club",
  type: "boolean",
  description: "The club's, not your own",
};
