import { expect, it } from "vitest";
import { isOrdinaryWord, LISTINGS, listingOf, shortName, suggestListings } from "../../src/reference/listings.js";

it("lists each symbol and each alias once, with aliases in lower case", () => {
  const symbols = LISTINGS.map(({ symbol }) => symbol);
  const aliases = LISTINGS.flatMap((listing) => listing.aliases);
  expect(new Set(symbols).size).toBe(symbols.length);
  expect([...new Set(aliases.map((alias) => alias.toLowerCase()))]).toEqual(aliases);
});

it("finds a listing by its symbol", () => {
  expect(listingOf("KO")).toEqual({
    symbol: "KO",
    name: "Coca-Cola",
    type: "equity",
    exchange: "NYSE",
    aliases: ["coke"],
  });
  expect(listingOf("ZZZZ")).toBeUndefined();
});

it.each([
  ["SPY", "SPDR S&P 500 ETF Trust", "the S&P 500"],
  ["WEN", "The Wendy's Company", "Wendy's"],
  ["CROX", "Crocs, Inc.", "Crocs"],
  ["LEVI", "Levi Strauss & Co. Class A", "Levi Strauss"],
  ["WISE.L", "Wise Group plc", "Wise"],
  ["ZZZZ", "", "ZZZZ"],
])("shortens %s, %s, to %s", (symbol, name, short) => {
  expect(shortName({ symbol, name })).toBe(short);
});

it("marks the names that are everyday words", () => {
  expect(["Target", "visa", "Tesla"].map(isOrdinaryWord)).toEqual([true, true, false]);
});

it.each([
  ["$v", "V"],
  ["faceb", "META"],
  ["coca c", "KO"],
  ["nestle", "NESN.SW"],
  ["sachs", "GS"],
  ["", "AAPL"],
])("suggests for '%s' %s first", (typed, symbol) => {
  expect(suggestListings(typed, 1).map((listing) => listing.symbol)).toEqual([symbol]);
});
