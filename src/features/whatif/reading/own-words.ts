import type { TradingRule } from "../../../domain/what-if-rules.js";
import { NUMBER, numberOf } from "../../../understand/extract/numbers.js";
import { phrase, type Sentence } from "../../../understand/text/sentence.js";

declare module "../../../understand/text/slots.js" {
  interface Slots {
    /** One moving average, or the two of a crossover. */
    AVERAGE: { days: number[] };
    /** One level of the RSI, or both. */
    LEVEL: { values: number[] };
  }
}

export const SELL =
  "sell|sells|selling|sold|exit|exits|exiting|exited|bail|bailed|bailing|(?:get|got|getting|cash|cashed|cashing) out";

const FRACTIONS: Record<string, number> = { half: 2, third: 3, quarter: 4, fifth: 5, tenth: 10 };
const FRACTION_SOLD = phrase(`
  (?<=(?:${SELL}|trim|trimmed|trimming|dumped|WITHDRAW)(?: off)? )(?:(a|one|\\d) (?:- )?)?(half|third|quarter|fifth|tenth)s?(?! 20\\d\\d)
  |(?<=(?:${SELL})(?: off)? )(\\d) / (\\d)(?! /)`);
const BASIS_POINTS = phrase(`(${NUMBER}) (?:bps?|basis points?)`);
/** With a dollar sum elsewhere, the 2000 of "withdrawing 2000 a month" would be taken for a year. */
const SUM_LIKE_A_YEAR = phrase(String.raw`(?<=(?:WITHDRAW(?: of)?|to have|to reach) )([12])(\d{3})`);

const BARE_GOAL = phrase(
  `(?<=(?:to have|to reach|up with|be worth) )(${NUMBER})(?= by| today| now| at| on| with| holding| buying| selling)`,
);

/** Each phrase, and the one word that stands for it. Capitals keep that word from being looked up as a name. */
const KEYWORDS: [RegExp, string][] = [
  [phrase(String.raw`(?<=(?:%|fee) )(?:p \. a(?: \.)?|pa)`), "yearly"],
  [
    phrase(`
      withdr[ae]w(?:s|n|ing|[ae]?ls?)?|(?:take|takes|taking|took|taken|pull|pulling|pulled|draw|drawing|drew) out
      |(?:draw|drawing|drew|drawn) down|(?:live|living|lived) (?:off|on)
      |(?:draw|drawing|drew|take|taking|took|paying myself) (?:an? )?income|(?:pay|paying|paid) (?:myself|me)`),
    "WITHDRAW",
  ],
  [phrase("w /(?= \\d| an? )|w(?= an? )"), "with"],
  [phrase("re (?:- )?enter(?:s|ed|ing)?|reenter(?:s|ed|ing)?"), "rebuy"],
  [phrase("stop (?:- )?loss(?:es)?|stoploss|sl|stopped out|cut(?:ting)? (?:my )?losses"), "STOP"],
  [phrase("(?<=, )all(?= in| on| since| bought)"), "ASIDE"],
  [phrase("(?<=% )- (?:a|per) - year"), "yearly"],
  [phrase("moving -(?= average)"), "moving"],
  [phrase("ever(?= since)"), "ASIDE"],
  [phrase("leaps"), "LEAPS"],
  [phrase("half (?:a|of (?:a|1|one))(?= percent)"), "0.5"],
  [phrase("trailing|trail"), "TRAILING"],
  [phrase("pull (?:- )?backs?|pullbacks?|corrections?|dips|draw ?downs?(?<=% [a-z ]+)"), "dip"],
  [phrase("expense ratios?|(?<=% )(?:ter|ocf|mer)"), "fee"],
  [phrase("(?:long (?:- )?term )?(?:capital gains? tax(?:es)?|cgt|(?<=% |term )capital gains?)|taxes"), "tax"],
  [phrase("relative strength index|rsi"), "RSI"],
  [phrase("golden cross(?:es|over)?"), "GOLDEN-CROSS"],
  [phrase("death cross(?:es|over)?"), "DEATH-CROSS"],
  [phrase("cross (?:- )?overs?(?! the| its)|crossovers?"), "CROSSOVER"],
  [phrase("buy(?:ing)? (?:- )?and (?:- )?hold(?:ing)?(?! ASSET| it| SUM| only| until| for| \\$| \\d)"), "BUY-AND-HOLD"],
];

const NAME = "(?:simple )?(?:moving averages?|moving avg|averages?|avg|[sd]?mas?)";
const DAYS = "(?:- )?(?:days?|d)";
const LENGTH = String.raw`(?<![$€£¥₹] )(?!(?:19|20)\d\d [-,])(\d{1,4})`;
const ONE_AVERAGE = phrase(`
  ${LENGTH} (?:${DAYS} )?${NAME}|s?ma ${LENGTH}(?! %| k| /)
  |(?<=(?:above|below|over|under|crosses|when|if) (?:the|its) )${LENGTH} ${DAYS}(?! high| low| [a-z]*ema| exponential| RSI)`);
const TWO_AVERAGES = phrase(`
  (?:s?ma )?${LENGTH}(?: ${DAYS}| -)?(?: ${NAME})? (?:/|-|and|x|versus|,) (?:the )?(?:s?ma )?${LENGTH}
  (?:(?: ${DAYS})? ${NAME}|(?: ${DAYS})?(?= CROSSOVER| GOLDEN-CROSS| cross)| ${DAYS}(?! ago))
  |(?<=CROSSOVER (?:of )?)${LENGTH} (?:/|-|and) ${LENGTH}(?! [-/])`);

/** After a what-if on averages, two bare numbers are their new lengths. */
const TWO_LENGTHS = phrase(String.raw`(?<![$€£/-] )(\d{1,3}) (?:/|and) (\d{1,3})(?= ?$| [?.,]| instead)`);

const RSI_LENGTH = phrase(`14 (?:${DAYS}|(?:- )?period) RSI|RSI 14(?! /)`);
const TWO_LEVELS = phrase(String.raw`(?<![$€£/-] )(\d\d) (?:/|-|and|,) (\d\d)(?! /| -| %| k)|(?<=RSI )(\d\d) (\d\d)`);
const ONE_LEVEL = phrase(String.raw`
  (?<=(?:below|under|beneath|above|over|[<>=]|at|to|of|hits|reaches|tops|buy|sell|RSI) )(\d\d?)(?! %| k| /| -| years?| months?| days?| shares| [a-z]+ \d{4})`);

/** Claims the words of rules, before their numbers can be taken for sums, dates or weights. */
export function claimRuleWords(sentence: Sentence, earlier?: TradingRule): void {
  // "MA" is also Mastercard's ticker.
  sentence.scan((at, { word, raw }) => {
    const isAverage =
      word === "ASSET" && /^ma$/i.test(raw) && /(?:^| )(?:\d{1,3}|days?|d)$/.test(sentence.place(at).before);
    return isAverage && !/[$€£] \d+$/.test(sentence.place(at).before) ? { length: 1, read: "ma" } : undefined;
  });
  for (const [pattern, word] of KEYWORDS) sentence.claim(pattern, () => word);
  sentence.claim(SUM_LIKE_A_YEAR, (digits) => digits.join(","));
  sentence.claim(BARE_GOAL, ([numeral = ""]) => ({ label: "SUM", value: numberOf(numeral) }));
  sentence.claim(phrase("half(?= sold)"), () => ({ label: "PERCENT", value: 50 }));
  sentence.claim(BASIS_POINTS, ([numeral = ""]) => ({ label: "PERCENT", value: numberOf(numeral, true) / 100 }));
  sentence.claim(FRACTION_SOLD, ([count, name = "", top, bottom]) => ({
    label: "PERCENT",
    value: (100 * (Number(top ?? count) || 1)) / (FRACTIONS[name] ?? Number(bottom)),
  }));
  for (const pattern of [TWO_AVERAGES, ONE_AVERAGE]) {
    sentence.claim(pattern, (lengths) => ({ label: "AVERAGE", days: numbersIn(lengths) }));
  }
  const namesRsi = sentence.shape.includes("RSI");
  if (!namesRsi && (earlier?.kind === "average" || earlier?.kind === "crossover")) {
    sentence.claim(TWO_LENGTHS, (lengths) => ({ label: "AVERAGE", days: numbersIn(lengths) }));
  }
  if (earlier?.kind !== "rsi" && !namesRsi) return;
  sentence.claim(RSI_LENGTH, () => "RSI");
  for (const pattern of [TWO_LEVELS, ONE_LEVEL]) {
    sentence.claim(pattern, (values) => ({ label: "LEVEL", values: numbersIn(values) }));
  }
}

function numbersIn(groups: (string | undefined)[]): number[] {
  return groups.filter((group) => group !== undefined).map(Number);
}
