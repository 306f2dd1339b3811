import { TURNED_DOWN } from "../extract/timeline.js";
import type { Found } from "../text/sentence.js";
import type { Draft } from "./draft.js";

export interface Choice {
  symbols: string[];
  notes: string[];
  benchmark?: string;
  /** How the symbols stand to those of the question before. */
  change: "kept" | "replaced" | "swapped" | "added" | "compared" | "removed";
}

const IS_BENCHMARK = /\bbenchmark(?:ed)?(?: (?:it|is|of|to|against|with|versus|the|:)){0,3}$/;
const AS_BENCHMARK = /^(?:as|for) (?:the |a |my )?benchmark|^benchmark(?! (?:against|versus|ASSET))/;
const REMOVES = /\b(?:without|drop|remove|exclude|except|minus|take out|swap|swap out|replace|no)(?: the)?$/;
const COMPARES =
  /(?:^(?:(?:and|ok|now|what about|how about) )?(?:versus|against|compared? (?:to|with|against))|\b(?:that|it|this|them|they) (?:(?:compare|stack up|measure up|do|look) )?(?:versus|against|next to|beside|alongside)|\bcompared? (?:that|it|this|them) (?:to|with|and)|\b(?:that|it|this) (?:compare (?:to|with)|beat|beaten|better than))(?: the)?$/;
const DID_BETTER =
  /^(?:have )?(?:done|do|been|did) (?:any )?(?:better|worse)(?! than ASSET)|^(?:have )?beat(?:en)? (?:it|that)|^(?:compare|stack up)(?: \?)?$/;
const ADDS =
  /\b(?:add|adding|plus|include|throw in|also|(?:split|mix) (?:it|that)(?: MIX)? with|MIX with)(?: in)?(?: PERCENT| some| the)?$/;

/** The instruments that a message is about, given those that the conversation was about. */
export function chooseSymbols({ reading, context, edits }: Draft): Choice {
  const previous = (edits ? context.asked?.pending?.symbols : undefined) ?? context.subject?.symbols ?? [];
  const all = reading.sentence.find("ASSET");
  const benchmark = all.find(({ before, after }) => IS_BENCHMARK.test(before) || AS_BENCHMARK.test(after));
  const isDropped = ({ symbol, before }: Found<"ASSET">): boolean =>
    (TURNED_DOWN.test(before) && (all.length > 1 || previous.includes(symbol))) ||
    (REMOVES.test(before) && previous.includes(symbol));
  const dropped = all.filter(isDropped).map(({ symbol }) => symbol);
  const wanted = all.filter((mention) => mention !== benchmark && !dropped.includes(mention.symbol));
  const named = unique(wanted.map(({ symbol }) => symbol));
  const shared = { notes: unique(all.flatMap(({ note }) => note ?? [])), benchmark: benchmark?.symbol };

  if (previous.some((symbol) => dropped.includes(symbol))) {
    const symbols = unique(previous.flatMap((symbol) => (dropped.includes(symbol) ? named : symbol)));
    return { ...shared, symbols, change: named.length > 0 ? "swapped" : "removed" };
  }
  const [first] = wanted;
  if (!first) return { ...shared, symbols: previous, change: "kept" };
  const compares = COMPARES.test(first.before) || (named.length === 1 && DID_BETTER.test(first.after));
  if (
    previous.length > 0 &&
    (compares || (edits && (ADDS.test(first.before) || /^(?:in )?(?:too|as well)\b/.test(first.after))))
  ) {
    return { ...shared, symbols: unique([...previous, ...named]), change: compares ? "compared" : "added" };
  }
  return { ...shared, symbols: named, change: "replaced" };
}

function unique(items: string[]): string[] {
  return [...new Set(items)];
}
