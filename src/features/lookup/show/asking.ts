import { phrase } from "../../../understand/text/sentence.js";
import type { Words } from "../../../understand/words.js";
import type { Item, Rank } from "../plan.js";

/** A way to ask for a figure without its name. */
interface Asking {
  words: RegExp;
  items: Item[];
  /** The word also says which end is wanted. */
  rank?: Rank;
  /** It applies when the message names just these items, which it then replaces. Without this, when it names none. */
  replaces?: Item[];
  /** Further words that such a question is made of. */
  also?: RegExp;
}

const asking = (
  words: string,
  items: Item[],
  more: Omit<Asking, "words" | "items" | "also"> & { also?: string } = {},
): Asking => ({
  ...more,
  words: phrase(words),
  items,
  also: more.also ? phrase(more.also) : undefined,
});

const AFTER_HOW_MUCH = "(?<=how much(?: [^ ]+){0,5} )";
const AFTER_WHEN = "(?<=(?:when|what (?:day|date))(?: [^ ]+){0,6} )";
const EXPECTED = "expect(?:s|ed|ing|ations?)?|estimat(?:e|es|ed|ing)|forecast(?:s|ing)?|project(?:s|ed|ing)?";
const ANALYSTS = "analysts?|wall street|(?:the )?street";
const BY_ANALYSTS = `(?:${EXPECTED})(?=.*(?:${ANALYSTS}))|(?<=(?:${ANALYSTS}).*)(?:${EXPECTED})|expected to`;
const SHARE_OF = "(?:percent|percentage|share|fraction|portion|how much)(?= of (?:its |ASSET )?ITEM.* ITEM)";
const ABOUT_ESTIMATES = `${ANALYSTS}|earn|make|report`;

/** The first that applies is used. */
const ASKINGS: Asking[] = [
  asking(
    "(?<=what (?:exactly )?(?:does|do) ASSET (?:actually |even )?)(?:do|make|sell)(?= exactly| \\?|$)|(?<=^what (?:does it|do they) )do(?= \\?|$)|(?<=how does ASSET )make (?:its )?money|products(?: and services)?|(?:kind|type|sort) of company|describe(?= ASSET)",
    ["description"],
    { also: "major|main|sells?|offers?|makes?" },
  ),
  asking("(?<=ASSET )based(?! on)", ["headquarters"]),
  asking("who (?:runs|leads|heads|is (?:running|in charge))", ["chiefExecutive"]),
  asking("(?<=how many )(?:people|workers)", ["employees"], { also: "works?|working|employs?|employed" }),
  asking(
    "(?<=what (?:stocks |companies )?(?:is|are) )(?:in|inside)(?= (?:the )?ASSET)|(?<=(?:what|which)(?: [^ ]+)? does ASSET )(?:hold|own|contain|invest in)",
    ["holdings"],
    { also: "stocks|companies|which" },
  ),
  asking("makes? up", ["sectors"], { replaces: ["sector", "sectors"] }),
  asking("(?:top|biggest|largest|main) member-of", ["holdings"]),
  asking(`${AFTER_HOW_MUCH}(?:charges?|cost to (?:own|hold))|expensive(?=.* to (?:own|hold))`, ["expenseRatio"], {
    also: "own|hold",
  }),
  asking("ITEM on the ITEM", ["bondYield"], { replaces: ["dividendYield", "bondYield"] }),

  asking(
    `${AFTER_WHEN}(?:reports?|reporting|announces?|ITEM)(?<!did.*)|ITEM when|(?:days|long) until|report(?:s|ing)? next`,
    ["nextEarnings"],
    {
      replaces: ["earnings", "nextEarnings"],
      also: "when|will|next|day|date|due|out|come|release|report|reports|reporting|announce|scheduled|STEP|long|going",
    },
  ),
  asking(`${AFTER_WHEN}(?:reports?|reporting)(?<!did.*)|report(?:s|ing)? next`, ["nextEarnings"], {
    also: "when|will|next|day|date|going",
  }),
  asking(
    "beat(?:s|en|ing)?|miss(?:es|ed|ing)?|(?<=how (?:did|were|was).*)ITEM(?= go)|surprised?",
    ["resultsAgainstEstimates"],
    {
      replaces: ["earnings", "eps", "estimates", "expectedEps", "ratings", "resultsAgainstEstimates"],
      also: `${ANALYSTS}|usually|often|lately|recently|go|times|meet|last time|ITEM`,
    },
  ),
  asking("(?<=(?:did|has|does) ASSET )(?:beat|miss|beaten|missed)(?: or miss)?(?= PERIOD| \\?|$)", [
    "resultsAgainstEstimates",
  ]),
  asking(
    "(?:compared?|versus|against|stack up)(?=(?: to| with| against)? ITEM(?: \\?)?$)",
    ["resultsAgainstEstimates"],
    { replaces: ["estimates", "ratings"] },
  ),
  asking("upside", ["priceTarget"]),
  asking(BY_ANALYSTS, ["expectedEps"], { replaces: ["eps", "earnings", "expectedEps"], also: ABOUT_ESTIMATES }),
  asking(BY_ANALYSTS, ["expectedRevenue"], { replaces: ["revenue", "expectedRevenue"], also: ABOUT_ESTIMATES }),
  asking("will(?=.* FUTURE)", ["expectedEps"], { replaces: ["eps", "earnings"] }),
  asking("will(?=.* FUTURE)", ["expectedRevenue"], { replaces: ["revenue"] }),
  asking(BY_ANALYSTS, ["estimates"], { also: `${ABOUT_ESTIMATES}|from` }),
  asking(`(?<=how many )analysts`, ["ratings"], { also: "cover|covering|follow|rate|say|recommend|buy|sell|hold|as" }),
  asking(ANALYSTS, ["ratings"], {
    also: "think|thinks|say|says|saying|rate|rates|recommend|recommendations?|view|opinion|feel|bullish|bearish|buy",
  }),
  asking("(?:executives?|execs|directors?|management)(?=.* (?:sold|sell|selling|bought|buy|buying))", ["insiders"], {
    also: "sold|sell|selling|bought|buy|buying",
  }),
  asking("ITEM", ["insiders"], {
    replaces: ["insiders", "insiderBuys", "insiderSells"],
    also: "buy|buying|bought|sell|selling|sold|dumping|lately|recently|which|who|doing|executives?",
  }),

  asking("(?:last|latest|most recent|each) ITEM", ["dividendPayment"], {
    replaces: ["dividendPerShare"],
    also: "when|pay|paid",
  }),
  asking("when", ["exDividendDate", "dividendPayDate"], { replaces: ["dividendPerShare"], also: "pay|pays|next|will" }),
  asking(SHARE_OF, ["payoutRatio"], {
    replaces: ["earnings", "netIncome", "dividendPerShare", "dividendsPaid"],
    also: "goes|went|out|ITEM",
  }),
  asking("spen[dt]|cash|in total|(?:out )?to shareholders", ["dividendsPaid"], { replaces: ["dividendPerShare"] }),
  asking("from (?:its )?(?:operations|operating activities)", ["operatingCashFlow"], {
    replaces: ["cashAndInvestments", "cashFlow"],
  }),
  asking(SHARE_OF, ["researchShare"], {
    replaces: ["revenue", "researchSpending"],
    also: "goes|went|go|ITEM",
  }),
  asking("(?:buy|bought|buying) back|repurchased?", ["buybacks"], { also: "own" }),
  asking("(?<=how much )interest(?=.* pay)", ["interestExpense"]),
  asking(`${AFTER_HOW_MUCH}owes?`, ["debt"]),
  asking("(?:bring|brought|take|took|pull|pulled) in|(?<=how much did ASSET )sell", ["revenue"]),
  asking(`${AFTER_HOW_MUCH}(?:earn|earned|earns)|(?:earns?|earned)(?= (?:more|less|the most))`, ["netIncome"], {
    also: "money",
  }),
  asking(
    "(?<=how much(?: money)? (?:did|does) ASSET )make|(?:makes?|made)(?= (?:more|less|the most) money)|(?<=money did ASSET )lose",
    ["netIncome", "revenue"],
    { also: "money" },
  ),
  asking("profitable|(?:make|makes|making|lose|loses|losing) money", ["netMargin", "netIncome"], { also: "yet|still" }),
  asking("(?<=how many )shares(?=.*(?:outstanding|have|there))", ["sharesOutstanding"], { also: "outstanding" }),
  asking("(?<=how many (?:ASSET )?)shares(?=.*(?:traded?|changed? hands))", ["volume"], {
    also: "traded?|changed? hands",
  }),

  asking(`${AFTER_HOW_MUCH}manages?`, ["fundSize"], { also: "money" }),
  asking("economy(?= (?:growing|grow|grew))", ["gdpGrowth"], { also: "growing|grow|grew" }),
  asking("(?<=ASSET )(?:numbers|figures)(?= (?:for |in |from )?(?:PERIOD|PAST))", ["financials"]),
  asking("safer|safest|(?<=(?:less|least) )risky", ["volatility", "maxDrawdown", "beta"], { rank: "lowest" }),
  asking("volatile|(?<=how )bumpy", ["volatility"]),
  asking("(?<=how )risky", ["risk"]),
  asking("riskier|riskiest|(?<=(?:more|most) )risky", ["volatility", "maxDrawdown", "beta"], { rank: "highest" }),
  asking("correlated?|correlates|moves? (?:together|with)", ["correlation"], {
    also: "closely|strongly|other|between",
  }),
  asking("overbought|oversold", ["rsi14"]),
  asking("cheaper|cheapest", ["pe", "forwardPe", "ps"], { rank: "lowest" }),
  asking("(?<=(?:more|most) )expensive|pricier|priciest", ["pe", "forwardPe", "ps"], { rank: "highest" }),
  asking(
    "(?<=how )(?:big|large)|(?:bigg|larg|small)(?:er|est)(?! (?:gain|drop|fall|loss|rise|move))|(?<=(?:more|most) )valuable|worth(?= (?:more|the most|as a (?:company|whole)|in total))|(?<=(?:company|business) )worth",
    ["marketCap"],
  ),
  asking("best and worst days?", ["bestDay", "worstDay"]),
  asking(
    "peak(?:ed)?|top(?:ped)? out|(?:how high|highest)(?=.* (?:go|gone|went|get|got|hit|reach|reached|been|traded?|was|ASSET))(?! (?:return|gain))",
    ["high"],
    { also: "when|get|got|gone|gotten" },
  ),
  asking(
    "bottom(?:ed)?(?: out)?|(?:how low|lowest)(?=.* (?:go|gone|went|get|got|hit|reach|reached|been|traded?|was|fell|ASSET))",
    ["low"],
    { also: "when|get|got|gone|gotten|fall|fell|drop|dropped|sink|sank" },
  ),
  asking("opened", ["open"]),
  asking("closed|(?:end|ended|finish|finished)(?! of)", ["price"]),
];

/** The items that a message asks for in other words than their names, given those that it does name. */
export function takeAsking(words: Words, named: readonly Item[]): Pick<Asking, "items" | "rank"> | undefined {
  const unread = words.find("ITEM").flatMap(({ token, item }) => (words.isRead(token) ? [] : item));
  const applies = ({ replaces }: Asking): boolean =>
    replaces
      ? named.length > 0 && [...named, ...unread].every((item) => replaces.includes(item))
      : named.length + unread.length === 0;
  const found = ASKINGS.find((each) => applies(each) && words.has(each.words));
  if (!found) return undefined;
  words.take(found.words);
  if (found.also) words.take(found.also);
  return found;
}
