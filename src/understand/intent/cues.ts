import { phrase } from "../text/sentence.js";

export type CuedKind = "whatif" | "predict" | "quote" | "swot" | "debate" | "explain" | "followup";

/** A score this low gives way to a message's being a mere edit. */
export const HINT = 4;
/** From here up, wording outweighs an everyday word or two. */
export const CLEAR = 6;
/** From here up, the answer was asked for by name. */
export const EXPLICIT = 12;

/** A weight, and the wording that earns it once. Wording is matched against a sentence's shape. */
type Cue = [weight: number, wording: string];

const IT = "(?:(?:the )?(?:ASSET|NAME)|it|they|them|this|that)";
const THING = "(?:the )?(?:ASSET|NAME)";
const WHO = "(?:i|we|you|someone|he|she|they|my \\w+)";
const HISTORY = "(?:PAST|IPO)";
/** Up to `count` words of any kind. */
const gap = (count: number): string => `(?: [^ ]+){0,${count}}`;

const BOUGHT = `(?:bought|invested|put|purchased|held|owned|kept|thrown|threw|stuck|dumped|dropped|gone|went|got|gotten
  |yoloed|aped|dcad|dcaed|started|saved|sold|picked|grabbed|parked|left|been (?:buying|putting|investing))`;
const TRADE = `(?:buy|sell|hold|invest|put|add|keep|dump|short|trim|get (?:in|into|out|some|ASSET)|go (?:long|short|all|with|for)
  |jump|load|bail|exit|take profits?|cash out|average|dca|yolo|own|pick|stay|wait|avoid|bet|move|switch|start|be (?:buying|selling|worried))`;

const FIGURE = `(?:price|market cap|market capitali[sz]ation|pe|peg|eps|(?:dividend )?yield|dividends?|52-week|all time high|ath
  |volume|revenue|valuation|chart|stats|key figures|beta|ticker)`;

const WHATIF: Cue[] = [
  [4, "(?:how much|what) would (?:i|we|it|that) (?:have|be)"],
  [10, "^what if(?= SUM)|backtest\\w{0,3}|back test|simulate"],
  [5, `(?:ASSET|NAME|SUM|SHARES|MIX|${BOUGHT})${gap(14)} ${HISTORY}|${HISTORY}${gap(14)} (?:ASSET|NAME|SUM|SHARES)`],
  [5, "(?:since|from|in|on) CURRENT|ASSET CURRENT|(?:done|did|do|performed|up|down|returns?|performance) CURRENT"],
  [5, `(?:if|had|say|suppose|imagine|wish|assume|pretend) ${WHO}(?: had| would have| have)?(?: \\w+)? ${BOUGHT}`],
  [
    5,
    `(?:would|could|should)${gap(4)} have (?:${BOUGHT}|made|had|done|been|grown|become|turned|earned|returned|lost|beaten)`,
  ],
  [
    4,
    `how (?:did|has|have|would)${gap(7)} (?:do|done|perform|performed|fared?|grown?|gone)|(?:did|has|have) (?:better|worse|best|beat|beaten)`,
  ],
  [
    5,
    `(?:did|has|have|was|were|would)${gap(8)} (?:SPAN|CURRENT)|(?:it|they)${gap(3)} since ${HISTORY}|(?:won|winner|returned|gained|lost)${gap(6)} SPAN`,
  ],
  [4, `(?:ASSET|NAME)${gap(2)} (?:returns?|performance|growth)|(?:returns?|performance) (?:of|on|for) ${THING}`],
  [
    4,
    `(?:SUM|SHARES)(?: EVERY| worth| each)?(?: (?:in|into|of|on|to))?(?: MIX| PERCENT)? ${THING}|ASSET(?: ,)? SUM|SUM EVERY|MIX ASSET|ASSET MIX|PERCENT ASSET`,
  ],
  [
    2,
    `(?:worth|be|have|value) (?:now|today)|how much (?:would|did) (?:i|we|it|that|ASSET|SUM)|${BOUGHT}${gap(5)} (?:SPAN|CURRENT)`,
  ],
];

const PREDICT: Cue[] = [
  [12, "predict|predictions?|forecasts?|outlook|prospects|projections?|price target|target price"],
  [
    12,
    `(?:should|shall|do) (?:i|we|one)(?: still| just| really| now)? ${TRADE}|(?:would|do) you (?:still )?(?:buy|sell|hold|invest|recommend|like|rate)`,
  ],
  [
    12,
    "(?:buy|sell|hold)(?: ,| or| /){1,2} (?:a )?(?:buy|sell|hold|wait|not|pass|avoid|no|nah|skip|cut|fold|dump|bail|take)|bullish or bearish|over(?:valued|priced|bought|hyped|rated)|under(?:valued|priced)|oversold",
  ],
  [11, `(?:time|too late) to ${TRADE}|what should (?:i|we) do|(?:keep|still) holding(?! \\w)|what now`],
  [11, `ASSET${gap(12)} should (?:i|we)(?! have| feel| be)|should (?:i|we)(?! have| feel)${gap(6)} ASSET`],
  [11, "FUTURE|from now on|from here|going forward|starting (?:today|now|tomorrow)"],
  [
    8,
    `(?:good|bad|better|best|safe|safer|smart|solid|decent|great|strong|wise|risky)(?: long term)? (?:buy|investment|bet|pick|hold|stock|entry|play|idea|time to ${TRADE}|to ${TRADE})
    |(?:is|are)${gap(3)} a (?:buy|sell|hold|bubble|bargain|steal|trap|value trap)|(?:too late|time|safe|smart|wise|ok|okay) to ${TRADE}
    |worth (?:buying|investing|holding|owning|getting|it|a (?:buy|look|punt|shot))|(?:thinking|thought) (?:of|about) (?:buying|selling|investing|getting|putting)
    |(?:planning|want|looking|tempted|about) to ${TRADE}|buy the dip|fairly (?:valued|priced)|yay or nay`,
  ],
  [
    7,
    `will(?! you)${gap(6)} (?:be|go|rise|fall|drop|crash|hit|reach|recover|bounce|keep|grow|have|do|beat|outperform|double|moon|tank|rally|happen|end|make|continue|get|survive)
    |(?:is|are)${gap(4)} going to|going (?:up|down|higher|lower)|(?:can|could) ${THING}${gap(2)} (?:hit|reach|go|keep|recover|double|get|beat|crash)
    |where${gap(5)} (?:headed|heading|going)|where do you see|what is next|(?:long|short) (?:- )?term|future|upside|downside|room to (?:run|grow)`,
  ],
  [
    7,
    `(?:thoughts?|opinions?|take|views?|verdict|stance|sentiment|news|bullish|bearish|analysis) (?:on|of|about|for) ${THING}|(?:think|feel|feeling|reckon)(?: of| about)? ${THING}
    |ASSET(?: ,)? (?:thoughts|analysis|news|sentiment|bullish|bearish|buy|sell|a buy)|analy[sz]e|what do you (?:think|reckon|make of|say)|(?:thinking about|considering|eyeing|looking at|tempted by) ${THING}|your (?:take|view|opinion|thoughts)|^thoughts
    |(?:is|are) ${IT}(?: stock| shares| still| too| looking| any)* (?:cheap|expensive|safe|risky|good|dead|done|cooked|doomed|bullish|bearish|in trouble)
    |how (?:is|does|do) ${IT} look(?:ing)?|which${gap(3)} (?:is|to) (?:better|buy|safer|pick)|how (?:risky|safe) is`,
  ],
  [
    7,
    `what (?:happens|will happen|would happen)|(?:affect|impact|hurt|hit|help|benefit|mean for|means for|do to|good for|bad for) (?:ASSET|NAME|it|them|the market|stocks)|(?:effect|impact)${gap(4)} on ${THING}
    |why (?:is|did|has|are) ${THING}|what is (?:going on|happening|up|wrong) with ${THING}|risks? (?:of|for|to|with) ${THING}`,
  ],
  [8, `if (?:i|we) (?:invest|buy|save|start|hold|keep)(?!${gap(12)} (?:${HISTORY}|CURRENT))`],
  [
    10,
    `(?:put|invest|invested|buy|bought)(?: in)?(?: SUM| SHARES)?(?: EVERY)?(?: (?:in|into|of|on))?(?: ${THING})? (?:today|now|right now|tomorrow)(?!${gap(12)} ${HISTORY})`,
  ],
  [3, `what if (?!${WHO} |it was|it were|it had|SUM|SHARES|PAST|in PAST)\\w+`],
];

const QUOTE: Cue[] = [
  [10, "quotes?"],
  [
    6,
    `(?:ASSET|NAME|its|their|current|share|stock|latest)(?: \\w+){0,2} ${FIGURE}|${FIGURE}(?: ratio| high| low| range| check)?(?: (?:of|for|on))?(?: SHARES(?: of)?)? ${THING}|^(?:and |what is )(?:the )?${FIGURE}(?: now)?(?: \\?)?$(?<!is \\w+(?: \\?)?)`,
  ],
  [
    6,
    `trading|going for|(?:what|where) is ${IT}(?: stock)? (?:at|worth|now|today|sitting)|(?:what|how much) (?:does|do)${gap(4)} (?:cost|trade|go for|pay|yield)|does ${IT} pay
    |how much (?:is|are|for) (?:SHARES (?:of )?|(?:an?|1|one) (?:\\w+ of )?)?${IT}|how (?:is|are|did) ${IT}(?: stock)? (?:doing|do today|today|close)|ASSET(?: stock)?(?: up| down| green| red)?(?: or down)? (?:today|right now)
    |(?:what|where) did ${IT} (?:close|open)|how (?:big|large) is ASSET|(?:costs?|is|at) how much|^(?:price|(?:check|look up|pull up|show me) ASSET(?: stock)?)(?: \\?)?$`,
  ],
];

const SWOT: Cue[] = [
  [
    20,
    `swot|s w o t|strengths?${gap(3)} weakness(?:es)?|weakness(?:es)?${gap(3)} strengths?|opportunities${gap(2)} threats|threats${gap(2)} opportunities|(?:strong|good at|advantages)${gap(5)} (?:weak|vulnerable|bad at|disadvantages)`,
  ],
  [
    9,
    `(?:ASSET|NAME|its|their)${gap(2)} (?:strengths|weakness(?:es)?|threats|moat|competitive \\w+)|(?:strengths|weaknesses|threats|opportunities|moat|(?:competitive|strategic) \\w+)${gap(2)} ${THING}`,
  ],
];

const DEBATE: Cue[] = [
  [
    20,
    `debate|bulls?(?! market)${gap(4)} bears?(?! market)|bears?(?! market)${gap(4)} bulls?(?! market)|(?:both|two|2) sides|for (?:and|versus|or|/) against|pros (?:and |/ |versus |n )?cons|(?:reasons|why)${gap(4)} (?:and|or)${gap(2)} not|devils advocate|steelman|(?:long|buy)${gap(2)} (?:short|sell) (?:case|thesis)`,
  ],
  [
    13,
    `(?:bull|bear|bullish|bearish) (?:case|thesis|argument)s?|(?<!(?:we|i|they|always) )argue|arguments? (?:for|against)|case (?:for|against) ${THING}|(?:fight|battle|duke|hash) it out`,
  ],
];

const EXPLAIN: Cue[] = [
  [
    4,
    "^(?:[^ ]+ ){0,4}what (?:is|are|even is|exactly is|the \\w+ is)|(?:how|why|when) (?:do|does|is|are|can|should|would|to|much should)|tell me about|is it (?:better|worth|safe|smart)",
  ],
  [
    6,
    `explain|define|definition|meaning|what (?:does|do|is)${gap(5)} (?:mean|means|meant|stand for|measure|tell)|differences? between|how${gap(6)} (?:works?|calculated)|teach me|(?:not|never) (?:understand|get|understood|heard of)|means what`,
  ],
];

const FOLLOW_UP: Cue[] = [
  [
    14,
    `why (?:do|did|would|are) you|how (?:did|do) you (?:get|know|work|calculate|come|figure|arrive|compute)|what makes you|are you sure|how (?:sure|confident|certain) are you|what do you mean(?! by)
    |(?:why|how|what)${gap(4)} (?:that|the|your|so low|low|high|moderate) confidence|why${gap(2)} confiden\\w+|(?:explain|break down|elaborate on|expand on|simplify|summari[sz]e) (?:that|this|it|your \\w+|the (?:result|answer|chart|verdict|numbers?))(?: \\W| please| again| more| in| to| for|$)
    |where (?:did|do|does|is|are)${gap(4)} from(?! here)|your (?:sources?|data|reasoning)|(?:does|did|is|was) (?:that|this)${gap(2)} (?:DIVIDENDS|include|including|account|adjusted|assume|count|before|after)
    |what does (?:that|this|it) mean(?! to| when| if| for)|^(?:but |ok |and )?(?:why|how come|how so|sources?|elaborate|go on|tell me more|more details?)(?: is that| not| though| please)?(?: \\W)*$`,
  ],
  [
    5,
    `why (?:is|was|did|does) (?:that|it|this|the)|why (?:so|only|bullish|bearish|neutral|hold|buy|sell)|(?:is|was) (?:that|this) (?:good|bad|a lot|normal|right|correct|accurate|real)
    |what (?:was|were) the|when was the|(?:main|biggest|the) risks?|how many shares|what (?:would|could) change|what price did|what about (?:inflation|tax|taxes|fees)`,
  ],
];

/** In the order that breaks a tie. Hints add up only to `most`, so that they never outweigh an explicit request. */
const KINDS: { kind: CuedKind; most: number; cues: Cue[] }[] = [
  { kind: "swot", most: 20, cues: SWOT },
  { kind: "debate", most: 20, cues: DEBATE },
  { kind: "followup", most: 14, cues: FOLLOW_UP },
  { kind: "predict", most: 13, cues: PREDICT },
  { kind: "whatif", most: 10, cues: WHATIF },
  { kind: "quote", most: 10, cues: QUOTE },
  { kind: "explain", most: 10, cues: EXPLAIN },
];

const patterns = new Map<string, RegExp>();

function patternOf(wording: string): RegExp {
  const pattern = patterns.get(wording) ?? phrase(wording);
  patterns.set(wording, pattern);
  return pattern;
}

/** The kinds of answer that the wording asks for, strongest first. */
export function scoreCues(shape: string): { kind: CuedKind; score: number }[] {
  return KINDS.map(({ kind, most, cues }) => {
    const earned = cues.reduce((sum, [weight, wording]) => sum + (patternOf(wording).test(shape) ? weight : 0), 0);
    return { kind, score: Math.min(most, earned) };
  })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
}
