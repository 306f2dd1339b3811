import { findTerm, termsIn } from "../../reference/glossary/index.js";
import { asQuestion, clarify, type Reading } from "../../understand/grammar.js";
import type { Message } from "../../understand/message.js";
import { type Found, phrase, type Sentence } from "../../understand/text/sentence.js";
import type { Words } from "../../understand/words.js";
import type { ExplainPlan } from "./plan.js";

declare module "../../understand/text/slots.js" {
  interface Slots {
    TERM: { name: string };
  }
}

const MOST_TERMS = 3;
const LONGEST_TERM_TOKENS = 5;

const A_TERM = "(?:an? |the )?TERM";
/** These ask what a word means, whatever else the message says. */
const DEFINING = phrase(`
  (?:explain|define|meaning of|definition of|differences? between|meant? (?:by|to|when)|(?:point of|deal with)
  |teach me(?: about)?|not (?:understand|get))(?: what)? ${A_TERM}|TERM(?: is)? (?:the same as|calculated)
  |TERM(?: [^ ]+){0,2} (?:mean|means|meaning|stand for|works?)(?! for)|(?:what|wtf)(?: [^ ]+)? (?:is an?|are) TERM`);
/** With an instrument in the conversation, these are as likely to ask for its figure. */
const NAMING = phrase(`(?:what|wtf)(?: [^ ]+)? (?:is|are) ${A_TERM}|tell me about ${A_TERM}|TERM versus ${A_TERM}`);
const HOW_OR_WHY = phrase("how|why");
const ASKS_FOR_DATA = phrase("its|their|my|our|now|today|current|currently|latest|us|at|was|were");
const VOCABULARY = phrase(`
  explain|define|meaning|definition|differences?|differs? from|between|means?|meant|by|when|point|deal|same as|calculated|stand for|works?|teach|versus|wtf|ratio|analysis
  |not (?:understand|get)|simply|in (?:simple|plain) (?:terms|words|english)|again`);

export function read(message: Message): Reading<ExplainPlan> | undefined {
  const words = message.words(claimTerms);
  const terms = termsAsked(words);
  const isDefining = words.has(DEFINING) || (message.isNamed && /^(?:an? |the )?TERM/.test(words.shape));
  const asksForData = words.has(ASKS_FOR_DATA) || /\bright now\b/i.test(message.text);
  const isNaming = words.has(NAMING) && !asksForData && !(message.context.subject && /\bthe TERM/.test(words.shape));
  const isAlone = /^(?:and |what about )?TERM(?: [?!.])*$/.test(words.shape);
  const isCommand = message.envelope.namedBy === "command";
  if (!isDefining && !isNaming && !isAlone && !message.isNamed) return undefined;
  if (words.tokens.length === 0) return { plan: clarify("Which term should I explain?"), words };

  words.take(VOCABULARY);
  for (const term of words.find("TERM")) if (terms.includes(term.name)) words.use(term);
  const isGeneral = words.has(HOW_OR_WHY) && !words.has(DEFINING);
  const needsLesson = terms.length === 0 || (isCommand && (isGeneral || words.unread().length > 0));
  if (needsLesson && !isCommand) return undefined;
  if (isCommand) words.takeRest();
  return {
    plan: {
      kind: "explain",
      symbols: [],
      notes: [],
      question: asQuestion(message.text),
      terms: needsLesson ? [] : terms,
    },
    words,
    yields: (isAlone || words.shape.includes("versus")) && !isDefining,
    tolerates:
      isDefining &&
      !words.unread().some(({ slot }) => slot && slot.label !== "TERM") &&
      !words.shape.includes("TERM TERM")
        ? "anything"
        : undefined,
  };
}

/** An everyday word such as "stock" counts only when no other term does, or when it is listed beside one. */
function termsAsked(words: Words): string[] {
  // "Free cash flow yield" is neither of its two parts, so its second stays unread.
  const mentions = words.find("TERM").filter(({ before }) => !before.endsWith("TERM"));
  const isListed = ({ before, after }: Found<"TERM">): boolean =>
    /TERM (?:and|versus|or)(?: an?)?$/.test(before) || /^(?:and|versus|or) (?:an? )?TERM/.test(after);
  const firm = mentions.filter((mention) => termsIn(mention.token.raw).length > 0 || isListed(mention));
  const asked = firm.length > 0 ? firm : mentions.slice(0, 1);
  return [...new Set(asked.map(({ name }) => name))].slice(0, MOST_TERMS);
}

/** Where names overlap, the longest wins. A ticker is never a term. */
function claimTerms(sentence: Sentence): void {
  sentence.scan((at, { word, slot }) => {
    if (/^(?:an?|the|\W)$/.test(word) || (slot?.label === "ASSET" && slot.ticker)) return undefined;
    for (let length = Math.min(LONGEST_TERM_TOKENS, sentence.tokens.length - at); length > 0; length--) {
      const tokens = sentence.tokens.slice(at, at + length);
      const isWholeName = !/^(?:an?|the|\W)$/.test(tokens.at(-1)?.word ?? "");
      const term = isWholeName && findTerm(tokens.map((token) => (token.slot ? token.raw : token.word)).join(" "));
      if (term) return { length, read: { label: "TERM", name: term.name } };
    }
    return undefined;
  });
}

export function write({ terms, question }: ExplainPlan): string {
  return `explain ${terms.join(" and ") || question}`;
}

/** The first term of a message that is about no instrument. */
export function suggest(message: Message): string | undefined {
  const [term] = message.words().find("ASSET").length > 0 ? [] : termsIn(message.text);
  return term && `explain ${term.name}`;
}
