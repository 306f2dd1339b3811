import { compact } from "../../domain/plan.js";
import { clarify, commandOf, decline, type Reading } from "../../understand/grammar.js";
import { Message } from "../../understand/message.js";
import { phrase, type Sentence } from "../../understand/text/sentence.js";
import type { Words } from "../../understand/words.js";
import { type Focus, type PortfolioAction, type PortfolioPlan, planOf, type ShowAction } from "./plan.js";
import { claimTrades, takeTrades, writeTrade } from "./trade-grammar.js";

declare module "../../understand/text/slots.js" {
  interface Slots {
    OWNPORTFOLIO: object;
    CLUBPORTFOLIO: object;
  }
}

const HOLDINGS =
  "(?:(?:total|whole|entire|overall|own|stock|investment) )?(?:portfolio|holdings|positions|stocks|investments)";
const MINE = phrase(`my ${HOLDINGS}`);
const OURS = phrase(`(?:our(?: clubs?)?|(?:the |my )?clubs?) ${HOLDINGS}`);
const STORED = phrase("OWNPORTFOLIO|CLUBPORTFOLIO");
const CLUB = phrase("CLUBPORTFOLIO|clubs?|we|our");
const HOW_ARE_WE = phrase(
  "how (?:am i|are we|is (?:the|our) club) doing|what (?:do (?:i|we)|does (?:the|our) club) (?:own|hold)|(?:my|our)(?= (?:biggest|largest) (?:position|holding))|(?:am i|are we)(?: too)?(?= concentrated| diversified)|how much (?:have|did) (?:i|we)(?= (?:made|make|earned|received) (?:in|from) dividends)",
);
const TELLS = phrase(
  "(?:i|we|club)(?: (?:just|also|currently|now|already|have|has|am|are)){0,2} (?:own|owns|hold|holds|holding|have|has|got|bought|sold|purchased)|^(?:just )?(?:bought|sold)(?= .*TRADEPRICE)",
);
const TELLS_OF_STORED = phrase(
  "^(?:please )?add .* to (?:OWN|CLUB)PORTFOLIO|(?:OWN|CLUB)PORTFOLIO (?:is|are|has|:) SHARES",
);
const TRADE_VERB = /\b(buy|bought|sell|sold|add|owns?|holds?|have)\b/i;
const COUNTED_ASSET = phrase("SHARES(?: of| in)?(?: the)? ASSET|ASSET SHARES");
const SUPPOSES = phrase("if|suppose|imagine|say|had|would have|wish");
const ABOUT_VALUE = phrase(`
  OWNPORTFOLIO|CLUBPORTFOLIO|portfolio|holdings|positions?|clubs?|doing|done|going|looking|look|perform(?:ing|ed|ance)?|worth|value|total
  |overall|much|up|down|gains?|gained|loss(?:es)?|lost|profit|made|make|money|returns?|returned|summary|overview|status|view|list|stand
  |(?:time|money)(?: -)? weighted|xirr|irr|twr|weights?|allocation|breakdown|all|shares?|stock|p and l|pnl|chart
  |holding|(?:versus|against|beat(?:ing)?|compared? (?:to|with)) the market`);
const AGAINST_BENCHMARK = phrase("(?:versus|against|beat(?:ing)?|compared? (?:to|with))(?: the)? ASSET");
const FOCUSES: [Focus, RegExp][] = [
  ["risk", phrase("risk|risky|volatile|volatility|beta|drawdown|worst fall")],
  ["concentration", phrase("concentrat(?:ed|ion)|diversified|(?:biggest|largest|top) (?:position|holding)s?")],
  ["dividends", phrase("dividends?(?: income| received)?|income")],
  ["realised", phrase("reali[sz]ed")],
];
const DATE_ORDER = phrase("(day|month) first");
const EDITORS = phrase("^(?:club )?(?:(allow|let|authori[sz]e)|(revoke|disallow|deny)|editors)");
const UNDO_TRADE = phrase("undo(?: (?:that|the|my|our|clubs?|last|latest)){0,4} (?:trade|purchase|sale|import)");
const SIMPLE_ACTIONS: [RegExp, PortfolioAction][] = [
  [phrase("undo(?: last)?(?: trade| change| import)?"), { type: "undo" }],
  [phrase("(?:export|download)(?: as| to)?(?: a)?(?: csv)?|csv"), { type: "export" }],
  [phrase("(?:clear|reset|wipe|delete all) (?:confirm|yes)"), { type: "clear", confirmed: true }],
  [phrase("clear|reset|wipe|delete(?= all| OWNPORTFOLIO| CLUBPORTFOLIO)"), { type: "clear" }],
  [phrase("history|trades|transactions|changes|log"), { type: "history" }],
];

function claimOwn(sentence: Sentence): void {
  sentence.claim(DATE_ORDER, ([unit]) => `${unit}-first`);
  sentence.claim(OURS, () => ({ label: "CLUBPORTFOLIO" }));
  sentence.claim(MINE, () => ({ label: "OWNPORTFOLIO" }));
  claimTrades(sentence);
}

export function read(message: Message): Reading<PortfolioPlan> | undefined {
  const { isNamed, envelope, text } = message;
  if (!isNamed && !envelope.file && !/\b(i|we|my|our|undo|bought|sold|club'?s?|portfolio)\b/i.test(text))
    return undefined;
  // In an explicit command any strange word is taken for a ticker, which suits a trade and not "undo" or "export".
  const expectsTickers = !isNamed || TRADE_VERB.test(text);
  const words = (expectsTickers ? message : new Message(text, { ...envelope, namedBy: undefined })).words(claimOwn);
  const isClub = envelope.options.club || (words.has(CLUB) && !words.has(phrase("OWNPORTFOLIO")));
  if (/(?<!club)['’]s (portfolio|holdings)\b/i.test(text) && !/what['’]s (portfolio|holdings)/i.test(text)) {
    return {
      plan: decline(
        "I can show only your own portfolio and the club's. Nobody else's is open to you.",
        [],
        ["portfolio"],
      ),
      words,
    };
  }
  const reading = (action: PortfolioAction, more?: Partial<Reading<PortfolioPlan>>): Reading<PortfolioPlan> => {
    words.take(ABOUT_VALUE);
    return { plan: planOf(action, isClub || action.type === "editors"), words, ...more };
  };

  if (envelope.file) return reading(takeImport(words));
  if (words.take(UNDO_TRADE)) {
    // A member's own trades leave nothing in the thread, so after the club's there is no telling which came last.
    const isUnclear = !isNamed && !isClub && !/\bmy\b/i.test(text) && message.earlier("portfolio")?.club;
    const question = "Whose? Use “portfolio club undo” for the club's, or “portfolio undo” for your own.";
    return isUnclear ? { plan: clarify(question), words } : reading({ type: "undo" });
  }
  const editors = isNamed ? takeEditors(words, message) : undefined;
  if (typeof editors === "string") return { plan: clarify(editors), words };
  if (editors) return reading(editors);

  const isTold = (words.has(TELLS) || words.has(TELLS_OF_STORED)) && words.has(COUNTED_ASSET) && !words.has(SUPPOSES);
  const isRecorded = isNamed && !isTold && words.has(phrase("buy|bought|sell|sold|add|own|hold|SHARES"));
  if (isTold || isRecorded) return readTrades(words, message, isTold, isClub);

  const isAsked = isNamed || words.has(STORED);
  if (!isAsked && !words.take(HOW_ARE_WE)) return undefined;
  if (isAsked && words.take(phrase("import|upload"))) {
    words.takeRest();
    return {
      plan: clarify("Which file? Attach your broker's CSV, xlsx or OFX export, or in the terminal add --file."),
      words,
    };
  }
  if (isNamed && words.has(phrase("(?:remove|delete|drop) (?:SHARES )?ASSET"))) {
    words.takeRest();
    return {
      plan: clarify("Was it sold, or entered by mistake? Use portfolio sell all, with the ticker, or portfolio undo."),
      words,
    };
  }
  const [, simple] = (isAsked && SIMPLE_ACTIONS.find(([pattern]) => words.take(pattern))) || [];
  if (simple) return reading(simple);

  words.take(HOW_ARE_WE);
  const shown = reading(takeShow(words, message), { tolerates: "asides" });
  const currency = words.useFirst("CURRENCY")?.currency;
  return { ...shown, plan: { ...shown.plan, ...(currency && { currency }) } };
}

function takeImport(words: Words): PortfolioAction {
  words.take(
    phrase(
      "import|upload|add|load|read|file|csv|statement|export|trades|transactions|into|attached|dates?|broker|from",
    ),
  );
  const unit = words.take(phrase("(day|month)-first"))?.groups[0];
  return compact({
    type: "import",
    dateOrder: unit === "day" ? "day first" : unit === "month" ? "month first" : undefined,
  });
}

/** The action, or what to ask. */
function takeEditors(words: Words, { envelope }: Message): PortfolioAction | string | undefined {
  const [allows, revokes] = words.take(EDITORS)?.groups ?? [];
  if (!words.has(EDITORS)) return undefined;
  words.takeRest();
  const members = envelope.mentions ?? [];
  if (!allows && !revokes) return { type: "editors", members: [] };
  if (members.length === 0) return "Which member? Mention them, as in: portfolio allow @name.";
  return { type: "editors", change: allows ? "allow" : "revoke", members };
}

function readTrades(
  words: Words,
  message: Message,
  isTold: boolean,
  isClub: boolean | undefined,
): Reading<PortfolioPlan> | undefined {
  const anyway = words.has(phrase("anyway")) || undefined;
  const listsHoldings = words.has(TELLS_OF_STORED) || !words.has(phrase("buy|bought|sell|sold|add"));
  const { trades, notes, question, hasVagueDate } = takeTrades(
    words,
    message.today,
    listsHoldings && isTold ? "own" : undefined,
  );
  words.take(ABOUT_VALUE);
  words.take(phrase("another|more|also|already|plus|back|ago"));
  const currency = isTold ? words.useFirst("CURRENCY")?.currency : undefined;
  const isPriced = trades.some(({ price }) => price !== undefined);
  // With no price, a purchase at some time in the past is a what-if.
  if (
    isTold &&
    !message.isNamed &&
    ((hasVagueDate && !isPriced) || (trades.length === 0 && !words.has(phrase("TRADEPRICE"))))
  )
    return undefined;

  const vague = hasVagueDate && !isTold && "On which day? For example: portfolio buy 10 AAPL on 2024-03-01.";
  const ask = question ?? (trades.length === 0 ? "What was traded? For example: portfolio buy 10 AAPL at 180." : vague);
  if (ask) {
    if (!isTold) words.takeRest();
    return { plan: { ...clarify(ask), ...(!isTold && !isClub && { personal: true as const }) }, words };
  }
  const told = trades.map((trade) => (trade.side === "buy" ? { ...trade, side: "add" as const } : trade));
  const plan = planOf(isTold ? { type: "told", trades: told } : compact({ type: "record", trades, anyway }), isClub);
  const undated = hasVagueDate ? ["I need the very day of a purchase to use its date."] : [];
  return {
    plan: compact({ ...plan, notes: [...notes, ...undated], currency }),
    words,
    tolerates: isTold ? "asides" : undefined,
  };
}

function takeShow(words: Words, { today, isNamed }: Message): ShowAction {
  const shared = words.take(phrase(isNamed ? "^share(?: OWNPORTFOLIO)?" : "^(?:please )?share OWNPORTFOLIO"))
    ? true
    : undefined;
  if (shared) words.take(phrase("everyone|channel|group|publicly"));
  if (words.find("ASSET").every(({ symbol }) => symbol === "SPY" || symbol === "^GSPC")) words.take(AGAINST_BENCHMARK);
  const [focus] = FOCUSES.find(([, pattern]) => words.take(pattern)) ?? [];
  if (focus) words.take(phrase("paid|received|earned|collected|got|from|too|enough"));
  const [from, to] = focus ? [] : words.find("PAST", "CURRENT");
  if (!from) return compact({ type: "show", focus, shared });

  const isRange = to && /\b(?:to|until|and|-)$/.test(to.before);
  const runsToToday = from.rolling || /\b(?:since|from)$/.test(from.before);
  const end = isRange ? words.use(to).last : runsToToday ? today : from.last;
  words.take(phrase("since|from|until|between|over|during"));
  return compact({ type: "show", period: { start: words.use(from).first, end: end < today ? end : today }, shared });
}

export function write({ action, club, currency }: PortfolioPlan): string {
  const owner = club && action.type !== "told" && action.type !== "editors" && "club";
  return commandOf(
    "portfolio",
    action.type === "show" && action.shared && "share",
    owner,
    wordsFor(action, club),
    currency && `in ${currency}`,
  );
}

function wordsFor(action: PortfolioAction, club: boolean | undefined): string | undefined {
  switch (action.type) {
    case "show":
      return action.period ? `from ${action.period.start} to ${action.period.end}` : action.focus;
    case "told": {
      const verbs = { buy: "bought", add: "bought", sell: "sold", own: "own" };
      return `${club ? "we" : "I"} ${action.trades.map((trade) => writeTrade(trade, verbs[trade.side])).join(" and ")}`;
    }
    case "record":
      return commandOf(action.trades.map((trade) => writeTrade(trade)).join(" and "), action.anyway && "anyway");
    case "import":
    case "confirmImport":
      return "import";
    case "clear":
      return action.confirmed ? "clear confirm" : "clear";
    case "editors":
      return commandOf(action.change ?? "editors", ...action.members.map(({ name }) => `@${name}`));
    default:
      return action.type;
  }
}
