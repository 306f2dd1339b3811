import type { Place } from "../text/sentence.js";

/** Matches the end of the words before a place. */
function ending(source: string): RegExp {
  return new RegExp(`(?<![^ ])(?:${source.replace(/\n */g, "")})$`);
}

/** Matches the start of the words after a place. */
function opening(source: string): RegExp {
  return new RegExp(`^(?:${source.replace(/\n */g, "")})(?![^ ])`);
}

const COMMAND = ending(
  "(?:swot|debate|quote|predict|forecast|outlook|record|call|analysis|bear|price)(?: of| on| for| :)?",
);
const MONEY = ending("(?:SUM|EVERY|invested) (?:in|into|of|on)|SHARES(?: of)?|PERCENT|ticker|symbol");
const REQUEST = ending(String.raw`
  (?:invest\w{0,3}|put|money|SHARES|PERCENT) (?:in|into)|buy|buying|bought|sell|(?:what|how) about|same for|meant
  |(?:thoughts|opinion|take|think) (?:on|of|about)|(?:case|weaknesses|threats|cap) (?:for|of|on)
  |how much is|how (?:did|has|is)|where (?:will|is)|(?:compare|that|it) (?:to|with)|versus`);
const ANY_LEAD = ending(`
  in|into|of|on|for|about|buy|buying|bought|sell|sold|hold|held|short|own|add|try|meant|versus|against|compare|to|with|now
  |swot|debate|quote|predict|forecast|outlook|analy[sz]e|call|record|price|bear|and|or|is|will|has|did|does|see|do
  |SUM|SHARES|PERCENT|MIX|k|month|week|year|rs|rupees|\\d+|[,/+:%]`);
const LINKED_BEFORE = ending("ASSET (?:versus|and|or|,|/|\\+)(?: PERCENT| SUM in)?");
const LINKED_AFTER = opening("(?:versus|and|or|,) ASSET");
const PHRASE_END = opening(`
  $|[?.,!]|(?:in|on|at|at the|at its|back in) (?:PAST|IPO|CURRENT)|PAST|CURRENT|SPAN|since|from|for|over|versus|and|or|please|to (?:my|our|the)
  |(?:in )?MIX|with SUM|SUM|each|instead|up$|down$`);
const VERDICT = opening(
  "(?:still )?(?:a (?:good |bad )?(?:buy|sell|investment|stock)|overvalued|undervalued|trading at)",
);
const SECURITY = opening("stock|shares?");

/** The ways in which the words around a place suggest that an instrument stands there. */
export const frames = {
  /** "swot _", or the start of a command's text. */
  followsCommand: ({ before }: Place, expectsAsset: boolean): boolean =>
    before === "" ? expectsAsset : COMMAND.test(before),
  /** "5k in _" */
  followsMoney: ({ before }: Place): boolean => MONEY.test(before),
  /** "thoughts on _" */
  followsRequest: ({ before }: Place): boolean => REQUEST.test(before),
  /** "for _", and anything else that could lead up to a name. */
  followsAnyLead: ({ before }: Place): boolean => before === "" || ANY_LEAD.test(before),
  /** "Ford or _" */
  isListedWithAsset: ({ before, after }: Place): boolean =>
    (LINKED_BEFORE.test(before) && PHRASE_END.test(after)) || LINKED_AFTER.test(after),
  /** "_ since 2020", as opposed to "_ my savings". */
  endsPhrase: ({ after }: Place): boolean => PHRASE_END.test(after),
  /** "is _ a good buy" */
  isJudged: ({ before, after }: Place): boolean => /\bis$/.test(before) && VERDICT.test(after),
  /** "_ stock" */
  isCalledStock: ({ after }: Place): boolean => SECURITY.test(after),
};
