import type { Config } from "../config.js";
import type { Diagnosis } from "../domain/diagnosis.js";
import { messageOf } from "../domain/errors.js";
import { VENDORS } from "./catalogue.js";
import { withLimits } from "./limits.js";
import { readOrder } from "./order.js";
import { connectTo, isOn, type Vendor } from "./vendor.js";
import { asVendorError, type Fault } from "./vendor-error.js";

/** Tries, all at once, each vendor that would be asked for anything. */
export async function checkVendors(config: Config): Promise<Diagnosis[]> {
  const tryAll = (vendors: Vendor[]): Promise<Diagnosis[]> =>
    Promise.all(vendors.map((each) => diagnose(each, config)));
  try {
    withLimits(VENDORS, config.AKINATOR_VENDOR_LIMITS);
    const used = new Set([...readOrder(config, VENDORS).values()].flat());
    return tryAll(VENDORS.filter((vendor) => used.has(vendor)));
  } catch (error) {
    const others = await tryAll(VENDORS.filter((vendor) => isOn(vendor, config)));
    return [{ subject: "Vendor settings", outcome: "failed", detail: messageOf(error) }, ...others];
  }
}

async function diagnose(vendor: Vendor, config: Config): Promise<Diagnosis> {
  const subject = vendor.name;
  try {
    const client = await connectTo(vendor, config, async () => {});
    return { subject, outcome: "ok", detail: await client.check() };
  } catch (error) {
    if (vendor.isLocal) return { subject, outcome: "failed", detail: messageOf(error) };
    const { fault, message } = asVendorError(error);
    const detail = `${subject} ${message}. ${fixFor(fault, vendor, config)}`;
    return { subject, outcome: fault === "limited" ? "warning" : "failed", detail };
  }
}

function fixFor(fault: Fault, { setting, addressSetting }: Vendor, config: Config): string {
  if (fault === "limited") return `Try again later${setting ? `, or unset ${setting} to do without it` : ""}.`;
  if (fault === "challenged") return `A bot cannot pass that check, so unset ${setting}.`;
  if (fault === "refused" && setting === "SEC_USER_AGENT") {
    return 'Set SEC_USER_AGENT to a name and a contact address, such as "Investing Club club@example.com".';
  }
  if (fault === "refused" && setting?.endsWith("_KEY")) return `Copy the key into ${setting} again, or unset it.`;
  if (addressSetting && config[addressSetting]) return `Check ${addressSetting}, or unset it to use the usual address.`;
  const otherwise = setting ? `unset ${setting} to do without it` : `set ${addressSetting} to a proxy`;
  return `Check this machine's internet access and try again, or ${otherwise}.`;
}
