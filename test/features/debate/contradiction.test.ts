import { expect, it } from "vitest";
import { contradicts } from "../../../src/features/debate/contradiction.js";

it.each([
  ["BUY", "My final verdict is to sell."],
  ["BUY", "Margins are thin. Do not buy."],
  ["OVERWEIGHT", "Investors should avoid the stock."],
  ["OVERWEIGHT", "I expect it to underperform."],
  ["SELL", "Final rating: **BUY**."],
  ["SELL", "Buy now."],
  ["UNDERWEIGHT", "The stock is a strong buy."],
  ["UNDERWEIGHT", "It should beat the market."],
  ["HOLD", "We recommend selling."],
])("finds %s contradicted by %j", (rating, reason) => {
  expect(contradicts(rating, ["Demand is steady.", reason])).toBe(true);
});

it.each([
  ["BUY", "Selling by insiders is routine."],
  ["BUY", "Bearish headlines are priced in."],
  ["BUY", "I would sell if margins fell."],
  ["BUY", "Do not sell."],
  ["SELL", "Most analysts rate it a buy, which leaves few to upgrade."],
  ["SELL", "Buy ratings dominate, so the trade is crowded."],
  ["SELL", "The bull says to buy, but the price is too high."],
  ["UNDERWEIGHT", "I would not buy here."],
  ["OVERWEIGHT", "Investors should hold through the dips."],
])("finds %s consistent with %j", (rating, reason) => {
  expect(contradicts(rating, [reason])).toBe(false);
});
