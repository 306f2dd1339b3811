import { constants, deflateRawSync, inflateRawSync } from "node:zlib";
import { NewerFormat } from "../domain/errors.js";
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

export function decode<T>(bytes: Buffer): T {
  refuseNewer(bytes.readUInt8(0), "A stored value");
  const body = bytes.subarray(2);
  return JSON.parse((bytes[1] === DEFLATED ? inflateRawSync(body) : body).toString());
}

export function refuseNewer(format: number, subject: string): void {
  if (format <= FORMAT_VERSION) return;
  const found = Number.isNaN(format) ? "an unknown format" : `format ${format}`;
  throw new NewerFormat(
    `${subject} is in ${found}, and this release of Akinator reads up to format ${FORMAT_VERSION}. ` +
      "Nothing was changed. Upgrade Akinator, or give it an empty store.",
  );
}
