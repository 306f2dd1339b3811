import type { Utterance } from "../domain/request.js";
import { ALL_OPTIONS, findCommand } from "./commands.js";

// Phones turn two hyphens into a dash.
const FLAG = /(?:^|\s)(?:--|—|–)(private|panel|as-of|focus|rounds)(?![\w-])=?/i;

export interface CommandLine extends Utterance {
  private: boolean;
}

/**
 * Reads typed text such as `debate AAPL --rounds 2 --private`. It never throws: the core checks the options and tells
 * the asker. With `leadingCommand`, a first word that names a command is that command; otherwise the text goes to
 * `ask`, whose grammar can tell "call NVDA up" from "call me later".
 */
export function parseCommandLine(line: string, { leadingCommand = false } = {}): CommandLine {
  const [head = "", ...flagsAndValues] = line.split(FLAG);
  const words = [head];
  const options: Record<string, string | boolean> = {};
  let isPrivate = false;
  for (let i = 0; i < flagsAndValues.length; i += 2) {
    const flag = flagsAndValues[i]?.toLowerCase();
    const [value, rest] = takeValue(flagsAndValues[i + 1]?.trim() ?? "", flag);
    const option = ALL_OPTIONS.find((each) => each.flag === flag);
    if (option) options[option.key] = value;
    else isPrivate = true;
    words.push(rest);
  }
  const text = words
    .map((part) => part.trim())
    .filter(Boolean)
    .join(" ");
  const [first = ""] = text.split(/\s/, 1);
  const command = leadingCommand ? findCommand(first.toLowerCase() || "help") : undefined;
  return {
    command: command?.name ?? "ask",
    text: command ? text.slice(first.length).trim() : text,
    options,
    private: isPrivate,
  };
}

function takeValue(following: string, flag: string | undefined): [value: string | boolean, rest: string] {
  if (flag === "private" || flag === "panel") return [true, following];
  const [taken = "", quoted] = (flag === "focus" ? /^["“]([^"”]*)["”]|^.*/s : /^\S*/).exec(following) ?? [];
  return [quoted ?? taken, following.slice(taken.length)];
}
