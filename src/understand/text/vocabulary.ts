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

/** Words that can surround a change to the last question without adding anything to it. */
export const isFiller = wordList(`
a about actually add added adding again against ago ah all along alongside also alright amount an and another any
anyway approx are around as at back be been began begin beginning benchmark benchmarked between both bought bro but buy
buying by can cash cashed change check compare compared comparing comparison cool could cut date did do does double
doubled drop dude each else em end ended ending er etf except exclude exit exited first for from fund get give go got
great ha had haha half halve has have held here hey hm hmm hold holding how i if in include index initial instead
interesting into invest invested investing investment is it its just keep kept let like lol look lump make man maybe me
mean meant mix money more much my nah never nice no nope not now of off oh ok okay on once one only oops or out over
please plus portfolio put rather redo remove replace rerun rest result run said sale same say sell selling share shares
should show since so sold sorry split start started starting still stock sum swap switch take than thanks that the their
them then there these they thing this those through throw time times to today too total triple try twice typo uh um umm uhh
until up upfront us use using versus wait want was we well went were what when whoops with without worth would wow yeah
yep yes you x next pick picked choose chose chosen earlier later sooner btw tho though tbh lmao bruh yo ya quick real way longer further`);

/** Words that a request for a plain outlook is made of. */
const isOutlookWord = wordList(`
advice ahead am analyse analysis analyze at bad bearish bet better best bullish cheap choice coming currently days
decent dip doing down dump expect expensive fairly fall feel forward forecast future going good grow headed heading higher idea
late likely long looking looks lower moment next opinion outlook overpriced overvalued panel pick predict prediction price
projection prospects reckon recommend right rise safe save saving see shall short smart target tell term think thinking
thoughts undervalued value valued verdict view where which will wise your`);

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
yolo yoy`);

export function isPlainWord(word: string): boolean {
  return isFiller(word) || isOutlookWord(word);
}

export function isKnownWord(word: string): boolean {
  return isPlainWord(word) || isCommonWord(word) || isFinanceWord(word) || isEverydayWord(word);
}
