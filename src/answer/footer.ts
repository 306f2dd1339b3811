import type { Verification } from "../domain/answer.js";
import type { Block, Span, Text } from "../domain/blocks.js";
import type { IsoDate } from "../domain/dates.js";
import { formatCount, formatDate, formatList } from "../domain/format.js";
import type { Ledger } from "../domain/ledger.js";
import type { Instrument } from "../domain/market.js";
import { fullName } from "./names.js";

export const DISCLAIMER = "For learning and research, not advice.";

const MAX_FAILURES_SHOWN = 2;

/** The end of every card: what failed, how the question was read, what the figure check did, and the disclaimer. */
export function footer(ledger: Ledger, readAs: Text, verification?: Verification): Block[] {
  const failures = ledger.gaps.filter(({ failed }) => failed).map(({ text }) => text);
  const unlisted = failures.length - MAX_FAILURES_SHOWN;
  const warning = [
    ...failures.slice(0, MAX_FAILURES_SHOWN),
    ...(unlisted > 0 ? [`Details lists ${unlisted} more.`] : []),
  ];
  return [
    ...(failures.length > 0 ? [{ type: "warning", text: warning.join(" ") } as const] : []),
    { type: "note", text: readAs },
    { type: "note", text: verification ? `${describeCheck(verification)} ${DISCLAIMER}` : DISCLAIMER },
  ];
}

/** Adds a sentence to the warning above a finished card's small print, or makes that warning. */
export function withWarning(card: Block[], sentence: Span[]): Block[] {
  const at = card.findLastIndex(({ type }) => type !== "note");
  const last = card[at];
  return last?.type === "warning"
    ? card.with(at, { ...last, text: [...[last.text].flat(), " ", ...sentence] })
    : card.toSpliced(at + 1, 0, { type: "warning", text: sentence });
}

function describeCheck({ traced, removed }: Verification): string {
  const counts = [
    traced > 0 && `${formatCount(traced, "figure")} traced to data`,
    removed > 0 && `${formatCount(removed, "claim")} removed`,
  ].filter((count) => count !== false);
  return `Commentary by a model${counts.length > 0 ? `: ${formatList(counts)}` : ""}.`;
}

/** For a card that shows old prices and takes no view on them. */
export function staleWarning({ isStale, priceDate }: { isStale: boolean; priceDate: IsoDate }): Block[] {
  const text = `These prices stop on ${formatDate(priceDate)}, so they are out of date.`;
  return isStale ? [{ type: "warning", text }] : [];
}

/** What the figure check did, unless it had nothing to show and nothing to remove. */
export function checkToDisclose(verification: Verification, isProseShown: boolean): Verification | undefined {
  return isProseShown || verification.removed > 0 ? verification : undefined;
}

interface Priced {
  instrument: Instrument;
  priceDate: IsoDate;
  priceSource: string;
}

/** The opening of a card's small print: the command that gives this answer, as it can be typed again. */
export function readAsCommand(command: string): Span[] {
  return ["Read as: ", { code: command }, ". "];
}

/** "Read as: quote AAPL. Apple Inc. (AAPL, Nasdaq). Yahoo Finance, 23 Jun 2026." */
export function readAs(
  command: string,
  subjects: readonly Priced[],
  plan: { notes: string[]; asOf?: IsoDate },
): Span[] {
  const names = subjects.map(({ instrument }) => fullName(instrument));
  const sources = new Set(subjects.map(({ priceSource, priceDate }) => `${priceSource}, ${formatDate(priceDate)}.`));
  const hindsight =
    plan.asOf &&
    `Only data known on ${formatDate(plan.asOf)} was used, but a model may itself know what happened next.`;
  const sentences = [`${formatList(names)}.`, ...plan.notes, ...sources, hindsight];
  return [...readAsCommand(command), sentences.filter(Boolean).join(" ")];
}
