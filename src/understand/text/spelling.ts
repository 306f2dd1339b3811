import { distance } from "fastest-levenshtein";
import { isKnownWord } from "./vocabulary.js";

/** Each line is a standard spelling, then the short forms that stand for it. Apostrophes have already gone. */
const SHORT_FORMS = `
what: wat wht wut waht whta whar wth; what is: whats wats whatis; what if: whatif wif; what would: whatd; what will: whatll
what about: wbu whatabout; how is: hows; how did: howd; where is: wheres; who is: whos; that is: thats; let us: lets
i had: id; i am: im; i have: ive; we had: wed; it would: itd; it will: itll; you are: youre; you: u ya; your: ur
would have: woulda wouldve; could have: coulda couldve; should have: shoulda shouldve; would: wud wld; could: cud
should: shud shld shoud shd; do not: dont; does not: doesnt; did not: didnt; had not: hadnt; is not: isnt; will not: wont
can not: cant; going to: gonna; want to: wanna; give me: gimme; please: pls plz plez; thanks: thx thanx tysm
right now: rn; about: abt bout; because: cuz bc coz; versus: vs; until: till til untill; through: thru; bought: bougth baught bougt
year: yr; years: yrs yeras yeas; month: mo mth mnth; months: mos mths mnths; week: wk; weeks: wks; quarter: qtr
shares: sh shs shrs; dividends: divs divis; dividend: div divi divvy; price: px; performance: perf; correlation: corr; yield: yld; doing: doin; market: mkt; market cap: mcap marketcap; since: snce
january: jan; february: feb; march: mar; april: apr; june: jun; july: jul; august: aug; september: sep sept
october: oct; november: nov; december: dec; christmas: xmas; and: & n; to: →; bull: 🐂; bear: 🐻; what do you think: wdyt; what do you mean: wdym`;

/** The words that carry a question's meaning, and so are worth repairing. */
const KEYWORDS = `invest invested investing investment bought should would worth since years months weeks month monthly
weekly yearly quarterly annually shares stock price quote swot debate predict prediction forecast outlook explain define
compare versus dividend dividends reinvested rebalance rebalanced benchmark overvalued undervalued strengths weaknesses
opportunities threats thoughts analysis backtest bullish bearish dollars euros pounds rupees thousand million hundred
instead january february march april august september october november december trading about between every volatility
drawdown difference decade starting expense revenue earnings portfolio watchlist`.split(/\s+/);

let shortForms: Map<string, string[]> | undefined;

/** The standard word or words for a lower-case one. */
export function standardWords(word: string): string[] {
  shortForms ??= new Map(
    SHORT_FORMS.trim()
      .split(/; |\n/)
      .flatMap((entry) => {
        const [standard = "", forms = ""] = entry.split(": ");
        return forms.split(" ").map((form) => [form, standard.split(" ")] as const);
      }),
  );
  return shortForms.get(word) ?? [word];
}

/** The keyword that an unknown word is a slip for. */
export function repairKeyword(word: string): string | undefined {
  if (word.length < 4 || word.length > 14 || KEYWORDS.includes(word) || isKnownWord(word)) return undefined;
  // A changed letter turns one short word into another, so short words are only forgiven a swapped, lost or extra one.
  return KEYWORDS.find(
    (keyword) =>
      isSlipFor(word, keyword) && (word.length !== keyword.length || word.length > 5 || isSwap(word, keyword)),
  );
}

/** Whether `typed` is one slip of the fingers away from `word`, or two for a long word. */
export function isSlipFor(typed: string, word: string): boolean {
  const allowed = word.length >= 9 ? 2 : 1;
  if (typed[0] !== word[0] || Math.abs(typed.length - word.length) > allowed) return false;
  return isSwap(typed, word) || distance(typed, word) <= allowed;
}

/** Whether the two differ only in the order of two neighbouring letters. */
export function isSwap(typed: string, word: string): boolean {
  if (typed.length !== word.length || typed === word) return false;
  let at = 0;
  while (typed[at] === word[at]) at++;
  return typed[at] === word[at + 1] && typed[at + 1] === word[at] && typed.slice(at + 2) === word.slice(at + 2);
}
