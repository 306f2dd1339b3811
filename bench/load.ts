// npm run bench:load [-- SECTION… QUESTIONS SECONDSs]. It needs redis-server. A soak asks ten times the number of
// questions, and the stalls a fifth. `20s` shortens the platforms' outage from five minutes.
import { capacity } from "./load/capacity.js";
import { chaos } from "./load/chaos.js";
import { platformOutage, redisStalls } from "./load/outages.js";
import { soak } from "./load/soak.js";
import { report } from "./rig/report.js";

const args = process.argv.slice(2);
const size = args.find((arg) => /^[1-9]\d*$/.test(arg));
const outage = args.find((arg) => /^[1-9]\d*s$/.test(arg));
const outageMs = 1000 * Number.parseInt(outage ?? "300s", 10);
const questions = Number(size ?? 1000);

await report(
  {
    chaos: () => chaos(questions),
    stalls: () => redisStalls(Math.ceil(questions / 5)),
    outage: () => platformOutage(outageMs),
    capacity,
    soak: () => soak(questions, false),
    "soak-redis": () => soak(questions, true),
  },
  args.filter((arg) => arg !== size && arg !== outage),
);
