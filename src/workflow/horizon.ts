import type { Block } from "../domain/blocks.js";
import type { IsoDate } from "../domain/dates.js";
import { formatDate } from "../domain/format.js";
import { horizonOf, SCORING_DAYS } from "../record/scoring.js";

/** Ends a headline that gives a view on each of these: for the month that is scored, or to the day that was asked. */
export function horizonWords(symbols: readonly string[], until?: IsoDate): string {
  const usual = horizonOf(symbols);
  return until ? usual.replace("for the next month", `to ${formatDate(until)}`) : usual;
}

/** Tells a model how far ahead to look, and against what. */
export function horizonRule(symbols: readonly string[], until?: IsoDate): string {
  return `Judge it ${horizonWords(symbols, until)}.`;
}

/** A view of years is still scored in weeks, and its reader should know. */
export function scoringNote(until?: IsoDate): Block[] {
  const text =
    until &&
    `This view looks to ${formatDate(until)}, but the track record still scores it after ${SCORING_DAYS} trading days.`;
  return text ? [{ type: "note", text }] : [];
}
