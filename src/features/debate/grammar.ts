import { compact } from "../../domain/plan.js";
import { clarify, commandOf, type Reading, takeEditWords } from "../../understand/grammar.js";
import { takeInstrument, writeSymbol } from "../../understand/instruments.js";
import type { Message } from "../../understand/message.js";
import { phrase } from "../../understand/text/sentence.js";
import { futureAsOf, takeAsOf, takeHorizon } from "../../understand/time.js";
import { type DebatePlan, MOST_ROUNDS } from "./plan.js";

const BY_NAME = phrase(`
  debate|(?:bulls?|bullish)(?! market)(?: [^ ]+){0,4} (?:bears?|bearish)(?! market| \\?)(?<! or bearish)
  |bears?(?! market)(?: [^ ]+){0,4} bulls?(?! market)`);
const BY_SIDES = phrase(`
  (?:bull|bear|bullish|bearish) (?:case|thesis|arguments?)|(?:both|2|two|each) (?:sides?|ways)|for (?:and|versus|or|/) against
  |pros (?:and |/ |versus |n )?cons|devils advocate|steelman|(?:case|arguments?) (?:for|against) (?:the |buying )?ASSET`);
const VOCABULARY = phrase(`
  debate|bulls?|bears?|bullish|bearish|versus|against|cases?|thesis|arguments?|argue|(?:both|2|two|each) (?:sides?|ways)|pros|cons
  |devils advocate|steelman|(?:fight|battle|duke|hash) it out|make|run|start|hold|play|lay out|over|buying|owning|investing`);
const ROUNDS = phrase(`([1-${MOST_ROUNDS}]) rounds?`);

export function read(message: Message): Reading<DebatePlan> | undefined {
  const words = message.words();
  const earlier = message.earlier("debate");
  const hasInstrument = words.find("ASSET").length > 0;
  // Under a debate, "what is the bear case?" is a question about that one.
  const isAsked = message.isNamed || words.has(BY_NAME) || (words.has(BY_SIDES) && (hasInstrument || !earlier));
  const hasNewValue = hasInstrument || words.has(ROUNDS) || words.find("PAST", "FUTURE", "SPAN").length > 0;
  const edits = !isAsked && earlier !== undefined && hasNewValue && takeEditWords(words);
  if (!isAsked && !edits) return undefined;

  words.take(VOCABULARY);
  takeEditWords(words);
  const base = edits ? earlier : {};
  const typedRounds = words.take(ROUNDS)?.groups[0];
  const asOf = takeAsOf(words, message, base.asOf);
  const plan = compact({
    kind: "debate" as const,
    ...takeInstrument(words, message, { edits }),
    rounds: message.envelope.options.rounds ?? Number(typedRounds ?? base.rounds ?? 1),
    asOf,
    until: takeHorizon(words, asOf ?? message.today) ?? base.until,
  });
  const question =
    plan.symbols.length === 0
      ? clarify("Which stock, fund or coin should they debate?", plan)
      : futureAsOf(plan, message.today);
  return { plan: question ?? plan, words, edits, tolerates: isAsked ? "asides" : undefined };
}

export function write({ symbols, rounds, until, asOf }: DebatePlan): string {
  return commandOf(
    "debate",
    ...symbols.map(writeSymbol),
    rounds > 1 && `${rounds} rounds`,
    until && `by ${until}`,
    asOf && `as of ${asOf}`,
  );
}
