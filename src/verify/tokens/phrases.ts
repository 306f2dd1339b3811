/** A word, a number or one mark, with its place in the sentence. */
export interface Atom {
  /** In lower case. */
  text: string;
  start: number;
  end: number;
}

const ATOM = /\[[FHP]\d+(?: vs F\d+)?\]|[0-9]+(?:[.,][0-9]+)*|\p{L}[\p{L}\p{M}0-9&]*|'s\b|\S/gu;

export function atomsOf(text: string): Atom[] {
  return Array.from(text.matchAll(ATOM), ({ 0: written, index }) => ({
    text: written.toLowerCase(),
    start: index,
    end: index + written.length,
  }));
}

const isJoiner = (word: string): boolean => word === "-" || word === "/" || word === "." || word === "–";

function keyOf(word: string): string {
  if (word === "x" || word === "×") return "time";
  return word.length > 3 && word.endsWith("s") && !word.endsWith("ss") ? word.slice(0, -1) : word;
}

interface Node<Meaning> {
  next: Map<string, Node<Meaning>>;
  meanings?: Meaning[];
}

/** Finds the longest known phrase at a place, whatever its case, plurals and hyphens. */
export class PhraseBook<Meaning> {
  readonly #root: Node<Meaning> = { next: new Map() };

  add(phrase: string, ...meanings: Meaning[]): void {
    let node = this.#root;
    for (const word of phrase.toLowerCase().match(ATOM) ?? []) {
      if (isJoiner(word)) continue;
      const child = node.next.get(keyOf(word)) ?? { next: new Map() };
      node.next.set(keyOf(word), child);
      node = child;
    }
    node.meanings = [...new Set([...(node.meanings ?? []), ...meanings])];
  }

  /** `last` is the index of the phrase's last atom. */
  find(atoms: Atom[], first: number): { meanings: Meaning[]; last: number } | undefined {
    let node: Node<Meaning> | undefined = this.#root;
    let found: { meanings: Meaning[]; last: number } | undefined;
    for (let index = first; node; index++) {
      const atom = atoms[index];
      if (!atom) break;
      if (index > first && isJoiner(atom.text) && atom.start === atoms[index - 1]?.end) continue;
      node = node.next.get(keyOf(atom.text));
      if (node?.meanings) found = { meanings: node.meanings, last: index };
    }
    return found;
  }
}
