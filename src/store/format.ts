import { constants, deflateRawSync, inflateRawSync } from "node:zlib";
import { ConfigError, NewerFormat } from "../domain/errors.js";
import { FORMAT_VERSION } from "../domain/store.js";

/** Reports and price histories shrink several times over. Below a page, compressing saves nothing on disk. */
const COMPRESS_FROM_BYTES = 4000;
const PLAIN = 0;
const DEFLATED = 1;

/** One byte for the format, one for the compression, then JSON. */
export function encode(value: unknown): Buffer {
  const json = Buffer.from(JSON.stringify(value) ?? "null");
  return json.length < COMPRESS_FROM_BYTES
    ? Buffer.concat([Buffer.of(FORMAT_VERSION, PLAIN), json])
    : Buffer.concat([Buffer.of(FORMAT_VERSION, DEFLATED), deflateRawSync(json, { level: constants.Z_BEST_SPEED })]);
}

/** `setting` says where the bytes came from. */
export function decode<T>(bytes: Buffer, setting: string): T {
  refuseNewer(bytes[0] ?? 0, `A value in the store at ${setting}`);
  const body = bytes.subarray(2);
  try {
    return JSON.parse((bytes[1] === DEFLATED ? inflateRawSync(body) : body).toString());
  } catch {
    // The parser's own message would quote what a member wrote.
    throw new ConfigError(describeDamage(setting, "a value cannot be read"));
  }
}

export function describeDamage(setting: string, finding: string): string {
  return (
    `The store at ${setting} is damaged (${finding}). ` +
    `Point ${setting} at an empty store, and run \`akinator restore\` if you have a backup.`
  );
}

export function refuseNewer(format: number, subject: string): void {
  if (format <= FORMAT_VERSION) return;
  const found = Number.isNaN(format) ? "an unknown format" : `format ${format}`;
  throw new NewerFormat(
    `${subject} is in ${found}, and this release of Akinator reads up to format ${FORMAT_VERSION}. ` +
      "Nothing was changed. Upgrade Akinator, or give it an empty store.",
  );
}
