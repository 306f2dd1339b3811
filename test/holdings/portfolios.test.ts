import { describe, expect, it } from "vitest";
import { entriesOf, Portfolios } from "../../src/holdings/portfolios.js";
import { temporaryStore } from "../support/store.js";

const ANN = { workspace: "w", memberId: "ann" };
const CLUB = { workspace: "w" };
const purchase = (shares) => () => ({
  by: { id: "ann", name: "Ann" },
  atMs: 0,
  summary: `bought ${shares}`,
  entries: [{ kind: "buy", date: "2024-03-01", symbol: "KO", shares }],
});

describe("stored portfolios", () => {
  it("keep every one of many changes made at once", async () => {
    const portfolios = new Portfolios(await temporaryStore());
    const counts = ["1", "2", "3", "4", "5", "6"];
    await Promise.all(counts.map((shares) => portfolios.add(ANN, shares, purchase(shares))));
    expect(
      entriesOf(await portfolios.get(ANN))
        .map(({ shares }) => shares)
        .sort(),
    ).toEqual(counts);
  });

  it("change once for a request that runs twice", async () => {
    const portfolios = new Portfolios(await temporaryStore());
    for (const id of ["a", "b", "b"]) await portfolios.add(ANN, id, purchase(id === "a" ? "1" : "2"));
    const undoLast = () => portfolios.undo(ANN, "c", ({ changes }) => changes.at(-1));
    expect([await undoLast(), await undoLast()]).toEqual(["bought 2", "bought 2"]);
    expect(entriesOf(await portfolios.get(ANN))).toMatchObject([{ shares: "1" }]);
  });

  it("forget a member's own, and only their name in the club's", async () => {
    const portfolios = new Portfolios(await temporaryStore());
    for (const owner of [ANN, CLUB]) await portfolios.add(owner, "a", purchase("1"));
    await portfolios.setEditors("w", [{ id: "ann", name: "Ann" }], true);
    expect(await portfolios.erase("w", "ann")).toBe(true);
    expect((await portfolios.get(ANN)).changes).toEqual([]);
    const club = await portfolios.get(CLUB);
    expect(entriesOf(club)).toHaveLength(1);
    expect(JSON.stringify(club)).not.toMatch(/ann/i);
  });
});
