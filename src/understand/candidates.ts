import { isDeepStrictEqual } from "node:util";
import type { CommandSpec } from "../domain/command.js";
import type { Context, Plan } from "../domain/plan.js";
import type { Request } from "../domain/request.js";
import type { Grammar, Reading } from "./grammar.js";
import { Message } from "./message.js";
import { phrase } from "./text/sentence.js";
import { isGoodEnough } from "./unread.js";

const CONTINUES = phrase("^and|(?:what|how) about");

/** A command's grammar, with what the reader needs to know of the command. */
export interface NamedGrammar extends Grammar {
  /** Absent for a reply that cannot be asked for by name. */
  spec?: CommandSpec;
  /** `chatter` reads messages that ask nothing. `last resort` reads what no other grammar has evidence for. */
  role?: "chatter" | "last resort";
  writes(plan: Plan): boolean;
  /** The options that were given and that this command does not take, as typed. */
  ignored(given: Pick<Request, "options" | "file">): string[];
}

export interface Candidate extends Reading {
  grammar: NamedGrammar;
  /** The text that `words` stand in. */
  text: string;
  isNamed: boolean;
}

/** Every reading of a message. An explicit command is read by its own grammar alone. */
export function candidatesFor(message: Message, command: string, grammars: readonly NamedGrammar[]): Candidate[] {
  const readBy = (grammar: NamedGrammar, each: Message): Candidate[] => {
    const reading = grammar.read(each);
    return reading ? [{ ...reading, grammar, text: each.text, isNamed: each.isNamed }] : [];
  };
  const readAsNamed = (name: string, text: string, namedBy: "command" | "first word"): Candidate[] =>
    grammars
      .filter(({ spec }) => spec?.name === name)
      .flatMap((grammar) => readBy(grammar, new Message(text, { ...message.envelope, namedBy })));
  if (command !== "ask") return readAsNamed(command, message.text, "command");

  const [, firstWord = "", rest = ""] = /^\/?(?:akinator )?([a-z]+)(?:[ :]+(.*)|[.!]*)$/i.exec(message.text) ?? [];
  return [
    ...readAsNamed(firstWord.toLowerCase(), rest, "first word"),
    ...grammars.flatMap((grammar) => readBy(grammar, message)),
  ];
}

export function isWhole({ words }: Reading): boolean {
  return words.unread().length === 0;
}

/** The reading to run, if any may run without the planner. Between equals, the earlier grammar wins. */
export function bestOf(candidates: Candidate[], { subject, interim, hasHistory }: Context): Candidate | undefined {
  // After a definition, "what about Tesla?" continues that, and is no request for a price.
  const isAdrift = ({ yields, plan, words }: Candidate): boolean =>
    yields === true && hasHistory === true && !subject && plan.symbols.length > 0 && words.has(CONTINUES);
  const whole = candidates.filter((each) => isWhole(each) && !isAdrift(each));
  const isComplete = ({ plan }: Candidate): boolean => plan.kind !== "clarify";
  return (
    whole.find((each) => each.isNamed && isComplete(each)) ??
    whole.find((each) => each.edits && each.plan.kind === interim?.kind) ??
    whole.find((each) => each.edits && !each.yields) ??
    whole.find((each) => !each.yields && isComplete(each)) ??
    candidates.find(({ plan }) => plan.kind === "declined") ??
    whole.find((each) => !each.yields) ??
    whole.find(isComplete) ??
    whole[0] ??
    bestPartial(
      candidates.filter((each) => !isWhole(each)),
      subject,
    )
  );
}

function bestPartial(candidates: Candidate[], subject: Plan | undefined): Candidate | undefined {
  // "Why is the outlook so gloomy?" has the evidence for an outlook, but is a question about the last one.
  const isRerun = ({ plan }: Candidate): boolean => isDeepStrictEqual(essenceOf(plan), subject && essenceOf(subject));
  const readings = candidates.filter((each) => !each.grammar.role && !isRerun(each));
  const [nearest] = readings
    .filter((each) => isGoodEnough(each) && !each.grammar.writes(each.plan))
    .sort((a, b) => distanceOf(a) - distanceOf(b));
  // An alert that was nearly read is no request for an outlook.
  const isNearer = (each: Candidate): boolean =>
    !!nearest && each.words.unread().length < nearest.words.unread().length;
  if (readings.some((each) => each.grammar.writes(each.plan) && isNearer(each))) return undefined;
  const hasEvidence = readings.some(({ edits, yields }) => !edits && !yields);
  return nearest ?? (hasEvidence ? undefined : candidates.find(({ grammar }) => grammar.role === "last resort"));
}

/** A reading that tolerates anything comes after every one whose unread words are harmless. */
function distanceOf({ words, tolerates }: Candidate): number {
  return words.unread().length + (tolerates === "anything" ? words.tokens.length : 0);
}

/** A plan without its free text. */
function essenceOf(plan: Plan): object {
  return { ...plan, notes: [], question: undefined };
}
