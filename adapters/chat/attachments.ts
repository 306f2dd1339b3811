import { type ChatRequest, MAX_ATTACHMENT_BYTES } from "../../src/domain/request.js";
import { type ChatCore, messageOf, UsageError } from "../../src/index.js";
import { clip, oneLine } from "./layout.js";

const DOWNLOAD_TIMEOUT_MS = 20_000;
const MAX_NAME_LENGTH = 100;
const MIB = 1024 * 1024;
const MEDIA = /^(image|video|audio)\//;

/** A file as the platform describes it, before any of it is fetched. */
export interface SentFile {
  name: string;
  size: number;
  url?: string;
  mediaType?: string;
}

/** Where a platform keeps files. Nothing is fetched from anywhere else, and `headers` go nowhere else. */
export interface FileHost {
  origins: string[];
  headers?: Record<string, string>;
  /** What to tell the sender when the host will not give a file. */
  advice: string;
}

/** Pictures and recordings are never read. */
export function isDocument(mediaType = ""): boolean {
  return !MEDIA.test(mediaType);
}

/** Adds the file that came with a request, or the reason why it cannot be taken. Nothing, if no question is left. */
export async function withFile<T extends ChatRequest>(
  request: T,
  sent: SentFile[],
  host: FileHost,
  core: ChatCore,
): Promise<T | undefined> {
  if (sent.length === 0) return request;
  const [file, ...others] = sent.filter(({ mediaType }) => isDocument(mediaType));
  const isForOthers = request.overheard && (!file || !(await core.isOwnThread?.(request)));
  if (isForOthers) return request.text ? request : undefined;
  if (!file) {
    const isIllustration = request.command === "ask" && request.text !== "";
    const refusal = "I cannot read pictures or recordings. For a portfolio, send your broker's export.";
    return isIllustration ? request : { ...request, refusal };
  }
  if (others.length > 0) return { ...request, refusal: "I read one file at a time. Please send each on its own." };

  const name = clip(oneLine(file.name), MAX_NAME_LENGTH);
  try {
    return { ...request, file: { name, content: (await download(file, host)).toString("base64") } };
  } catch (error) {
    if (error instanceof UsageError) return { ...request, refusal: `${name} ${error.message}` };
    core.log.warn({ requestId: request.id, error: messageOf(error) }, "A file could not be downloaded");
    return { ...request, refusal: `I could not download ${name}. ${host.advice}` };
  }
}

async function download({ url, size, mediaType }: SentFile, { origins, headers }: FileHost): Promise<Buffer> {
  const tooLarge = new UsageError(`is larger than ${MAX_ATTACHMENT_BYTES / MIB} MB, which is the most that I read.`);
  if (size > MAX_ATTACHMENT_BYTES) throw tooLarge;
  if (!url) throw new Error("It has no address");
  if (!URL.canParse(url) || !origins.includes(new URL(url).origin)) {
    throw new UsageError("is a link to another site. Please upload the file itself.");
  }
  const response = await fetch(url, { headers, redirect: "error", signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
  // Slack answers a token that lacks the scope with its sign-in page, and status 200.
  const isPage = response.headers.get("content-type")?.startsWith("text/html") && !mediaType?.startsWith("text/html");
  if (!response.ok || isPage) {
    await response.body?.cancel();
    throw new Error(isPage ? "A web page came instead" : `HTTP ${response.status}`);
  }
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of response.body ?? []) {
    length += chunk.length;
    if (length > MAX_ATTACHMENT_BYTES) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
