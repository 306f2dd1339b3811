import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Environment, loadEnvironment, readConfig } from "../../config.js";
import type { Diagnosis } from "../../domain/diagnosis.js";
import { createLog } from "../../runtime/log.js";
import { openStore } from "../../store/index.js";
import { wireAkinator } from "../akinator.js";
import { tryModels } from "./models.js";
import { tryQuestions } from "./questions.js";
import { tryVendors } from "./vendors.js";

export interface LiveReport {
  diagnoses: Diagnosis[];
  /** The chart of the what-if, as a PNG, if it got that far. */
  chart?: Uint8Array;
}

/**
 * Makes real calls to every vendor and model. It uses a store of its own, so that no cached reply hides a fault and no
 * call goes on the operator's track record.
 */
export async function runLiveChecks(environment: Environment = loadEnvironment()): Promise<LiveReport> {
  const folder = await mkdtemp(join(tmpdir(), "akinator-doctor-"));
  const settings = {
    ...environment,
    REDIS_URL: undefined,
    AKINATOR_DATA_DIR: folder,
    AKINATOR_ANSWER_TTL_S: "0",
    AKINATOR_LOG_LEVEL: "silent",
  };
  try {
    const config = readConfig(settings);
    const log = createLog(config);
    const store = await openStore(config, log);
    try {
      const vendors = await tryVendors(config, store, log);
      const figures = await tryWithoutModel(settings);
      const models = await tryModels(settings, store, log);
      return { diagnoses: [...vendors, ...figures.diagnoses, ...models], chart: figures.chart };
    } finally {
      await store.close();
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function tryWithoutModel(settings: Environment): Promise<LiveReport> {
  const noModel = { GROQ_API_KEY: undefined, AKINATOR_MODEL_DEEP: undefined, AKINATOR_MODEL_QUICK: undefined };
  const akinator = await wireAkinator({ ...settings, ...noModel });
  try {
    const { diagnoses, chart } = await tryQuestions(akinator);
    return { diagnoses, chart: chart && (await akinator.drawChart(chart)) };
  } finally {
    await akinator.close();
  }
}
