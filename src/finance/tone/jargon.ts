/** Up to four words of the same clause. */
const GAP = "(?: [^ ,;:]+){0,4}?";
/** Up to five words, which may be a list: "tops revenue, EPS estimates". */
const LIST_GAP = "(?: [^ ;:]+){0,5}?";
/** Up to three words, none of which starts another phrase: "ends three-day rally", but not "ends with gains". */
const OBJECT_GAP = "(?: (?!with |in |on |at |after |as )[^ ,;:]+){0,3}?";
const ESTIMATES = "(?:estimates?|expectations?|forecasts?|views?|consensus|guidance|(?<!wall )street|wall street's)";
const BUY = "(?:strong buy|buy|outperform|overweight|accumulate)";
const SELL = "(?:strong sell|sell|underperform|underweight)";
const RATING = `(?:${BUY}|${SELL}|hold|neutral|equal weight|(?:market|sector|peer) (?:perform|weight)|in line)`;
const RATES =
  "(?:initiat|start|launch|resum|assum|reinstat|reiterat|reaffirm|maintain|keep|retain|rate[sd]|recommend)[a-z]*";
const RATED = String.raw`(?:\b${RATES}${LIST_GAP}(?<! to| best)|[;:]|\b(?:is|still|remains|as) a)`;
const UNDOES =
  "(?:par(?:es?|ed|ing)|trim|eras|snap|revers|halt|ends|ended|giv(?:es?|ing) (?:up|back)|wip[a-z]+ out)[a-z]*";
const CLIMB = "(?:gains?|rally|rebound|advance|rise|recovery|win(?:ning)? streak)";
const DESCENT = "(?:loss(?:es)?|fall|declines?|slide|drop|slump|skid|rout|sell ?off|losing streak)";
const PETERS_OUT = "(?:fad|fizzl|stall|falter|paus|halt|cool|eas|abat|los[a-z]+ steam|runs out)[a-z]*";

/** What is not prose, and punctuation that varies by publisher. In order. */
const TIDYING: [pattern: string, plain: string][] = [
  ["[‘’]", "'"],
  [String.raw`https?://\S+|[$@][a-z][\w.]*`, " "],
  [String.raw`(?<=^|[\s(])\+\d[\d.]* ?%`, " up "],
  [String.raw`(?<=^|[\s(])[-−–]\d[\d.]* ?%`, " down "],
  [String.raw`\s[-–]+\s|—|(?<!\b(?:inc|corp|co|ltd|vs|rs|adj|est|[a-z]))\.\s(?=\D)`, " ; "],
  ["(?<![a-z])'|'(?![a-z])|[\"“”]", ""],
  [String.raw`[-‐‑–\s]+`, " "],
];

/** Market shorthand that spans several words, and the plain word that the lexicon reads in its place. In order. */
const SHORTHAND: [pattern: string, plain: string][] = [
  [`(?:raise[sd]?|lift(?:s|ed)|upped|ups|boost(?:s|ed))${GAP} to ${RATING}`, "upgraded"],
  [`(?:cuts?|lower(?:s|ed)|drop(?:s|ped))${GAP} to ${RATING}`, "downgraded"],
  [`(?:removed|drops|dropped|removes)${GAP} from${GAP} (?:list|top picks?)`, "downgraded"],
  [`from ${RATING}|${BUY},? (?:or )?(?:${SELL}|hold)(?:,? or ${RATING})?`, ""],
  [`${RATED} ${BUY}(?! back| now| point)`, "; positive"],
  [`${RATED} ${SELL}(?! off| side)`, "; negative"],
  [`^${BUY}(?! back| now| and)|${BUY} (?:rating|call|signal)`, "positive"],
  [`^(?:${SELL}|avoid|exit)(?! off| side| poll)|${SELL} (?:rating|call|signal)`, "negative"],
  ["price (?:target|objective)s?|target price", "target"],

  [
    `(?:tops|topp(?:ed|ing)|(?:exceed|surpass|crush|smash)[a-z]*|above|(?:blow|blew|sail)s? past)${LIST_GAP} ${ESTIMATES}`,
    "beats",
  ],
  [
    `(?:(?<=[a-z] )(?<!the |are |'s )top(?! analyst| wall)|ahead of(?: analyst'?s?| market)?)(?: [a-z]+)? ${ESTIMATES}`,
    "beats",
  ],
  [`(?:below|trail[a-z]*|lag(?:s|ged)?|shy of|short of)${LIST_GAP} ${ESTIMATES}|guides${GAP} below`, "misses"],
  [`guides${GAP} above`, "beats"],
  [`(?:swings?|swung) to${GAP} profit`, "beats"],
  [`(?:swings?|swung) to${GAP} loss`, "misses"],
  [String.raw`off \d[\d.]*(?= ?%)`, "falls"],
  [String.raw`(?:\d+ ?%|\d+ per ?cent|digit)(?: [a-z]+)? (?:growth|upside)`, "rises"],
  [String.raw`(?:increase|expand)[a-z]*(?: by)? [\d.]+(?= ?%)`, "rises"],

  [`${UNDOES}${OBJECT_GAP} ${CLIMB}|${CLIMB} ${PETERS_OUT}|off(?: record)? highs`, "slips"],
  [`${UNDOES}${OBJECT_GAP} ${DESCENT}|${DESCENT} ${PETERS_OUT}|off lows`, "recovers"],
  [`(?:from|off)${GAP} (?:highs?|lows?|peak|record)`, ""],
  [
    `(?:cut|cuts|cutting|slash[a-z]*|ax(?:e|es|ed)?|shed[a-z]*|eliminat[a-z]+)${LIST_GAP} (?:jobs|positions|roles)`,
    "layoffs",
  ],
  [`(?:clos(?:e|es|ing)|shut[a-z]*)${GAP} (?:stores|plants?|factory|factories|locations|restaurants)`, "shutdown"],
];

const WORD_START = "(?<![a-z](?=[a-z]))";
const WORD_END = "(?![a-z])";

let rewrites: { pattern: RegExp; plain: string }[] | undefined;

/** Lower case, without links, cashtags or hyphens, and with ratings and comparisons to estimates put plainly. */
export function plainWords(headline: string): string {
  rewrites ??= [
    ...TIDYING.map(([pattern, plain]) => ({ pattern: new RegExp(pattern, "g"), plain })),
    ...SHORTHAND.map(([words, plain]) => ({ pattern: new RegExp(`${WORD_START}(?:${words})${WORD_END}`, "g"), plain })),
  ];
  return rewrites.reduce((text, { pattern, plain }) => text.replace(pattern, plain).trim(), headline.toLowerCase());
}
