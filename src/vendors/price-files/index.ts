import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import type { PriceHistory } from "../../domain/market.js";
import { TableError } from "../../tables/table.js";

/** A price file cannot be used. The message names the file, the line and the cause, and never the folder. */
export class PriceFileError extends Error {
  override readonly name = "PriceFileError";
}

const MAX_MB = 50;

/** Refusals are kept too, so that a large broken file is not parsed for every question. */
const parsed = new LRUCache<string, { version: string; history: Promise<PriceHistory> }>({ max: 128 });

/** Resolves with nothing if the folder has no `<symbol>.csv`. The history is shared and must not be changed. */
export async function readPriceFile(folder: string, symbol: string): Promise<PriceHistory | undefined> {
  const name = await findFile(folder, symbol);
  if (!name) return undefined;
  try {
    return await readHistory(join(folder, name), symbol.toUpperCase(), name);
  } catch (error) {
    throw error instanceof TableError ? new PriceFileError(error.about(name)) : unreadable(name, error);
  }
}

/** The symbol is only ever compared with the folder's own names, so it cannot lead out of the folder. */
async function findFile(folder: string, symbol: string): Promise<string | undefined> {
  const names = await readdir(folder).catch((error: unknown) => {
    throw unreadable("The folder in AKINATOR_PRICE_DIR", error);
  });
  const wanted = `${symbol}.csv`;
  return names.includes(wanted) ? wanted : names.find((name) => name.toLowerCase() === wanted.toLowerCase());
}

async function readHistory(path: string, symbol: string, name: string): Promise<PriceHistory> {
  const file = await stat(path);
  if (!file.isFile()) throw new TableError("it is not a file.");
  if (file.size > MAX_MB * 1e6) throw new TableError(`it is over ${MAX_MB} MB. Keep one row a day, for one symbol.`);
  // The change time moves when a file's permissions are mended, or a copy keeps its old modification time.
  const version = `${file.mtimeMs} ${file.ctimeMs} ${file.size}`;
  const known = parsed.get(path);
  if (known?.version === version) return known.history;

  const history = Promise.all([import("./history.js"), readFile(path)]).then(([{ parseHistory }, bytes]) =>
    parseHistory(bytes, symbol, name),
  );
  parsed.set(path, { version, history });
  return history.catch((error: unknown) => {
    if (!(error instanceof TableError)) parsed.delete(path);
    throw error;
  });
}

/** The system's own message holds the path, so only its code is passed on. */
function unreadable(subject: string, cause: unknown): PriceFileError {
  const code = cause instanceof Error && "code" in cause ? ` (${cause.code})` : "";
  return new PriceFileError(`${subject} cannot be read${code}.`, { cause });
}
