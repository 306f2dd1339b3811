import { compact } from "../../domain/plan.js";
import { listingOf } from "../../reference/listings.js";
import { clarify, commandOf, decline, type Reading, takeEditWords } from "../../understand/grammar.js";
import { takeInstrument, writeSymbol } from "../../understand/instruments.js";
import type { Message } from "../../understand/message.js";
import { phrase, type Sentence } from "../../understand/text/sentence.js";
import type { Token } from "../../understand/text/tokens.js";
import { isKnownWord, isMetricName } from "../../understand/text/vocabulary.js";
import { futureAsOf, takeAsOf } from "../../understand/time.js";
import type { Words } from "../../understand/words.js";
import type { FilingPlan, Form } from "./plan.js";

declare module "../../understand/text/slots.js" {
  interface Slots {
    FORM: { form: Form };
    TOPIC: object;
  }
}

const MOST_TOPIC_WORDS = 12;
const LONGEST_WORD = 40;
/** In a message that is not the command, more words than this are a question and not a topic. */
const MOST_FREE_TOPIC_WORDS = 5;

const FORM_NAMES: [Form, RegExp][] = [
  ["10-K", phrase("(?:form )?10 - ks?|annual (?:reports?|filings?)|20 - f")],
  [
    "10-Q",
    phrase("(?:form )?10 (?:- )?qs?|quarterly filings?|(?<=(?:its|their|ASSET|latest|last) )quarterly reports?"),
  ],
  ["8-K", phrase("(?:form )?8 - ks?")],
];
/** Without its hyphen, "10k" is more often a sum. */
const UNHYPHENATED = phrase(
  "(?<=(?:latest|last|recent|its|their) |ASSET )(10|8) ks?(?= (?:says?|mentions?|risks?|filing|about)|(?: [?.])?$)",
);
const FILINGS = phrase("(?:sec )?filings?|edgar|(?:filed?|filed anything) with the sec|sec (?:reports?|documents?)");
const SECTION = phrase("risk factors|legal proceedings|managements? discussion");
const SAYS_ABOUT = phrase("(?:does|did|do) (?:ASSET|it|they) (?:say|disclose|warn) about");
const REFERS_BACK = phrase("its|their|it|they|the (?:latest |last )?FORM");
const INITIALS = phrase("r (?:&|and) d|(?:md|m|sg) (?:&|and) a");
const HOW_TO = phrase("how (?:to|(?:do|can|should|would) (?:i|we|you|one))");
const ONE_COMPANY = "I can search the filings of one company at a time, and not those of an index, a fund or a coin.";
const SUMMARY = phrase("summari[sz]e|summary|tldr");
const NEW_TOPIC = phrase("^(?:and )?(?:what about|how about|anything (?:on|about)|and)");
const VOCABULARY = phrase(`
  where|which|who|when|why|how (?:much|many)|should|faces?|facing|see|look|looking|pull|open|copy|give|go through|through|out|up|all
  |sec|latest|last|newest|most recent|recent|recently|lately|new|list|listed|lists|says?|said|mention(?:s|ed)?|discuss(?:es)?|disclosed?
  |warns?|flags?|talks?|according|search|find|read|quote|from|regarding|anything|section|main|key|biggest|top|fiscal|fy|link|summari[sz]e|summary|tldr`);
/** Any other company that is named is a topic, unless it is set beside the first. */
const SECOND_COMPANY = phrase("ASSET (?:and|or|versus|,|&) ASSET");

function claimForms(sentence: Sentence): void {
  for (const [form, pattern] of FORM_NAMES) sentence.claim(pattern, () => ({ label: "FORM", form }));
  sentence.claim(UNHYPHENATED, ([number], { before, after }) => {
    const couldBeSum =
      before.endsWith("ASSET") && !/^[a-z]/.test(after) && !/\b(?:show|summari[sz]e|read|in)\b/.test(before);
    return couldBeSum ? undefined : { label: "FORM", form: number === "8" ? "8-K" : "10-K" };
  });
}

/** Under a filing, "what about unions?" names a topic, and not a company that is to be searched for. */
function claimNewTopic(sentence: Sentence): void {
  if (!sentence.has(NEW_TOPIC)) return;
  sentence.scan((_, { word, raw, slot }) =>
    !slot && /^[a-z]{3,}$/.test(raw) && !isKnownWord(word) ? { length: 1, read: { label: "TOPIC" } } : undefined,
  );
}

export function read(message: Message): Reading<FilingPlan> | undefined {
  const earlier = message.earlier("filing");
  const words = message.words((sentence) => {
    claimForms(sentence);
    sentence.claim(INITIALS, () => ({ label: "TOPIC" }));
    if (earlier?.symbols?.length && !message.isNamed) claimNewTopic(sentence);
  });
  const namesOne = words.find("ASSET").length > 0;
  const namesFiling = words.find("FORM").length > 0 || words.has(FILINGS) || words.has(SECTION);
  const hasCompany =
    namesOne || earlier !== undefined || (message.context.subject !== undefined && words.has(REFERS_BACK));
  const isAsked = message.isNamed || (hasCompany && (namesFiling || words.has(SAYS_ABOUT)));
  const changesOnePart = namesOne || words.has(NEW_TOPIC) || /^(?:in )?PAST(?: \?)?$/.test(words.shape);
  const edits = !isAsked && earlier !== undefined && changesOnePart && takeEditWords(words);
  if (!isAsked && !edits) return undefined;

  const kept = edits ? earlier : undefined;
  const { symbols, notes } = takeInstrument(words, message, { edits });
  const type = listingOf(symbols[0] ?? "")?.type ?? "equity";
  if (type !== "equity")
    return message.isNamed || namesFiling ? { plan: decline(ONE_COMPANY, symbols), words } : undefined;
  const asOf = takeAsOf(words, message, kept?.asOf);
  const form = words.useFirst("FORM")?.form ?? kept?.form;
  const year = takeYear(words) ?? kept?.year;
  for (const pattern of [FILINGS, VOCABULARY]) words.take(pattern);
  takeEditWords(words);

  const topicWords = edits && namesOne ? [] : takeTopicWords(words, message.isNamed);
  // "How do I cite it?" asks for instructions, which no passage gives.
  if (topicWords.length > 0 && !message.isNamed && words.has(HOW_TO)) return undefined;
  const inherited = message.context.isAnothers ? undefined : kept?.topic;
  const topic =
    spell(topicWords, message.text) || inherited || (words.has(SUMMARY) && form !== "8-K" ? "business" : undefined);
  const plan = compact<FilingPlan>({ kind: "filing", symbols, notes, topic, form, year, asOf });
  const question =
    symbols.length === 0 ? clarify("Which company's filings do you mean?", plan) : futureAsOf(plan, message.today);
  // A figure from the accounts is better looked up than quoted.
  const namesFigure = topicWords.some(({ word }) => isMetricName(word));
  const isSlight = !namesFiling && topicWords.length > 0 && words.find("TOPIC").length === 0;
  return {
    plan: question ?? plan,
    words,
    edits,
    yields: !message.isNamed && (namesFigure || isSlight),
  };
}

function takeYear(words: Words): number | undefined {
  const year = words
    .find("PAST")
    .find(({ first, last, token }) => !words.isRead(token) && first.endsWith("01-01") && last.endsWith("12-31"));
  return year && Number(words.use(year).first.slice(0, 4));
}

/** Every word that is left, except dates and a second company to compare with. */
function takeTopicWords(words: Words, isNamed: boolean): Token[] {
  const isComparison = words.has(SECOND_COMPANY);
  const tokens = words.unread().filter(({ slot }) => !slot || !/^(PAST|CURRENT|FUTURE|FORM|LIST)$/.test(slot.label));
  const topical = tokens.filter(
    ({ slot, raw }) => !(isComparison && slot?.label === "ASSET") && raw.length <= LONGEST_WORD,
  );
  if (!isNamed && topical.length > MOST_FREE_TOPIC_WORDS) return [];
  return topical.slice(0, MOST_TOPIC_WORDS).map((token) => words.use({ token }).token);
}

function spell(tokens: Token[], text: string): string {
  return [...new Set(tokens.map(({ start, end }) => text.slice(start, end)))].join(" ");
}

export function write({ symbols, form, year, topic, asOf }: FilingPlan): string {
  return commandOf(
    "filing",
    ...symbols.map(writeSymbol),
    form,
    topic,
    year !== undefined && `in ${year}`,
    asOf && `as of ${asOf}`,
  );
}
