import type { Config } from "../config.js";
import type { IsoDate } from "../domain/dates.js";
import type { Capability, Data, Query } from "../domain/vendor.js";

/** A silent vendor is given up on after this long. */
export const VENDOR_TIMEOUT_MS = 8000;

export interface Reply<T> {
  data: T;
  /** A public page where a reader can check the data. */
  url?: string;
}

/** Gives what was known on `day`, or `undefined` if the vendor has no such thing. A failure rejects. */
type Fetcher<C extends Capability> = (query: Query<C>, day: IsoDate) => Promise<Reply<Data<C>> | undefined>;

export type Fetchers<Offered extends Capability = Capability> = { [C in Offered]: Fetcher<C> };

export interface Checkable {
  /** The cheapest call that proves the settings. Resolves with what it found, for `akinator doctor`. */
  check(): Promise<string>;
}

export type Client<Offered extends Capability> = Fetchers<Offered> & Checkable;

export interface ClientParts {
  /** The value of the setting that turns the vendor on: for most, a key. */
  credential: string;
  /** Replaces every host of the vendor. */
  baseUrl?: string;
  /** Awaited before each request. It rejects when the vendor's rate limit has no room soon. */
  pace(): Promise<void>;
}

export interface RateLimit {
  calls: number;
  perMs: number;
}

/** What the router knows of a vendor without loading its code. */
export interface Vendor {
  /** Its name in `AKINATOR_VENDORS`. */
  id: string;
  name: string;
  /** The setting that turns it on. Without one it is always on. */
  setting?: keyof Config;
  addressSetting?: Extract<keyof Config, `${string}_BASE_URL`>;
  /** `history` can answer as of a past day, whatever the day of asking; `present` cannot. */
  offers: Partial<Record<Capability, "history" | "present">>;
  limits: RateLimit[];
  /** Read afresh each time and never cached. Its failure is the operator's to fix, so no other vendor stands in. */
  isLocal?: boolean;
  load(): Promise<{ connect(parts: ClientParts): Partial<Fetchers> & Checkable }>;
}

export function isOn({ setting }: Vendor, config: Config): boolean {
  return setting === undefined || Boolean(config[setting]);
}

export async function connectTo(
  vendor: Vendor,
  config: Config,
  pace: ClientParts["pace"],
): Promise<Partial<Fetchers> & Checkable> {
  const { setting, addressSetting } = vendor;
  const { connect } = await vendor.load();
  return connect({
    credential: setting ? String(config[setting]) : "",
    baseUrl: addressSetting && config[addressSetting],
    pace,
  });
}
