import { type Config, type Environment, loadEnvironment, readConfig } from "../config.js";
import type { Diagnosis } from "../domain/diagnosis.js";
import { ConfigError, messageOf } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import { checkModels } from "../models/index.js";
import { redactor } from "../runtime/log.js";
import { checkStore } from "../store/index.js";
import { checkVendors } from "../vendors/index.js";
import { findMisspeltNames, findSurprises } from "./settings-check.js";

export type Check = (config: Config) => Promise<Diagnosis[]>;

/** Tries the settings, the store, the models and the vendors, and then any further checks. It never rejects. */
export function runChecks(further: Check[], environment: Environment = loadEnvironment()): Promise<Diagnosis[]> {
  return diagnoseWith([checkStore, checkModels, checkVendors, ...further], environment);
}

/** Logs what `doctor` would say of the settings and the models. Vendors are left alone, as their calls are rationed. */
export async function warnAtStartUp(log: Log, environment: Environment = loadEnvironment()): Promise<void> {
  for (const { subject, outcome, detail } of await diagnoseWith([checkModels], environment)) {
    if (outcome !== "ok") log.warn({}, `${subject}: ${detail}`);
  }
}

async function diagnoseWith(checks: Check[], environment: Environment): Promise<Diagnosis[]> {
  const failure = (error: unknown): Diagnosis[] => [
    { subject: error instanceof ConfigError ? "Settings" : "Check", outcome: "failed", detail: messageOf(error) },
  ];
  const misspelt = findMisspeltNames(environment);
  try {
    const config = readConfig(environment);
    const redact = redactor(config);
    const found = await Promise.all(checks.map((check) => check(config).catch(failure)));
    return [...misspelt, ...findSurprises(config, environment), ...found.flat()].map((diagnosis) => ({
      ...diagnosis,
      subject: redact(diagnosis.subject),
      detail: redact(diagnosis.detail),
    }));
  } catch (error) {
    return [...misspelt, ...failure(error)];
  }
}
