import { ALL_METRICS, namesOf } from "../../domain/metrics.js";

/** A set that is built when it is first consulted. */
function wordList(words: string): (word: string) => boolean {
  let set: Set<string> | undefined;
  return (word) => {
    set ??= new Set(words.trim().split(/\s+/));
    return set.has(word);
  };
}

/** Also matches plurals and simple inflections. */
function stemList(words: string): (word: string) => boolean {
  const has = wordList(words);
  return (word) => {
    if (has(word)) return true;
    if (word.length > 3 && word.endsWith("s") && has(word.slice(0, -1))) return true;
    const stem = word.replace(/(?<=\w{3})(?:es|ed|ing|ly|er|est)$/, "");
    return stem !== word && (has(stem) || has(`${stem}e`) || has(stem.replace(/(.)\1$/, "$1")));
  };
}

/** Greetings, slang and politeness. A message of these alone asks nothing. */
export const isPleasantry = wordList(`
ah akinator alright anyway awesome aw bot brb bro bruh btw buddy bye cheers cool damn dang dude eh er everyone folks fyi
gg goodbye great guys ha haha hahaha hello hey hi hiya hm hmm honestly howdy hypothetically interesting kindly lmao lmfao
lol man mate morning neat nice np oh ok okay omg oof oops ouch perfect please pls rofl sorry sup sweet tbh thanks tho
though ty ugh uh uhh um umm well whoa whoops wow yay yeah yep yes yikes yo yup`);

/** Words that hold a request together and change no figure. Any other word matters until a grammar reads it. */
const isGlue = wordList(`
a about actually am an and any approx approximately are at be been but can check could curious current currently did do
does even exactly for get give had has have here how i in is it its just know let like maybe me my need now of on or our
quick quickly really roughly see show so some tell that the their them then there these they this those to today us
want was we were what with wonder wondering would you your`);

export function isIgnorable(word: string): boolean {
  return isGlue(word) || isPleasantry(word) || /^[?,.;:!/&+@<>=-]$/.test(word);
}

/** The other words of which questions are built. They turn up beside every name, and are never part of one. */
const isQuestionWord = wordList(`
add added adding advice again against ago ahead all along alongside also amount analyse analysis analyze another around
as back bad bearish began begin beginning benchmark benchmarked best bet better between both bought bullish buy buying by
cash cashed change cheap choice choose chose chosen coming compare compared comparing comparison cut date days decent dip
doing double doubled down drop dump each earlier else em end ended ending etf except exclude exit exited expect
expensive fairly fall feel first forecast forward from fund further future go going good got grow half halve headed
heading held higher hold holding idea if include index initial instead into invest invested investing investment keep
kept late later likely long longer look looking looks lower lump make mean meant mix moment money more much nah never
next no nope not off once one only opinion out outlook over overpriced overvalued panel pick picked plus portfolio
predict prediction price projection prospects put rather real reckon recommend redo remove replace rerun rest result
right rise run safe said sale same save saving say sell selling shall share shares short should since smart sold sooner
split start started starting still stock sum swap switch take target term than thing think thinking thoughts through
throw time times too total triple try twice typo undervalued until up upfront use using value valued verdict versus view
wait way went when where which will wise without worth x`);

/** Words that set a condition or name a way of trading. An answer that ignored one would give another figure. */
export const isCondition = stemList(`
adjusted average below borrow bottom calls commission cost daily dip double every except exclude fee half hedge high ignore lend
leverage loan low minus net option peak puts rate reinvest sale sell short skip sold stake stop threshold timing top trailing
triple twice unless until when whenever withdraw withdrawal withdrew without
monday tuesday wednesday thursday friday missing
january february march april june july august september october november december`);

/** Words that place a message in the world of investing. */
export const isFinanceWord = stemList(`
401k account alpha allocation amortisation amortization annuity arbitrage asset backtest backwardation bagholder bear
bearish beta bid bluechip bogleheads bond broker brokerage bubble bull bullish buyback cagr capex cashflow commodity
commodities compound contango correction coupon cpi crypto cryptocurrency dca dcf debt deflation delist depreciation
derivative dilution diversification diversified diversify dividend downturn drawdown duration earnings ebit ebitda ecb
economic economy eps equities equity etf expense fcf fed fiduciary finance financial fomc forex fund fundamentals futures
gdp hedge hodl index indices inflation insider interest invest investment investor ipo ira isa leverage liability
liquidity macd macro margin market moat momentum mortgage nav option overbought oversold overvalued pe peg pension
portfolio premium profit rally ratio rebalance recession reit retire retirement revenue roe roi roic roth rsi savings
sector securities selloff shareholder shares sharpe shorting sip slippage sortino spac spread squeeze stablecoin
stagflation stock stonk swot tariff tax theta ticker trade trader treasury undervalued unemployment valuation vega
volatile volatility wacc warrant yield`);

/** Things that people chat about, buy and ask the price of, which are no investment. */
export const isEverydayWord = stemList(`
airpods album apartment app baby banana basketball bed beer bike birthday boat book boyfriend bread breakfast burger cake
car card cat chain charger chess chicken chocolate christmas church cider class clothes coffee college concert cook cookie
crumble cybertruck degree delivery dentist dessert diet dinner doctor dog drink drive earring eat egg episode exam film fish
flight food football forest france fridge fries fruit game garden gift girlfriend guitar gym haircut holiday homework
horoscope hotel house ipad iphone javascript job joke juice jungle kitchen laptop league lottery lunch macbook map married
match meal medal medicine milk moon movie museum music nba necklace nfl novel orchard package paint parcel park party
password pasta pet phone photo physics pie pizza playlist poem poetry politics prime printer puppy python rain rainforest
recipe restaurant ride ring river salad sandwich sauce school shirt shoe shower sleep sneaker soccer sofa song soup
spanish story studied study subscription sushi taco tea temperature tennis ticket tonight translate tree trip tv umbrella
university vacation video watch weather wedding weekend wine workout`);

/** Other common words. They are listed so that they are never taken for a ticker, a misspelt name or a name to look up. */
const isCommonWord = stemList(`
able above absolutely across act affect afford afraid after afternoon age agree almost alone already although always
amazing among ample angry annual answer anybody anyone anything anywhere apart apply april argue argument ask assume
assumption attack august aunt available average avoid away awesome awful bag balance ban bank base basic beat beaten became
because become before beginner behind being believe below benefit beside big bit black blind block blue board boom boring
boss bot bottom boy brand break bring broke broken brother brought buck buddy build bunch business busy bye calculate
call came cannot cap capital care careful case catch cause cautious certain chance chart chat cheer child children china
choose chose city claim clear close club coin cold colleague come command common companies company competition
competitive competitor con confidence confident confused congrats consider continue cost count countries country couple
course cousin cover covid coworker crash crazy create crisis curious current dad daily damn data daughter day dead deal
dear debate decade december decide deep define definite definition deposit describe detail die difference different
dollar done dope doubt dream during dumb early earn easy effect either election emergency energy enjoy enough enter
entire entry equal europe even evening event ever every everybody everyone everything exact example exchange exist
experience explain fact fail fair fake family far fast father fear february fee fell felt few fight figure final find
fine finish fire firm five flat folks follow fool forever forget forgot forward found four free friday friend front full
fun funny gain gamble gang gave general gets girl given glad global goal god goes gone goodbye goodnight gotten government
grab grand grandma grandpa green grew group grown growth guess guy hand happen happy hard hate he head health hear heard
heavy hell hello help her hers hi high hike him his history hit holder holy home honest hope hot hour however huge human
hurt husband hype hypothetical ignore imagine impact important income increase india industry info inherit inheritance
inside insane invade issue january japan join july jump june key kick kid kind knew know known lady land large last later
latest launch law lead learn least leave left legend less lesson level life light line link list listen little live load
lose loss lost lot love low luck lucky mad made main major maker manage many march mate matter max may meaning meet memo
mention message metal middle might million mind mine minute miss mistake model mom monday month morning most mother move
mum must myself name near need negative neither net new news night nobody noise none noob normal note nothing november
number obvious october offer office often oof old open opportunities opportunity order other ouch our ours outside own
paid pain pandemic panic paper parent part pass past pay paycheck peak people per percent perfect perform performance
perhaps period person personal place plan play point policy poor popular position positive possible post potential power
prefer present president pretty pride prince print prize pro probably problem product project proper prove public pull
pump purchase push quality quarter question quick quiet quit quite quote race raise random range rate reach read ready real
reason recent record recover red regret regular regulation reinvest rekt remember remind rent repeat report research reset
rich rip risk risky rocket room rough round rule rumour rush sad salary sat saturday saw scam scared scenario score second
seem seen send sense sent september serious service set several shame she shit shop side sign simple simulate single sir
sister sit situation size skip slow small snow solid some somebody someone something sometimes son soon sort sound source
speak special spend spent spot stand state stay steady step stick stop strategy strength strong stuck stuff stupid such
suck suggest summer sunday super support suppose sure surprise sweet system table taiwan taken talk tank taught teach team
tech technology terrible test text thank themselves theory third though thought thousand threat three threw thrown thursday
tiny tip tired together told tomorrow took top toss touch track trash trend trouble true trump trust tuesday turn two type
ugh uncle under understand unless upon useful usual very wage walk war warn waste way weak weakness wealth wednesday week
weight weird welcome whatever whether while white who whole whom whose why wife wild win winner winter wish within woman
won wonder word work world worried worry worse worst write wrong wrote year yesterday yet yikes yo young yours yourself zero
afaik ai aka api asap ath atm bruh btw ceo cfo diy dm eli eod eu ev faq fbi fda fomo ftc ftw fwiw fyi gg gm gn gpu idk iirc
imho imo irl irs lmao lmfao lse ml nasa ngl np nvm nyse omg pm ps qe rofl sec smh sup tbh tfsa tho tldr ty uk usa wsb wtf
alarm alert cancel delete digest disable empty lmk notification notify ping reminder rm schedule status subscribe
unsubscribe unwatch watchlist wipe yolo yoy fy ttm ltm mtd qtd qoq gaap usd csv pdf utc gmt`);

let metrics: { names: Set<string>; words: Set<string> } | undefined;

function metricVocabulary(): NonNullable<typeof metrics> {
  const names = metrics?.names ?? new Set(ALL_METRICS.flatMap(namesOf));
  metrics ??= { names, words: new Set([...names].flatMap((name) => name.split(/[^a-z]+/))) };
  return metrics;
}

/** A word that names a metric by itself, such as "revenue". */
export function isMetricName(word: string): boolean {
  return metricVocabulary().names.has(word) || metricVocabulary().names.has(word.replace(/s$/, ""));
}

/** A word in the name of a metric, such as "diluted". */
function isMetricWord(word: string): boolean {
  return word.length > 2 && metricVocabulary().words.has(word);
}

export function isPlainWord(word: string): boolean {
  return isGlue(word) || isPleasantry(word) || isQuestionWord(word);
}

export function isKnownWord(word: string): boolean {
  return isPlainWord(word) || isCommonWord(word) || isFinanceWord(word) || isEverydayWord(word) || isMetricWord(word);
}
