import { expect, it } from "vitest";
import { readConfig } from "../../src/config.js";
import { ConfigError } from "../../src/domain/errors.js";
import { VENDORS } from "../../src/vendors/catalogue.js";
import { withLimits } from "../../src/vendors/limits.js";
import { readOrder } from "../../src/vendors/order.js";
import { connectTo } from "../../src/vendors/vendor.js";

const KEYS = {
  SERPAPI_API_KEY: "k",
  FINNHUB_API_KEY: "k",
  SEC_USER_AGENT: "a@example.com",
  AKINATOR_PRICE_DIR: "prices",
};

function orderFor(env) {
  const order = readOrder(readConfig(env), VENDORS);
  return Object.fromEntries(
    [...order].map(([capability, vendors]) => [capability, vendors.map(({ id }) => id).join()]),
  );
}

it("uses Yahoo alone when nothing is set", () => {
  expect(new Set(Object.values(orderFor({})))).toEqual(new Set(["yahoo", ""]));
});

it("puts files, filings and SerpApi before Yahoo", () => {
  expect(orderFor(KEYS)).toMatchObject({
    prices: "files,yahoo",
    income: "sec,yahoo",
    companyNews: "serpapi,yahoo,finnhub",
  });
});

it("lets a narrower rule win wherever it is written, and uses only the vendors listed", () => {
  const AKINATOR_VENDORS = " WorldNews = yahoo; news=Finnhub, yahoo ; prices=files; fundamentals=yahoo,sec;";
  expect(orderFor({ ...KEYS, AKINATOR_VENDORS })).toMatchObject({
    worldNews: "yahoo",
    companyNews: "finnhub,yahoo",
    prices: "files",
    income: "yahoo,sec",
    ratios: "yahoo",
    ratings: "yahoo,finnhub",
  });
});

it.each([
  ["yahoo", /must look like/],
  ["news=", /must look like/],
  ["news=yahoo, prices=files", /must look like/],
  ["gossip=yahoo", /no kind of data called "gossip"/],
  ["prices=yahooo", /"yahooo" for prices, whose vendors are files, yahoo, alphavantage/],
  ["prices=sec", /"sec" for prices/],
  ["macro=fred", /needs FRED_API_KEY/],
  ["news=yahoo;news=finnhub", /sets news twice/],
])("refuses %j", (AKINATOR_VENDORS, reason) => {
  const read = () => orderFor({ ...KEYS, AKINATOR_VENDORS });
  expect(read).toThrow(ConfigError);
  expect(read).toThrow(new RegExp(`^AKINATOR_VENDORS .*${reason.source}`));
});

it.each(VENDORS)("lists for $name exactly what its client can do", async (vendor) => {
  const { check: _, ...fetchers } = await connectTo(vendor, readConfig({}), async () => {});
  expect(Object.keys(fetchers).sort()).toEqual(Object.keys(vendor.offers).sort());
});

it("takes a paid plan's rate limits in place of the free plan's", () => {
  const limitsOf = (id) =>
    withLimits(VENDORS, " AlphaVantage = 5/second, 75 / minute;").find((vendor) => vendor.id === id).limits;
  expect(limitsOf("alphavantage")).toEqual([
    { calls: 5, perMs: 1000 },
    { calls: 75, perMs: 60_000 },
  ]);
  expect(limitsOf("fred")).toEqual([{ calls: 120, perMs: 60_000 }]);
});

it.each([
  ["75/minute", /must look like/],
  ["alpha=75/minute", /no vendor called "alpha"/],
  ["fred=0/minute", /not "0\/minute"/],
  ["fred=5/week", /not "5\/week"/],
  ["fred=5/hour;fred=9/day", /sets fred twice/],
])("refuses the limits %j", (setting, reason) => {
  expect(() => withLimits(VENDORS, setting)).toThrow(new RegExp(`^AKINATOR_VENDOR_LIMITS .*${reason.source}`));
});
