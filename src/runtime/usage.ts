import { AsyncLocalStorage } from "node:async_hooks";
import { addDays, DAY_MS, dayOf, type IsoDate, SECOND_MS } from "../domain/dates.js";
import { messageOf } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import type { Key, Store } from "../domain/store.js";

const USAGE_KEPT_DAYS = 400;
/** Counts are saved in batches, so that a question costs no extra write. A crash loses this much of them. */
const SAVE_DELAY_MS = 2 * SECOND_MS;
/** Stands for the workspace in work that nobody is waiting for, such as checking alerts. */
const BACKGROUND = "background";

interface Counts {
  questions: number;
  modelTokens: number;
  vendorCalls: number;
}

export interface UsageRow extends Counts {
  /** In UTC, by the real clock. */
  day: IsoDate;
  workspace: string;
}

const NOTHING: Counts = { questions: 0, modelTokens: 0, vendorCalls: 0 };

const usageKey = (day: IsoDate): Key<Record<string, Counts>> => ({
  name: `usage:${day}`,
  ttlMs: USAGE_KEPT_DAYS * DAY_MS,
});

/** One for all meters: before Node 24, each that was ever used slows every later promise in the process. */
const currentWorkspace = new AsyncLocalStorage<string>();

/** Counts what each workspace uses, whether or not any limit applies. */
export class UsageMeter {
  readonly #store: Store;
  readonly #log: Log;
  #unsaved = new Map<IsoDate, Record<string, Counts>>();
  #timer?: NodeJS.Timeout;
  #saving = Promise.resolve();

  constructor(store: Store, log: Log) {
    this.#store = store;
    this.#log = log;
  }

  /** Whatever `work` causes to be counted, however deep in it, is this workspace's. */
  during<T>(workspace: string, work: () => T): T {
    return currentWorkspace.run(workspace, work);
  }

  add(what: keyof Counts, amount = 1): void {
    const workspace = currentWorkspace.getStore() ?? BACKGROUND;
    this.#keep(dayOf(Date.now()), { [workspace]: { ...NOTHING, [what]: amount } });
    this.#timer ??= setTimeout(() => this.flush(), SAVE_DELAY_MS).unref();
  }

  /** Never rejects: counts that the store did not take are kept for the next time. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#saving = this.#saving.then(() => this.#save());
    return this.#saving;
  }

  async #save(): Promise<void> {
    const days = this.#unsaved;
    this.#unsaved = new Map();
    for (const [day, counts] of days) {
      try {
        await this.#store.update(usageKey(day), (saved) => addInto({ ...saved }, counts));
      } catch (error) {
        this.#keep(day, counts);
        this.#log.debug({ cause: messageOf(error) }, "Usage was not saved");
      }
    }
  }

  #keep(day: IsoDate, counts: Record<string, Counts>): void {
    this.#unsaved.set(day, addInto(this.#unsaved.get(day) ?? {}, counts));
  }
}

function addInto(totals: Record<string, Counts>, more: Record<string, Counts>): Record<string, Counts> {
  for (const [workspace, added] of Object.entries(more)) {
    const { questions, modelTokens, vendorCalls } = totals[workspace] ?? NOTHING;
    totals[workspace] = {
      questions: questions + added.questions,
      modelTokens: modelTokens + added.modelTokens,
      vendorCalls: vendorCalls + added.vendorCalls,
    };
  }
  return totals;
}

/** The last `days` days, today included, oldest first. */
export async function readUsage(store: Store, days: number): Promise<UsageRow[]> {
  const today = dayOf(Date.now());
  const dates = Array.from({ length: days }, (_, index) => addDays(today, index + 1 - days));
  const rows = dates.map(async (day) => {
    const counts = Object.entries((await store.get(usageKey(day))) ?? {});
    return counts.sort(([a], [b]) => a.localeCompare(b)).map(([workspace, each]) => ({ day, workspace, ...each }));
  });
  return (await Promise.all(rows)).flat();
}
