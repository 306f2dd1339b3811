import { formatList } from "../domain/format.js";
import type { DeclinedPlan } from "../domain/plan.js";
import { type Candidate, candidatesFor, isWhole, type NamedGrammar } from "./candidates.js";
import { writeSymbol } from "./instruments.js";
import type { Message } from "./message.js";
import { unreadPhrases } from "./unread.js";

const MOST_NEAREST = 3;
/** With more than this unread, the reading is not near, and quoting the rest would only repeat the message. */
const MOST_UNREAD_SHARE = 0.5;

/** Says what was not followed in a message that no grammar read well enough, and offers the nearest commands. */
export function declineUnread(
  message: Message,
  command: string,
  candidates: Candidate[],
  grammars: readonly NamedGrammar[],
): DeclinedPlan {
  const others = command === "ask" ? [] : candidatesFor(message, "ask", grammars);
  const closest = nearReadings(candidates).find((each) => !isWhole(each));
  const mentions = message.words().find("ASSET");
  const symbols = [...new Set(mentions.filter(({ unknown }) => !unknown).map(({ symbol }) => symbol))];
  const nearest = [
    ...nearReadings([...candidates, ...others]).flatMap(commandFor),
    ...grammars.flatMap((grammar) => grammar.suggest?.(message) ?? []),
    ...usualCommands(symbols[0], grammars),
  ];
  const unread = closest ? unreadPhrases(closest.words, closest.text).map((words) => `“${words}”`) : [];
  return {
    kind: "declined",
    symbols,
    notes: [],
    cause: closest ? "unread" : "unknown",
    reason: closest
      ? `I could not work ${formatList(unread, "or")} into an answer, so I have not guessed.`
      : "I did not follow that, or it is something I cannot do.",
    nearest: [...new Set(nearest)].slice(0, MOST_NEAREST),
  };
}

function nearReadings(candidates: Candidate[]): Candidate[] {
  return candidates
    .filter(({ grammar, words }) => !grammar.role && words.unread().length <= MOST_UNREAD_SHARE * words.tokens.length)
    .sort((a, b) => evidenceOf(b) - evidenceOf(a) || a.words.unread().length - b.words.unread().length);
}

function evidenceOf({ isNamed, tolerates, yields }: Candidate): number {
  return Number(isNamed) + Number(tolerates !== undefined) - Number(yields === true);
}

/** Nothing is offered that changes stored data, shows what a member owns, or holds a name that was not looked up. */
function commandFor({ plan, grammar, words }: Candidate): string[] {
  const isIncomplete = plan.kind === "clarify" || plan.kind === "declined";
  const hasPlaceholder = words.find("ASSET", "LIST").some((slot) => slot.label === "LIST" || slot.unknown);
  if (isIncomplete || hasPlaceholder || plan.personal || grammar.writes(plan) || !grammar.write) return [];
  return [grammar.write(plan)];
}

/** For a known instrument, the commands that need nothing else. Otherwise help: an example could change stored data. */
function usualCommands(symbol: string | undefined, grammars: readonly NamedGrammar[]): string[] {
  if (!symbol) return ["help"];
  return grammars.flatMap(({ spec }) => (spec?.text?.symbol ? `${spec.name} ${writeSymbol(symbol)}` : []));
}
