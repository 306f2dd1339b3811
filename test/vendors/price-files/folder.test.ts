import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { readPriceFile } from "../../../src/vendors/price-files/index.js";
import { temporaryFolder } from "../../support/store.js";
import { daily, read } from "./read.js";

describe("a folder of price files", () => {
  it("finds a file in any letter case, and nothing outside itself", async () => {
    const outer = temporaryFolder();
    const folder = join(outer, "prices");
    mkdirSync(folder);
    for (const path of [join(folder, "brk-b.CSV"), join(outer, "OUT.csv")]) writeFileSync(path, daily("Close", 5));
    expect((await readPriceFile(folder, "BRK-B")).instrument.symbol).toBe("BRK-B");
    for (const symbol of ["BRK", "../OUT", join(outer, "OUT")]) {
      expect(await readPriceFile(folder, symbol)).toBeUndefined();
    }
  });

  it("reads a file again only when it has changed", async () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, "ACME.csv"), daily("Close", 5));
    const [first, second] = await Promise.all([readPriceFile(folder, "ACME"), readPriceFile(folder, "ACME")]);
    expect(second).toBe(first);
    writeFileSync(join(folder, "ACME.csv"), daily("Close", 5, 6));
    expect((await readPriceFile(folder, "ACME")).close).toEqual([5, 6]);
  });

  it("refuses a huge file, a folder named like one and a missing folder, and shows no path", async () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, "BIG.csv"), "");
    truncateSync(join(folder, "BIG.csv"), 50e6 + 1);
    mkdirSync(join(folder, "DIR.csv"));
    await expect(readPriceFile(folder, "BIG")).rejects.toThrow(/^BIG\.csv: it is over 50 MB/);
    await expect(readPriceFile(folder, "DIR")).rejects.toThrow(/^DIR\.csv: it is not a file\.$/);
    await expect(readPriceFile(join(folder, "gone"), "ACME")).rejects.toThrow(
      /^The folder in AKINATOR_PRICE_DIR cannot be read \(ENOENT\)\.$/,
    );
  });

  it("refuses more rows than daily prices could fill", async () => {
    await expect(read(`Date,Close\n${"2024-03-11,5\n".repeat(50_001)}`)).rejects.toThrow(/line 50002: there are over/);
  });

  it("refuses a line that never ends", async () => {
    await expect(read(daily("Close", 5, ",".repeat(200_000)))).rejects.toThrow(/line 3: it is too long/);
  });

  it("reads the sample that ships with Akinator", async () => {
    const history = await readPriceFile(fileURLToPath(new URL("../../../assets/sample", import.meta.url)), "AAPL");
    expect(history).toMatchObject({ currency: "USD", adjustment: "total", instrument: { name: "Apple" } });
    expect([history.dates.length, history.dates[0], history.dates.at(-1)]).toEqual([1260, "2013-05-13", "2018-05-11"]);
  });
});
