import { isFinished, subjectOf } from "../rig/questions.js";
import type { Message } from "../rig/stand-ins.js";

/** One from each message of a debate's thread. */
const SPEAKERS = ["Market analyst", "Bear researcher, rebuttal", "Conservative risk analyst"];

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
    const replies = inThread(thread).filter((reply) => !isCountdown(reply) && !isChart(reply));
    // One for each follow-up, and one for the card that began the thread.
    if (inThread(thread).filter(isChart).length > expected.length + 1) faults.doubled.push(`a chart in ${thread}`);
    const shown = subjects(replies.filter(isFinished));
    if (shown.length < expected.length)
      faults.lost.push(...without(expected, shown).slice(shown.length - expected.length));
    else if (replies.length > expected.length) faults.doubled.push(...subjects(replies).slice(expected.length));
    else faults.outOfOrder.push(...shown.filter((subject, i) => subject !== expected[i]));
  }

  for (const { id } of cards.filter((card) => !followUps.has(card.id))) {
    const replies = inThread(id).map(({ text }) => text);
    faults.doubled.push(...without(replies, [...new Set(replies)]).map(() => `a reply to ${id}`));
  }
  for (const { id } of cards.filter((card) => isFinished(card) && subjectOf(card)?.startsWith("debate"))) {
    const isHeard = (speaker: string): boolean => inThread(id).some(({ text }) => text.includes(speaker));
    if (!SPEAKERS.every(isHeard)) faults.lost.push(`the arguments of debate ${id}`);
  }
  return faults;
}

/** Slack shows a chart as a message of its own. */
const isChart = ({ text, files }: Message): boolean => text === "" && files.length > 0;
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
