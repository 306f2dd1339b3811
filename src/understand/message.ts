import type { IsoDate } from "../domain/dates.js";
import type { Context, PendingPlan, Plans } from "../domain/plan.js";
import type { Request } from "../domain/request.js";
import { claimAsides, claimTurnedDown } from "./extract/asides.js";
import { claimCalendarDates } from "./extract/calendar.js";
import { claimListed } from "./extract/listed.js";
import { claimMoney } from "./extract/money.js";
import { normaliseNumbers } from "./extract/numbers.js";
import { claimRhythms, claimWeights } from "./extract/rates.js";
import { claimEvents, claimRelativeDates } from "./extract/relative-dates.js";
import { claimUnlisted } from "./extract/unlisted.js";
import { phrase, Sentence } from "./text/sentence.js";
import type { SlotOf } from "./text/slots.js";
import { repairKeyword } from "./text/spelling.js";
import { type Token, tokenise } from "./text/tokens.js";
import { Words } from "./words.js";

/** No question needs more, and a bound keeps hostile text cheap. The rest of a longer message is one unread token. */
const MOST_TOKENS = 160;

/** What comes with a message's text. */
export interface Envelope extends Pick<Request, "options" | "mentions" | "file"> {
  today: IsoDate;
  context: Context;
  /** How the grammar was named: as an explicit command, or by the message's first word, which has been taken off. */
  namedBy?: "command" | "first word";
  /** Names typed after an `@`, whether or not the platform made mentions of them. */
  handles?: readonly string[];
  commandNames?: readonly string[];
  /** The phrases that name a stored list of instruments. */
  listPhrases?: readonly string[];
  /** What the reader has found out: instruments by the words that name them, and lists by their phrase. */
  names?: ReadonlyMap<string, SlotOf<"ASSET">>;
  lists?: ReadonlyMap<string, string[]>;
}

/** A message as grammars see it. It does not say what is being asked. */
export class Message {
  /** With listed instruments, spelling and numbers settled. */
  readonly #plain: readonly Token[];
  #extracted?: readonly Token[];

  /** `text` has no chat markup. */
  constructor(
    readonly text: string,
    readonly envelope: Envelope,
  ) {
    const sentence = new Sentence(bounded(tokenise(text)));
    claimListed(sentence);
    repairKeywords(sentence);
    normaliseNumbers(sentence);
    this.#plain = sentence.tokens;
  }

  get today(): IsoDate {
    return this.envelope.today;
  }

  get context(): Context {
    return this.envelope.context;
  }

  /** The grammar's command was named, so it needs no other evidence. */
  get isNamed(): boolean {
    return this.envelope.namedBy !== undefined;
  }

  /**
   * A fresh copy to read, with dates, sums and instruments recognised. `claimOwn` first claims the grammar's own
   * phrases, such as "200 day average", which the shared extractors would otherwise take apart.
   */
  words(claimOwn?: (sentence: Sentence) => void): Words {
    const sentence = new Sentence(this.#plain);
    claimOwn?.(sentence);
    if (sentence.tokens.some((token, at) => token !== this.#plain[at])) return new Words(this.#extract(sentence));
    this.#extracted ??= this.#extract(sentence);
    return new Words(this.#extracted);
  }

  /** The plan of this kind that the message may build on: the unfinished one, or else the last one answered. */
  earlier<Kind extends keyof Plans>(kind: Kind): Partial<Plans[Kind]> | undefined {
    const { asked, subject } = this.context;
    const isOfKind = (plan?: PendingPlan): plan is PendingPlan & Partial<Plans[Kind]> => plan?.kind === kind;
    return [asked?.pending, subject].find(isOfKind);
  }

  /** The order matters: each extractor sees only what the ones before it have left. */
  #extract(sentence: Sentence): readonly Token[] {
    const { today, context, listPhrases = [], lists, names } = this.envelope;
    for (const name of listPhrases) {
      sentence.claim(phrase(name), () => ({ label: "LIST", name, symbols: lists?.get(name) }));
    }
    claimAsides(sentence);
    claimEvents(sentence);
    claimCalendarDates(sentence, today);
    claimRelativeDates(sentence, today);
    claimRhythms(sentence);
    claimWeights(sentence);
    claimMoney(sentence);
    claimTurnedDown(sentence);
    const awaitsInstrument = context.asked?.pending !== undefined && context.asked.symbols.length === 0;
    claimUnlisted(sentence, this.isNamed || awaitsInstrument);
    sentence.scan((_, { slot }) => {
      const read = slot?.label === "ASSET" && slot.unknown ? names?.get(slot.unknown.text) : undefined;
      return read && { length: 1, read };
    });
    return sentence.tokens;
  }
}

function bounded(tokens: Token[]): Token[] {
  const [first, last] = [tokens[MOST_TOKENS], tokens.at(-1)];
  if (!first || !last) return tokens;
  return [...tokens.slice(0, MOST_TOKENS), { word: "…", raw: "…", start: first.start, end: last.end }];
}

/** Short words in capitals are left alone, since they may be tickers. */
function repairKeywords(sentence: Sentence): void {
  sentence.scan((_, { word, raw, slot }) => {
    const read = slot || /^[A-Z]{1,5}$|\d/.test(raw) ? undefined : repairKeyword(word);
    return read ? { length: 1, read } : undefined;
  });
}
