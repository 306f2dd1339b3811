import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import * as z from "zod";
import { isLoopback } from "../../src/domain/loopback.js";
import { type Akinator, type Answer, type Config, checkUtterance } from "../../src/index.js";
import { HttpError } from "./http-error.js";

/** Room for the longest message with every character escaped. */
const MAX_BODY_BYTES = 32 * 1024;

const questionSchema = z.object({
  message: z.string(),
  conversation: z.string().min(1).max(200).nullish(),
  command: z.string().nullish(),
  options: z.record(z.string(), z.unknown()).nullish(),
});

export async function answerQuestion(
  akinator: Akinator,
  request: IncomingMessage,
  signal: AbortSignal,
): Promise<Answer> {
  authorise(akinator.config, request);
  const { data, error } = questionSchema.safeParse(await readJson(request));
  if (error) {
    const faults = error.issues.map(({ path, message }) => `${path.join(".") || "body"}: ${message}`);
    throw new HttpError(400, "bad_request", faults.join("; "));
  }
  const { command, text, options } = checkUtterance(data.command ?? "ask", data.message, data.options ?? {});
  return akinator.ask(text, { command, options, conversation: data.conversation ?? undefined, limited: true, signal });
}

function authorise(
  { AKINATOR_HTTP_TOKEN: token, AKINATOR_HTTP_HOST: host }: Config,
  { headers }: IncomingMessage,
): void {
  if (token) {
    // Digests have one length, so the comparison takes the same time whatever was sent.
    const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
    const given = /^Bearer (.*)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
    if (timingSafeEqual(digest(given), digest(token))) return;
    throw new HttpError(401, "unauthorized", "Send the API token as `Authorization: Bearer`.", {
      "www-authenticate": "Bearer",
    });
  }
  // The Host header counts too, or a proxy, or a web page that rebinds its name to 127.0.0.1, would open the API to all.
  if (isLoopback(host) && isLoopback(headers.host?.replace(/:\d+$/, "") ?? "")) return;
  throw new HttpError(403, "api_off", "Beyond loopback, the API is off until AKINATOR_HTTP_TOKEN is set.");
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  // A web page can post other types to any address without asking first.
  if (!/^application\/json\b/i.test(request.headers["content-type"] ?? "")) {
    throw new HttpError(415, "unsupported_media_type", "Send the body as `Content-Type: application/json`.");
  }
  const chunks: Buffer[] = [];
  let size = 0;
  // The rest of a long body is read and dropped, because a client that is still sending would miss the refusal.
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  if (size > MAX_BODY_BYTES) throw new HttpError(413, "too_large", `The body is over ${MAX_BODY_BYTES} bytes.`);
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new HttpError(400, "bad_json", "The body is not valid JSON.");
  }
}
