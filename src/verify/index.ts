export { checkProse } from "./check-prose.js";
export { CITING_RULES, factSheet } from "./fact-sheet.js";
