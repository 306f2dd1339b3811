import { listOf } from "../../answer/evidence.js";
import type { Block } from "../../domain/blocks.js";
import { formatDate } from "../../domain/format.js";
import type { Learner, LessonShown } from "../../record/lessons.js";

const ROLE_TITLES: Record<Learner, string> = {
  bull: "Bull researcher",
  bear: "Bear researcher",
  trader: "Trader",
  researchManager: "Research manager",
  portfolioManager: "Portfolio manager",
};

export const NO_LESSONS = "No lessons yet. A model writes them when a debate's verdict has been scored.";

/** The words were checked when they were written. */
export function lessonList(title: string, lessons: LessonShown[]): Block[] {
  const items = lessons.map(({ learner, symbol, text, learntOn }) => [
    { bold: ROLE_TITLES[learner] },
    ` (${symbol}, ${formatDate(learntOn)}): ${text}`,
  ]);
  return listOf(title, items);
}
