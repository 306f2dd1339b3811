import type { OptionSpec } from "../domain/command.js";
import { isIsoDate } from "../domain/dates.js";
import { UsageError } from "../domain/errors.js";

const LONGEST_TEXT = 200;

/** An option's value from any source, in its own type. Throws a `UsageError` that says what was expected. */
export function checkOption(option: OptionSpec, value: unknown): boolean | number | string {
  const refuse = (expected: string): never => {
    throw new UsageError(`${option.flag} must be ${expected}.`);
  };
  switch (option.type) {
    case "boolean":
      return typeof value === "boolean" ? value : refuse("true or false");
    case "date":
      return typeof value === "string" && isIsoDate(value) ? value : refuse("a date, as YYYY-MM-DD");
    case "text":
      return typeof value === "string" && value.length <= LONGEST_TEXT
        ? value.trim()
        : refuse(`text of at most ${LONGEST_TEXT} characters`);
    case "integer": {
      const count = typeof value === "string" || typeof value === "number" ? Number(value) : Number.NaN;
      const fits = Number.isInteger(count) && count >= option.min && count <= option.max;
      return fits ? count : refuse(`a whole number from ${option.min} to ${option.max}`);
    }
  }
}
