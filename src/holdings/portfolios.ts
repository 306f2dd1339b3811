import { UsageError } from "../domain/errors.js";
import { formatNumber } from "../domain/format.js";
import type { Member } from "../domain/request.js";
import type { Key, Store } from "../domain/store.js";
import type { Entry } from "../finance/portfolio/entry.js";

/** A portfolio is one stored value, so that every change to it is atomic. This keeps that value under about 15 MB. */
const MAX_ENTRIES = 100_000;
/** A request is retried within minutes, if at all. */
const REMEMBERED_UNDOS = 20;
const FORMER_MEMBER: Member = { id: "", name: "a former member" };

/** A member of a workspace, or with no `memberId` the workspace's club. */
export interface Owner {
  workspace: string;
  memberId?: string;
}

/** What one command did. */
export interface Change {
  /** The request's, so that a request which runs twice changes nothing the second time. */
  id: string;
  by: Member;
  atMs: number;
  /** Completes "Ann …", such as "bought 10 AAPL". */
  summary: string;
  entries: Entry[];
  /** Earlier changes no longer count, until this one is undone. */
  clears?: true;
  /** Of an imported file. */
  fileHash?: string;
}

export interface Portfolio {
  /** Oldest first. */
  changes: Change[];
  /** Who may change the club's, besides admins. */
  editors: Member[];
  /** The latest requests that undid something. */
  undos: { id: string; summary: string }[];
}

const EMPTY: Portfolio = { changes: [], editors: [], undos: [] };

function keyOf({ workspace, memberId }: Owner): Key<Portfolio> {
  return { name: `portfolio:${workspace}:${memberId === undefined ? "club" : `member:${memberId}`}` };
}

export function changesInForce({ changes }: Portfolio): Change[] {
  return changes.slice(changes.findLastIndex(({ clears }) => clears) + 1);
}

export function entriesOf(portfolio: Portfolio): Entry[] {
  return changesInForce(portfolio).flatMap(({ entries }) => entries);
}

/** The stored records of portfolios. They are kept for good. */
export class Portfolios {
  constructor(private readonly store: Store) {}

  async get(owner: Owner): Promise<Portfolio> {
    return (await this.store.get(keyOf(owner))) ?? EMPTY;
  }

  /**
   * Adds the change that `make` gives for the records as they stand, if it gives one. `make` may run more than once, and
   * may throw to refuse. Resolves with the records afterwards.
   */
  add(owner: Owner, id: string, make: (current: Portfolio) => Omit<Change, "id"> | undefined): Promise<Portfolio> {
    return this.update(owner, (current) => {
      const change = current.changes.some((each) => each.id === id) ? undefined : make(current);
      if (!change) return current;
      // Only the latest clearing can be undone, so what an earlier one hid is dropped.
      const changes = [...(change.clears ? changesInForce(current) : current.changes), { id, ...change }];
      if (!change.clears && entriesOf(current).length + change.entries.length > MAX_ENTRIES) {
        throw new UsageError(`A portfolio can hold ${formatNumber(MAX_ENTRIES, 0)} entries, and this would pass that.`);
      }
      return { ...current, changes };
    });
  }

  /** Takes back the change that `choose` picks, which may throw to refuse. Resolves with its summary. */
  async undo(owner: Owner, id: string, choose: (current: Portfolio) => Change): Promise<string> {
    const { undos } = await this.update(owner, (current) => {
      if (current.undos.some((undo) => undo.id === id)) return current;
      const change = choose(current);
      return {
        ...current,
        changes: current.changes.filter((each) => each !== change),
        undos: [...current.undos, { id, summary: change.summary }].slice(-REMEMBERED_UNDOS),
      };
    });
    return undos.find((undo) => undo.id === id)?.summary ?? "";
  }

  async setEditors(workspace: string, members: Member[], mayEdit: boolean): Promise<Member[]> {
    const { editors } = await this.update({ workspace }, (current) => {
      const others = current.editors.filter(({ id }) => !members.some((member) => member.id === id));
      return { ...current, editors: mayEdit ? [...others, ...members] : others };
    });
    return editors;
  }

  /** Deletes a member's portfolio, and their name from the club's, whose trades stay. Resolves with whether they had one. */
  async erase(workspace: string, memberId: string): Promise<boolean> {
    const hadOne = (await this.get({ workspace, memberId })).changes.length > 0;
    await this.store.delete(keyOf({ workspace, memberId }));
    await this.store.update(
      keyOf({ workspace }),
      (club) =>
        club && {
          ...club,
          changes: club.changes.map((change) =>
            change.by.id === memberId ? { ...change, by: FORMER_MEMBER } : change,
          ),
          editors: club.editors.filter(({ id }) => id !== memberId),
        },
    );
    return hadOne;
  }

  /** A refusal is carried out of the store's transaction, which must not see it as a failure of its own. */
  private async update(owner: Owner, change: (current: Portfolio) => Portfolio): Promise<Portfolio> {
    let refusal: UsageError | undefined;
    const updated = await this.store.update(keyOf(owner), (current) => {
      refusal = undefined;
      try {
        return change(current ?? EMPTY);
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        refusal = error;
        return current;
      }
    });
    if (refusal) throw refusal;
    return updated ?? EMPTY;
  }
}
