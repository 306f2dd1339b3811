import { setImmediate } from "node:timers/promises";
import { VENDOR_TIMEOUT_MS } from "./vendor.js";
import { errorForStatus, VendorError } from "./vendor-error.js";

/** About a price history. Parsing and storing one takes some 20 ms. */
const LARGE_BODY_BYTES = 100_000;

const MEGABYTE = 1024 * 1024;
/** The longest price history is about 3 MB. */
export const MAX_REPLY_MB = 10;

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

/** The timeout covers the body too, which is read only up to `maxMb`. Any status resolves. */
export async function send(address: string, init?: RequestInit, maxMb = MAX_REPLY_MB): Promise<HttpReply> {
  const signal = AbortSignal.timeout(VENDOR_TIMEOUT_MS);
  try {
    const response = await fetch(address, { ...init, signal });
    const body = await bodyOf(response, maxMb);
    if (body.length > LARGE_BODY_BYTES) await ownTurn();
    return { status: response.status, headers: response.headers, text: new TextDecoder().decode(body) };
  } catch (error) {
    throw error instanceof VendorError ? error : new VendorError(signal.aborted ? "silent" : "unreachable");
  }
}

/** Counts bytes as they are unpacked, because a reply's stated length may be missing or compressed. */
async function bodyOf({ body, headers }: Response, maxMb: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  const statedBytes = Number(headers.get("content-length"));
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    const error = errorForSize(Math.max(bytes, statedBytes), maxMb);
    if (error) throw error;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function errorForSize(bytes: number, maxMb: number): VendorError | undefined {
  return bytes > maxMb * MEGABYTE ? new VendorError("oversized", undefined, `${maxMb} MB`) : undefined;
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
