import { isFinished, subjectOf } from "../rig/questions.js";
import type { Message } from "../rig/stand-ins.js";

/** What was asked on one platform, as the subjects of the cards that should answer it. */
export interface Asked {
  commands: string[];
  /** By thread, in the order of asking. */
  followUps: Map<string, string[]>;
}

/** Each list describes its cases. */
export interface Faults {
  lost: string[];
  doubled: string[];
  outOfOrder: string[];
}

/** Compares what the bot has on screen with what it was asked. */
export function tally({ commands, followUps }: Asked, messages: Message[]): Faults {
  const faults: Faults = { lost: [], doubled: [], outOfOrder: [] };
  const inThread = (id: string | null): Message[] => messages.filter(({ thread }) => thread === id);
  const subjects = (cards: Message[]): string[] => cards.map((card) => subjectOf(card) ?? card.text.slice(0, 80));

  // A lost question leaves one card, unfinished. Any further card, even a placeholder, is a double.
  const cards = inThread(null);
  const finished = subjects(cards.filter(isFinished));
  const unfinished = cards.filter((card) => !isFinished(card)).map(({ text }) => JSON.stringify(text.slice(-100)));
  const missing = without(commands, finished);
  faults.lost.push(...missing.map((subject, i) => `${subject} (left unfinished: ${unfinished[i] ?? "nothing"})`));
  faults.doubled.push(...without(finished, commands));
  faults.doubled.push(...unfinished.slice(missing.length));

  for (const [thread, expected] of followUps) {
    const replies = inThread(thread).filter((reply) => !isCountdown(reply));
    const shown = subjects(replies.filter(isFinished));
    if (shown.length < expected.length)
      faults.lost.push(...without(expected, shown).slice(shown.length - expected.length));
    else if (replies.length > expected.length) faults.doubled.push(...subjects(replies).slice(expected.length));
    else faults.outOfOrder.push(...shown.filter((subject, i) => subject !== expected[i]));
  }

  for (const { id } of cards.filter((card) => subjectOf(card)?.startsWith("debate"))) {
    const speeches = inThread(id).map(({ text }) => text);
    faults.doubled.push(...without(speeches, [...new Set(speeches)]).map(() => `a speech in debate ${id}`));
  }
  return faults;
}

const isCountdown = ({ text }: Message): boolean => /hit its rate limit|The wait is over|answer is ready/.test(text);

/** Takes away one copy for each that `others` has. */
function without(items: string[], others: string[]): string[] {
  const left = new Map<string, number>();
  for (const other of others) left.set(other, (left.get(other) ?? 0) + 1);
  return items.filter((item) => {
    const copies = left.get(item) ?? 0;
    left.set(item, copies - 1);
    return copies <= 0;
  });
}
