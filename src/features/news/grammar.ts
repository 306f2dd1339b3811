import type { Understood } from "../../domain/answer.js";
import { daysBetween } from "../../domain/dates.js";
import { formatList } from "../../domain/format.js";
import type { MoverList } from "../../domain/market.js";
import { compact, type Plan } from "../../domain/plan.js";
import { commandOf, type Reading, takeEditWords } from "../../understand/grammar.js";
import { takeInstruments, writeSymbol } from "../../understand/instruments.js";
import type { Message } from "../../understand/message.js";
import { phrase, type Sentence } from "../../understand/text/sentence.js";
import type { Words } from "../../understand/words.js";
import { takeDays, writeDays } from "./days.js";
import type { NewsPlan } from "./plan.js";

declare module "../../understand/text/slots.js" {
  interface Slots {
    MOVERS: { lists: MoverList[] };
  }
}

const MARKET =
  "(?:(?:the|us|stock|overall|whole|broader) ){0,3}(?:markets?(?! cap| share| value| price))|stocks|equities";
const NAMED = "(?:(?:the |my )?(?:ASSET|LIST)(?: (?:and|,) ASSET)*(?: stocks?| shares?)?(?: price)?)";
const SUBJECT = `(?:${NAMED}|${MARKET}|everything|it|they|(?:the|this|that) (?:stock|price|share price))`;
const DOWN = `down|lower|red|in the red|drop(?:s|ped|ping)?|fall(?:s|en|ing)?|fell|tank(?:s|ed|ing)?|crash(?:es|ed|ing)?|plung(?:e|ed|ing)
  |plummet(?:ed|ing)?|dip(?:s|ped|ping)?|sink(?:ing)?|sank|sunk|slid(?:e|ing)?|slump(?:ed|ing)?|tumbl(?:e|ed|ing)|dump(?:ed|ing)?
  |declin(?:e|ed|ing)|(?:sell|sold|selling) (?:- )?off|selloff|bleeding|crater(?:ed|ing)?|hammered|crushed`;
const UP = `up|higher|green|in the green|ris(?:e|es|en|ing)|rose|jump(?:s|ed|ing)?|spik(?:e|ed|ing)|rall(?:y|ied|ying)|soar(?:ed|ing)?
  |surg(?:e|ed|ing)|pump(?:ed|ing)?|pop(?:ped|ping)?|climb(?:ed|ing)?|moon(?:ing)?|(?:sky)?rocket(?:ed|ing)?|ripping|rebound(?:ed|ing)?`;
const DIRECTION = `(?:(${DOWN})|(${UP})|mov(?:e|ed|ing))`;
const FILLER =
  "(?:(?:just|so|suddenly|still|been|keep|keeps|go|goes|going|gone|went|getting|get|got|way|all|shoot|shot|to|is|are|has|was) )*";
const EMPHASIS = "(?: (?:on earth|the hell|the heck|tf|exactly|just))?";

const WHY_IT_MOVED = phrase(
  `(?:whys?${EMPHASIS}|how come|what (?:made|caused|sent))(?: (?:is|are|was|were|did|has|have|does))? ${SUBJECT} ${FILLER}${DIRECTION}`,
);
const WHY_THE_MOVE = phrase(
  `(?:why|what (?:caused|explains|is behind|is driving|is with)|(?:the )?reason for) (?:the |this |that |todays )?(?:${NAMED} )?(?:big |sudden )?${DIRECTION}`,
);
/** "Tesla is down 5%, why?" */
const MOVED_THEN_WHY = phrase(`${SUBJECT} ${FILLER}${DIRECTION}(?= (?:[^ ]+ ){0,4}(?:why|what happened|what gives))`);
const WHAT_MOVED_IT = phrase(`what (?:is moving|moved|is driving|drove) ${SUBJECT}`);
const HAPPENED = `(?:what|wtf|anything)${EMPHASIS}(?: is| has| was| been)* (?:happen(?:ed|ing)?|going on|up|new|wrong|the latest)`;
const WHAT_HAPPENED = phrase(`${HAPPENED} (?:to|with|at|in|on) ${SUBJECT}`);
const NEWS = phrase(
  `(?<!(?:good|bad|great|terrible) )news(?! score| sentiment)|headlines?|(?:latest|updates?|stories|articles|catch (?:me|us) up) (?:on|about|for) ${SUBJECT}|^(?:what is )?(?:the )?latest(?= on)`,
);
const HOW_IS_MARKET = phrase(`
  how (?:is|are|was|were|do|does|did|has|have) (?:${MARKET})(?! work)(?: been)?(?: (?:do|doing|done|look|looking|going|go|performing|perform|performed|close))?
  |what (?:is|are|did) (?:${MARKET}) (?:do|doing)|(?:is|are|was|were) (?:${MARKET}) (?:up|down)(?: or (?:up|down))?
  |(?:${MARKET}) (?:update|summary|overview|recap|report|snapshot|wrap)|^(?:${MARKET})(?= today| CURRENT|(?: \\?)?$)`);
const IS_MARKET_OPEN = phrase(
  `(?:is|are) (?:${MARKET}|the nyse)(?: still)? (?:open|closed|shut)(?: or (?:open|closed))?(?: yet)?`,
);

const IS_IT_UP = phrase(`(?:is|are) ${NAMED} (?:up|down|green|red)(?: or (?:up|down|green|red))?(?= today|(?: \\?)?$)`);
const ANNOUNCED = phrase(
  `(?:did|has|have) ${SUBJECT} (?:just )?announced?|anything (?:i|we) (?:should|need to) know (?:about|on) ${SUBJECT}`,
);
const ON_A_TOPIC = phrase("(?:news|headlines|latest) (?:on|about|regarding)");
const MOST_TOPIC_WORDS = 3;

const THE_MARKET = phrase(`${MARKET}|everything`);
const NAMES_DAYS = phrase("PAST|CURRENT|week|today");
const REFERS_BACK = phrase("it|its|they|them|their|this|that");
const VOCABULARY = phrase(`
  why|idea|who|which|what (?:happened|gives)|latest|recent|recently|lately|new|big|top|main|major|breaking|financial|business|anything|got|regarding|around
  |stories|(?:so|this|that) (?:much|hard|badly|fast)|a lot|this (?:morning|afternoon)|todays|the day|again|catch (?:me|us) up|from`);

const MOVER_LISTS: [RegExp, MoverList[]][] = [
  [/gainers and losers|winners and losers|movers|moving|moved/, ["gainers", "losers"]],
  [/loser|faller|decliner|down|worst/, ["losers"]],
  [/active|traded/, ["active"]],
  [/gainer|winner|riser|up|best|top/, ["gainers"]],
];
const MOVERS = phrase(`
  ((?:(?:top|biggest|big|largest|best|worst)(?: (?:5|10))? )?(?:(?:stock|market) )?(?:(?:gainers|winners) and losers|gainers?|losers|movers|decliners|risers|fallers)
  |(?:best|worst|top)(?: performing)? (?:stocks|performers)(?= (?:of |for )?(?:today|the day))
  |(?:top|biggest) (?:winners?|loser)(?= today)|most (?:actives?|traded)(?: stocks| shares)?
  |(?:what|which)(?: stocks| shares)? (?:is|are) (?:moving|(?:up|down) (?:the )?most)(?= today|(?: \\?)?$))`);

const WALL_STREET = phrase("wall (?:street|st)");

function claimOwn(sentence: Sentence): void {
  sentence.claim(WALL_STREET, () => "market");
  sentence.claim(MOVERS, ([words = ""]) => ({
    label: "MOVERS",
    lists: MOVER_LISTS.find(([pattern]) => pattern.test(words))?.[1] ?? [],
  }));
}

function hasAny(words: Words, ...patterns: RegExp[]): boolean {
  return patterns.some((pattern) => words.has(pattern));
}

/** Under a what-if, "why did it drop?" with no date is about the years on its chart, and not about the news. */
function asksWhy(words: Words, namesSubject: boolean, earlier?: Plan): boolean {
  const refersToEarlier = earlier !== undefined && (earlier.kind !== "whatif" || words.has(NAMES_DAYS));
  return (
    (namesSubject || refersToEarlier) &&
    hasAny(words, WHY_IT_MOVED, WHY_THE_MOVE, MOVED_THEN_WHY, WHAT_MOVED_IT, WHAT_HAPPENED)
  );
}

export function read(message: Message): Reading<NewsPlan> | undefined {
  const words = message.words(claimOwn);
  const earlier = message.earlier("news");
  const namesOne = words.find("ASSET", "LIST").length > 0;
  const asksOfMarket = !namesOne && (hasAny(words, HOW_IS_MARKET, IS_MARKET_OPEN) || words.find("MOVERS").length > 0);
  const isAboutMarket = asksOfMarket || (!namesOne && words.has(THE_MARKET));
  const isAsked =
    message.isNamed ||
    asksOfMarket ||
    hasAny(words, NEWS, IS_IT_UP, ANNOUNCED) ||
    asksWhy(words, namesOne || isAboutMarket, message.context.subject);
  const hasChange = namesOne || isAboutMarket || words.has(NAMES_DAYS);
  const edits = !isAsked && earlier !== undefined && hasChange && takeEditWords(words);
  if (!isAsked && !edits) return undefined;

  const mayHaveTopic = (message.isNamed || words.has(ON_A_TOPIC)) && !namesOne && !words.has(REFERS_BACK);
  const isWholeMarket = isAboutMarket || mayHaveTopic;
  const { symbols, notes } = isWholeMarket
    ? { symbols: [], notes: [] }
    : takeInstruments(words, message, { edits, lists: true });
  const movers = symbols.length === 0 ? words.useFirst("MOVERS")?.lists : undefined;
  const hours = symbols.length === 0 && words.take(IS_MARKET_OPEN) ? true : undefined;
  const inherited = edits && !words.shape.includes("today") ? earlier?.days : undefined;
  // Movers and opening hours are known only for the present, so a period stays unread.
  const days = movers || hours ? undefined : (takeDays(words, message.today) ?? inherited);
  const why = takeWhy(words);
  if (symbols.length === 0) for (const pattern of [HOW_IS_MARKET, THE_MARKET]) words.take(pattern);
  for (const pattern of [WHAT_HAPPENED, IS_IT_UP, ANNOUNCED, NEWS, VOCABULARY]) words.take(pattern);
  takeEditWords(words);

  const topic = mayHaveTopic && !isAboutMarket && !days && !why ? takeTopic(words) : undefined;
  // Over more than a week, how the market did is a return to look up, with its dividends.
  const isReturn = asksOfMarket && days !== undefined && daysBetween(days.first, days.last) >= 7;
  const isSure = message.isNamed || namesOne;
  return {
    plan: compact<NewsPlan>({ kind: "news", symbols, notes, days, why, movers, hours, topic }),
    words,
    edits,
    yields: !isSure && (isReturn || words.unread().length > 0),
    tolerates: isAsked && isSure ? "asides" : undefined,
  };
}

/** A few plain words that are left, such as "interest rates". */
function takeTopic(words: Words): string | undefined {
  const left = words.unread();
  const isTopic = left.length <= MOST_TOPIC_WORDS && left.every(({ slot, raw }) => !slot && /^[a-z]{2,30}$/i.test(raw));
  return (isTopic && left.map((token) => words.use({ token }).token.raw).join(" ")) || undefined;
}

/** The size that the asker gives a move is read with it, because the answer opens with the true one. */
function takeWhy(words: Words): NewsPlan["why"] {
  const match =
    words.take(WHY_IT_MOVED) ?? words.take(WHY_THE_MOVE) ?? words.take(MOVED_THEN_WHY) ?? words.take(WHAT_MOVED_IT);
  if (!match) return undefined;
  words.useFirst("PERCENT");
  const [down, up] = match.groups;
  if (down) return "down";
  return up ? "up" : "moved";
}

const QUESTIONS = { up: "why is it up", down: "why is it down", moved: "why did it move" };
const LIST_NAMES = { gainers: "gainers", losers: "losers", active: "most active" };

export function write({ symbols, days, why, movers, hours, topic }: NewsPlan): string {
  const subject = formatList(symbols.map(writeSymbol));
  return commandOf(
    "news",
    why ? QUESTIONS[why].replace(" it ", ` ${subject || "the market"} `) : subject,
    movers?.map((list) => LIST_NAMES[list]).join(" and "),
    topic && `about ${topic}`,
    hours && "is the market open",
    days && writeDays(days),
  );
}

export function understood({ days }: Partial<NewsPlan>): Omit<Understood, "symbols"> {
  return days ? { start: days.first, end: days.last } : {};
}
