// npm run bench:load [-- SECTION… QUESTIONS]. It needs redis-server. A soak asks ten times the number of questions.
import { capacity } from "./load/capacity.js";
import { chaos } from "./load/chaos.js";
import { soak } from "./load/soak.js";
import { report } from "./rig/report.js";

const args = process.argv.slice(2);
const size = args.find((arg) => /^[1-9]\d*$/.test(arg));
const questions = Number(size ?? 1000);

await report(
  {
    chaos: () => chaos(questions),
    capacity,
    soak: () => soak(questions, false),
    "soak-redis": () => soak(questions, true),
  },
  args.filter((arg) => arg !== size),
);
