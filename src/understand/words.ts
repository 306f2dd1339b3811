import { type Found, Sentence } from "./text/sentence.js";
import type { Label, Slot } from "./text/slots.js";
import type { Token } from "./text/tokens.js";
import { isIgnorable } from "./text/vocabulary.js";

/** One match of a phrase. */
export interface Match {
  /** The pattern's capture groups, as standard words. */
  groups: (string | undefined)[];
  /** The slots inside it with any of these labels, in order. */
  slots<L extends Label>(...labels: L[]): Found<L>[];
}

/**
 * One grammar's copy of a message, which keeps account of the words that the grammar has read. `has` and `find` only
 * look; `take` and `use` mark words as read, so a grammar calls them only for what its plan honours.
 */
export class Words extends Sentence {
  readonly #read = new Set<Token>();
  readonly #freeText = new Set<Token>();

  /** Marks every match of a phrase, and gives the first. */
  take(pattern: RegExp): Match | undefined {
    return this.takeAll(pattern)[0];
  }

  takeAll(pattern: RegExp): Match[] {
    const matches: Match[] = [];
    for (const match of this.has(pattern) ? this.shape.matchAll(new RegExp(pattern, "g")) : []) {
      const from = this.shape.slice(0, match.index).split(" ").length - 1;
      const tokens = this.tokens.slice(from, from + match[0].split(" ").length);
      for (const token of tokens) this.#read.add(token);
      matches.push({
        groups: match.slice(1),
        slots: (...labels) => this.find(...labels).filter(({ token }) => tokens.includes(token)),
      });
    }
    return matches;
  }

  /** Marks a slot, and gives it back. */
  use<T extends { token: Token } | undefined>(found: T): T {
    if (found) this.#read.add(found.token);
    return found;
  }

  /** Marks the first slot with this label. Any other stays unread. */
  useFirst<L extends Label>(label: L): Found<L> | undefined {
    return this.use(this.find(label)[0]);
  }

  /** Marks every token from a position on, for a command that takes free text. */
  takeRest(from = 0): void {
    for (const token of this.tokens.slice(from)) this.#freeText.add(token);
  }

  isRead(token: Token): boolean {
    return this.#read.has(token) || this.#freeText.has(token);
  }

  /** The slots that were read for their values, and not as part of free text. */
  slotsUsed(): Slot[] {
    return [...this.#read].flatMap(({ slot }) => slot ?? []);
  }

  /** The words that matter and have not been read. */
  unread(): Token[] {
    return this.tokens.filter((token) => !this.isRead(token) && token.word !== "ASIDE" && !isIgnorable(token.word));
  }
}
