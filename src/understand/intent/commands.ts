import { looseWords, type Reading } from "../reading.js";
import { phrase } from "../text/sentence.js";

type SpelledCommand = "forget" | "reset" | "help" | "record" | "call";

const BULLISH = phrase("up|bull|bullish|long|buy|higher|rises?|rally|moon|outperforms?");
const BEARISH = phrase("down|bear|bearish|short|sell|lower|falls?|drops?|crash|tanks?|underperforms?");

/** It deletes data, so it is matched as typed, and "forget it" or "ok, forget?" never counts. */
const FORGET = /^\/?(?:forget(?: me| my data)?|delete (?:all )?my data)(?: please)?[.!]?$/i;

/** Each must be the whole message. */
const WHOLE_MESSAGES: [SpelledCommand, RegExp][] = [
  [
    "reset",
    /^(?:reset|(?:reset|clear) (?:this |the )?(?:conversation|chat|thread|context)|start (?:over|again|afresh))$/,
  ],
  [
    "help",
    /^(?:help(?: me)?|commands|usage|(?:list|show)(?: me)?(?: the| your)? commands|what (?:can|do) you do|what can i ask(?: you)?|how (?:do i use (?:you|this|this bot|it)|does this(?: bot)? work|do you work)|(?:who|what) are you)$/,
  ],
  [
    "record",
    /^(?:(?:(?:show|what is|how is)(?: me)? )?(?:the |your |my |our )?(?:(?:track )?record|leaderboard|scoreboard|past calls)(?: (?:on|for|with))?(?: ASSET| NAME)?|how (?:accurate|good) (?:are|were|have) (?:you|your (?:calls|predictions))(?: been)?)$/,
  ],
];

/** The command that a message spells out, for those that have no looser wording. */
export function spelledCommand(reading: Reading): SpelledCommand | undefined {
  if (FORGET.test(reading.text)) return "forget";
  const bare = reading.sentence.shape.replace(/(?:^| )(?:[?.,!:/]|please|akinator|hey|hi|ok)(?![^ ])/g, "").trim();
  const isCall =
    /^(?:call|my call(?: is)?|i call|i am calling|calling) (?:ASSET|NAME)\b/.test(bare) &&
    (viewOf(reading) !== undefined || looseWords(reading).length === 1);
  if (isCall && (viewOf(reading) || !bare.includes("NAME"))) return "call";
  return WHOLE_MESSAGES.find(([, pattern]) => pattern.test(bare))?.[0];
}

/** The direction of a call, when the words give exactly one. */
export function viewOf({ sentence, text }: Reading): "bullish" | "bearish" | undefined {
  const up = BULLISH.test(sentence.shape) || /📈|🚀/u.test(text);
  const down = BEARISH.test(sentence.shape) || text.includes("📉");
  if (up === down || /\bnot\b/.test(sentence.shape)) return undefined;
  return up ? "bullish" : "bearish";
}
