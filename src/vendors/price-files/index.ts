import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import type { PriceHistory } from "../../domain/market.js";
import { Fault, PriceFileError } from "./fault.js";

export { PriceFileError };

const MAX_MB = 50;

/** Refusals are kept too, so that a large broken file is not parsed for every question. */
const parsed = new LRUCache<string, { version: string; history: Promise<PriceHistory> }>({ max: 32 });

/** Resolves with nothing if the folder has no `<symbol>.csv`. The history is shared and must not be changed. */
export async function readPriceFile(folder: string, symbol: string): Promise<PriceHistory | undefined> {
  const name = await findFile(folder, symbol);
  if (!name) return undefined;
  try {
    return await readHistory(join(folder, name), symbol.toUpperCase(), name);
  } catch (error) {
    if (error instanceof Fault) {
      throw new PriceFileError(`${name}${error.line ? `, line ${error.line}` : ""}: ${error.message}`);
    }
    throw unreadable(name, error);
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
  if (!file.isFile()) throw new Fault("it is not a file.");
  if (file.size > MAX_MB * 1e6) throw new Fault(`it is over ${MAX_MB} MB. Keep one row a day, for one symbol.`);
  // The change time moves when a file's permissions are mended, or a copy keeps its old modification time.
  const version = `${file.mtimeMs} ${file.ctimeMs} ${file.size}`;
  const known = parsed.get(path);
  if (known?.version === version) return known.history;

  const history = Promise.all([import("./history.js"), readFile(path)]).then(([{ parseHistory }, bytes]) =>
    parseHistory(bytes, symbol, name),
  );
  parsed.set(path, { version, history });
  return history.catch((error: unknown) => {
    if (!(error instanceof Fault)) parsed.delete(path);
    throw error;
  });
}

/** The system's own message holds the path, so only its code is passed on. */
function unreadable(subject: string, cause: unknown): PriceFileError {
  const code = cause instanceof Error && "code" in cause ? ` (${cause.code})` : "";
  return new PriceFileError(`${subject} cannot be read${code}.`, { cause });
}
