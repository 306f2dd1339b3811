import { compact } from "../../domain/plan.js";
import type { Member } from "../../domain/request.js";
import { commandOf, type Grammar } from "../../understand/grammar.js";
import { takeInstrument, writeSymbol } from "../../understand/instruments.js";
import type { Message } from "../../understand/message.js";
import { phrase, type Sentence } from "../../understand/text/sentence.js";
import type { Token } from "../../understand/text/tokens.js";
import { isKnownWord, isPlainWord } from "../../understand/text/vocabulary.js";
import type { Words } from "../../understand/words.js";
import type { RecordPlan } from "./plan.js";

declare module "../../understand/text/slots.js" {
  interface Slots {
    MEMBER: { name: string };
  }
}

const LONGEST_NAME_WORDS = 3;

const CALLS = "(?:(?:past|open|scored) )?calls";
const FORECASTS = "(?:predictions?|forecasts?|picks)";
const RESULTS = `(?:(?:track )?record|${CALLS}|(?:hit|win|success) rate)`;
const RECORD = phrase(`
  track record|the record|leaderboard|scoreboard|standings|(?:past|open|scored) (?:calls|${FORECASTS})
  |(?:your|my|our|MEMBER) ${RESULTS}|(?:who (?:is|are)|am i) (?:winning|leading|ahead|(?:on |at the )?top(?= of the leaderboard))
  |when(?= (?:is|are|does|do|will) my (?:ASSET )?calls?(?: on ASSET)?(?: be| get)? (?:due|scored|end))|who has the best (?:record|calls)
  |how (?:accurate|good) (?:are|were|have) (?:you|your ${FORECASTS})|how often (?:are|were) you (?:right|wrong)`);
const HOW_THEY_DID = phrase(
  `(?<=how )(?:accurate|good|well)|doing|done|going|go|so far|perform(?:ed|ing)?|all|by|calls?|will|due|scored|end|${RESULTS}`,
);
const ASKERS = phrase(`my(?= ${RESULTS}| (?:ASSET )?call)|mine|myself|^(?:me|my)(?= ASSET|$)|(?<=(?:for|of|ASSET) )me`);
const BOTS = phrase(`
  your(?= ${RESULTS})|(?<=(?:are|were|have) )your?|yours|(?<=^(?:for |of )?(?:the )?)(?:bot|akinator)(?= ASSET|$)`);
const LESSONS = phrase(`
  (?:your|debates?) lessons|(?<=(?:show|see|list) (?:me |us )?the )lessons|lessons (?:from|of) (?:the |past |your )?debates
  |what (?:lessons )?(?:have|did) you learn(?:ed|t)?(?: from (?:the |past |your )?(?:debates|calls|mistakes))?`);
const BARE_LESSONS = phrase("lessons?(?: learn(?:ed|t))?");
const BARE_RESULTS = phrase(RESULTS);

export const recordGrammar: Grammar<RecordPlan> = {
  read(message) {
    const [mentioned] = message.envelope.mentions ?? [];
    const words = message.words((sentence) => claimMember(sentence, message, mentioned));
    const lessons = words.take(LESSONS) ?? (message.isNamed ? words.take(BARE_LESSONS) : undefined);
    const isAsked = words.take(RECORD) ?? lessons ?? (mentioned && words.take(BARE_RESULTS));
    if (!isAsked && !message.isNamed) return undefined;

    words.take(HOW_THEY_DID);
    const whose = lessons ? undefined : (takeWhose(words, mentioned) ?? typedHandle(message));
    const about = words.find("ASSET").length > 0 ? takeInstrument(words, message) : { symbols: [], notes: [] };
    return { plan: compact({ kind: "record", ...about, whose, lessons: lessons && true }), words };
  },
  write: ({ symbols, whose, lessons }) =>
    commandOf("record", lessons && "lessons", writeWhose(whose), ...symbols.map(writeSymbol)),
};

/** Claims a member's name before it can be taken for an unlisted company's. Only the workflow knows the members. */
function claimMember(sentence: Sentence, { isNamed }: Message, mentioned: Member | undefined): void {
  // Only the first word of a mention goes with its `@`, so the rest of the name is still in the text.
  const restOfMention = mentioned?.name.toLowerCase().split(/\s+/).slice(1) ?? [];
  const isName = (token: Token): boolean =>
    mentioned ? restOfMention.includes(bare(token).toLowerCase()) || /^'?s?$/.test(token.raw) : couldBeName(token);
  sentence.scan((at) => {
    const run = sentence.tokens.slice(at, at + LONGEST_NAME_WORDS);
    const end = run.findIndex((token) => !isName(token));
    const name = end < 0 ? run : run.slice(0, end);
    const isPossessive =
      name.at(-1)?.raw.endsWith("'s") && /^(?:calls|record)\b/.test(sentence.place(at, name.length).after);
    if (name.length === 0 || !(mentioned || isNamed || isPossessive)) return undefined;
    return { length: name.length, read: { label: "MEMBER", name: name.map(bare).join(" ") } };
  });
}

/** A word in capitals is a ticker. An everyday word is a name only with a capital, as "Mark" is. */
function couldBeName(token: Token): boolean {
  const text = bare(token);
  const word = text.toLowerCase();
  if (token.slot || !/^\p{L}[\p{L}\d.-]*$/u.test(text) || text === text.toUpperCase()) return false;
  if ([RECORD, BARE_LESSONS, BARE_RESULTS].some((own) => own.test(word))) return false;
  return !isKnownWord(word) || (text !== word && !isPlainWord(word) && !/^(?:mine|track)$/.test(word));
}

function bare({ raw }: Token): string {
  return raw.replace(/'s$/, "");
}

function takeWhose(words: Words, mentioned: Member | undefined): RecordPlan["whose"] {
  if (mentioned) {
    for (const part of words.find("MEMBER")) words.use(part);
    return mentioned;
  }
  const typed = words.useFirst("MEMBER");
  if (typed) return { name: typed.name };
  if (words.take(ASKERS)) return "asker";
  return words.take(BOTS) && "bot";
}

/** Outside a command, a handle may be the bot's own, by which it was addressed. */
function typedHandle({ envelope: { namedBy, handles: [name] = [] } }: Message): RecordPlan["whose"] {
  return namedBy === "command" && name ? { name } : undefined;
}

function writeWhose(whose: RecordPlan["whose"]): string | undefined {
  if (typeof whose === "object") return whose.name;
  return whose === "asker" ? "mine" : whose;
}
