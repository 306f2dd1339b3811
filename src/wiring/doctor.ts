import { type Config, type Environment, loadEnvironment, readConfig } from "../config.js";
import type { Diagnosis } from "../domain/diagnosis.js";
import { ConfigError, messageOf } from "../domain/errors.js";
import { checkModels } from "../models/index.js";
import { redactor } from "../runtime/log.js";
import { checkStore } from "../store/index.js";
import { checkVendors } from "../vendors/index.js";

export type Check = (config: Config) => Promise<Diagnosis[]>;

/** Tries the settings, the store, the models and the vendors, and then any further checks. It never rejects. */
export async function runChecks(further: Check[], environment: Environment = loadEnvironment()): Promise<Diagnosis[]> {
  const failure = (error: unknown): Diagnosis[] => [
    { subject: error instanceof ConfigError ? "Settings" : "Check", outcome: "failed", detail: messageOf(error) },
  ];
  try {
    const config = readConfig(environment);
    const redact = redactor(config);
    const found = await Promise.all(
      [checkStore, checkModels, checkVendors, ...further].map((check) => check(config).catch(failure)),
    );
    return found.flat().map((diagnosis) => ({ ...diagnosis, detail: redact(diagnosis.detail) }));
  } catch (error) {
    return failure(error);
  }
}
