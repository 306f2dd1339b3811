import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addMonths, DAY_MS, dayOf } from "../../../src/domain/dates.js";
import { dayNumber, dueDays, monthsAfter } from "../../../src/finance/what-if/calendar.js";

const dateOf = (day) => dayOf(day * DAY_MS);
const anyDay = fc.integer({ min: -30_000, max: 60_000 });

describe("the engine's calendar", () => {
  it("numbers days as Date does", () => {
    fc.assert(
      fc.property(anyDay, (day) => dayNumber(dateOf(day)) === day),
      { numRuns: 2000 },
    );
  });

  it("steps by months as Date does", () => {
    const agrees = (day, months) => dateOf(monthsAfter(dateOf(day), months)) === addMonths(dateOf(day), months);
    fc.assert(fc.property(anyDay, fc.integer({ min: -600, max: 600 }), agrees), { numRuns: 2000 });
  });

  it("returns to the 31st after a short month", () => {
    const days = dueDays("2024-01-31", "month", dayNumber("2024-04-30"));
    expect(days.map(dateOf)).toEqual(["2024-01-31", "2024-02-29", "2024-03-31", "2024-04-30"]);
  });
});
