import { expect, it } from "vitest";
import { fetchOptions } from "../../../src/vendors/yahoo/options.js";

const seconds = (date) => Date.parse(date) / 1000;

function optionsOn(day, expiries, contracts) {
  const options = async (_symbol, { date }) => {
    const expirationDates = expiries.map(seconds);
    const chain = { expirationDate: seconds(date), ...(expirationDates.includes(seconds(date)) && contracts) };
    return { optionChain: { result: [{ expirationDates, quote: { regularMarketPrice: 100 }, options: [chain] }] } };
  };
  const session = (module) => module({ options });
  return fetchOptions(session, "TEST", day);
}

const contract = (strike, impliedVolatility, bid = 1) => ({ strike, impliedVolatility, bid });

it("follows an expiry that a holiday has moved to Thursday", async () => {
  const contracts = { calls: [contract(96, 0.9), contract(101, 0.25)], puts: [contract(99, 0.75)] };
  expect(await optionsOn("2025-03-20", ["2025-03-21", "2025-04-17"], contracts)).toEqual({
    impliedVolatility: 0.5,
    expiry: "2025-04-17",
  });
});

it("ignores placeholders with no bid, and strikes far from the price", async () => {
  const calls = [contract(100, 0.00001, 0), contract(150, 0.8)];
  expect(await optionsOn("2025-02-21", ["2025-03-21"], { calls })).toBeUndefined();
});

it("does not pass off a distant expiry as next month's", async () => {
  expect(await optionsOn("2025-02-21", ["2026-01-16"], { calls: [contract(100, 0.3)] })).toBeUndefined();
});
