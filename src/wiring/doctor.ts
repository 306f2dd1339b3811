import { type Config, type Environment, loadEnvironment, readConfig } from "../config.js";
import type { Diagnosis } from "../domain/diagnosis.js";
import { ConfigError, messageOf } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import { checkModels } from "../models/index.js";
import { redactor } from "../runtime/log.js";
import { checkStore } from "../store/index.js";
import { checkVendors } from "../vendors/index.js";
import type { ChannelCheck } from "./live-checks/index.js";
import { findMisspeltNames, findSurprises } from "./settings-check.js";

export type Check = (config: Config) => Promise<Diagnosis[]>;

/** Tries the settings, the store, the models and the vendors, and then any further checks. It never rejects. */
export function runChecks(further: Check[], environment: Environment = loadEnvironment()): Promise<Diagnosis[]> {
  return diagnoseWith([checkStore, checkModels, checkVendors, ...further], environment);
}

/**
 * Makes real calls to every vendor and model, and gives `postChart` a chart to try a channel with.
 * It gives nothing for settings that cannot be read, which `runChecks` reports.
 */
export function diagnoseLive(
  postChart?: ChannelCheck,
  environment: Environment = loadEnvironment(),
): Promise<Diagnosis[]> {
  const check = async (): Promise<Diagnosis[]> =>
    (await import("./live-checks/index.js")).runLiveChecks(environment, postChart);
  return runRedacted([check], environment).catch(() => []);
}

/** Logs what `doctor` would say of the settings and the models. Vendors are left alone, as their calls are rationed. */
export async function warnAtStartUp(log: Log, environment: Environment = loadEnvironment()): Promise<void> {
  for (const { subject, outcome, detail } of await diagnoseWith([checkModels], environment)) {
    if (outcome !== "ok") log.warn({}, `${subject}: ${detail}`);
  }
}

async function diagnoseWith(checks: Check[], environment: Environment): Promise<Diagnosis[]> {
  const surprises: Check = async (config) => findSurprises(config, environment);
  const found = await runRedacted([surprises, ...checks], environment).catch(asFailure);
  return [...findMisspeltNames(environment), ...found];
}

/** Rejects only if the settings cannot be read. */
async function runRedacted(checks: Check[], environment: Environment): Promise<Diagnosis[]> {
  const config = readConfig(environment);
  const redact = redactor(config);
  const found = await Promise.all(checks.map((check) => check(config).catch(asFailure)));
  return found
    .flat()
    .map(({ subject, outcome, detail }) => ({ subject: redact(subject), outcome, detail: redact(detail) }));
}

function asFailure(error: unknown): Diagnosis[] {
  return [
    { subject: error instanceof ConfigError ? "Settings" : "Check", outcome: "failed", detail: messageOf(error) },
  ];
}
