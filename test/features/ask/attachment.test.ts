import { expect, it } from "vitest";
import { openWorld } from "../../support/akinator.js";

it("gives the memo as a PDF of every answer, further back than the history goes, and as Markdown", async () => {
  const { akinator } = await openWorld({ model: false });
  const ask = (text) => akinator.ask(text, { conversation: "a" });
  await ask("$1,000 in Tesla since 2021");
  for (const amount of [2, 3, 4, 5, 6]) await ask(`make it ${amount}k`);
  await ask("who audits Apple?");
  const { text, files, memo } = await ask("give me the memo");
  expect(text).toContain("last 6 answers");
  expect(files.map(({ name }) => name)).toEqual(["memo.pdf", "whatif-TSLA.md"]);
  expect(String(Buffer.from(files[0].content, "base64").subarray(0, 5))).toBe("%PDF-");
  expect(memo).toContain("$6,000 in Tesla");
});
