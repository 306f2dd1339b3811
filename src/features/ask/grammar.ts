import {
  type AttachmentPlan,
  type ChatterPlan,
  compact,
  type DeclinedPlan,
  type FollowUpPlan,
} from "../../domain/plan.js";
import { formOf } from "../../understand/form.js";
import { asQuestion, type Grammar, takeEditWords } from "../../understand/grammar.js";
import { phrase } from "../../understand/text/sentence.js";
import { isCondition, isEverydayWord, isFinanceWord, isPleasantry } from "../../understand/text/vocabulary.js";

const NOTHING = { symbols: [], notes: [] };

/** These can only be about the last answer, so they need no planner. */
const ABOUT_THE_ANSWER = phrase(`
  ^(?:but |ok |and )?(?:why|how come|how so|sources?|elaborate|go on|tell me more)(?: is that| not| though| please)?(?: \\W)*$
  |why (?:do|did|would) you (?:say|think)|what makes you|what do you mean(?! by)|are you sure|confiden(?:t|ce)
  |how did you (?:get|calculate|work)|where (?:did|do|does) (?:that|this|these|those|the)(?: [^ ]+)? come from`);
const NEW_FIGURE = phrase("SUM|SHARES|PAST|CURRENT|FUTURE|SPAN|EVERY|MIX|LIST");

export const followUpGrammar: Grammar<FollowUpPlan> = {
  read(message) {
    const { subject, declined } = message.context;
    const words = message.words();
    const isAboutSubject = words.find("ASSET").every(({ symbol }) => subject?.symbols.includes(symbol));
    const isDirect = words.has(ABOUT_THE_ANSWER);
    const asks = isDirect || ["question", "request"].includes(formOf(message));
    if (!subject || declined || !asks || !isAboutSubject || words.has(NEW_FIGURE)) return undefined;
    if (isDirect) words.takeRest();
    const plan = { kind: "followup" as const, symbols: subject.symbols, notes: [], question: asQuestion(message.text) };
    return { plan, words, yields: true };
  },
};

const PARTS: [AttachmentPlan["part"], RegExp][] = [
  ["memo", phrase("memo|pdf|write (?:- )?up")],
  ["csv", phrase("csv|spreadsheet|excel|^export(?: that| it| this)?$")],
  ["details", phrase("(?:more )?details")],
  ["terms", phrase("terms|glossary")],
];
const SENDING = phrase("export|download|send|save|make|write|attach|share|as|into|file|full|thread|conversation|all");

export const attachmentGrammar: Grammar<AttachmentPlan> = {
  read(message) {
    const words = message.words();
    const [part] = PARTS.find(([, pattern]) => words.take(pattern)) ?? [];
    words.take(SENDING);
    const isWhole = part !== undefined && words.unread().length === 0;
    return isWhole ? { plan: { kind: "attachment", ...NOTHING, part }, words, edits: true } : undefined;
  },
};

const BUILDS_ON = phrase("^(?:and|now|ok)|(?:what|how) about|instead|same|make (?:it|that)|PAST|CURRENT|SPAN");

/** After a refusal, "and Microsoft?" asks for the same thing again. */
export const declinedGrammar: Grammar<DeclinedPlan> = {
  read(message) {
    const { declined } = message.context;
    const words = message.words();
    const values = words.find("ASSET", "PAST", "CURRENT", "SPAN", "SUM");
    const labels = new Set(values.map((value) => words.use(value).label));
    const isEdit = labels.size === 1 && words.has(BUILDS_ON) && takeEditWords(words) && words.unread().length === 0;
    if (!declined || !isEdit) return undefined;
    const named = words.find("ASSET").map(({ symbol }) => symbol);
    const reason =
      declined.cause === "unsupported"
        ? declined.reason
        : "I could not answer the question before, so I cannot change it.";
    return {
      plan: { ...declined, symbols: named.length > 0 ? named : declined.symbols, reason, nearest: [] },
      words,
      edits: true,
    };
  },
};

const THANKS = /\b(?:thank|thanks|thx|thanx|ty|tysm|cheers|appreciated?)\b/i;
const GREETING = phrase("hi|hey|hello|hiya|howdy|yo|sup|morning|akinator");
const SMALL_TALK = phrase(`
  how are you(?: doing)?|what is up|good (?:bot|job|stuff|night|one)|nice one|got it|makes sense|fair enough|i see|never mind
  |nvm|forget it|no|nope|nah|much|appreciated?|helpful|helps|useful|very|crazy|wild|insane|love it`);
const MONEY_TALK = phrase(`
  money|pay|paid|afford|sav(?:e|ing)|buy|bought|sell|price|worth|rent|compan(?:y|ies)|business|sales|make|earn|spend|own|owns`);

export const chatterGrammar: Grammar<ChatterPlan> = {
  read(message) {
    const words = message.words();
    const isSmallTalk = words.take(SMALL_TALK) !== undefined;
    const unread = words.unread();
    const isAboutMoney =
      words.has(MONEY_TALK) ||
      // A name that the built-in list lacks may be a company's.
      / [A-Z][a-z]/.test(message.text) ||
      unread.some(({ word, slot }) => isFinanceWord(word) || isCondition(word) || (slot && slot.label !== "PAST"));
    // Under an answer, "why was the ride so rough?" is about that answer.
    const isOffTopic = !message.context.subject && !isAboutMoney && unread.some(({ word }) => isEverydayWord(word));
    const isCourtesy =
      isSmallTalk ||
      formOf(message) !== "question" ||
      words.tokens.every(({ word }) => word === "?" || isPleasantry(word));
    if (message.envelope.file || !(isOffTopic || (unread.length === 0 && isCourtesy))) return undefined;

    words.takeRest();
    const isOpening = isOffTopic || words.has(GREETING) || !message.context.subject;
    const sentiment = THANKS.test(message.text) && !isOffTopic ? "thanks" : isOpening ? undefined : "reaction";
    return { plan: compact({ kind: "chatter", ...NOTHING, sentiment }), words, yields: true };
  },
};
