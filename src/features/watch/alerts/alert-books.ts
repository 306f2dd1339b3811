import { DAY_MS } from "../../../domain/dates.js";
import type { Member } from "../../../domain/request.js";
import type { Store, Table } from "../../../domain/store.js";
import { type Alert, describeCondition, type Firing } from "./alert.js";

export const MAX_ALERTS = 50;
/** Of those that were posted. Outside chat the list is the only notice, so it has room for every alert. */
const MAX_POSTED_FIRINGS = 5;
const FIRINGS_KEPT_MS = 14 * DAY_MS;

export interface AlertOwner {
  workspace: string;
  user: Member;
}

/** One member's alerts in one workspace. */
export interface AlertBook extends AlertOwner {
  alerts: Alert[];
  /** Newest first. */
  firings: Firing[];
}

export type NewAlert = Omit<Alert, "id"> & { id?: number };
export type Addition = { added: Alert } | { duplicate: Alert } | { overLimit: NewAlert };

/** A row for each member, so that a sweep reads every alert at once and a limit can be held atomically. */
const BOOKS: Table<AlertBook> = { table: "alerts" };
const rowOf = ({ workspace, user }: AlertOwner): string => `${workspace}:${user.id}`;

/** Every change is atomic, and may be repeated. */
export class AlertBooks {
  constructor(private readonly store: Store) {}

  async all(): Promise<AlertBook[]> {
    return [...(await this.store.rows(BOOKS)).values()];
  }

  async of(owner: AlertOwner): Promise<AlertBook> {
    return current(owner, await this.store.row(BOOKS, rowOf(owner)));
  }

  async add(owner: AlertOwner, wanted: NewAlert[]): Promise<Addition[]> {
    let additions: Addition[] = [];
    await this.#change(owner, (book) => {
      let { alerts } = book;
      additions = wanted.map((alert) => {
        const twin = alerts.find((each) => each.key === alert.key || isSame(each, alert));
        if (twin && !twin.endedBecause) return twin.key === alert.key ? { added: twin } : { duplicate: twin };
        const others = alerts.filter((each) => each !== twin);
        if (others.length >= MAX_ALERTS) return { overLimit: alert };
        const added = { ...alert, id: freeId(others, alert.id) };
        alerts = [...others, added].sort((a, b) => a.id - b.id);
        return { added };
      });
      return { ...book, alerts };
    });
    return additions;
  }

  async remove(owner: AlertOwner, isChosen: (alert: Alert) => boolean): Promise<Alert[]> {
    let removed: Alert[] = [];
    await this.#change(owner, (book) => {
      removed = book.alerts.filter(isChosen);
      return { ...book, alerts: book.alerts.filter((alert) => !isChosen(alert)) };
    });
    return removed;
  }

  /** Replaces an alert with its next state, or with nothing. One that has been removed meanwhile stays removed. */
  async advance(owner: AlertOwner, key: string, next: Alert | undefined, firing?: Firing): Promise<void> {
    await this.#change(owner, (book) => {
      if (!book.alerts.some((alert) => alert.key === key)) return book;
      const alerts = book.alerts.flatMap((alert) => (alert.key === key ? (next ?? []) : alert));
      const earlier = book.firings.filter((each) => each.key !== firing?.key);
      const firings = firing
        ? [firing, ...earlier].slice(0, firing.channel ? MAX_POSTED_FIRINGS : MAX_ALERTS)
        : earlier;
      return { ...book, alerts, firings };
    });
  }

  /** Resolves with how many alerts there were. */
  async erase(owner: AlertOwner): Promise<number> {
    const { alerts } = await this.of(owner);
    await this.store.deleteRow(BOOKS, rowOf(owner));
    return alerts.length;
  }

  async #change(owner: AlertOwner, change: (book: AlertBook) => AlertBook): Promise<void> {
    await this.store.updateRow(BOOKS, rowOf(owner), (stored) => {
      const book = change(current(owner, stored));
      return book.alerts.length + book.firings.length > 0 ? book : undefined;
    });
  }
}

function current({ workspace, user }: AlertOwner, stored: AlertBook | undefined): AlertBook {
  const firings = (stored?.firings ?? []).filter(({ atMs }) => Date.now() - atMs < FIRINGS_KEPT_MS);
  return { workspace, user, alerts: stored?.alerts ?? [], firings };
}

function isSame(a: Alert, b: NewAlert): boolean {
  return a.symbol === b.symbol && describeCondition(a) === describeCondition(b);
}

function freeId(alerts: Alert[], preferred?: number): number {
  const taken = new Set(alerts.map(({ id }) => id));
  if (preferred !== undefined && !taken.has(preferred)) return preferred;
  let id = 1;
  while (taken.has(id)) id++;
  return id;
}
