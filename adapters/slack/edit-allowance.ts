import { MINUTE_MS } from "../../src/domain/dates.js";

/** Half of the 50 edits a minute that Slack allows in a workspace. The rest are kept for finished answers. */
const SPARE_EDITS = 25;

/** Counts this process's edits, made or owed, so that placeholders and progress give way when the bot is busy. */
export class EditAllowance {
  #spentAtMs: number[] = [];

  spend(edits = 1): void {
    this.#spentAtMs = [...this.#recent(), ...Array<number>(edits).fill(Date.now())].slice(-SPARE_EDITS);
  }

  isLow(): boolean {
    return this.#recent().length >= SPARE_EDITS;
  }

  #recent(): number[] {
    return this.#spentAtMs.filter((atMs) => Date.now() - atMs < MINUTE_MS);
  }
}
