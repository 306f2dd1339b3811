import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readPriceFile } from "../../../src/vendors/price-files/index.js";
import { temporaryFolder } from "../../support/store.js";

export function read(content: string | Buffer, symbol = "ACME") {
  const folder = temporaryFolder();
  writeFileSync(join(folder, `${symbol}.csv`), content);
  return readPriceFile(folder, symbol);
}

/** A file with one row for each day from Monday 11 March 2024. */
export function daily(header: string, ...rows: (string | number)[]): string {
  return [`Date,${header}`, ...rows.map((row, index) => `2024-03-${11 + index},${row}`)].join("\n");
}
