import type { OptionSpec } from "../domain/command.js";
import type { Utterance } from "../domain/request.js";
import type { CommandTable } from "./commands.js";

/** Phones turn two hyphens into a dash. */
const DASHES = "(?:--|—|–)";
/** Slack has no options of its own, so people guess. Showing a private answer in public is the worse mistake. */
const PRIVATE_WORD =
  /^private(?!\s+(?:equity|credit|compan|market|placement|sector))[,:]?\s+|[\s,]+privately[.!?]?$|[\s,]+(?<!\b(?:go|goes|going|went|gone|is|stay|taken|it)\s)private$|^private$/i;

export interface CommandLine extends Utterance {
  private: boolean;
}

/**
 * Reads typed text such as `debate AAPL --rounds 2 --private`. It never throws: the core checks the options and tells
 * the asker. With `leadingCommand`, a first word that names a command is that command; otherwise the text goes to
 * `ask`, whose grammars can tell "call NVDA up" from "call me later".
 */
export function parseCommandLine(commands: CommandTable, line: string, { leadingCommand = false } = {}): CommandLine {
  const { text, options, isPrivate } = takeFlags(line, commands.options);
  const unflagged = text.replace(PRIVATE_WORD, "");
  const [first = ""] = unflagged.split(/\s/, 1);
  const spec = leadingCommand ? commands.named(first.toLowerCase() || "help") : undefined;
  const argument = spec ? unflagged.slice(first.length).trim() : unflagged;
  const bare = argument.replace(PRIVATE_WORD, "");
  return {
    command: spec?.name ?? "ask",
    text: bare,
    options,
    private: isPrivate || unflagged !== text || bare !== argument,
  };
}

function takeFlags(
  line: string,
  specs: readonly OptionSpec[],
): Pick<Utterance, "text" | "options"> & { isPrivate: boolean } {
  const flags = ["private", ...specs.map(({ flag }) => flag)].join("|");
  const switches = ["private", ...specs.filter(({ type }) => type === "boolean").map(({ flag }) => flag)].join("|");
  // `club:true` is how Discord shows an option, and people copy it.
  const dashed = line.replace(new RegExp(String.raw`(?<!\S)(${switches}) ?[:=] ?(?:true|yes|on)\b`, "gi"), "--$1");
  const [head = "", ...flagsAndValues] = dashed.split(
    new RegExp(String.raw`(?:^|\s)${DASHES}(${flags})(?![\w-])=?`, "i"),
  );

  const words = [head];
  const options: Record<string, string | boolean> = {};
  let isPrivate = false;
  for (let i = 0; i < flagsAndValues.length; i += 2) {
    const option = specs.find(({ flag }) => flag === flagsAndValues[i]?.toLowerCase());
    const [value, rest] = takeValue(flagsAndValues[i + 1]?.trim() ?? "", option?.type ?? "boolean");
    if (option) options[option.key] = value;
    else isPrivate = true;
    words.push(rest);
  }
  const text = words
    .map((part) => part.trim())
    .filter(Boolean)
    .join(" ");
  return { text, options, isPrivate };
}

function takeValue(following: string, type: OptionSpec["type"]): [value: string | boolean, rest: string] {
  if (type === "boolean") return [true, following];
  const [taken = "", quoted] = (type === "text" ? /^["“]([^"”]*)["”]|^.*/s : /^\S*/).exec(following) ?? [];
  return [quoted ?? taken, following.slice(taken.length)];
}
