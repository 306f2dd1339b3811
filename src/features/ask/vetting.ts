import { clip } from "../../domain/format.js";
import type { AskPlan, Plan } from "../../domain/plan.js";
import { numberOf } from "../../understand/extract/numbers.js";
import { Message } from "../../understand/message.js";
import { plainText } from "../../understand/text/markup.js";
import type { Run } from "../../workflow/run.js";
import { MOST_COMMANDS, type PlannerReply } from "./planner.js";

const LONGEST_COMMAND = 600;
const LONGEST_QUOTE = 120;
const MOST_QUOTES = 4;

/** What can be trusted of the planner's reply. */
export interface Vetted {
  plans: Plan[];
  /** How many commands were not read whole, or held an amount that nobody wrote. */
  refused: number;
  unanswered: string[];
}

export async function vet(reply: PlannerReply, { question, command, options }: AskPlan, run: Run): Promise<Vetted> {
  const earlier = run.thread.turns.flatMap((turn) => [turn.question, turn.command ?? ""]);
  const written = new Set([question, ...earlier].flatMap((text) => numbersIn(text, run)));
  const lines = [...new Set(reply.commands.map((line) => line.trim()))].slice(0, MOST_COMMANDS);
  const read = await Promise.all(
    lines.map((line) =>
      line.length <= LONGEST_COMMAND && amountsIn(line, run).every((amount) => written.has(amount))
        ? run.commands.read(line, options)
        : undefined,
    ),
  );
  const plans = read.filter((plan) => plan !== undefined);
  const keepsToCommand = !command || plans[0]?.kind === command || plans[0]?.kind === "declined";
  const quotes = reply.unanswered.flatMap((words) => quoteFrom(question, words) ?? []);
  return {
    plans: keepsToCommand ? plans : [],
    refused: lines.length - (keepsToCommand ? plans.length : 0),
    unanswered: [...new Set(quotes)].slice(0, MOST_QUOTES),
  };
}

function amountsIn(text: string, { today }: Run): number[] {
  const words = new Message(plainText(text), { today, context: {}, options: {} }).words();
  return words.find("SUM", "SHARES").map((slot) => (slot.label === "SUM" ? slot.value : slot.count));
}

/** Every number that a text could mean, since "3.000" is three thousand in German and three in English. */
function numbersIn(text: string, run: Run): number[] {
  const numerals = text.match(/\d+(?:[.,]\d+)*/g) ?? [];
  return [...amountsIn(text, run), ...numerals.flatMap((numeral) => [numberOf(numeral), numberOf(numeral, true)])];
}

/** The asker's own spelling of these words, if they wrote them. */
function quoteFrom(question: string, words: string): string | undefined {
  const [asked, wanted] = [plainText(question), plainText(words).toLowerCase()];
  const at = wanted ? asked.toLowerCase().indexOf(wanted) : -1;
  return at < 0 ? undefined : clip(asked.slice(at, at + wanted.length), LONGEST_QUOTE);
}
