import { phrase, type Sentence } from "../text/sentence.js";

const PLEASANTRY = phrase(`
  thank you(?: so much| very much)?|thanks a lot|good (?:morning|afternoon|evening)|by the way|out of (?:interest|curiosity)
  |(?:quick|dumb|silly|stupid|noob|newbie|random|another) (?:question|q)|my bad|i guess|no wait|wait no|^(?:no|nah|nope|wait)(?= [^ ]+ )
  |(?:look|pull|bring) up|find out|right now|these days|at the moment|at present|so far|for (?:a |my |our )?(?:class|school)`);
const AGE = phrase(String.raw`
  (?:i am|aged?|i was|turned|turning) \d\d(?! k| %| shares| grand)(?: years? old)?|\d\d (?:years? (?:- )?old|yo)`);
/** These matter, but as names: their digits are neither money nor dates. */
const NAMED_BY_NUMBER = phrase(String.raw`
  (?<![$€£] )(?:403 b|529 plan|10 - [kq]|8 - k)|\d{1,3} (?:- )?day(?= (?:moving|average|ma|sma|ema))|24 / 7|top \d{1,3}
  |\d\d? : \d\d|\d\d? am|retire at \d\d`);
const TURNED_DOWN = phrase(
  "(?:instead of|rather than|not)(?: in)? (SUM|SHARES|PAST|CURRENT|FUTURE|CURRENCY|EVERY|MIX)",
);

/** Each phrase, and the one word that stands for it. */
const SYNONYMS: [RegExp, string][] = [
  [phrase("eli 5"), "explain"],
  [phrase("like i am (?:5|five)"), "simply"],
  [phrase("times(?= (?:that|as much|the amount|more))"), "x"],
  [phrase(String.raw`versus \.|(?<=ASSET |bull )v(?: \.)?(?= [^ ])(?! and| since| in| ,)`), "versus"],
  // These are glue anywhere else, so they get a word that no grammar reads.
  [phrase("(?<=ASSET )in(?= (?:the )?ASSET)"), "member-of"],
  [phrase("(?<=(?:was|were) .*)(?:back )?then(?: \\?)*$"), "at-that-time"],
  [phrase("(?<=ASSET.* )then(?=(?: [$€£]| [\\d.,]+| k| put| bought| in| into){0,5} ASSET)"), "after-that"],
  [phrase("(?<![$€£] )401 k"), "401k"],
  [phrase("52 (?:- )?(?:weeks?|w)(?= (?:high|low|range))"), "52-week"],
];

/** Claims pleasantries, and numbers that are neither money nor dates, before anything can mistake them. */
export function claimAsides(sentence: Sentence): void {
  for (const [pattern, word] of SYNONYMS) sentence.claim(pattern, () => word);
  sentence.claim(PLEASANTRY, () => ({ label: "ASIDE" }));
  sentence.claim(AGE, () => ({ label: "ASIDE" }));
  sentence.claim(NAMED_BY_NUMBER, () => "numbered-name");
}

/** Claims the second value of "5k instead of 10k". With no first value, "not in 2020" is a condition, and stays. */
export function claimTurnedDown(sentence: Sentence): void {
  const labels = sentence.tokens.map(({ word }) => word);
  sentence.claim(TURNED_DOWN, ([label]) =>
    labels.filter((each) => each === label).length > 1 ? { label: "ASIDE" } : undefined,
  );
}
