// Another process that works on the queue named by its environment, and prints each attempt.
import { setTimeout as sleep } from "node:timers/promises";
import { readConfig } from "../../src/config.js";
import { openQueue } from "../../src/queue/index.js";
import { openStore } from "../../src/store/index.js";
import { recordingLog } from "../support/log.js";

const [behaviour, leaseMs, killsPerFailure = 1] = process.argv.slice(2);
const config = readConfig(process.env);
const store = await openStore(config, recordingLog());
const queue = await openQueue(config, store, recordingLog(), {
  leaseMs: Number(leaseMs),
  killsPerFailure: Number(killsPerFailure),
});

for (const lane of ["read", "reason"]) {
  queue.work(lane, 2, async ({ id }, { isLast, signal }) => {
    console.log(isLast ? `${id} for the last time` : id);
    signal.addEventListener("abort", () => console.log(`${id} aborted`));
    if (behaviour === "crash" && !isLast) process.kill(process.pid, "SIGKILL");
    if (behaviour === "stall") process.kill(process.pid, "SIGSTOP");
    await (behaviour === "work" || isLast ? sleep(5) : new Promise(() => {}));
  });
}
process.once("SIGTERM", () => queue.close(50).then(() => store.close()));
console.log("working");
