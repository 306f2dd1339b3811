import { readdir } from "node:fs/promises";
import { ConfigError } from "../domain/errors.js";
import { formatCount } from "../domain/format.js";
import { readPriceFile } from "./price-files/index.js";
import type { Client, ClientParts } from "./vendor.js";

export function connect({ credential: folder }: ClientParts): Client<"prices"> {
  return {
    async prices({ symbol }) {
      const data = await readPriceFile(folder, symbol);
      return data && { data };
    },

    async check() {
      const names = await readdir(folder).catch(() => {
        throw new ConfigError(`AKINATOR_PRICE_DIR must be a folder that can be read, and ${folder} is not.`);
      });
      const symbols = names.filter((name) => /\.csv$/i.test(name)).map((name) => name.slice(0, -".csv".length));
      if (symbols.length === 0) {
        throw new ConfigError("AKINATOR_PRICE_DIR holds no price files. Add one, such as AAPL.csv, or unset it.");
      }
      const faults: string[] = [];
      for (const symbol of symbols) {
        await readPriceFile(folder, symbol.toUpperCase()).catch((error: Error) => faults.push(error.message));
      }
      if (faults.length > 0) throw new ConfigError(`Fix or remove these in AKINATOR_PRICE_DIR: ${faults.join(" ")}`);
      return `Read ${formatCount(symbols.length, "file")}.`;
    },
  };
}
