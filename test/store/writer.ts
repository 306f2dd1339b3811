// Another process that writes to the store named by its environment.
import { randomBytes } from "node:crypto";
import { readConfig } from "../../src/config.js";
import { openStore } from "../../src/store/index.js";
import { recordingLog } from "../support/log.js";

const [task, times] = process.argv.slice(2);
const log = recordingLog();
const store = await openStore(readConfig(process.env), log);

if (task === "count") {
  console.log("started");
  await Promise.all(Array.from({ length: Number(times) }, () => store.update({ name: "count" }, (n = 0) => n + 1)));
  await store.close();
} else if (task === "reopen") {
  await store.close();
  for (let time = 0; time < Number(times); time++) {
    const reopened = await openStore(readConfig(process.env), recordingLog());
    await reopened.update({ name: "count" }, (n = 0) => n + 1);
    await reopened.close();
  }
} else if (task === "fill") {
  process.on("unhandledRejection", (error) => console.log(`unhandled: ${error}`));
  for (let row = 0; row < 30; row++) {
    await store.setRow({ table: "rows" }, `${row}`, randomBytes(50_000).toString("base64")).catch(() => {});
  }
  console.log(
    JSON.stringify({
      isReady: await store.isReady(),
      rows: (await store.rows({ table: "rows" })).size,
      log: log.lines,
    }),
  );
  await store.close();
} else {
  for (let row = 0; ; row++) {
    await store.setRow({ table: "rows" }, `${row}`, "x".repeat(1000));
    console.log(`${row}`);
  }
}
