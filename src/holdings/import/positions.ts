import type { IsoDate } from "../../domain/dates.js";
import { type Entry, keyOf } from "../../finance/portfolio/entry.js";
import { mapInTurns } from "../../tables/in-turns.js";
import { dateInTitles } from "./dates.js";
import { noRows, type ParsedRows, RowError } from "./reading.js";
import { textOfRole } from "./sections.js";
import type { Survey, SurveyedRow } from "./survey.js";
import { inWholeUnits, tidy } from "./terms.js";

/** Reads a table of what is held on `date`. */
export async function readPositions(survey: Survey, date: IsoDate, today: IsoDate): Promise<ParsedRows> {
  const reading = noRows();
  await mapInTurns(survey.rows, (surveyed) => {
    const { row, identity, quantity, unreadable, obstacle } = surveyed;
    if (!quantity && !(unreadable && identity)) return;
    try {
      if (!identity) throw new RowError("it names no instrument");
      if (!quantity) throw new RowError(unreadable);
      if (obstacle) throw new RowError(obstacle);
      if (quantity.lt(0)) throw new RowError("short positions are not followed");
      if (row.cells.slice(survey.section.header.cells.length).some(Boolean))
        throw new RowError("it has more cells than the header");
      const statedOn = dateInTitles([{ ...row, cells: [textOfRole(survey.section, row, "statedOn")] }], today);
      const entry: Entry = {
        kind: "holding",
        date: statedOn ?? date,
        ...identity,
        shares: quantity.toFixed(),
        ...costOf(surveyed, survey),
      };
      reading.entries.push({ line: row.line, entry });
    } catch (error) {
      if (!(error instanceof RowError)) throw error;
      reading.skipped.push({
        line: row.line,
        reason: identity ? `${keyOf(identity)}: ${error.message}` : error.message,
      });
    }
  });
  return reading;
}

/** A plain "Price" in a table of positions is the market's, and says nothing of the cost. */
function costOf({ row, quantity }: SurveyedRow, { figures }: Survey): Pick<Entry, "price" | "currency"> {
  const total = figures.first(row, "totalCost");
  const each = total ? { ...total, value: total.value / Number(quantity) } : figures.first(row, "averageCost");
  const currency = each?.currency ?? figures.currencyIn(row, "priceCurrency") ?? figures.currencyIn(row, "currency");
  const cost = inWholeUnits({ value: each?.value ?? 0, currency });
  return { price: cost.value > 0 ? tidy(cost.value) : undefined, currency: cost.currency };
}
