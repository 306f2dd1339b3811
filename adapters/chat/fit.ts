import { clip, type Line, type Part, textOf } from "./layout.js";

/** What gives way, in order, and the length that each part keeps at that stage. */
const STAGES: { kinds: Part["kind"][]; floor: number }[] = [
  { kinds: ["prose"], floor: 300 },
  { kinds: ["prose", "text", "table"], floor: 100 },
  { kinds: ["prose", "text", "table", "figures", "warning", "note"], floor: 100 },
];

/** No part longer than this fits either platform. */
const LONGEST_PART = 12_000;
const MORE_ROWS = "… more rows than fit here";

/** Shortens a message until it `fits`: prose first, the longest parts most, and the headline never. */
export function fit(parts: Part[], fits: (parts: Part[]) => boolean): Part[] {
  let current = parts.map((part) => shorten(part, LONGEST_PART));
  if (fits(current)) return current;
  for (const { kinds, floor } of STAGES) {
    const before = current;
    const cappedAt = (cap: number): Part[] =>
      before.map((part) => (kinds.includes(part.kind) ? shorten(part, cap) : part));
    current = cappedAt(floor);
    if (fits(current)) return cappedAt(largest(floor, LONGEST_PART, (cap) => fits(cappedAt(cap))));
  }
  const byImportance = current.toSorted((a, b) => Number(isExpendable(a)) - Number(isExpendable(b)));
  const best = (count: number): Part[] => current.filter((part) => byImportance.indexOf(part) < count);
  return best(largest(0, current.length, (count) => fits(best(count))));
}

function isExpendable({ kind }: Part): boolean {
  return kind === "prose" || kind === "text" || kind === "table";
}

/** Bisects, given that `low` holds. */
function largest(low: number, high: number, holds: (value: number) => boolean): number {
  if (low >= high) return low;
  const middle = Math.ceil((low + high) / 2);
  return holds(middle) ? largest(middle, high, holds) : largest(low, middle - 1, holds);
}

function shorten(part: Part, maxLength: number): Part {
  const lines: Line[] = [];
  let room = maxLength;
  for (const line of part.lines) {
    const { length } = textOf(line);
    if (length > room) {
      // Part of a row could be taken for the whole of it.
      const last = part.kind === "table" ? [MORE_ROWS] : shortenLine(line, room);
      return { ...part, lines: [...lines, last] };
    }
    lines.push(line);
    room -= length;
  }
  return part;
}

function shortenLine(line: Line, maxLength: number): Line {
  const kept: Line = [];
  let room = maxLength;
  for (const span of line) {
    const text = textOf([span]);
    if (text.length > room) return [...kept, clipAtSentence(text, room)];
    kept.push(span);
    room -= text.length;
  }
  return kept;
}

/** Half a sentence can say the opposite of the whole. */
function clipAtSentence(text: string, maxLength: number): string {
  const end = text.lastIndexOf(". ", maxLength - 3);
  return end > maxLength / 2 ? `${text.slice(0, end + 1)} …` : clip(text, maxLength);
}
