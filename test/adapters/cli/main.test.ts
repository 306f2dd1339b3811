import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { MAX_ATTACHMENT_BYTES } from "../../../src/domain/request.js";
import { PROSE, TESLA } from "../../runtime/scenes.js";
import { openMachine } from "./run.js";

describe("a one-shot command", () => {
  it("prints JSON and nothing else, writes its files, and carries a conversation to the next process", async () => {
    const { run, cwd, models, yahoo } = await openMachine({ prose: PROSE });
    const files = ["--chart", "c.png", "--memo", "m.md", "--csv", "p.csv"];
    const first = await run(["ask", TESLA, "--json", "--conversation", "c", ...files], models.env);
    expect(first).toMatchObject({ code: 0, stderr: "" });
    const answer = JSON.parse(first.stdout);
    expect(answer).toMatchObject({ kind: "whatif", status: "ok", usage: { modelCalls: 1 } });
    const growth = yahoo.bar("TSLA").adjClose / yahoo.bar("TSLA", "2023-06-23").adjClose;
    expect(answer.whatIf.results[0].finalValue).toBeCloseTo(10_000 * growth, 0);
    expect(readFileSync(join(cwd, "c.png"), "latin1")).toMatch(/^.PNG/);
    expect(readFileSync(join(cwd, "m.md"), "utf8")).toContain(PROSE);
    expect(readFileSync(join(cwd, "p.csv"), "utf8")).toContain("TSLA,buy");

    const { stdout } = await run(["ask", "make", "it", "5k", "--conversation", "c"]);
    expect(stdout.match(/\$5,000 in Tesla would be/g)).toHaveLength(1);
    expect(stdout).toContain("Rule-based reading");
  });

  it("writes the memo as a PDF when its name says so", async () => {
    const { run, cwd } = await openMachine();
    expect(await run(["ask", TESLA, "--memo", "Club memo.PDF"])).toMatchObject({ code: 0, stderr: "" });
    expect(readFileSync(join(cwd, "Club memo.PDF"), "latin1")).toMatch(/^%PDF.*\/Subtype \/Image/s);
  });

  it("imports a file, prints an export as the CSV alone, and keeps holdings from the next question's model", async () => {
    const { run, cwd, models } = await openMachine();
    expect(await run(["portfolio", "buy 37 MSFT on 2024-03-01"])).toMatchObject({ code: 0 });
    const { stdout: csv } = await run(["portfolio", "export"]);
    expect(csv.trim().split("\n")).toEqual([expect.stringMatching(/date.*,/i), expect.stringContaining("MSFT")]);
    writeFileSync(join(cwd, "trades.csv"), csv);
    const club = JSON.parse((await run(["portfolio", "--club", "--file", "trades.csv", "--json"])).stdout);
    expect(club.imported).toMatchObject({ added: 1, netQuantities: { MSFT: 37 } });

    await run(["portfolio", "--conversation", "c"]);
    await run(["predict", "AAPL", "--conversation", "c"], models.env);
    expect(models.calls[0].text).not.toMatch(/MSFT|Microsoft|portfolio/);
  });

  it("refuses a file that is missing or over the limit", async () => {
    const { run, cwd } = await openMachine();
    writeFileSync(join(cwd, "big.csv"), Buffer.alloc(MAX_ATTACHMENT_BYTES + 1));
    const refusals = await Promise.all(["none.csv", "big.csv"].map((name) => run(["portfolio", "--file", name])));
    expect(refusals).toMatchObject([
      { code: 2, stderr: expect.stringMatching(/^Cannot read none\.csv/) },
      { code: 2, stderr: "big.csv is over the limit of 10 MB.\n" },
    ]);
  });

  it("exits with 1 when the answer has failed, and says which file it did not write", async () => {
    const { run } = await openMachine();
    const { code, stdout, stderr } = await run(["quote", "ZZZQX", "--json", "--chart", "c.png"]);
    expect([code, JSON.parse(stdout).status]).toEqual([1, "failed"]);
    expect(stderr).toContain("c.png was not written");
  });

  it.each([
    [["frobnicate"], {}, /akinator ask.*akinator --help/s],
    [["bakup", "file"], {}, /Did you mean backup\?/],
    [["help", "qoute"], {}, /Did you mean quote\?/],
    [["debate", "AAPL", "--rounds", "9"], {}, /rounds must be a whole number from 1 to 3/],
    [["help"], { AKINATOR_TODAY: "yesterday" }, /AKINATOR_TODAY must be a date/],
    [["usage", "--days", "0"], {}, /whole number from 1 to 400/],
    [["restore", "nothing.gz"], {}, /nothing\.gz/],
    [["worker"], {}, /Set REDIS_URL/],
  ])("exits with 2 and names the fault for %j with %j", async (args, settings, fault) => {
    const { run } = await openMachine();
    expect(await run(args, settings)).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(fault) });
  });

  it("explains the command that help names", async () => {
    const { run } = await openMachine();
    expect(await run(["help", "alert"])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Usage: akinator alert.*Example: /s),
    });
  });

  it("refuses a store from a newer release", async () => {
    const { run, env } = await openMachine();
    writeFileSync(join(env.AKINATOR_DATA_DIR, "store.format"), "99\n");
    expect(await run(["help"])).toMatchObject({ code: 2, stderr: expect.stringContaining("Upgrade Akinator") });
  });

  it("reads .env, and lets the environment win", async () => {
    const { run, cwd } = await openMachine();
    writeFileSync(join(cwd, ".env"), "\uFEFFAKINATOR_MAX_QUEUE=none\r\nAKINATOR_TODAY=never\r\n");
    expect((await run(["help"])).stderr).toBe("AKINATOR_MAX_QUEUE must be a whole number from 1 up.\n");
  });

  it("takes no notice of a folder called .env", async () => {
    const { run, cwd } = await openMachine();
    mkdirSync(join(cwd, ".env"));
    expect(await run(["help"])).toMatchObject({ code: 0, stdout: expect.stringContaining("swot Microsoft") });
  });
});

describe("terminal chat", () => {
  it("opens with an example, carries on from it, survives a bad line, and ends with its input", async () => {
    const { run } = await openMachine();
    const { code, stdout } = await run([], {}, "what about nvidia\ndebate AAPL --rounds 9\n\nterms\n");
    expect(code).toBe(0);
    expect(stdout).toMatch(/in Apple would be.*10,000 in Nvidia would be.*rounds must be.*> terms\n+\w/is);
    expect(stdout).not.toMatch(/sample data|has no terms/);
  });

  it("uses the sample for its opening alone when Yahoo is down", async () => {
    const { run, yahoo } = await openMachine();
    yahoo.failNext("server-error", Infinity);
    const { code, stdout } = await run([], {}, "what if I had invested $10,000 in Apple on 13 May 2013?\n");
    const [opening, later] = stdout.split("Carry on");
    expect(code).toBe(0);
    expect(opening).toMatch(/sample data.*\$10,000 in Apple.* would/s);
    expect(later).toContain("Yahoo");
    expect(later).not.toContain(" would ");
  });
});
