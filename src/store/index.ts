import type { Config } from "../config.js";
import type { Diagnosis } from "../domain/diagnosis.js";
import { messageOf } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import { FORMAT_VERSION, type Store } from "../domain/store.js";
import { JsonStore } from "./json-store.js";

const ignore = (): void => {};
const silent: Log = { debug: ignore, info: ignore, warn: ignore, error: ignore, child: () => silent };

/** Rejects with `NewerFormat`, or `ConfigError` for a folder that cannot be written. Redis being down is no error. */
export async function openStore(config: Config, log: Log): Promise<Store> {
  if (config.REDIS_URL) {
    const { openRedis } = await import("./redis.js");
    return new JsonStore(await openRedis(config.REDIS_URL, log));
  }
  const { openEmbedded } = await import("./embedded.js");
  return new JsonStore(await openEmbedded(config.AKINATOR_DATA_DIR, log));
}

export async function checkStore(config: Config): Promise<Diagnosis[]> {
  if (config.REDIS_URL) {
    const { checkRedis } = await import("./redis-check.js");
    return checkRedis(config.REDIS_URL, silent);
  }
  try {
    await (await openStore(config, silent)).close();
    const detail = `Embedded in ${config.AKINATOR_DATA_DIR} (AKINATOR_DATA_DIR); data format ${FORMAT_VERSION}.`;
    return [{ subject: "Store", outcome: "ok", detail }];
  } catch (error) {
    return [{ subject: "Store", outcome: "failed", detail: messageOf(error) }];
  }
}
