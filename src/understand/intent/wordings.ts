/**
 * The wordings that ask for each kind of answer, one a line, as patterns over a sentence's shape. `~4` stands for up to
 * four words of any kind. Each group earns its weight once, however many of its lines match.
 */
export type Cue = [weight: number, wordings: string];

const THING = "(?:the )?(?:ASSET|NAME)";
const IT = `(?:${THING}|it|they|them|this|that)`;
const WHO = String.raw`(?:i|we|you|someone|he|she|they|my \w+)`;
const HISTORY = "(?:PAST|IPO)";

const oneOf = (words: string): string => `(?:${words.trim().split(/,\s+/).join("|")})`;

const BOUGHT = oneOf(`
  bought, invested, put, purchased, held, owned, kept, thrown, threw, stuck, dumped, dropped, gone, went, got, gotten,
  yoloed, aped, dcad, dcaed, started, saved, sold, picked, chosen, grabbed, parked, left, been (?:buying|putting|investing)`);
const TRADE = oneOf(`
  buy, sell, hold, invest, put, add, keep, dump, short, trim, get (?:in|into|out|some|ASSET), go (?:long|short|all|with|for),
  jump, load, bail, exit, take profits?, cash out, average, dca, yolo, own, pick, stay, wait, avoid, bet, move, switch, cut,
  start, touch, be (?:buying|selling|worried)`);
const MOVE = oneOf(`
  be, go, rise, fall, drop, crash, hit, reach, recover, bounce, keep, grow, have, do, beat, outperform, double, moon,
  tank, rally, happen, end, make, continue, get, survive, come back, climb, break`);
const GOOD = oneOf("good, bad, better, best, safe, safer, smart, solid, decent, great, strong, wise, risky");
const FIGURE = oneOf(`
  price, market cap, market capitali[sz]ation, pe, peg, eps, (?:dividend )?yield, dividends?, 52-week, all time high, ath,
  volume, revenue, valuation, chart, stats, key figures, beta, ticker`);

export const WHATIF: Cue[] = [
  [10, String.raw`backtest\w{0,3}|back test|simulate`],
  [
    5,
    `(?:ASSET|NAME|SUM|SHARES|MIX|${BOUGHT})~14 ${HISTORY}
    ${HISTORY}~14 (?:ASSET|NAME|SUM|SHARES)`,
  ],
  [5, "(?:since|from|in|on|ASSET|done|did|do|performed|up|down|returns?|performance) CURRENT"],
  [5, `(?:if|had|say|suppose|imagine|wish|assume|pretend) ${WHO}(?: had| would have| have)?~1 ${BOUGHT}`],
  [5, `(?:would|could|should)~4 have (?:${BOUGHT}|made|had|done|been|grown|become|turned|earned|returned|lost|beaten)`],
  [
    5,
    `(?:did|has|have|was|were|would|won|winner|returned|gained|lost)~8 (?:SPAN|CURRENT)
    (?:it|they)~3 since ${HISTORY}`,
  ],
  [
    4,
    `how (?:did|has|have|would)~7 (?:do|done|perform|performed|fared?|grown?|gone)|how is~3 (?:done|performed|fared)
    (?:did|has|have) (?:better|worse|best|beat|beaten)`,
  ],
  [4, "(?:how much|what) would (?:i|we|it|that) (?:have|be)"],
  [4, `(?:ASSET|NAME)~2 (?:returns?|performance|growth)|(?:returns?|performance) (?:of|on|for) ${THING}`],
  [
    4,
    `(?:SUM|SHARES)(?: EVERY| worth| each)?(?: in| into| of| on| to)?(?: MIX| PERCENT)? ${THING}
    ASSET(?: ,)? SUM|SUM EVERY|MIX ASSET|ASSET MIX|PERCENT ASSET`,
  ],
  [
    2,
    `(?:worth|be|have|value) (?:now|today)
    how much (?:would|did) (?:i|we|it|that|ASSET|SUM)
    ${BOUGHT}~5 (?:SPAN|CURRENT)`,
  ],
];

export const PREDICT: Cue[] = [
  [
    12,
    `predict|predictions?|forecasts?|outlook|prospects|projections?|price target|target price
    (?:should|shall|do) (?:i|we|one)(?: still| just| really| now)? ${TRADE}
    (?:would|do) you (?:still |ever )?(?:buy|sell|hold|invest|recommend|like|rate|touch|own|trust)
    (?:buy|sell|hold)(?: now| it)?(?: ,| or| /){1,2} (?:a )?(?:${TRADE}|not|pass|no|nah|skip|cut|fold|take)
    bullish or bearish|over(?:valued|priced|bought|sold|hyped|rated)|under(?:valued|priced)`,
  ],
  [
    11,
    String.raw`FUTURE|from now on|from here|going forward|starting (?:today|now|tomorrow)
    (?:time|too late) to ${TRADE}
    miss(?:ed)? the (?:boat|bus|train|run)|(?:take|lock in)~2 (?:profits?|gains|off the table) \?
    what should (?:i|we) do|what now|(?:can|should|do) (?:i|we|you) expect
    [,.] (?:so |just |still )?(?:hold|sell|keep|buy|dump)(?: on| it| them| more| holding| now)? \?
    ASSET~12 should (?:i|we)(?! have| feel| be)
    should (?:i|we)(?! have| feel)~6 ASSET`,
  ],
  [
    10,
    `(?:put|invest|invested|buy|bought)~5 (?<!worth |be |have |is |that |is it |value |[,.] )(?:today|now|tomorrow)(?!~12 ${HISTORY})(?<!${HISTORY}~12)`,
  ],
  [
    8,
    `${GOOD}(?: long term)? (?:buy|investment|bet|pick|hold|stock|entry|play|idea|to ${TRADE})
    (?:is|are)~3 a (?:buy|sell|hold|bubble|bargain|steal|trap|value trap)
    (?:ok|okay|dumb|stupid|crazy) to ${TRADE}
    worth (?:buying|investing|holding|owning|getting|it|a (?:buy|look|punt|shot))
    (?:thinking|thought) (?:of|about) (?:buying|selling|investing|getting|putting)
    (?:planning|want|looking|tempted|about) to ${TRADE}
    ^ASSET (?:to|at|above|below|under) SUM(?: soon| next)?(?: \\?)*$
    calls or puts|buy the dip|fairly (?:valued|priced)|yay or nay
    (?:if|say|suppose) (?:i|we) (?:invest|buy|save|start|hold|keep)(?!~12 (?:${HISTORY}|CURRENT))`,
  ],
  [
    7,
    `will(?! you)~6 ${MOVE}
    (?:can|could|might) ${THING}~2 (?!have)${MOVE}
    (?:is|are)~4 going to|going (?:up|down|higher|lower)
    where~5 (?:headed|heading|going)|where do you see|what is next
    (?:long|short) (?:- )?term|future|upside|downside|room to (?:run|grow)`,
  ],
  [
    7,
    `(?:thoughts?|opinions?|take|views?|verdict|stance|sentiment|news|bullish|bearish|analysis) (?:on|of|about|for) ${THING}
    (?:think|feel|feeling|reckon|thinking|considering|eyeing|looking at|tempted by)(?: of| about)? ${THING}
    ASSET(?: ,)? (?:thoughts|analysis|news|sentiment|bullish|bearish|buy|sell|a buy)
    analy[sz]e|what do you (?:think|reckon|make of|say)|your (?:take|view|opinion|thoughts)|^thoughts
    (?<!how )(?:is|are) ${IT}~2 (?:cheap|expensive|safe|risky|good|dead|done|cooked|doomed|bullish|bearish|in trouble)
    how (?:is|does|do) ${IT} look(?:ing)?|how (?:risky|safe) is
    which~3 (?:is|to) (?:better|buy|safer|pick)`,
  ],
  [
    7,
    `what (?:happens|will happen|would happen)|what if ${THING} (?!was|has|shares|versus)[a-z]+s
    (?:affect|impact|hurt|hit|help|benefit|means? for|do to|good for|bad for) (?:${THING}|it|them|the market|stocks)
    (?:effect|impact)~4 on ${THING}
    (?:why (?:is|did|has|are)|what is (?:going on|happening|up|wrong) with|risks? (?:of|for|to|with)) ${THING}`,
  ],
  [4, `what if (?!${WHO} |it was|it were|it had|SUM|SHARES|PAST|in PAST)[^ ]+`],
];

export const QUOTE: Cue[] = [
  [10, "quotes?"],
  [
    6,
    String.raw`(?:ASSET|NAME|its|their|current|share|stock|latest)(?: \w+){0,2} ${FIGURE}
    ${FIGURE}(?: ratio| high| low| range| check)?(?: of| for| on)?(?: SHARES(?: of)?)? ${THING}
    ^(?:and(?: the)?|what is the) ${FIGURE}(?: now)?(?: \?)?$`,
  ],
  [
    6,
    String.raw`trading|going for|(?:costs?|is|at) how much|how (?:big|large) is ASSET|how much is (?:a share|SHARES)
    (?:what|where) is ${IT}(?: stock)? (?:at|worth|now|today|sitting)
    (?:what|how much) (?:does|do)~4 (?:cost|trade|go for|pay|yield)|does ${IT} pay
    how much (?:is|are|for) (?:SHARES (?:of )?|(?:an?|1|one) (?:\w+ of )?)?${IT}
    how (?:is|are|did) ${IT}(?: stock)? (?:doing|do today|today|close)
    (?:what|where) did ${IT} (?:close|open)
    ^(?:is )?${THING}(?: stock)?(?: up| down| green| red)?(?: or down)? (?:today|right now)
    ^(?:price|(?:check|look up|pull up|show me) ASSET(?: stock)?)(?: \?)?$`,
  ],
];

const SWOT_PART = "(?:strengths|weakness(?:es)?|threats|opportunities|moat|(?:competitive|strategic) [^ ]+)";

export const SWOT: Cue[] = [
  [
    20,
    `swot|s w o t
    strengths?~3 weakness(?:es)?|weakness(?:es)?~3 strengths?
    strengths~3 threats|opportunities~2 threats|threats~2 opportunities
    (?:strong|good at|good(?= and bad at)|advantages)~5 (?:weak|vulnerable|exposed|bad at|disadvantages)`,
  ],
  [9, `(?:ASSET|NAME|its|their)~2 ${SWOT_PART}|${SWOT_PART}~2 ${THING}`],
];

export const DEBATE: Cue[] = [
  [
    20,
    `debate|(?:both|two|2|either|each) sides?|devils advocate|steelman
    bulls?(?! market)~4 bears?(?! market)|bears?(?! market)~4 bulls?(?! market)
    (?:optimist|believer|fan|lover)s?~3 (?:pessimist|s[ck]eptic|critic|hater)s?
    for (?:and|versus|or|/) against|pros (?:and |/ |versus |n )?cons
    (?:reasons|why)~4 (?:and|or)~2 (?:not|avoid|sell)
    (?:long|buy)~2 (?:short|sell) (?:case|thesis)`,
  ],
  [
    13,
    `(?:bull|bear|bullish|bearish) (?:case|thesis|argument)s?
    (?<!(?:we|i|they|always) )argue|arguments? (?:for|against)|case (?:for|against) ${THING}
    (?:fight|battle|duke|hash) it out`,
  ],
];

export const EXPLAIN: Cue[] = [
  [
    6,
    `explain|define|definition|meaning|teach me|means what|differences? between
    what (?:does|do|is)~5 (?:mean|means|meant|stand for|measure|tell)
    how~6 (?:works?|calculated)
    (?:not|never) (?:understand|get|understood|heard of)`,
  ],
  [
    4,
    `^(?:[^ ]+ ){0,4}what~2 (?:is|are)|tell me about|is it (?:better|worth|safe|smart)
    (?:how|why|when) (?:do|does|is|are|can|should|would|to|much should)`,
  ],
];

export const FOLLOW_UP: Cue[] = [
  [
    14,
    String.raw`why (?:do|did|would|are) you|what makes you|what do you mean(?! by)
    how (?:did|do) you (?:get|know|work|calculate|come|figure|arrive|compute)
    are you sure|how (?:sure|confident|certain) are you
    (?:why|how|what)~4 (?:that|the|your|low|high|moderate) confidence|why~2 confiden(?:t|ce)
    (?:explain|break down|(?:elaborate|expand) on|simplify|summari[sz]e) (?:that|this|it|your \w+|the (?:result|answer|chart))
    where (?:did|do|does|is|are)~4 from(?! here)|your (?:sources?|data|reasoning)
    (?:does|did|is|was) (?:that|this)~2 (?:DIVIDENDS|include|including|account|adjusted|assume|count|before|after)
    what does (?:that|this|it) mean(?! to| when| if| for)
    ^(?:but |ok |and )?(?:why|how come|how so|sources?|elaborate|tell me more)(?: is that| not| though| please)?(?: \W)*$`,
  ],
  [
    5,
    `why (?:is|was|did|does) (?:that|it|this|the)|why (?:so|only|bullish|bearish|neutral|hold|buy|sell)
    (?:is|was) (?:that|this) (?:good|bad|a lot|normal|right|correct|accurate|real)
    what (?:was|were) the|when was the|what price did|how many shares
    (?:main|biggest|the) risks?|what (?:would|could) change|what about (?:inflation|tax|taxes|fees)`,
  ],
];
