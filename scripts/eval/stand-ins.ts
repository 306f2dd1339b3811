import type { Environment } from "../../src/config.js";
import { VENDORS } from "../../src/vendors/catalogue.js";

interface StandIn {
  env: Environment;
  stop(): Promise<void>;
}

/** The stand-ins are test code with no types. A computed path keeps the compiler out of them. */
const load = (name: string) => import(new URL(`../../test/stand-ins/${name}.js`, import.meta.url).href);

/** Yahoo and the SEC on loopback, with every other vendor off. */
export async function startMarket(): Promise<{ settings: Environment; stop(): Promise<unknown> }> {
  const yahoo: StandIn & { today: string } = await (await load("yahoo")).startYahoo({ years: 16 });
  const sec: StandIn = await (await load("vendors")).startVendor("sec");
  const off = Object.fromEntries(VENDORS.flatMap(({ setting }) => (setting ? [[setting, undefined]] : [])));
  return {
    settings: { ...off, AKINATOR_VENDORS: undefined, ...yahoo.env, ...sec.env, AKINATOR_TODAY: yahoo.today },
    stop: () => Promise.all([yahoo.stop(), sec.stop()]),
  };
}
