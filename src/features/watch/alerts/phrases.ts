import { CURRENCY, currencyOf } from "../../../understand/extract/money.js";
import { NUMBER, numberOf } from "../../../understand/extract/numbers.js";
import { phrase, type Sentence } from "../../../understand/text/sentence.js";
import type { Slot } from "../../../understand/text/slots.js";
import type { AskedCondition } from "../plan.js";

declare module "../../../understand/text/slots.js" {
  interface Slots {
    CONDITION: { conditions: AskedCondition[] };
    REMOVAL: { ids: number[] };
  }
}

const FALLS = "drops?|falls?|dips?|sinks?|tanks?|crashes|slides?|loses|declines?|(?:goes |moves |is )?down";
const RISES = "rises?|climbs?|jumps?|gains?|rallies|pops?|spikes?|surges?|(?:goes |moves |is )?up";
const MOVES = "(?:moves? |goes )?up or down|rises or falls|moves?|swings?|changes?|\\+ / -";
const REACHES = "hits?|reach(?:es)?|touch(?:es)?|cross(?:es)?|pass(?:es)?|gets?|goes|go|breaks?|trades|is|moves";
const BELOW = "below|under|beneath|(?:less|lower) than|<(?: =)?";
const ABOVE = "above|over|exceeds|tops|(?:more|higher|greater) than|>(?: =)?";
const PERCENT = `(${NUMBER}) (?:%|percent|pct)(?: or more| \\+)?`;
const IN_A_DAY = "(?: either way)?(?: (?:in|on) (?:a|one|1|any|the)(?: single)? (?:day|session)| intraday| daily)?";

const MOVE = phrase(`
  (?:(${MOVES})|(${FALLS}|-)|(${RISES}|\\+))(?: by)?(?: (?:more than|over|at least|>))? ${PERCENT}
  (?:( (?:from|below|above) (?:here|now|today|(?:the |its )?current price))|${IN_A_DAY})`);
const MOVE_AS_NOUN = phrase(`
  (?:has )?${PERCENT} (?:daily )?(?:(moves?|swings?|change)|(drops?|falls?|dips?)|(rises?|jumps?|gains?))${IN_A_DAY}`);
const BARE_PERCENT = phrase(`(?<=ASSET )${PERCENT}$`);
const EXTREME = phrase(`
  (?:(?:${REACHES}|makes|sets) )?(?:at )?(?:a |its )?(?:(?:new|fresh) )?
  (?:52 (?:- )?(?:weeks?|w)|(?:1|one) (?:- )?year|yearly|new) (highs? (?:or|and|/) )?(high|low)s?`);
const LEVEL = phrase(`
  (?:(?:(${FALLS})|(${RISES})|${REACHES}) (?:back )?)?(?:(${BELOW})|(${ABOVE})|to|at|past|through|@|(?:hits?|reach(?:es)?|touch(?:es)?|cross(?:es)?|pass(?:es)?|breaks?))
  (?: (${CURRENCY}))? (${NUMBER})(?: (k))?(?: (p|pence|gbx)| (${CURRENCY}))?(?: or (?:more|higher|above|less|lower|below)(?! \\d| than| [$€£]))?(?! %| percent| (?:- )?day)`);
const BARE_LEVEL = phrase(`(?<=^ASSET )(?:(${CURRENCY}) )?(${NUMBER})(?: (k))?$`);
const CORRECTED_LEVEL = phrase(
  `(?<=(?:make it|make that|i meant) )(?:(${CURRENCY}) )?(${NUMBER})(?: (k))?(?! %| percent)`,
);
const THE_DAY_BEFORE = phrase("(?:(?:the |a )?day before|ahead of)(?=.* (?:earnings|results|reports))");
const EARNINGS = phrase(`
  (?:(?:reports?|announces|has|posts) )?(?:its |the )?(?:next )?
  (?:earnings|results)(?: (?:reports?|date|day|call))?(?: (?:is|are))?(?: (?:due|coming(?: up)?|tomorrow))*|(?<=ASSET )reports(?: tomorrow)?`);
const ID_LIST = String.raw`\d\d?(?:(?:,| (?:(?:, and|,|and|-|to) )?)\d\d?){0,50}`;
const REMOVAL = phrase(`
  (?:remove|delete|cancel|rm|(?:turn|switch) off|off|(?:stop|drop|clear)(?= (?:\\d|all|my|the|alert|everything|ASSET$))|^clear$)
  (?:(?: my| the)?(?: alerts?)?(?: number| no \\.)? (${ID_LIST}))?`);

const slotOf = (...conditions: AskedCondition[]): Slot => ({ label: "CONDITION", conditions });
const directionOf = (down?: string, up?: string): { direction?: "up" | "down" } =>
  down || up ? { direction: down ? "down" : "up" } : {};

/** Claims what an alert waits for, before its numbers can be taken for sums or dates. */
export function claimConditions(sentence: Sentence, isNamed: boolean): void {
  sentence.claim(EXTREME, ([highToo, end]) => {
    const ends = (["high", "low"] as const).filter((each) => highToo || each === end);
    return slotOf(...ends.map((each) => ({ type: "extreme" as const, end: each })));
  });
  sentence.claim(MOVE, ([, down, up, numeral = "", fromHere]) => {
    const size = numberOf(numeral, true) / 100;
    if (!fromHere) return slotOf({ type: "move", size, ...directionOf(down, up) });
    return down || up ? slotOf({ type: "distance", change: down ? -size : size }) : undefined;
  });
  sentence.claim(MOVE_AS_NOUN, ([numeral = "", , down, up]) =>
    slotOf({ type: "move", size: numberOf(numeral, true) / 100, ...directionOf(down, up) }),
  );
  sentence.claim(LEVEL, ([falls, rises, below, above, prefix, numeral = "", thousands, pence, suffix]) => {
    const side = below || (falls && !above) ? "below" : above || rises ? "above" : undefined;
    return levelOf(numeral, thousands, pence ? "GBp" : currencyOf(prefix ?? suffix), side);
  });
  sentence.claim(THE_DAY_BEFORE, () => ({ label: "ASIDE" }));
  sentence.claim(EARNINGS, () => slotOf({ type: "earnings" }));
  sentence.claim(REMOVAL, ([listed = ""]) => ({ label: "REMOVAL", ids: idsIn(listed) }));
  if (isNamed)
    sentence.claim(BARE_PERCENT, ([numeral = ""]) => slotOf({ type: "move", size: numberOf(numeral, true) / 100 }));
  sentence.claim(isNamed ? BARE_LEVEL : CORRECTED_LEVEL, ([currency, numeral = "", thousands]) =>
    levelOf(numeral, thousands, currencyOf(currency)),
  );
}

function levelOf(numeral: string, thousands?: string, currency?: string, side?: "above" | "below"): Slot {
  const price = numberOf(numeral, true) * (thousands ? 1000 : 1);
  return slotOf({ type: "level", price, ...(side && { side }), ...(currency && { currency }) });
}

/** "2", "1, 3 and 4", "1,3" or "2-5". */
function idsIn(listed: string): number[] {
  return [...listed.matchAll(/(\d+)(?: (?:-|to) (\d+))?/g)].flatMap(([, first, last = first]) => {
    const count = Math.max(1, Number(last) - Number(first) + 1);
    return Array.from({ length: count }, (_, i) => Number(first) + i);
  });
}
