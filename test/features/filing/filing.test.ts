import { describe, expect, it, onTestFinished } from "vitest";
import { write } from "../../../src/features/filing/grammar.js";
import { startVendor } from "../../stand-ins/vendors.js";
import { openWorld } from "../../support/akinator.js";
import { planOf } from "../../understand/conversation.js";

async function open() {
  const sec = await startVendor("sec");
  onTestFinished(sec.stop);
  const { akinator } = await openWorld({ model: false, settings: sec.env });
  return { sec, filing: (text, options) => akinator.ask(text, { command: "filing", options }) };
}

describe("reading", () => {
  it.each([
    [["/filing AAPL"], {}],
    [["has apple filed anything with the SEC lately"], {}],
    [["/filing AAPL risks China"], { topic: "risks China" }],
    [["/filing AAPL R&D"], { topic: "R&D" }],
    [["where can I read apple's annual report"], { form: "10-K" }],
    [["what lawsuits does apple face according to its 10-K"], { form: "10-K", topic: "lawsuits" }],
    [["show me apple's 10k"], { form: "10-K" }],
    [["apple's 2023 annual report"], { form: "10-K", year: 2023 }],
    [["what does Apple's latest 10-Q say about Google?"], { form: "10-Q", topic: "Google" }],
    [["/quote AAPL", "what do their filings say about export controls"], { topic: "export controls" }],
    [["/filing MSFT tariffs", "and apple?"], { topic: "tariffs" }],
    [["/filing AAPL tariffs", "what about unions?"], { topic: "unions" }],
    [["/filing risks", "apple"], { topic: "risks" }],
    [["/filing AAPL tariffs as of 2024-05-10"], { topic: "tariffs", asOf: "2024-05-10" }],
  ])("reads %j, and writes it as a command that reads the same", async (messages, parts) => {
    const plan = await planOf(...messages);
    expect(plan).toEqual({ kind: "filing", symbols: ["AAPL"], notes: [], ...parts });
    expect(await planOf(write(plan))).toEqual(plan);
  });

  it.each([
    "10k in apple",
    "How do I cite Apple's annual report in APA format?",
    "Which S&P 500 companies mentioned tariffs most in their latest filings?",
    "/filing bitcoin risks",
    "what is a 10-K",
    "compare apple and amazon 10-K risk factors",
  ])("does not answer %j", async (text) => {
    expect((await planOf(text)).kind).not.toBe("filing");
  });
});

it("quotes the latest 10-K and the 10-Q since, with section, date and link, and fetches each once", async () => {
  const { filing, sec } = await open();
  const { filing: risks, text, usage } = await filing("AAPL risks China");
  expect(risks.passages[0]).toEqual({
    form: "10-K",
    filed: "2026-02-15",
    section: "Item 1A, Risk factors",
    text: expect.stringMatching(/^Most of the Company’s products are assembled in China/),
    url: "https://www.sec.gov/Archives/edgar/data/1234/000000123426000215/10-k-2025-12-31.htm",
  });
  expect([text.includes(risks.passages[0].url), usage.modelCalls]).toEqual([true, 0]);
  expect((await filing("AAPL headset")).filing.passages).toMatchObject([{ form: "10-Q", filed: "2026-05-01" }]);
  expect(await filing("AAPL risks vineyards")).toMatchObject({
    filing: { passages: [] },
    text: expect.stringContaining('no mention of "vineyards"'),
  });
  expect(sec.calls.filter(({ path }) => path.startsWith("/Archives"))).toHaveLength(2);
});

it("lists filings up to the market clock, and names what each 8-K announces", async () => {
  const { text } = await (await open()).filing("AAPL");
  expect(text).toMatch(
    /1 May 2026.*Quarterly report.*28 Apr 2026.*: Results\n.*10 Mar 2026.*directors or officers.*15 Feb 2026.*Annual report/s,
  );
  expect(text).not.toMatch(/Aug 2026|2 Jun 2026/);
});

it("uses nothing that was filed after an as-of date", async () => {
  const { passages } = (await (await open()).filing("AAPL 10-K employees", { asOf: "2024-02-14" })).filing;
  expect(passages).toMatchObject([{ filed: "2023-02-15", text: expect.stringContaining("end of 2022") }]);
});

it("refuses a document over 30 MB, and says why", async () => {
  const { filing, sec } = await open();
  await filing("AAPL");
  sec.failNext("oversized");
  expect(await filing("AAPL 10-K employees")).toMatchObject({
    status: "failed",
    text: expect.stringContaining("size limit (30 MB)"),
  });
});

it("does not keep a maintenance page as the report", async () => {
  const { filing, sec } = await open();
  await filing("AAPL");
  sec.failNext("garbage");
  expect((await filing("AAPL 10-K employees")).text).toContain("could not be read");
  expect((await filing("AAPL 10-K employees")).filing.passages).toHaveLength(1);
});

it("tells a company that the SEC does not know from an outage", async () => {
  const { filing, sec } = await open();
  expect((await filing("HSBA.L")).text).toContain("listed in the US");
  sec.failNext("server-error");
  expect((await filing("AAPL")).text).toContain("SEC EDGAR answered with an error");
});

it("names the setting that turns filings on", async () => {
  const { akinator } = await openWorld({ model: false });
  expect((await akinator.ask("filing AAPL risks")).text).toMatch(/SEC\\?_USER\\?_AGENT/);
});
