/** A set of words that is built when first asked. */
export function wordList(words: string): (word: string | undefined) => boolean {
  let set: Set<string | undefined> | undefined;
  return (word) => {
    set ??= new Set(words.split(/\s+/));
    return set.has(word);
  };
}

const isRise = wordList(`up rise rises rose risen rising gain gains gained gaining climb climbs climbed climbing jump
  jumps jumped surge surges surged surging soar soars soared soaring rally rallies rallied rallying grew grow grows grown
  growing increase increases increased increasing advance advanced added adding appreciated appreciation rebound
  rebounded bounce bounced recovered expanded expanding expansion improved improving widened widening accelerated accelerating leapt uptick profit beat beats beating outperformed outperforming
  outperformance outpaced lead leads led`);
const isFall = wordList(`down fall falls fell fallen falling drop drops dropped dropping decline declines declined
  declining lose loses lost losing loss losses slip slips slipped slide slid sliding sank sunk plunge plunged plummeted
  tumble tumbled slump slumped shed shrank shrunk shrink shrinks shrinking decrease decreased contracted contracting
  contraction narrowed narrowing slowed slowing weakened weakening deteriorated dip dipped crash crashed collapsed retreated pulled eased pullback drawdown trail trails trailed lag lags
  lagged lagging underperformed underperforming underperformance shortfall`);
const isAbove = wordList("above higher premium ahead more better exceeds exceeded topped clear");
const isBelow = wordList("below beneath under lower discount off behind less worse short shy missed within");

export type Direction = 1 | -1;

/** The direction of a word for a move, such as "fell". */
export function moveOf(word: string | undefined): Direction | undefined {
  if (isRise(word)) return 1;
  return isFall(word) ? -1 : undefined;
}

/** The direction of a word for a position, such as "below". */
export function sideOf(word: string | undefined): Direction | undefined {
  if (isAbove(word)) return 1;
  return isBelow(word) ? -1 : undefined;
}

export const isBreak = wordList(`, ; ( ) — – - and but while whereas with versus vs against compared although though yet
  despite because so or which after before when if plus alongside`);

export const isHedge =
  wordList(`about around roughly approximately approx closer nearly almost near some circa close ~ ≈ just
  only barely slightly little`);

export const isDeterminer = wordList("a an the its their this that your our both 's");

export const isAuxiliary = wordList(
  "is are was were be been being has have had would remains remain remained stays looks",
);

/** Words that may stand between a metric's name and its figure without changing what the figure is for. */
const isConnector = wordList(`of at to by in on for from as than : = ' " “ ” $ + now still also already currently then
  over much more less least well above below under between stands stood standing sits sat sitting comes came reached
  reaching hit totalled totaled reads reading level ratio figure rate times x × past last same respectively even`);

const isAdjective =
  wordList(`high higher low lower strong stronger weak weaker solid healthy robust rich lofty steep hefty
  modest moderate mild slim thin slow slower fast faster rapid steady stable sharp deep wide narrow huge large big small mere
  negative positive minus neutral bullish bearish cheap current latest recent overall average full fiscal real good poor
  decent fat tiny heavy brutal superior excellent ample flat`);

const isIrregularPast =
  wordList(`bought sold spun built shut quit cut laid won lost struck spent took taken began met broke
  got gave went gone stole split withdrew withdrawn left hit hurt`);

export function isPast(word: string): boolean {
  return word.endsWith("ed") || isIrregularPast(word);
}

export function isAdverb(word: string | undefined): boolean {
  return word !== undefined && word.length > 4 && word.endsWith("ly") && !/^(?:rally|supply|italy|family)$/.test(word);
}

export function isDescriptive(word: string): boolean {
  return isAdjective(word) || isAdverb(word) || /^[a-z]{2,}(?:ive|ous|ful|able|ish|ated)$/.test(word);
}

export function isFiller(word: string): boolean {
  return isConnector(word) || isHedge(word) || isDeterminer(word) || isAuxiliary(word) || isDescriptive(word);
}

/** Words for the instrument itself, or for a quality of it that needs no metric's name. */
export const isHolder =
  wordList(`it they you share shares stock stocks company firm business price prices value fund etf
  coin money stake investor investors shareholders holders valuation profitability momentum`);

export const isNegation = wordList("not never neither nor no none t failed without hardly");

export const isPronoun = wordList("it its they their");

/** Words after which an instrument is what the subject is compared with, and not the subject. */
export const isComparer =
  wordList(`than unlike like versus vs against to with over behind ahead above below of beat beats
  beating trail trails trailed trailing lag lags lagged lagging outperformed outperforms outperforming underperformed
  underperforms underperforming outpaced outpaces outpacing tops topped exceeds exceeded missed matched matches leads led`);

/** Words that follow the subject of a figure: "Nike posted", "Nike last closed". */
export const isReportingVerb = wordList(`trade trades trading traded last now currently closed posted reported returned
  carries sits stands earned generates generated shows boasts offers yields pays faces made saw booked enjoys runs
  suffered sells changes delivered peaked ended finished came`);

export const isModal = wordList("will should could may might shall can going");

export const isOutcomeVerb = wordList(
  "be reach hit top trade return post deliver yield approach test touch head move go get bring",
);

export const isForecast =
  wordList(`expect expects expected forecast forecasts projected projects predict predicts predicted
  see sees estimate estimates estimated potential`);

export const isNegative = wordList("negative minus loss losses lost burn burned outflow deficit");

/** Owners of figures that no ledger holds: other firms, and parts of this one. */
export const isOutsider =
  wordList(`peer peers rival rivals competitor competitors sector industry median segment division
  unit services service cloud advertising hardware software subscription wearables product products user users
  subscriber subscribers customer customers overseas international online automotive global`);

/** Capitalised in mid-sentence, yet not the name of another instrument. */
export const isNeutralName =
  wordList(`i us u s usa american fed federal reserve treasury wall street ai ttm usd inc corp
  ltd plc co ceo cfo sec etf bull bear bulls bears overweight underweight neutral trader
  manager analyst contrarian research portfolio risk quality income macro technical index chart yahoo finance buy sell hold monday tuesday wednesday thursday friday january february march april may june
  july august september october november december`);

/** Ordinary words that open a sentence. Any other capitalised opener that acts like a name is taken for one. */
export const isOpener =
  wordList(`there here these those what however meanwhile moreover furthermore also such given since
  amid among per no not all most many each every any one we he she how why where risk risks demand management trend
  technicals fundamentals options markets history size liquidity quality income balance cost costs note consider expect
  watch buying selling trading holding rising falling slowing sustained continued improving limited outstanding
  consistent significant substantial exceptional sluggish premium stretched reported compound long short data bulls bears
  insiders traders buyers sellers critics`);
