import { EventEmitter } from "node:events";
import type { Akinator } from "../akinator.js";
import { type Environment, loadEnvironment, readConfig } from "../config.js";
import { marketClock } from "../domain/clock.js";
import { settlesWithin } from "../domain/within.js";
import type { Feature } from "../features/feature.js";
import { FEATURES } from "../features/index.js";
import { createModelGateway } from "../models/index.js";
import { fetchBasket } from "../research/basket-lookup.js";
import { Chores } from "../runtime/chores.js";
import { CommandTable } from "../runtime/commands.js";
import { Conversations } from "../runtime/conversations.js";
import type { Core, Signals } from "../runtime/core.js";
import { inlineAsker, LOCAL_WORKSPACE } from "../runtime/inline.js";
import { Limits } from "../runtime/limits.js";
import { createLog } from "../runtime/log.js";
import { StoredOutbox } from "../runtime/outbox/outbox.js";
import { StoredSchedules } from "../runtime/outbox/schedules.js";
import { Reuse } from "../runtime/reuse.js";
import { UsageMeter } from "../runtime/usage.js";
import { openStore } from "../store/index.js";
import { createMarketData } from "../vendors/index.js";

/** Enough for a one-shot `record` to write the lessons of what it has just scored. */
const CHORE_GRACE_MS = 2000;
/** A store that is down must not hold up the exit for the sake of a few counts. */
const USAGE_GRACE_MS = 1000;

/** The one place where ports meet their implementations. */
export async function wireAkinator(
  environment: Environment = loadEnvironment(),
  features: readonly Feature[] = FEATURES,
): Promise<Akinator> {
  const config = readConfig(environment);
  const log = createLog(config);
  const clock = marketClock(config.AKINATOR_TODAY);
  const signals = new EventEmitter<Signals>();
  const chores = new Chores(log);
  const store = await openStore(config, log);
  const usage = new UsageMeter(store, log);
  try {
    const market = createMarketData({
      config,
      store,
      log,
      today: clock.today,
      onVendorCall: () => usage.add("vendorCalls"),
      onVendorError: (vendor) => signals.emit("vendorError", vendor),
    });
    const gateway = createModelGateway({
      config,
      store,
      log,
      onUsage(model, tokens) {
        signals.emit("tokens", model, tokens);
        usage.add("modelTokens", tokens);
      },
    });
    const core: Core = {
      config,
      log,
      clock,
      signals,
      store,
      market,
      gateway,
      commands: new CommandTable(features),
      startChore(name) {
        const chore = features.flatMap((feature) => feature.chores ?? []).find((each) => each.name === name);
        if (chore) chores.start(name, () => chore.run(core));
      },
      conversations: new Conversations(store),
      outbox: new StoredOutbox(store),
      schedules: new StoredSchedules(store),
      usage,
      limits: new Limits(store, config),
      reuse: new Reuse(store, config.AKINATOR_ANSWER_TTL_S),
    };
    return {
      config,
      log,
      ask: inlineAsker(core),
      basket: (name, symbol) =>
        usage.during(LOCAL_WORKSPACE, () => fetchBasket({ market, today: clock.today() }, name, symbol)),
      drawChart: async (chart) => (await import("../answer/chart/index.js")).drawChart(chart),
      async startService(options) {
        log.level = config.AKINATOR_LOG_LEVEL ?? "info";
        const { wireService } = await import("./service.js");
        return wireService(core, chores, options, async () => gateway?.warm());
      },
      async close() {
        await chores.stop(CHORE_GRACE_MS);
        await settlesWithin(USAGE_GRACE_MS, usage.flush());
        await store.close();
      },
    };
  } catch (error) {
    await store.close();
    throw error;
  }
}
