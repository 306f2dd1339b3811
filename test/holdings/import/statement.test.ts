import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { exportCsv } from "../../../src/holdings/export.js";
import { readStatement } from "../../../src/holdings/import/index.js";
import { TableError } from "../../../src/tables/table.js";
import { workbookOf } from "../../tables/workbooks.js";
import { LAYOUTS } from "./layouts.js";

const TODAY = "2024-12-31";
const read = (content, more?) => readStatement(Buffer.from(content), { today: TODAY, ...more });
const trades = (...rows) => ["Date,Action,Symbol,Quantity,Price", ...rows].join("\n");
const linesOf = ({ skipped }) => skipped.map(({ line }) => line);

describe("a broker's export", () => {
  it.for(Object.entries(LAYOUTS))("is read with %s", async ([, { text, net, skipped = [], first = {} }]) => {
    const statement = await read(text);
    expect({ net: statement.netQuantities, skipped: linesOf(statement) }).toEqual({ net, skipped });
    expect(statement.entries[0]).toMatchObject(first);
  });

  it.for(Object.entries(LAYOUTS))("with %s gives the same records again after an export", async ([, { text }]) => {
    const { entries } = await read(text);
    const again = await read(exportCsv(entries));
    const essence = ({ name, symbol, code, ...rest }) => ({ ...rest, key: symbol ?? code ?? name });
    expect([again.entries.map(essence), again.skipped]).toEqual([entries.map(essence), []]);
  });

  it("is read from the sheet of a workbook that has the trades", async () => {
    const sheet = [
      ["Club trades"],
      [],
      ["Trade date", "Ticker", "Side", "Shares", "Price"],
      [new Date("2024-03-01"), "KO", "Buy", 1.234, 60],
    ];
    const { entries } = await read(workbookOf([["Members"], ["Ann", 5]], sheet));
    expect(entries).toMatchObject([{ kind: "buy", date: "2024-03-01", symbol: "KO", shares: "1.234", price: 60 }]);
  });

  it("takes the positions, and says so, when its transactions do not add up to them", async () => {
    const both = (held) => `Symbol,Shares,Total Value\nKO,${held},600\n\n${trades("2024-03-14,Buy,KO,10,60")}`;
    expect((await read(both(10))).entries).toMatchObject([{ kind: "buy" }]);
    const partial = await read(both(25));
    expect(partial).toMatchObject({ netQuantities: { KO: 25 }, notes: [expect.stringMatching(/partial history/)] });
    expect(linesOf(partial)).toEqual([5]);
  });

  it.for([
    ["2024-05-15,Buy,KO,1O#,60", /KO: "1O\?" is not a number/],
    ["2024-05-15,Gift,KO,1,60", /I do not know what "Gift" means/],
    ["2024-05-15,Cancel Buy,KO,10,60", /cancellation/],
    ["2024-05-15,Buy,KO,-1,60", /negative quantity/],
    ["2024-05-15,Buy,KO,,60", /no quantity/],
    ["2024-05-15,Buy,,5,60", /names no instrument/],
    ["2024-05-15,Stock Split,KO,,", /gives no quantity/],
    ["2024-05-15,Reverse Split,KO,1,", /does not say whether shares came or went/],
    ["2024-05-15,Merger,KO,3,", /does not say whether shares came or went/],
    ["2024-02-30,Sell,KO,1,60", /is not a date/],
    ["2025-05-15,Buy,KO,1,60", /in the future/],
    ["2024-05-15,Buy,KO,1,200,60", /6 cells, and the header has 5/],
  ])("lists the row %s by its line and cause", async ([row, reason]) => {
    const { netQuantities, skipped } = await read(trades("2024-03-14,Buy,KO,10,60.5", "", row));
    expect([netQuantities, skipped]).toEqual([{ KO: 10 }, [{ line: 4, reason: expect.stringMatching(reason) }]]);
  });

  it("passes over a row of totals", async () => {
    const { netQuantities, skipped } = await read(trades("2024-03-14,Buy,KO,10,60", "Total,,,10,60"));
    expect([netQuantities, skipped]).toEqual([{ KO: 10 }, []]);
  });

  it("does not take sides that it cannot read for purchases", async () => {
    const statement = await read(trades("2024-03-14,Vétel,KO,10,60", "2024-05-15,Eladás,KO,4,63"));
    expect([statement.entries, linesOf(statement)]).toEqual([[], [2, 3]]);
  });

  it.for(
    [
      ["Date,Item,Quantity,Price\n2024-03-01,Milk,2,1.20", /does not look like a list of trades/],
      ["Date,Product,Quantity,Price\n2024-03-01,Milk,2,1.20", /does not look like a list of trades/],
      ["Date,Symbol,Price,Volume\n2024-03-01,KO,60,9000000", /does not look like a list of trades/],
      ["Symbol,Quantity Free,Quantity Pledged\nKO,40,10", /could be "Quantity Free" or "Quantity Pledged"/],
      ["Date;Action;Symbol;Quantity;Price\n2024-03-01;Buy;KO;1.200;60", /"1.200" could be 1.2 or 1200/],
      [trades("03/04/2024,Buy,KO,1,60"), /could be day first or month first.*send the file with the words/],
      [trades("2024-03-01,Buy,KO,1,60\n".repeat(50_001)), /over 50,000 rows/],
      ["x".repeat(10 * 2 ** 20 + 1), /over 10 MB/],
      ["<OFX><BANKMSGSRSV1></BANKMSGSRSV1></OFX>", /bank or card statement/],
    ].map(([content, message]) => ({ content, message })),
  )("is refused with $message", async ({ content, message }) => {
    await expect(read(content)).rejects.toThrow(message);
  });

  it("settles day and month as the sender says, or by weekends with a note", async () => {
    const told = await read(trades("03/04/2024,Buy,KO,1,60"), { dateOrder: "day first" });
    expect([told.entries[0].date, told.notes]).toEqual(["2024-04-03", []]);
    const inferred = await read(trades("03/06/2024,Buy,KO,1,60", "03/08/2024,Buy,KO,1,60"));
    expect([inferred.entries[1].date, inferred.notes]).toEqual([
      "2024-03-08",
      [expect.stringMatching(/month first fits/)],
    ]);
  });

  it("is refused with a cause, or read soundly, however it is damaged", async () => {
    const junk = fc.string({ unit: fc.constantFrom(...'019,.;-@"\n e$'), maxLength: 4 });
    const layout = fc.constantFrom(...Object.values(LAYOUTS));
    await fc.assert(
      fc.asyncProperty(layout, fc.nat(), fc.nat(6), junk, async ({ text }, place, cut, inserted) => {
        const at = place % text.length;
        const result = await read(text.slice(0, at) + inserted + text.slice(at + cut)).catch((error) => error);
        if (result instanceof Error) return void expect(result).toBeInstanceOf(TableError);
        const figures = result.entries.flatMap(({ shares, price = 0, fee = 0 }) => [Number(shares), price, fee]);
        expect(figures.filter((figure) => !Number.isFinite(figure))).toEqual([]);
      }),
      { numRuns: 200 },
    );
  });
});

describe("an OFX statement", () => {
  const id = "<SECID><UNIQUEID>191216100<UNIQUEIDTYPE>CUSIP</SECID>";
  const on = (day) => `<INVTRAN><FITID>${day}<DTTRADE>${day}120000.000[-4:EDT]</INVTRAN>`;
  const sgml = (positions = "") => `OFXHEADER:100

<OFX><INVSTMTRS><DTASOF>20240701<CURDEF>USD<INVTRANLIST>
<BUYSTOCK><INVBUY>${on(20240314)}${id}<UNITS>+00010.000<UNITPRICE>60.5<COMMISSION>4.95<TOTAL>-609.95</INVBUY><BUYTYPE>BUY</BUYSTOCK>
<REINVEST>${on(20240401)}${id}<INCOMETYPE>DIV<TOTAL>-4.85<UNITS>0.08<UNITPRICE>60.625</REINVEST>
<SELLSTOCK><INVSELL>${on(20240515)}${id}<UNITS>-4<UNITPRICE>63<TOTAL>252</INVSELL><SELLTYPE>SELL</SELLSTOCK>
<BUYOPT><INVBUY>${on(20240516)}${id}<UNITS>1<UNITPRICE>1<TOTAL>-100</INVBUY></BUYOPT>
</INVTRANLIST>${positions}</INVSTMTRS>
<SECLIST><STOCKINFO><SECINFO>${id}<SECNAME>COCA &amp; COLA<TICKER>KO</SECINFO></STOCKINFO></SECLIST></OFX>`;
  const xml = sgml()
    .replace(/<(\w+)>([^<\n]+)/g, "<$1>$2</$1>")
    .replace("OFXHEADER:100", '<?xml version="1.0"?>');

  it.for([
    ["SGML", sgml()],
    ["XML", xml],
  ])("is read as %s", async ([, text]) => {
    const statement = await read(text);
    expect([statement.netQuantities, linesOf(statement)]).toEqual([{ KO: 6.08 }, [7]]);
    expect(statement.entries.slice(0, 2)).toMatchObject([
      { kind: "buy", date: "2024-03-14", name: "COCA & COLA", price: 60.5, fee: 4.95, currency: "USD" },
      { kind: "dividend", amount: 4.85 },
    ]);
  });

  it("gives its positions when its transactions are only some", async () => {
    const { entries } = await read(
      sgml(`<INVPOSLIST><POSSTOCK><INVPOS>${id}<POSTYPE>LONG<UNITS>50</INVPOS></POSSTOCK></INVPOSLIST>`),
    );
    expect(entries).toMatchObject([{ kind: "holding", date: "2024-07-01", symbol: "KO", shares: "50" }]);
  });

  it("is refused if it is cut short", async () => {
    await expect(read(sgml().slice(0, 400))).rejects.toThrow(/cut short/);
  });
});
