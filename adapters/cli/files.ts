import { createReadStream, existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, parse } from "node:path";
import { buffer } from "node:stream/consumers";
import type { ReportFile } from "../../src/domain/answer.js";
import { messageOf, UsageError } from "../../src/domain/errors.js";
import { type Attachment, MAX_ATTACHMENT_BYTES } from "../../src/domain/request.js";

const MB = 1024 * 1024;

/** Reads no more than the limit, so a huge file or an endless pipe is refused at once. */
export async function readAttachment(path: string): Promise<Attachment> {
  const bytes = await buffer(createReadStream(path, { end: MAX_ATTACHMENT_BYTES })).catch((error) => {
    throw new UsageError(`Cannot read ${path}: ${messageOf(error)}`);
  });
  if (bytes.length > MAX_ATTACHMENT_BYTES) {
    throw new UsageError(`${path} is over the limit of ${MAX_ATTACHMENT_BYTES / MB} MB.`);
  }
  return { name: basename(path), content: bytes.toString("base64") };
}

/** Writes the part of an answer that a flag asked for, or says that there is none. */
export async function savePart(flag: string, path: string, content: string | Uint8Array | undefined): Promise<void> {
  if (content === undefined) {
    process.stderr.write(`This answer has nothing for --${flag}, so ${path} was not written.\n`);
    return;
  }
  await writeFile(path, content).catch((error) => {
    throw new UsageError(`--${flag}: ${messageOf(error)}`);
  });
}

/** Saves a file in the working folder, under a name that is not taken. Resolves with that name. */
export async function saveHere({ name, content, encoding }: ReportFile): Promise<string> {
  const { name: stem, ext } = parse(name);
  let free = stem + ext;
  for (let copy = 2; existsSync(free); copy++) free = `${stem}-${copy}${ext}`;
  await writeFile(free, content, { encoding, flag: "wx" }).catch((error) => {
    throw new UsageError(`Cannot save ${free}: ${messageOf(error)}`);
  });
  return free;
}
