export { checkProse } from "./check-prose.js";
export { CITING_RULES, factSheet } from "./fact-sheet.js";
export { resolveCitations } from "./references/aliases.js";
