import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Answer, CommandName } from "../../src/index.js";
import type { Order, Vitals } from "./probe.js";
import { until } from "./timing.js";

const PATIENCE_MS = 60_000;
const patience = (): { signal: AbortSignal } => ({ signal: AbortSignal.timeout(PATIENCE_MS) });

/** A running `akinator serve` or `akinator worker`. */
export class Bot {
  private constructor(
    private readonly child: ChildProcess,
    private readonly url: string,
  ) {}

  /** Resolves once the process says that it is ready. Its errors are passed on to stderr. */
  static from(child: ChildProcess): Promise<Bot> {
    return new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("Akinator was not ready in time")), PATIENCE_MS).unref();
      child.once("close", (code) => reject(new Error(`Akinator exited with ${code} before it was ready`)));
      if (!child.stderr) throw new Error("Akinator's log must be piped");
      createInterface(child.stderr).on("line", (line) => {
        if (line.includes("Akinator is ready")) resolve(new Bot(child, `http://127.0.0.1:${JSON.parse(line).port}`));
        else if (!/^\{"level":"(info|warn)"/.test(line)) console.error(line);
      });
    });
  }

  /** Rejects unless the answer is whole, so that a quick failure is never timed as a quick answer. */
  async ask(command: CommandName, message: string, conversation?: string): Promise<Answer> {
    const response = await fetch(`${this.url}/api/akinator`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ command, message, conversation }),
      ...patience(),
    });
    const answer = (await response.json()) as Answer;
    if (answer.status === "ok" && (command === "ask" || answer.kind === command)) return answer;
    throw new Error(`"${command} ${message}" was not answered in full: ${JSON.stringify(answer).slice(0, 500)}`);
  }

  /** The jobs that no worker has finished yet. */
  async queueDepth(): Promise<number> {
    const metrics = await (await fetch(`${this.url}/metrics`, patience())).text();
    const lanes = [...metrics.matchAll(/^akinator_queue_depth\S* (\S+)/gm)];
    return lanes.reduce((sum, [, depth]) => sum + Number(depth), 0);
  }

  /** Resolves once the queue has been empty twice running, since a job that is changing lanes can be missed once. */
  async idle(): Promise<void> {
    let emptyLooks = 0;
    await until("the queue is empty", async () => {
      emptyLooks = (await this.queueDepth()) === 0 ? emptyLooks + 1 : 0;
      return emptyLooks === 2;
    });
  }

  async vitals(order: Order = "read"): Promise<Vitals> {
    this.child.send(order);
    const [vitals] = await once(this.child, "message", patience());
    return vitals;
  }

  kill(): Promise<void> {
    return kill(this.child);
  }
}

export async function kill(child: ChildProcess): Promise<void> {
  if (child.kill("SIGKILL")) await once(child, "exit");
}
