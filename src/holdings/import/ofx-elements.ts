import { Parser } from "htmlparser2";
import { tooManyRows } from "../../tables/delimited.js";
import { TableError } from "../../tables/table.js";

/** One transaction, position or security, with the values of every element inside it by their tags. */
export interface OfxRecord {
  tag: string;
  line: number;
  values: Record<string, string>;
}

const RECORDS =
  /^((BUY|SELL|POS)(STOCK|MF|DEBT|OPT|OTHER)|REINVEST|INCOME|TRANSFER|SPLIT|CLOSUREOPT|INVBANKTRAN|INVEXPENSE|MARGININTEREST|RETOFCAP|JRNLFUND|JRNLSEC|SECINFO)$/;
/** They apply to the records that follow them. */
const STATEMENT_VALUES = ["CURDEF", "DTASOF"];
/** The parser keeps every element that is left open, and the older OFX closes none that holds a value. */
const MAX_OPEN_ELEMENTS = 1000;

/** Reads both the older OFX, which is SGML, and the newer, which is XML. */
export function ofxRecordsOf(text: string, maxRecords: number): OfxRecord[] {
  const records: OfxRecord[] = [];
  const statement: Record<string, string> = {};
  let open: OfxRecord | undefined;
  let [tag, depth, line, counted] = ["", 0, 1, 0];

  const parser: Parser = new Parser(
    {
      onopentagname(name) {
        tag = name.toUpperCase();
        if (++depth > MAX_OPEN_ELEMENTS) throw new TableError("it is not a sound OFX statement.", line);
        if (!RECORDS.test(tag)) return;
        for (; counted < parser.startIndex; counted++) if (text[counted] === "\n") line += 1;
        open = { tag, line, values: { ...statement } };
        if (records.push(open) > maxRecords) throw tooManyRows(maxRecords, line);
      },
      ontext(value) {
        if (!tag) return;
        if (open && !STATEMENT_VALUES.includes(tag)) open.values[tag] = (open.values[tag] ?? "") + value;
        if (!open && STATEMENT_VALUES.includes(tag) && value.trim()) statement[tag] = value;
      },
      onclosetag(name) {
        [tag, depth] = ["", depth - 1];
        if (name.toUpperCase() === open?.tag) open = undefined;
      },
    },
    { xmlMode: true },
  );
  parser.end(text);
  if (!/<\/OFX>/i.test(text)) throw new TableError("it has been cut short. Download it again.");
  return records;
}
