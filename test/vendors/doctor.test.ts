import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { checkVendors } from "../../src/vendors/index.js";
import { temporaryFolder } from "../support/store.js";
import { openMarket } from "./market.js";

const use = ["serpapi", "sec", "fred", "alphavantage", "finnhub", "tavily", "stocktwits"];
const faultsOf = async (config) => (await checkVendors(config)).filter(({ outcome }) => outcome !== "ok");
const fault = (outcome, words) => ({ outcome, detail: expect.stringMatching(words) });

it("passes every vendor that works", async () => {
  const { config } = await openMarket({ use });
  expect((await checkVendors(config)).map(({ outcome }) => outcome)).toEqual(Array(8).fill("ok"));
});

it.each([
  "SERPAPI_API_KEY",
  "SEC_USER_AGENT",
  "FRED_API_KEY",
  "ALPHAVANTAGE_API_KEY",
  "FINNHUB_API_KEY",
  "TAVILY_API_KEY",
])("names a wrong %s without showing it", async (setting) => {
  const { config } = await openMarket({ use, env: { [setting]: "mistyped" } });
  const faults = await faultsOf(config);
  expect(faults).toMatchObject([fault("failed", `refused access.*${setting}`)]);
  expect(faults[0].detail).not.toContain("mistyped");
});

it("only warns of a rate limit", async () => {
  const { config, fred } = await openMarket({ use: ["fred"] });
  fred.failNext("rate-limit");
  expect(await faultsOf(config)).toMatchObject([fault("warning", "rate limit")]);
});

it("points to the address of a vendor that cannot be reached, and reports a bad order beside it", async () => {
  const { config, yahoo } = await openMarket();
  await yahoo.stop();
  expect(await faultsOf({ ...config, AKINATOR_VENDORS: "prices" })).toMatchObject([
    fault("failed", "AKINATOR_VENDORS"),
    fault("failed", "YAHOO_BASE_URL"),
  ]);
});

it("reads every price file", async () => {
  const folder = temporaryFolder();
  const { config } = await openMarket({ env: { AKINATOR_PRICE_DIR: folder } });
  const elsewhere = { ...config, AKINATOR_PRICE_DIR: join(folder, "missing") };
  expect(await faultsOf(elsewhere)).toMatchObject([fault("failed", "AKINATOR_PRICE_DIR must be a folder")]);
  expect(await faultsOf(config)).toMatchObject([fault("failed", "holds no price files")]);
  await writeFile(join(folder, "GOOD.csv"), "Date,Close\n2026-06-22,10\n2026-06-23,11\n");
  expect(await faultsOf(config)).toEqual([]);
  await writeFile(join(folder, "BAD.csv"), "Colour,Shape\nred,round\n");
  expect(await faultsOf(config)).toMatchObject([fault("failed", "AKINATOR_PRICE_DIR.*BAD.csv")]);
});
