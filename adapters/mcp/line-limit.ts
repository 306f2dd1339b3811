import { Transform } from "node:stream";

/** Far more than the longest question with every character escaped. */
export const MAX_LINE_BYTES = 1024 * 1024;
const NEWLINE = 0x0a;
/** Clients put a request's id before its parameters or after them, so only a long line's two ends are kept. */
const END_BYTES = 256;
const ID_AT_START = /^\s*\{[^{]*?"id"\s*:\s*(\d+|"[\w.:-]*")/;
const ID_AT_END = /"id"\s*:\s*(\d+|"[\w.:-]*")[^{}]*\}\s*$/;

/**
 * Passes lines on whole, and drops any over the limit, which would make the SDK close the connection without a word.
 * `onDropped` gets the request's id, if it can be found.
 */
export function limitLines(onDropped: (id: string | number | undefined) => void): Transform {
  let pieces: Buffer[] = [];
  let length = 0;
  let ends: { start: string; end: string } | undefined;

  function take(piece: Buffer): void {
    length += piece.length;
    if (length > MAX_LINE_BYTES) {
      const start = ends?.start ?? Buffer.concat([...pieces, piece], END_BYTES).toString();
      ends = { start, end: ((ends?.end ?? "") + piece.subarray(-END_BYTES).toString()).slice(-END_BYTES) };
      pieces = [];
    } else {
      pieces.push(piece);
    }
  }

  function endLine(stream: Transform): void {
    if (ends) {
      const id = ID_AT_START.exec(ends.start)?.[1] ?? ID_AT_END.exec(ends.end)?.[1];
      onDropped(id?.startsWith('"') ? id.slice(1, -1) : id === undefined ? undefined : Number(id));
    } else {
      stream.push(Buffer.concat(pieces));
    }
    [pieces, length, ends] = [[], 0, undefined];
  }

  return new Transform({
    transform(chunk: Buffer, _, done) {
      let rest = chunk;
      for (let at = rest.indexOf(NEWLINE); at >= 0; at = rest.indexOf(NEWLINE)) {
        take(rest.subarray(0, at + 1));
        endLine(this);
        rest = rest.subarray(at + 1);
      }
      take(rest);
      done();
    },
    flush(done) {
      if (length > 0) {
        take(Buffer.of(NEWLINE));
        endLine(this);
      }
      done();
    },
  });
}
