import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { drawChart } from "../../answer/chart/index.js";
import { type Config, type Environment, readConfig } from "../../config.js";
import type { Chart } from "../../domain/chart.js";
import type { Diagnosis } from "../../domain/diagnosis.js";
import { createLog } from "../../runtime/log.js";
import { openStore } from "../../store/index.js";
import { wireAkinator } from "../akinator.js";
import { tryModels } from "./models.js";
import { tryQuestions } from "./questions.js";
import { tryVendors } from "./vendors.js";

export type ChannelCheck = (config: Config, chartPng: Uint8Array) => Promise<Diagnosis[]>;

/** It needs no vendor, so a channel can be tried while the data is down. */
const TEST_CHART: Chart = {
  title: "Test chart",
  subtitle: "Made-up values, from akinator doctor",
  lines: [
    { label: "Test", role: "subject", dates: ["2024-01-02", "2024-06-03", "2024-12-02"], values: [100, 90, 120] },
  ],
};

/**
 * Makes real calls to every vendor and model. It uses a store of its own, so that no cached reply hides a fault and no
 * call goes on the operator's track record.
 */
export async function runLiveChecks(environment: Environment, postChart?: ChannelCheck): Promise<Diagnosis[]> {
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
      const channel = (await postChart?.(config, await drawChart(TEST_CHART))) ?? [];
      return [...vendors, ...figures, ...models, ...channel];
    } finally {
      await store.close();
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function tryWithoutModel(settings: Environment): Promise<Diagnosis[]> {
  const noModel = { GROQ_API_KEY: undefined, AKINATOR_MODEL_DEEP: undefined, AKINATOR_MODEL_QUICK: undefined };
  const akinator = await wireAkinator({ ...settings, ...noModel });
  return tryQuestions(akinator).finally(() => akinator.close());
}
