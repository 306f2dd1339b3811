import { compact } from "../../../domain/plan.js";
import { clarify, commandOf, decline, type Reading } from "../../../understand/grammar.js";
import { WHICH_INSTRUMENT, writeSymbol } from "../../../understand/instruments.js";
import type { Message } from "../../../understand/message.js";
import { phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import { claimBareNames, claimCapitals, symbolsInContext, takeMentions } from "../mentions.js";
import type { AlertPlan, AskedAlert, AskedCondition } from "../plan.js";
import { formatSize, MOVE_VERBS } from "./alert.js";
import { claimConditions } from "./phrases.js";

const ALERTING = phrase(`
  (?:alert|alerting|notify|notifying|ping|warn|remind|message|dm|text|buzz|tag|wake) (?:me|us)|(?:give me a )?heads (?:- )?up
  |(?:(?:set|create|add|make|put)(?: up)? )?(?:an? )?(?:new )?(?:price )?(?:alerts?|alarm|notification|reminder)`);
/** These also open ordinary questions, such as "tell me if NVDA is above 100". */
const TELLING = phrase(
  "(?:tell me|let (?:me|us) know|lmk|shout|holler) (?:when|if|once|as soon as|whenever|before)|^watch(?= ASSET)",
);
const ASKS_ABOUT_NOW = /\b(?:if|whether)\b.*\b(?:is|are|was|has)\b/i;
const CONDITION_WORDS = phrase(
  "when|whenever|if|once|as soon as|ever|before|(?:share |stock )?price|anything|any|either|set|add",
);
const EVERYTHING = phrase("all|everything|alerts");
const LIST_WORDS = phrase("list|view|set|active|open|got|all|which|many");
const OWN_WORDS = phrase(
  "below|above|under|over|moves?|high|low|week|rm|all|list|me|if|when|or|and|to|at|hits|up|down|k|p",
);
const UNSUPPORTED = phrase(`
  all (?:- )?time (?:high|low)s?|ath|record (?:high|low)s?|rsi|macd|volume|moving average|sma|ema|(?:golden|death) cross
  |pe|market cap|dividends?|news|insiders?|upgrades?|downgrades?|splits?`);

const KINDS = "a price, a day's move, a new 52-week high or low, or earnings";

const NEW_LEVEL = phrase("(?:make (?:it|that)|change (?:it|that)(?: to)?|i meant) (?:PERCENT|CONDITION)");
const LIKEWISE = phrase("(?:do )?(?:the )?same(?: (?:thing|alert))? (?:for|on|with)(?= ASSET)");

export function read(message: Message): Reading<AlertPlan> | undefined {
  const followUp = readFollowUp(message);
  return followUp?.words.unread().length === 0 ? followUp : readAlone(message);
}

/** "Make it 3200" and "same for Tesla at 200", straight after one alert was set. */
function readFollowUp(message: Message): Reading<AlertPlan> | undefined {
  const { interim } = message.context;
  const before = interim?.kind === "alert" && interim.action === "set" ? interim : undefined;
  const [earlier, second] = before?.asked ?? [];
  if (!earlier || second || message.isNamed) return undefined;
  const words = message.words((sentence) => claimConditions(sentence, false));
  const isChange = words.take(NEW_LEVEL) !== undefined;
  if (!isChange && !words.take(LIKEWISE)) return undefined;

  const mention = isChange ? undefined : words.useFirst("ASSET");
  const symbol = mention?.symbol ?? earlier.symbol;
  const plan = { kind: "alert" as const, action: "set" as const, symbols: [symbol], notes: [], asked: [] };
  const condition = conditionAfter(earlier.condition, words);
  if (!condition) return { plan: clarify(`What should I watch ${symbol} for?`, plan), words, edits: true };
  // The change before may have been refused, which leaves the alert from the turn before that.
  const replaces = isChange ? (before?.replaces ?? 0) + 1 : undefined;
  const notes = mention?.note ? [mention.note] : [];
  return { plan: compact({ ...plan, notes, asked: [{ symbol, condition }], replaces }), words, edits: true };
}

/** One instrument's price level says nothing of another's, so it is never carried over. */
function conditionAfter(earlier: AskedCondition, words: Words): AskedCondition | undefined {
  const [stated] = words.useFirst("CONDITION")?.conditions ?? [];
  if (stated?.type === "level" && earlier.type === "level" && words.find("ASSET").length === 0)
    return compact({ side: earlier.side, currency: earlier.currency, ...stated });
  if (stated) return stated;
  const percent = words.useFirst("PERCENT");
  if (!percent) return earlier.type === "level" ? undefined : earlier;
  if (earlier.type === "distance") return { ...earlier, change: (Math.sign(earlier.change) * percent.value) / 100 };
  return earlier.type === "move" ? { ...earlier, size: percent.value / 100 } : undefined;
}

function readAlone(message: Message): Reading<AlertPlan> | undefined {
  const words = message.words((sentence) => {
    const isLikely = message.isNamed || message.earlier("alert") || sentence.has(ALERTING) || sentence.has(TELLING);
    if (!isLikely) return;
    claimConditions(sentence, message.isNamed);
    claimBareNames(sentence);
    if (message.isNamed && !sentence.has(UNSUPPORTED)) claimCapitals(sentence, message, OWN_WORDS);
  });
  const conditions = words.find("CONDITION");
  const removesAlert = words.find("REMOVAL").some(({ token }) => /alert/i.test(token.raw));
  const isAboutAlerts = words.take(ALERTING) !== undefined || removesAlert || message.isNamed;
  const isTold = !isAboutAlerts && isOrderToTell(words, message);
  const pending = message.context.asked && message.earlier("alert");
  const edits = !isAboutAlerts && !isTold && pending !== undefined && words.find("CONDITION", "ASSET").length > 0;
  if (!isAboutAlerts && !isTold && !edits) return undefined;

  if (conditions.length === 0 && words.find("REMOVAL").length > 0) return readRemoval(words);
  const hasMention = words.find("ASSET", "LIST").length > 0;
  if (words.has(UNSUPPORTED) && (hasMention || message.isNamed)) {
    return { plan: decline(`I can alert on ${KINDS}, and on nothing else.`), words };
  }
  if (conditions.length === 0 && !hasMention) {
    if (!message.isNamed && !words.has(phrase("alerts"))) return undefined;
    words.take(LIST_WORDS);
    return { plan: { kind: "alert", action: "list", symbols: [], notes: [] }, words };
  }
  const waiting = edits && pending?.action === "set" ? (pending.asked ?? []).map(({ condition }) => condition) : [];
  return { plan: readSetting(words, message, waiting), words, edits };
}

function isOrderToTell(words: Words, { text }: Message): boolean {
  const conditions = words.find("CONDITION").flatMap((slot) => slot.conditions);
  // "Tell me when Apple reports earnings" asks for the date.
  const mayAskDate = conditions.some(({ type }) => type === "earnings") && !/\b(?:know|lmk|before)\b/i.test(text);
  return conditions.length > 0 && !mayAskDate && !ASKS_ABOUT_NOW.test(text) && words.take(TELLING) !== undefined;
}

function readRemoval(words: Words): Reading<AlertPlan> {
  const ids = words.useFirst("REMOVAL")?.ids ?? [];
  const symbols = takeMentions(words).flatMap((mention) => mention.symbols);
  if (!words.take(EVERYTHING) && ids.length + symbols.length === 0) {
    return {
      plan: clarify("Which one? Type “alert” for their numbers, then “alert remove 2” or “alert remove all”."),
      words,
    };
  }
  return { plan: { kind: "alert", action: "remove", symbols, notes: [], ids }, words };
}

/** A condition is for the instruments named since the one before it: "NVDA below 100 or above 150, and KO earnings". */
function readSetting(words: Words, message: Message, waiting: AskedCondition[]): Reading<AlertPlan>["plan"] {
  words.take(CONDITION_WORDS);
  const mentions = takeMentions(words);
  const given = words.find("CONDITION").map((slot) => words.use(slot));
  const slots = given.length > 0 ? given : [{ at: Number.POSITIVE_INFINITY, conditions: waiting }];
  const symbols = [
    ...new Set(mentions.length > 0 ? mentions.flatMap((each) => each.symbols) : symbolsInContext(message)),
  ];
  const isConditionFirst = (slots[0]?.at ?? 0) < (mentions[0]?.at ?? Number.POSITIVE_INFINITY);

  let subjects = symbols;
  const asked = slots.flatMap(({ at, conditions }, i): AskedAlert[] => {
    const [from, to] = isConditionFirst ? [at, slots[i + 1]?.at] : [slots[i - 1]?.at ?? -1, at];
    const named = mentions.filter((mention) => mention.at > from && mention.at < (to ?? Number.POSITIVE_INFINITY));
    if (named.length > 0) subjects = named.flatMap((mention) => mention.symbols);
    return subjects.flatMap((symbol) => conditions.map((condition) => ({ symbol, condition })));
  });
  const plan: AlertPlan = {
    kind: "alert",
    action: "set",
    symbols,
    notes: mentions.flatMap(({ note }) => note ?? []),
    asked,
  };
  if (symbols.length === 0) {
    const unplaced = slots.flatMap(({ conditions }) => conditions.map((condition) => ({ symbol: "", condition })));
    return clarify(WHICH_INSTRUMENT, { ...plan, asked: unplaced });
  }
  const without = symbols.find((symbol) => !asked.some((each) => each.symbol === symbol));
  if (!without) return plan;
  const examples = "“below 150”, “moves 5%”, “52-week high” or “earnings”";
  return clarify(`What should I watch ${without} for? For example: ${examples}.`, { ...plan, asked: [] });
}

export function write(plan: AlertPlan): string {
  if (plan.action === "set") {
    return `alert ${plan.asked.map(({ symbol, condition }) => `${writeSymbol(symbol)} ${writeCondition(condition)}`).join(" and ")}`;
  }
  if (plan.action !== "remove") return "alert";
  return commandOf("alert remove", [...plan.ids, ...plan.symbols.map(writeSymbol)].join(" ") || "all");
}

function writeCondition(condition: AskedCondition): string {
  switch (condition.type) {
    case "level": {
      const { side = "hits", price, currency } = condition;
      const digits = price.toFixed(12).replace(/\.?0+$/, "");
      return commandOf(side, price >= 1 ? String(price) : digits, currency === "GBp" ? "pence" : currency);
    }
    case "distance":
      return `${condition.change < 0 ? "falls" : "rises"} ${formatSize(Math.abs(condition.change))} from here`;
    case "move":
      return `${MOVE_VERBS[condition.direction ?? "either"]} ${formatSize(condition.size)}`;
    case "extreme":
      return `52-week ${condition.end}`;
    case "earnings":
      return "earnings";
  }
}
