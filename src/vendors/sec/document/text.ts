import { Parser } from "htmlparser2";

const BLOCKS = new Set(["div", "p", "br", "li", "tr", "table", "hr", "h1", "h2", "h3", "h4", "h5", "h6"]);
const CELLS = new Set(["td", "th"]);
/** `ix:header` holds a filing's machine-readable data. */
const UNSEEN = new Set(["head", "script", "style", "ix:header"]);

/** A paragraph, a heading or a row of a table. */
export interface TextLine {
  text: string;
  inTable: boolean;
}

/** The lines of a document as a reader sees them. */
export function linesOf(html: string): TextLine[] {
  const lines: TextLine[] = [];
  const hidesText: boolean[] = [];
  let [pending, hiddenDepth, rowDepth] = ["", 0, 0];

  function endLine(): void {
    const text = pending.replace(/[\s\u200b]+/g, " ").trim();
    if (text) lines.push({ text, inTable: rowDepth > 0 });
    pending = "";
  }

  function passBoundary(name: string): void {
    const isInsideRow = rowDepth > 0 && name !== "tr";
    if (CELLS.has(name) || (BLOCKS.has(name) && isInsideRow)) pending += " ";
    else if (BLOCKS.has(name)) endLine();
  }

  const parser = new Parser(
    {
      onopentag(name, { style = "" }) {
        passBoundary(name);
        const isHidden = UNSEEN.has(name) || /display\s*:\s*none/i.test(style);
        hidesText.push(isHidden);
        if (isHidden) hiddenDepth += 1;
        if (name === "tr") rowDepth += 1;
      },
      ontext(text) {
        if (hiddenDepth === 0) pending += text;
      },
      onclosetag(name) {
        passBoundary(name);
        if (hidesText.pop()) hiddenDepth -= 1;
        if (name === "tr") rowDepth -= 1;
      },
    },
    { recognizeSelfClosing: true },
  );
  parser.end(html);
  endLine();
  return lines;
}
