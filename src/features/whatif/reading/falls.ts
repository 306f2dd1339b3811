import { phrase } from "../../../understand/text/sentence.js";
import { IS } from "./cash-flows.js";
import { type ClauseReader, cutOut, dropAll, rateIn } from "./clause.js";
import { SELL } from "./own-words.js";

const IT = "(?:it|its|they|i|we|(?:the )?(?:price|stock|market|shares|ASSET))";
const FALLS = `(?:(?:has|had|ever) )?(?:f[ae]ll(?:s|en)?|drop(?:s|ped)?|dip(?:ped)?|declin(?:es|ed)|los(?:es|t)|crash(?:es|ed)|tank(?:s|ed)
  |pull(?:s|ed) back|(?:is|was)(?= PERCENT (?:off|below|under))|(?:(?:is|am|are|was|goes|went) )?down)(?: by| more than| at least| over)?`;
const FALL = "(?:dip|drops?|falls?|declines?|crash(?:es)?|sell (?:- )?offs?|selloffs?)";
const HIGH =
  "(?:(?:all (?:- )?time|record|recent|previous|last|latest) )?(?:peak|highs?|top|ath|highest (?:close|price|point))";
const FROM = "(?:from|off|below|under) (?:(?:its|the|a|my|their) )?";
const FROM_HIGH = `(?: ${FROM}${HIGH})`;
const FROM_PURCHASE = `(?: ${FROM}(?:(?:purchase|buy|buying|entry) price|entry|cost|what i paid))`;
const FROM_EITHER = `(?:${FROM_HIGH}|${FROM_PURCHASE})?`;

const STOP_NAME = "(?:(?:TRAILING|fixed|hard) )?(?:STOP|stop)(?: order)?";
const STOP = phrase(`
  (?:(?:the|TRAILING) )?(?:PERCENT (?:- )?${STOP_NAME}|${STOP_NAME}${IS}(?: -)? PERCENT(?: TRAILING)?)${FROM_EITHER}
  |(?:${SELL})(?: it| everything| all| them| out)?(?: (?:if|when|once|whenever|as soon as|after)(?: ${IT})? ${FALLS} PERCENT
  | (?:at|on|after) (?:a|an|the first) PERCENT (?:${FALL}|loss))${FROM_EITHER}`);
const UNSIZED_STOP = phrase(
  `(?<=(?:with|add|adding|using|use|used|had|set|try|about|and) (?:a )?)(?:TRAILING (?:STOP|stop)|STOP)(?!${IS} SUM)`,
);
const STOP_AT_PRICE = phrase(
  `${STOP_NAME}${IS} SUM(?! in| into)|SUM (?:TRAILING stop|(?:TRAILING )?STOP)(?!${IS} PERCENT)`,
);
const STOP_KIND = phrase(
  "(?:TRAILING|fixed|hard|(?:normal|plain|ordinary)(?= STOP| stop| one)|(?:not|non(?: -)?) TRAILING)(?: STOP| stop| one)?",
);
const BUYING_BACK = phrase(
  "(?:buy|buying|bought|get|getting|got)(?: it| in)? (?:back(?! in PAST)|again)|re (?:- )?buy\\w{0,3}|re(?:buy|bought)\\w{0,3}",
);
const PROTECTING = phrase("sav(?:e|ed)|help(?:ed)?|protect(?:ed)?(?: by)?|set");

export const takeStop: ClauseReader = (words, { rule: earlier }) => {
  const earlierStop = earlier?.kind === "stop" ? earlier : undefined;
  const cut = cutOut(words, STOP) ?? (earlierStop && cutOut(words, STOP_KIND)) ?? cutOut(words, UNSIZED_STOP);
  if (!cut) {
    return words.has(STOP_AT_PRICE)
      ? { unsupported: "I can set a stop as a percentage, such as a 20% stop, but not at a price." }
      : undefined;
  }
  if (words.has(BUYING_BACK))
    return { unsupported: "I cannot buy back after a stop, which sells once. A moving-average rule does buy back." };
  dropAll(words, PROTECTING);
  const isTrailing = /(?<!(?:not|non|-) )TRAILING/.test(cut.text) || new RegExp(FROM_HIGH).test(cut.text);
  // "Make the stop 10%" changes only its size.
  const staysTrailing = earlierStop?.trailing === true && /^the (?!fixed|hard)/.test(cut.text);
  return {
    rules: {
      rule: { kind: "stop", fall: rateIn(cut) ?? earlierStop?.fall ?? 0, trailing: isTrailing || staysTrailing },
    },
  };
};

const EACH_TIME = "(?:(?:every|each|any) (?:single )?time|whenever|anytime|everytime)";
const DIP = phrase(`
  (?:(?:(?:after )?(?:each|every)|per) (?:PERCENT (?:\\+ )?${FALL}|${FALL} of (?:at least )?PERCENT)|${EACH_TIME}(?: that)? ${IT} ${FALLS} PERCENT
  |${EACH_TIME} there (?:is|was) an? PERCENT ${FALL}|PERCENT (?:\\+ )?dip|dip${IS} PERCENT)(?: or more)?${FROM_HIGH}?`);
const UNSIZED_DIP = phrase("(?:each|every) dip|(?<=(?:buy|buying|bought) )(?:the )?dip(?! (?:in|of|on) PAST)");
const SELLING_DIPS = phrase(`(?:${SELL})(?! (?:it )?(?:in|on) (?:PAST|CURRENT))`);
const ONE_DIP = phrase("(?:a|an|the first) PERCENT dip");
const BUYING_DIPS = phrase("(?<=(?:buy|buying|bought) )(?:the )?dip");

const ON_TOP = phrase("more|extra|another|additional|top(?:ping|ped)? up");
const ADDING = phrase("add|adding|added|also|plus");

export const takeDip: ClauseReader = (words, { rule: earlier, start }) => {
  const isHeld = start !== undefined;
  if (words.has(SELLING_DIPS)) return undefined;
  if (words.has(ONE_DIP) && earlier?.kind !== "dip" && !words.has(phrase(EACH_TIME))) return undefined;
  const cut = cutOut(words, DIP) ?? cutOut(words, UNSIZED_DIP);
  if (!cut) return undefined;
  if (words.has(ON_TOP) || (isHeld && earlier?.kind !== "dip" && words.has(ADDING) && !words.has(phrase("ASSET")))) {
    return {
      unsupported:
        "I cannot combine buying dips with a first purchase: nothing is bought at the start. Ask for one of them at a time.",
    };
  }
  dropAll(words, BUYING_DIPS);
  return { rules: { rule: { kind: "dip", fall: rateIn(cut) ?? 0 } } };
};
