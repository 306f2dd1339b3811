import type { Config } from "../config.js";
import type { Log } from "../domain/log.js";
import type { ModelGateway } from "../domain/model.js";
import type { Store } from "../domain/store.js";
import { Budget } from "./budget.js";
import { Gateway } from "./gateway.js";
import { namingAdvice, readTiers } from "./tiers.js";

export { checkModels } from "./doctor.js";

/** Nothing when no model is configured. Loads no client: each is imported when first used, or by `warm`. */
export function createModelGateway(parts: {
  config: Config;
  store: Store;
  log: Log;
  /** Told of every request that a model worked on, usably or not, in the async context of its caller. */
  onUsage: (model: string, tokens: number) => void;
}): (ModelGateway & { warm(): Promise<void> }) | undefined {
  const { config, store, log, onUsage } = parts;
  const tiers = readTiers(config);
  if (tiers) return new Gateway({ tiers, budget: new Budget(store, log), log, onUsage });
  const advice = namingAdvice(config);
  if (advice) log.warn({}, advice);
  return undefined;
}
