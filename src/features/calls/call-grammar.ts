import { clarify, commandOf, type Grammar } from "../../understand/grammar.js";
import { takeInstrument, writeSymbol } from "../../understand/instruments.js";
import { phrase } from "../../understand/text/sentence.js";
import type { Words } from "../../understand/words.js";
import type { CallPlan } from "./plan.js";

const CALLING = phrase("my call|i call|(?:i am )?calling(?: it)?(?=.* ASSET)|mark my words|put me down");
const BULLISH = phrase("up|bull|bullish|long|buy|higher|rises?|rally|moon|outperforms?");
const BEARISH = phrase("down|bear|bearish|short|sell|lower|falls?|drops?|crash|tanks?|underperforms?");
const CALL_WORDS = phrase("will|go|goes|going|think|as");

export const callGrammar: Grammar<CallPlan> = {
  read(message) {
    const words = message.words();
    const pending = message.context.asked && message.earlier("call");
    const isAsked = words.take(CALLING) !== undefined || message.isNamed;
    const view = takeView(words, message.text) ?? pending?.view;
    const hasInstrument = words.find("ASSET").length > 0;
    const edits = !isAsked && pending !== undefined && (hasInstrument || view !== pending.view);
    const isCommand = message.envelope.namedBy === "command";
    if (!edits && !(isAsked && (hasInstrument || view || isCommand))) return undefined;

    words.take(CALL_WORDS);
    const plan = { kind: "call" as const, ...takeInstrument(words, message, { edits }), view };
    const [symbol] = plan.symbols;
    if (!symbol) return { plan: clarify("Which stock, fund or coin is your call on?", plan), words, edits };
    return { plan: view ? { ...plan, view } : clarify(`Do you think ${symbol} goes up or down?`, plan), words, edits };
  },
  write: ({ symbols, view }) => commandOf("call", ...symbols.map(writeSymbol), view === "bullish" ? "up" : "down"),
};

/** The direction of a call, when the words give exactly one. */
function takeView(words: Words, text: string): CallPlan["view"] | undefined {
  const said = (pattern: RegExp): boolean => words.unread().some(({ word }) => pattern.test(word));
  const isUp = said(BULLISH) || /📈|🚀/u.test(text);
  const isDown = said(BEARISH) || text.includes("📉");
  if (isUp === isDown) return undefined;
  words.take(isUp ? BULLISH : BEARISH);
  return isUp ? "bullish" : "bearish";
}
