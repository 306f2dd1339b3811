import type { Label, Slot, SlotOf } from "./slots.js";
import type { Token } from "./tokens.js";

/** How many tokens either side of a phrase can bear on its meaning. */
const WINDOW = 6;

/** A pattern over whole words. Line breaks in `source`, and the indentation after them, are ignored. */
export function phrase(source: string): RegExp {
  return new RegExp(`(?<![^ ])(?:${source.replace(/\n */g, "")})(?![^ ])`);
}

/** A run of tokens, with the words around it. */
export interface Place {
  at: number;
  before: string;
  after: string;
}

export type Found<L extends Label> = SlotOf<L> & Place & { token: Token };

/** A slot claims the words, a string replaces them with a plainer word, and `undefined` leaves them for later rules. */
type Rule = (parts: (string | undefined)[], place: Place) => Slot | string | undefined;

/**
 * A message as it is being read. Each extractor claims the phrases that it recognises, which collapse into one
 * labelled token, so `10k in tesla 3 yrs ago` ends as `SUM in ASSET PAST`.
 */
export class Sentence {
  #tokens: readonly Token[];
  #shape: string | undefined;

  constructor(tokens: readonly Token[]) {
    this.#tokens = tokens;
  }

  get tokens(): readonly Token[] {
    return this.#tokens;
  }

  /** The words and labels, separated by single spaces. */
  get shape(): string {
    this.#shape ??= this.#words(0, this.#tokens.length);
    return this.#shape;
  }

  place(at: number, length = 1): Place {
    const end = at + length;
    return { at, before: this.#words(Math.max(0, at - WINDOW), at), after: this.#words(end, end + WINDOW) };
  }

  find<L extends Label>(...labels: L[]): Found<L>[] {
    const isWanted = (slot?: Slot): slot is SlotOf<L> => labels.some((label) => label === slot?.label);
    return this.#tokens.flatMap((token, at) =>
      isWanted(token.slot) ? [{ ...token.slot, ...this.place(at), token }] : [],
    );
  }

  has(pattern: RegExp): boolean {
    return pattern.test(this.shape);
  }

  /** Offers each match of a phrase to `rule`, from left to right. */
  claim(pattern: RegExp, rule: Rule): void {
    if (!pattern.test(this.shape)) return;
    const sticky = new RegExp(pattern, "y");
    const { shape } = this;
    let [offset, counted] = [0, 0];
    this.scan((at) => {
      for (; counted < at; counted++) offset += (this.#tokens[counted]?.word.length ?? 0) + 1;
      sticky.lastIndex = offset;
      const match = sticky.exec(shape);
      if (!match) return undefined;
      const length = match[0].split(" ").length;
      const read = rule(match.slice(1), this.place(at, length));
      return read === undefined ? undefined : { length, read };
    });
  }

  /** Offers each position to `reader`, which may claim the run of tokens that starts there. */
  scan(reader: (at: number, token: Token) => { length: number; read: Slot | string } | undefined): void {
    const next: Token[] = [];
    let free = 0;
    for (const [at, token] of this.#tokens.entries()) {
      if (at < free) continue;
      const claim = reader(at, token);
      if (!claim) {
        next.push(token);
        continue;
      }
      free = at + claim.length;
      const { read } = claim;
      const typed = { raw: this.typed(at, claim.length), start: token.start, end: this.#tokens[free - 1]?.end ?? 0 };
      next.push(typeof read === "string" ? { ...typed, word: read } : { ...typed, word: read.label, slot: read });
      this.#shape = undefined;
    }
    this.#tokens = next;
  }

  /** A run of tokens as they were typed. */
  typed(at: number, length: number): string {
    return this.#tokens
      .slice(at, at + length)
      .map(({ raw }) => raw)
      .join(" ");
  }

  #words(from: number, to: number): string {
    return this.#tokens
      .slice(from, to)
      .map(({ word }) => word)
      .join(" ");
  }
}
