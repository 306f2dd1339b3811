/** A price file cannot be used. The message names the file, the line and the cause, and never the folder. */
export class PriceFileError extends Error {
  override readonly name = "PriceFileError";
}

/** What is wrong inside a file, raised by code that does not know the file's name. */
export class Fault extends Error {
  constructor(
    cause: string,
    readonly line?: number,
  ) {
    super(cause);
  }
}

/** A cell's text, short and free of markup, for a message that may be shown in a chat. */
export function quoted(cell: string): string {
  return `"${cell.slice(0, 30).replace(/[^\p{L}\p{N}\p{Sc} .,:/+-]/gu, "?")}"`;
}
