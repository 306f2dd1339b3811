import type { Receipts } from "../../domain/surface.js";

/** Receipts that work while the store is down, and are written to it later. Losing one would double its message. */
export class BufferedReceipts implements Receipts {
  private readonly unsaved = new Map<string, unknown>();
  private stored?: Receipts;

  get(name: string): unknown {
    return this.unsaved.has(name) ? this.unsaved.get(name) : this.stored?.get(name);
  }

  async save(name: string, value: unknown): Promise<void> {
    this.unsaved.set(name, value);
    // A failure leaves it for the next `flushTo`.
    if (this.stored) await this.flushTo(this.stored).catch(() => {});
  }

  /** From now on, each receipt is also written at once. */
  async flushTo(stored: Receipts): Promise<void> {
    this.stored = stored;
    for (const [name, value] of this.unsaved) {
      await stored.save(name, value);
      this.unsaved.delete(name);
    }
  }
}
