import type { Ledger } from "../../domain/ledger.js";

const SCHEME = /:\/\/|\b(?:mailto|javascript|data|tel):\S|\bwww\./i;
const DOMAIN = /[\p{L}\d]\.\p{L}{2}|\d\.\d{1,3}\.\d{1,3}\.\d/u;
const KNOWN_NAME =
  /^(?:(?:Amazon|JD|Booking|Salesforce|Trip|Monday|Bill)\.com|C3\.ai|Ph\.D|[A-Z\d-]{1,10}\.(?:TO|HK|DE|PA|AS|SW|AX|NS|BO|KS|SS|SZ|MI|MC))$/;

function isSupplied(word: string, { instruments, facts, headlines }: Ledger): boolean {
  return (
    instruments.some(({ symbol, name }) => symbol === word || name.split(/[ ,]/).includes(word)) ||
    facts.some(({ url }) => url === word) ||
    headlines.some(({ url, publisher }) => url === word || publisher === word)
  );
}

/** Whether a sentence has a link, or a bare domain that chat would turn into one, that no vendor supplied. */
export function hasForeignLink(sentence: string, ledger: Ledger): boolean {
  return sentence.split(" ").some((written) => {
    if (!SCHEME.test(written) && !DOMAIN.test(written)) return false;
    const word = written.replace(/^[("“<']{1,3}|(?:'s)?[)"”>'.,;:!?]{0,4}$/g, "");
    return !KNOWN_NAME.test(word) && !isSupplied(word, ledger);
  });
}
