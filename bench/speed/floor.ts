import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { World } from "../rig/world.js";

/** One request that a stand-in kept waiting, in epoch ms. */
export interface Wait {
  on: "data" | "model";
  from: number;
  to: number;
}

const REQUESTS = "http.server.request.start";

/** The result of `work`, and the requests for data and to the model that were answered meanwhile, in that order. */
export async function waitsDuring<T>({ yahoo, models }: World, work: () => Promise<T>): Promise<[T, Wait[]]> {
  const services = new Map<string, Wait["on"]>([
    [yahoo.env.YAHOO_BASE_URL, "data"],
    [models.url, "model"],
  ]);
  const waits: Wait[] = [];
  const record = (event: unknown): void => {
    const { request, response } = event as { request: IncomingMessage; response: ServerResponse };
    const [on, from] = [services.get(`http://${request.headers.host}`), Date.now()];
    if (on) response.once("finish", () => waits.push({ on, from, to: Date.now() }));
  };
  subscribe(REQUESTS, record);
  try {
    return [await work(), waits];
  } finally {
    unsubscribe(REQUESTS, record);
  }
}

export const lengthOf = (waits: Wait[]): number => waits.reduce((sum, { from, to }) => sum + to - from, 0);

/** The longest chain of waits in which each began after the one before had ended. No tuning of our code shortens it. */
export function criticalPath(waits: Wait[]): Wait[] {
  const longest = (chains: Wait[][]): Wait[] => chains.toSorted((a, b) => lengthOf(b) - lengthOf(a))[0] ?? [];
  const chains: Wait[][] = [];
  for (const wait of waits) {
    chains.push([...longest(chains.filter((chain) => chain.every(({ to }) => to <= wait.from))), wait]);
  }
  return longest(chains);
}
