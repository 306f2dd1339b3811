import type { Config } from "../config.js";
import { DAY_MS, HOUR_MS } from "../domain/dates.js";
import { formatCount } from "../domain/format.js";
import type { Request } from "../domain/request.js";
import type { Key, Store } from "../domain/store.js";
import type { Denial } from "./reasoner.js";

/** A window opens at its first use. */
interface Window {
  used: number;
  endsAtMs: number;
}

interface Allowance {
  key: Key<Window> & { ttlMs: number };
  limit: number;
  text: string;
}

export type Refusal = Required<Denial>;

/** How much each person and workspace may ask. The counts are shared by every process. */
export class Limits {
  constructor(
    private readonly store: Store,
    private readonly config: Config,
  ) {}

  /** Counts a question, or says why it is refused and until when. */
  async admit(request: Request): Promise<Refusal | undefined> {
    const { workspace, user } = request;
    const { AKINATOR_USER_LIMIT: each, AKINATOR_WORKSPACE_LIMIT: all } = this.config;
    const person = {
      key: { name: `limit:${workspace}:${user.id}`, ttlMs: HOUR_MS },
      limit: each,
      text: `You have reached the limit of ${formatCount(each, "question")} an hour.`,
    };
    const everyone = {
      key: { name: `limit:${workspace}`, ttlMs: HOUR_MS },
      limit: all,
      text: `This workspace has reached its limit of ${formatCount(all, "question")} an hour.`,
    };
    return (await this.use(person, 1)) ?? (await this.use(everyone, 1));
  }

  async checkTokens(workspace: string): Promise<Refusal | undefined> {
    const { key, limit, text } = this.tokens(workspace);
    const window = this.applies(limit) ? await this.store.get(key) : undefined;
    return window && window.endsAtMs > Date.now() && window.used >= limit
      ? { text, untilMs: window.endsAtMs }
      : undefined;
  }

  async spendTokens(workspace: string, tokens: number): Promise<void> {
    await this.use(this.tokens(workspace), tokens);
  }

  private tokens(workspace: string): Allowance {
    const text = "This workspace has used its model tokens for the day, so this answer did without the model.";
    return {
      key: { name: `limit-tokens:${workspace}`, ttlMs: DAY_MS },
      limit: this.config.AKINATOR_DAILY_TOKENS,
      text,
    };
  }

  private applies(limit: number): boolean {
    return limit > 0 && this.config.AKINATOR_USER_LIMIT > 0;
  }

  private async use({ key, limit, text }: Allowance, amount: number): Promise<Refusal | undefined> {
    if (!this.applies(limit)) return undefined;
    const { used, endsAtMs } = await this.store.update(key, (window) =>
      window && window.endsAtMs > Date.now()
        ? { ...window, used: window.used + amount }
        : { used: amount, endsAtMs: Date.now() + key.ttlMs },
    );
    return used > limit ? { text, untilMs: endsAtMs } : undefined;
  }
}
