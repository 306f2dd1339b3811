import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import * as z from "zod";
import { messageOf, NewerFormat, UsageError } from "../domain/errors.js";
import { FORMAT_VERSION } from "../domain/store.js";
import { refuseNewer } from "./format.js";

// A backup is gzipped JSON lines: a header, then one line for each value or table. gzip's checksum reveals any damage.

const headerSchema = z.object({ akinatorBackup: z.number(), madeAt: z.iso.datetime() });
const entrySchema = z.object({
  name: z.string(),
  expiresAtMs: z.number().optional(),
  rows: z.array(z.tuple([z.string(), z.unknown()])),
});

export type BackupEntry = z.infer<typeof entrySchema>;

/** The file appears only when it is whole, so a failed backup never replaces a good one. Only its owner can read it. */
export async function writeBackup(path: string, madeAt: string, entries: AsyncIterable<BackupEntry>): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    yield lineOf({ akinatorBackup: FORMAT_VERSION, madeAt });
    for await (const entry of entries) yield lineOf(entry);
  }
  const partial = `${path}.${process.pid}.partial`;
  try {
    await pipeline(lines, createGzip(), createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    if (!isFileError(error)) throw error;
    throw new UsageError(`The backup could not be written to ${path} (${error.message.split(",")[0]}).`);
  }
}

/** Resolves with when it was made. Damage may come to light only after `onEntry` has had every entry. */
export async function readBackup(path: string, onEntry: (entry: BackupEntry) => void | Promise<void>): Promise<string> {
  let madeAt = "";
  for await (const line of parsedLinesOf(path)) {
    if ("madeAt" in line) madeAt = line.madeAt;
    else await onEntry(line);
  }
  return madeAt;
}

async function* parsedLinesOf(path: string): AsyncGenerator<z.infer<typeof headerSchema> | BackupEntry> {
  const text = createGunzip();
  // Its error also reaches the loop below, through `text`.
  pipeline(createReadStream(path), text).catch(() => {});
  try {
    let header: z.infer<typeof headerSchema> | undefined;
    for await (const line of createInterface({ input: text })) {
      if (header) {
        yield entrySchema.parse(JSON.parse(line));
      } else {
        header = headerSchema.parse(JSON.parse(line));
        refuseNewer(header.akinatorBackup, `The backup ${path}`);
        yield header;
      }
    }
    headerSchema.parse(header);
  } catch (error) {
    if (error instanceof NewerFormat) throw error;
    const fault = isFileError(error)
      ? `could not be read (${messageOf(error).split(",")[0]})`
      : "is damaged, or is not a backup that Akinator made";
    throw new UsageError(`${path} ${fault}. Nothing was restored.`);
  } finally {
    text.destroy();
  }
}

/** JSON leaves U+2028 and U+2029 bare, and Node's line reader ends a line at either. */
function lineOf(value: object): string {
  return `${JSON.stringify(value).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`;
}

function isFileError(error: unknown): error is Error {
  return error instanceof Error && "syscall" in error;
}
