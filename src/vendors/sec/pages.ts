export const ARCHIVES = "https://www.sec.gov/Archives/edgar/data/";

/** The SEC's number for a company, as its API spells it. */
export function paddedCik(cik: number): string {
  return String(cik).padStart(10, "0");
}

export function companyPage(cik: number): string {
  return `https://www.sec.gov/edgar/browse/?CIK=${paddedCik(cik)}`;
}

export function filingFolder(cik: number, accession: string): string {
  return `${ARCHIVES}${cik}/${accession.replaceAll("-", "")}`;
}
