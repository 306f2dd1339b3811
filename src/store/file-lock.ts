import { ConstantBackoff, handleWhen, retry } from "cockatiel";
import { lock } from "proper-lockfile";
import signalExit from "signal-exit";
import { InOrder } from "../domain/in-order.js";

// proper-lockfile installs signal-exit's handlers, which end the process on SIGXFSZ, and on a SIGTERM that a `once`
// listener is handling. Without them, a lock that is held at exit goes stale like any other.
signalExit.unload();

/** A live holder renews the lock, so one this old was left by a process that died. */
const STALE_MS = 5000;
const RETRY_MS = 2;

/** proper-lockfile's own retries would also wait out a full disk or a missing folder. */
const untilFree = retry(
  handleWhen((error) => "code" in error && error.code === "ELOCKED"),
  { backoff: new ConstantBackoff(RETRY_MS) },
);

const holders = new InOrder();

/** Runs `action` while nobody else holds the lock on `path`. Callers in one process queue for it without polling. */
export function whileLocked<T>(path: string, action: () => T | Promise<T>): Promise<T> {
  return holders.run(path, () => lockAround(path, action));
}

async function lockAround<T>(path: string, action: () => T | Promise<T>): Promise<T> {
  // A holder loses the lock only by standing still for `STALE_MS`, and by then its write cannot be called back.
  const ignore = (): void => {};
  const release = await untilFree.execute(() =>
    lock(path, { realpath: false, stale: STALE_MS, onCompromised: ignore }),
  );
  try {
    return await action();
  } finally {
    await release().catch(ignore);
  }
}
