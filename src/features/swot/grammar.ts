import { compact } from "../../domain/plan.js";
import { clarify, commandOf, type Reading, takeEditWords } from "../../understand/grammar.js";
import { takeInstrument, writeSymbol } from "../../understand/instruments.js";
import type { Message } from "../../understand/message.js";
import { phrase } from "../../understand/text/sentence.js";
import type { Words } from "../../understand/words.js";
import type { SwotPlan } from "./plan.js";

const LONGEST_FOCUS = 200;

const QUADRANT = "(?:strengths?|weakness(?:es)?|opportunit(?:y|ies)|threats?)";
const BY_NAME = phrase(`swot|s w o t|${QUADRANT}(?: [^ ]+){0,3} ${QUADRANT}`);
const PART = "(?:strengths|weaknesses|threats|opportunities|moat|(?:competitive|strategic) (?:position|advantages?))";
const BY_PART = phrase(`(?:ASSET|its|their)(?: [^ ]+){0,2} ${PART}|${PART}(?: [^ ]+){0,2} ASSET`);
const VOCABULARY = phrase(
  `swot|s w o t|${PART}|${QUADRANT}|analysis|run|make|write|list|main|key|biggest|full|versus|break ?down|up|facing`,
);
/** "In AI" narrows a SWOT, but only after its subject has been named. */
const FOCUS = phrase(`focus(?:ed|ing)? (?:on|:)|(?<=ASSET .*${QUADRANT} )in(?= [a-z])`);

export function read(message: Message): Reading<SwotPlan> | undefined {
  const words = message.words();
  const earlier = message.earlier("swot");
  const hasInstrument = words.find("ASSET").length > 0;
  // Under a SWOT, "what are its threats?" is a question about that one.
  const isAsked = message.isNamed || words.has(BY_NAME) || (words.has(BY_PART) && (hasInstrument || !earlier));
  const edits = !isAsked && earlier !== undefined && hasInstrument && takeEditWords(words);
  if (!isAsked && !edits) return undefined;

  words.take(VOCABULARY);
  takeEditWords(words);
  const inherited = edits && !message.context.isAnothers ? earlier.focus : undefined;
  const focus = message.envelope.options.focus || takeFocus(words, message) || inherited;
  const plan = compact({ kind: "swot" as const, ...takeInstrument(words, message, { edits }), focus });
  return {
    plan: plan.symbols.length > 0 ? plan : clarify("Which company should the SWOT be about?", plan),
    words,
    edits,
    tolerates: isAsked ? "asides" : undefined,
  };
}

/** The focus runs to the end of the message, so it must come after the company. */
function takeFocus(words: Words, { text }: Message): string | undefined {
  const match = FOCUS.exec(words.shape);
  if (!match) return undefined;
  const before = words.shape.slice(0, match.index);
  if (words.find("ASSET").length > 0 && !before.includes("ASSET")) return undefined;
  const from = before.split(" ").length - 1;
  words.takeRest(from);
  const first = words.tokens[from + match[0].split(" ").length];
  return first && text.slice(first.start, first.start + LONGEST_FOCUS).replace(/[?.! ]+$/, "");
}

export function write({ symbols, focus }: SwotPlan): string {
  return commandOf("swot", ...symbols.map(writeSymbol), focus && `focus on ${focus}`);
}
