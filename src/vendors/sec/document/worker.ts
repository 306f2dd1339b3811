import { once } from "node:events";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { bulkhead } from "cockatiel";
import type { FilingSection } from "../../../domain/filings.js";

const TASK = "split-filing";
const TIME_LIMIT_MS = 10_000;
const HEAP_LIMIT_MB = 512;

/** Each thread holds a whole document, and small hosts have little memory. */
const oneAtATime = bulkhead(1, Number.POSITIVE_INFINITY);

/** Node cannot load TypeScript in a worker, so when run from source the worker starts through tsx. */
const FROM_SOURCE = `import("tsx/esm/api").then(({ tsImport }) => tsImport(${JSON.stringify(import.meta.url)}, ${JSON.stringify(import.meta.url)}))`;

/** Parsing an annual report takes long enough to delay other answers, so this module runs again in a thread to do it. */
export function splitInWorker(html: string, form: string): Promise<FilingSection[]> {
  return oneAtATime.execute(() => runWorker(html, form));
}

async function runWorker(html: string, form: string): Promise<FilingSection[]> {
  const options = {
    workerData: { task: TASK, html, form },
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_LIMIT_MB },
  };
  const worker = import.meta.url.endsWith(".ts")
    ? new Worker(FROM_SOURCE, { ...options, eval: true })
    : new Worker(new URL(import.meta.url), options);
  try {
    const [sections] = await once(worker, "message", { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
    return sections;
  } finally {
    void worker.terminate();
  }
}

if (!isMainThread && workerData?.task === TASK) {
  const { splitFiling } = await import("./sections.js");
  parentPort?.postMessage(splitFiling(workerData.html, workerData.form));
}
