import type { Plan } from "../../domain/plan.js";
import { commandOf, type Grammar } from "../../understand/grammar.js";
import type { Message } from "../../understand/message.js";
import { phrase } from "../../understand/text/sentence.js";
import type { Words } from "../../understand/words.js";
import { readHelpTopic } from "./help-topic.js";
import type { ForgetPlan, HelpPlan, ResetPlan } from "./plan.js";

const HELP = phrase(`
  help|(?:list )?(?:the |your )?commands|usage|what (?:can|do) you do|what can i ask|(?:who|what) are you
  |how (?:do i use (?:you|this|it)|does this(?: bot)? work|do you work)`);
const RESET = phrase(
  "^reset(?: [.!])*$|(?:reset|clear) (?:this |the )?(?:conversation|chat|thread|context)|start (?:over|again|afresh)",
);
/** It deletes data, so it is matched as typed, and "forget it" or "ok, forget?" never counts. */
const FORGET = /^\/?(?:forget(?: me| my data)?|delete (?:all )?my data)(?: please)?[.!]?$/i;

/** A command with no text of its own, which in free text must be the whole message. */
function grammarOf<P extends Plan>(plan: P, isAsked: (words: Words, message: Message) => boolean): Grammar<P> {
  return {
    read(message) {
      const words = message.words();
      if (message.envelope.namedBy === "command") words.takeRest();
      else if (message.isNamed || !isAsked(words, message) || words.unread().length > 0) return undefined;
      return { plan, words };
    },
    write: ({ kind }) => kind,
  };
}

const NOTHING = { symbols: [], notes: [] };

const generalHelp = grammarOf<HelpPlan>({ kind: "help", ...NOTHING }, (words) => !!words.take(HELP));

export const helpGrammar: Grammar<HelpPlan> = {
  read: (message) => readHelpTopic(message) ?? generalHelp.read(message),
  write: ({ topic }) => commandOf("help", topic),
};

export const resetGrammar = grammarOf<ResetPlan>({ kind: "reset", ...NOTHING }, (words) => !!words.take(RESET));

export const forgetGrammar = grammarOf<ForgetPlan>({ kind: "forget", ...NOTHING }, (words, { text }) => {
  words.takeRest();
  return FORGET.test(text);
});
