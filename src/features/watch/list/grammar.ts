import { compact } from "../../../domain/plan.js";
import { clarify, commandOf, type Reading } from "../../../understand/grammar.js";
import { writeSymbol } from "../../../understand/instruments.js";
import type { Message } from "../../../understand/message.js";
import { phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import { claimBareNames, claimCapitals, claimStrangers, symbolsInContext, takeMentions } from "../mentions.js";
import type { WatchPlan } from "../plan.js";

declare module "../../../understand/text/slots.js" {
  interface Slots {
    WATCHLIST: { club: boolean };
  }
}

const WATCHLIST = phrase("(?:(?:my|the|(our)) )?(clubs? )?(?:watchlist|watch (?:- )?list)");
const WATCHING = phrase("(?:start watching|keep an eye on)(?= ASSET| it| that)");
const UNWATCHING = phrase("stop watching|unwatch");
const ADD = phrase("add|put|stick|throw|save");
const REMOVE = phrase("remove|delete|drop|rm|take(?= .*(?:off|out))");
const CLEAR = phrase("clear|empty|wipe|reset|(?:remove|delete) (?:all|everything)|delete(?= WATCHLIST)");
const FROM = phrase("from|off|out");
const ONTO = phrase("onto|into");
const AS_WELL = phrase("too|also|as well");
const ONE_MORE = phrase("^(?:oh )?(?:and|also) ASSET(?!.*\\?)|ASSET (?:too|as well)$");
const SHOW_WORDS = phrase("list|view|open|doing|look|looking|prices|moves|watching|pull up");
const OWN_WORDS = phrase("add|drop|rm|clear|list|show|and|to|my|all|from");

export function read(message: Message): Reading<WatchPlan> | undefined {
  const { envelope, context } = message;
  const words = message.words((sentence) => {
    // Claimed here, or the reader would take it for the instruments that are on it.
    sentence.claim(WATCHLIST, ([our, club]) => ({ label: "WATCHLIST", club: Boolean(our ?? club) }));
    if (sentence.has(UNWATCHING) || sentence.has(phrase("start watching"))) claimBareNames(sentence);
    if (message.isNamed) claimCapitals(sentence, message, OWN_WORDS);
  });
  const list = words.useFirst("WATCHLIST");
  const changed = context.interim?.kind === "watch" ? context.interim : undefined;
  const pending = context.asked ? message.earlier("watch") : changed && continuing(changed, words);
  const isUnwatching = words.take(UNWATCHING) !== undefined;
  const isWatching = words.take(WATCHING) !== undefined;
  const isAsked = message.isNamed || list !== undefined || isUnwatching || isWatching;
  const edits = !isAsked && pending !== undefined && words.find("ASSET").length > 0;
  if (!isAsked && !edits) return undefined;

  const isClub =
    envelope.options.club || list?.club || (edits && pending?.club) || (message.isNamed && words.take(phrase("club")));
  const about = compact({ kind: "watch" as const, symbols: [], notes: [], club: isClub ? (true as const) : undefined });
  const hasMention = words.find("ASSET", "LIST").length > 0;
  if (!hasMention && words.take(CLEAR)) {
    words.take(FROM);
    return { plan: { ...about, action: "clear" }, words };
  }
  const isRemoval = isUnwatching || words.take(REMOVE) || (edits && pending?.action === "remove");
  const isAddition = !isRemoval && (words.take(ADD) || isWatching || edits || (message.isNamed && hasMention));
  if (!isRemoval && !isAddition) {
    words.take(SHOW_WORDS);
    return { plan: { ...about, action: "show" }, words };
  }

  words.take(isRemoval ? FROM : ONTO);
  words.take(AS_WELL);
  const action = isRemoval ? "remove" : "add";
  const isPlainList = envelope.namedBy === "command" || (message.isNamed && (words.has(ADD) || words.has(REMOVE)));
  claimStrangers(words, message, isPlainList);
  const mentions = takeMentions(words);
  const symbols = [...new Set(hasMention ? mentions.flatMap((each) => each.symbols) : symbolsInContext(message))];
  if (symbols.length === 0) return { plan: clarify(`What should I ${action}?`, { ...about, action }), words, edits };
  return { plan: { ...about, action, symbols, notes: mentions.flatMap(({ note }) => note ?? []) }, words, edits };
}

/** The change that a message goes on with. It writes, so a bare name or "what about Tesla?" is not enough. */
function continuing(earlier: WatchPlan, words: Words): Partial<WatchPlan> | undefined {
  if (words.has(ADD) || words.has(REMOVE)) return { club: earlier.club };
  return (earlier.action === "add" || earlier.action === "remove") && words.has(ONE_MORE) ? earlier : undefined;
}

export function write({ action, symbols, club }: WatchPlan): string {
  return commandOf("watch", action !== "show" && action, ...symbols.map(writeSymbol), club && "--club");
}
