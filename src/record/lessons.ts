import type { IsoDate } from "../domain/dates.js";
import type { Key, Store, Table } from "../domain/store.js";
import type { Call } from "./call.js";

export const LEARNERS = ["bull", "bear", "trader", "researchManager", "portfolioManager"] as const;
export type Learner = (typeof LEARNERS)[number];

/** The chore that turns scored debates into lessons. */
export const WRITE_LESSONS = "write lessons";

/** For each role in each workspace. The oldest go first. */
const MAX_LESSONS = 200;
const LESSONS_RECALLED = 2;

interface Lesson {
  /** The debate that taught it. */
  id: string;
  situation: string;
  text: string;
  /** When the outcome became known. */
  learntOn: IsoDate;
}

export type LessonShown = Pick<Lesson, "text" | "learntOn"> & { learner: Learner; symbol: string };

export interface Unreflected {
  workspace: string;
  call: Call;
}

const UNREFLECTED: Table<Unreflected> = { table: "lessons:unreflected" };
const memoryOf = (workspace: string, learner: Learner): Key<Lesson[]> => ({ name: `lessons:${workspace}:${learner}` });
const idOf = ({ symbol, madeOn }: Call): string => `${symbol}:${madeOn}`;
const symbolOf = (id: string): string => id.slice(0, id.lastIndexOf(":"));

/** What five roles have learnt from scored debates: one BM25 store for each, in each workspace. */
export class Lessons {
  constructor(private readonly store: Store) {}

  /** Notes that a scored debate has something to teach. A backdated one has not: its model may have known the outcome. */
  async expect(workspace: string, call: Call): Promise<boolean> {
    if (!call.hindsight || call.backdated) return false;
    return this.store.addRow(UNREFLECTED, `${workspace}:${idOf(call)}`, { workspace, call });
  }

  async unreflected(): Promise<Unreflected[]> {
    return [...(await this.store.rows(UNREFLECTED)).values()];
  }

  async learn({ workspace, call }: Unreflected, texts: Partial<Record<Learner, string>>): Promise<void> {
    const id = idOf(call);
    for (const learner of LEARNERS) {
      const text = texts[learner];
      if (!text || !call.hindsight || !call.score) continue;
      const lesson = { id, situation: call.hindsight.situation, text, learntOn: call.score.exitDate };
      await this.store.update(memoryOf(workspace, learner), (known = []) =>
        [...known.filter((each) => each.id !== id), lesson].slice(-MAX_LESSONS),
      );
    }
    await this.store.deleteRow(UNREFLECTED, `${workspace}:${id}`);
  }

  /** Each role's newest lessons, or those from debates on one symbol. */
  async newest(workspace: string, count: number, symbol?: string): Promise<LessonShown[]> {
    const byRole = LEARNERS.map(async (learner) => {
      const known = (await this.store.get(memoryOf(workspace, learner))) ?? [];
      const shown = known.map(({ id, text, learntOn }) => ({ learner, symbol: symbolOf(id), text, learntOn }));
      return shown
        .filter((lesson) => !symbol || lesson.symbol === symbol)
        .slice(-count)
        .reverse();
    });
    return (await Promise.all(byRole)).flat();
  }

  /** Each role's lessons from the situations most like this one, among those whose outcome was known on `day`. */
  async recall(workspace: string, situation: string, day: IsoDate): Promise<Partial<Record<Learner, string[]>>> {
    const recalled = LEARNERS.map(async (learner) => {
      const known =
        (await this.store.get(memoryOf(workspace, learner)))?.filter(({ learntOn }) => learntOn <= day) ?? [];
      return [learner, await closest(known, situation)] as const;
    });
    return Object.fromEntries(await Promise.all(recalled));
  }
}

/** The index is built for each search. That takes milliseconds, and no worker can hold a stale one. */
async function closest(lessons: Lesson[], situation: string): Promise<string[]> {
  if (lessons.length === 0) return [];
  const { default: MiniSearch } = await import("minisearch");
  const index = new MiniSearch<Lesson>({
    fields: ["situation"],
    storeFields: ["text"],
    tokenize: (text) => text.split(/[\s,]+/),
  });
  index.addAll(lessons);
  return index
    .search(situation)
    .slice(0, LESSONS_RECALLED)
    .map(({ text }) => String(text));
}
