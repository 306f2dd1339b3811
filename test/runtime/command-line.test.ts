import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { COMMANDS, checkUtterance, parseCommandLine, UsageError } from "../../src/index.js";

const FRAGMENTS = [
  "--private",
  "—panel",
  "--as-of",
  "--focus",
  "--rounds=",
  "--",
  '"',
  "“",
  "”",
  " ",
  "\n",
  "swot",
  "2",
];
const hostileLine = fc
  .array(fc.oneof(fc.constantFrom(...FRAGMENTS), fc.string({ unit: "binary", maxLength: 5 })), { maxLength: 60 })
  .map((parts) => parts.join(""));
const words = fc.array(fc.stringMatching(/^[\w$,./?]{1,10}$/), { minLength: 1 }).map((each) => each.join(" "));

describe("parseCommandLine", () => {
  it.each([
    ["debate AAPL --rounds 2 --private", { command: "debate", text: "AAPL", options: { rounds: "2" }, private: true }],
    ["PREDICT —as-of=2024-05-10 NVDA", { command: "predict", text: "NVDA", options: { asOf: "2024-05-10" } }],
    ["swot --focus “cost leadership” Apple", { text: "Apple", options: { focus: "cost leadership" } }],
    ["swot Apple --focus cost leadership", { text: "Apple", options: { focus: "cost leadership" } }],
    ["is tesla --privateer-like", { command: "ask", text: "is tesla --privateer-like", private: false }],
    ["", { command: "help" }],
  ])("reads %j", (line, expected) => {
    expect(parseCommandLine(line, { leadingCommand: true })).toMatchObject(expected);
  });

  it("leaves text with no options as it is, for the grammar to read", () => {
    fc.assert(
      fc.property(words, (text) => {
        expect(parseCommandLine(text)).toEqual({ command: "ask", text, options: {}, private: false });
      }),
    );
  });

  it("finds the same options in any order, before or after the text", () => {
    const flags = ["--private", "--panel", "--as-of 2024-05-10", "--rounds=3", '--focus "a b"'];
    const options = { panel: true, asOf: "2024-05-10", rounds: "3", focus: "a b" };
    const lines = words.chain((text) =>
      fc.tuple(fc.constant(text), fc.shuffledSubarray([text, ...flags], { minLength: 6 })),
    );
    fc.assert(
      fc.property(lines, ([text, parts]) => {
        expect(parseCommandLine(parts.join(" "))).toEqual({ command: "ask", text, options, private: true });
      }),
    );
  });

  it("never misses --private, whatever surrounds it", () => {
    fc.assert(
      fc.property(
        hostileLine,
        hostileLine,
        (before, after) => parseCommandLine(`${before} --private ${after}`).private,
      ),
      { numRuns: 1000 },
    );
  });

  it("gives any line a reading that is either accepted or refused with a reason", () => {
    fc.assert(
      fc.property(hostileLine, (line) => {
        const { command, text, options } = parseCommandLine(line, { leadingCommand: true });
        expect(text.length).toBeLessThanOrEqual(line.length);
        try {
          checkUtterance(command, text, options);
        } catch (error) {
          expect(error).toBeInstanceOf(UsageError);
        }
      }),
      { numRuns: 1000 },
    );
  });

  it.each(COMMANDS)("reads the example of $name as that command", ({ name, example }) => {
    expect(parseCommandLine(example, { leadingCommand: true }).command).toBe(name);
  });
});
