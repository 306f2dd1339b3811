import { setImmediate } from "node:timers/promises";
import { VENDOR_TIMEOUT_MS } from "./vendor.js";
import { errorForStatus, VendorError } from "./vendor-error.js";

/** About a price history. Parsing and storing one takes some 20 ms. */
const LARGE_BODY_BYTES = 100_000;

let lastTurn = Promise.resolve();

export interface HttpReply {
  status: number;
  headers: Headers;
  text: string;
}

export function addressOf(url: string, baseUrl?: string, query: Record<string, string> = {}): string {
  const address = new URL(url);
  for (const [name, value] of Object.entries(query)) address.searchParams.set(name, value);
  return `${baseUrl ?? address.origin}${address.pathname}${address.search}`;
}

/** The timeout covers the body too. Any status resolves. */
export async function send(address: string, init?: RequestInit): Promise<HttpReply> {
  const signal = AbortSignal.timeout(VENDOR_TIMEOUT_MS);
  try {
    const response = await fetch(address, { ...init, signal });
    const body = Buffer.from(await response.arrayBuffer());
    if (body.length > LARGE_BODY_BYTES) await ownTurn();
    return { status: response.status, headers: response.headers, text: body.toString().replace(/^\uFEFF/, "") };
  } catch {
    throw new VendorError(signal.aborted ? "silent" : "unreachable");
  }
}

/** Large replies that arrive together get a turn of the event loop each, so that acknowledgements can go out between them. */
function ownTurn(): Promise<void> {
  lastTurn = lastTurn.then(() => setImmediate());
  return lastTurn;
}

export function jsonOf({ status, text }: HttpReply): unknown {
  if (status !== 200) throw errorForStatus(status);
  return JSON.parse(text);
}
