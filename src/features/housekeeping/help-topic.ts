import type { Reading } from "../../understand/grammar.js";
import type { Message } from "../../understand/message.js";
import { phrase } from "../../understand/text/sentence.js";
import type { HelpPlan } from "./plan.js";

declare module "../../understand/text/slots.js" {
  interface Slots {
    COMMAND: { name: string };
  }
}

const MAY_ASK = /\b(?:help|how|command)\b/i;
const WORD = phrase("(what (?:- )?ifs?|watch (?:- )?lists?|[a-z]+)");
/** People name a command by what it makes: alerts, watchlists, predictions, the screener. */
const ENDING = /^(?:s|lists?|ions?|ers?)?$/;
const THE = "(?:(?:the|an?|my|your|/) ){0,2}";
const ASKS_HOW = phrase(`
  help(?: me)?(?: (?:with|on|for|about))? ${THE}COMMAND|COMMAND help|how (?:do|does) ${THE}COMMAND(?: command)? work
  |how (?:(?:do|can) (?:i|you|we)|to) (?:use|set(?: up)?|make|create|start) ${THE}COMMAND|what does ${THE}COMMAND command do`);

/** "help alert", "how do alerts work?" */
export function readHelpTopic(message: Message): Reading<HelpPlan> | undefined {
  const { isNamed, text, envelope } = message;
  if (!isNamed && !MAY_ASK.test(text)) return undefined;
  const words = message.words((sentence) =>
    sentence.claim(WORD, ([found = ""]) => {
      const typed = found.replace(/\W/g, "");
      const name = envelope.commandNames?.find(
        (each) => each !== "help" && typed.startsWith(each) && ENDING.test(typed.slice(each.length)),
      );
      return name ? { label: "COMMAND", name } : undefined;
    }),
  );
  const topic = isNamed ? words.useFirst("COMMAND") : words.take(ASKS_HOW)?.slots("COMMAND")[0];
  words.take(phrase("command"));
  if (!topic || words.unread().length > 0) return undefined;
  // "How do calls work?" may be for the glossary.
  return { plan: { kind: "help", symbols: [], notes: [], topic: topic.name }, words, yields: !/help/i.test(text) };
}
