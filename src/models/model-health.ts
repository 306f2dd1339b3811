import { MINUTE_MS } from "../domain/dates.js";
import type { Log } from "../domain/log.js";
import { describe, type Failure, remedy } from "./failure.js";
import { type Profile, without } from "./profiles.js";
import type { Model } from "./tiers.js";

/** How long a failure changes the way that a model is asked, so that not every call pays to find it out. */
const MEMORY_MS = 5 * MINUTE_MS;
const DEMOTING_FAILURES: Failure["kind"][] = ["timedOut", "retired", "notInPlan"];

/** What this process has learnt from the models' failures. */
export class ModelHealth {
  readonly #log: Log;
  readonly #profiles = new Map<string, Profile>();
  readonly #demotedUntilMs = new Map<string, number>();
  readonly #ranOutUntilMs = new Map<string, number>();
  readonly #toldOperator = new Set<string>();

  constructor(log: Log) {
    this.#log = log;
  }

  /** A model that hung or is retired goes to the back of its tier. */
  inOrder(models: Model[]): Model[] {
    const isDemoted = ({ id }: Model): number => Number(Date.now() < (this.#demotedUntilMs.get(id) ?? 0));
    return models.toSorted((a, b) => isDemoted(a) - isDemoted(b));
  }

  /** The model without the features that it has refused. */
  corrected(model: Model): Model {
    return { ...model, profile: this.#profiles.get(model.id) ?? model.profile };
  }

  ranOutOfOutputLately({ id }: Model): boolean {
    return Date.now() < (this.#ranOutUntilMs.get(id) ?? 0);
  }

  learn(model: Model, failure: Failure, detail: string | undefined): void {
    const { kind } = failure;
    const untilMs = Date.now() + MEMORY_MS;
    if (DEMOTING_FAILURES.includes(kind)) this.#demotedUntilMs.set(model.id, untilMs);
    if (kind === "unreadable" && failure.cutShort) this.#ranOutUntilMs.set(model.id, untilMs);
    if (kind === "unsupported") this.#profiles.set(model.id, without(this.corrected(model).profile, failure.feature));

    const [message, fix] = [describe(model, failure), remedy(model, failure)];
    const fields = { model: model.id, failure: kind };
    if (!fix) {
      this.#log[kind === "rateLimited" ? "info" : "warn"]({ ...fields, detail }, message);
    } else if (!this.#toldOperator.has(message)) {
      this.#toldOperator.add(message);
      this.#log.error({ ...fields, detail: kind === "badKey" ? undefined : detail }, `${message} ${fix}`);
    }
  }
}
