import { VENDOR_TIMEOUT_MS } from "./vendor.js";
import { errorForStatus, VendorError } from "./vendor-error.js";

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
    return { status: response.status, headers: response.headers, text: await response.text() };
  } catch {
    throw new VendorError(signal.aborted ? "silent" : "unreachable");
  }
}

export function jsonOf({ status, text }: HttpReply): unknown {
  if (status !== 200) throw errorForStatus(status);
  return JSON.parse(text);
}
