/** What people call a zone, where that is not the city in its IANA name. Each stands for the zone, summer time included. */
const ALIASES: Record<string, string> = {
  UTC: "utc|gmt|z|zulu",
  "America/New_York": "et|est|edt|eastern|us eastern|ny|nyc|boston|washington|miami",
  "America/Chicago": "ct|cst|cdt|central|us central|dallas|houston|austin",
  "America/Denver": "mt|mst|mdt|mountain",
  "America/Los_Angeles": "pt|pst|pdt|pacific|la|san francisco|seattle|california",
  "Europe/London": "bst|uk|british",
  "Europe/Berlin": "cet|cest|central european|germany|frankfurt|munich",
  "Europe/Kyiv": "kyiv",
  "Asia/Kolkata": "india|indian|kolkata|mumbai|delhi|new delhi|bangalore|bengaluru",
  "Asia/Tokyo": "jst|japan",
  "Asia/Shanghai": "china|beijing",
  "Asia/Hong_Kong": "hkt",
  "Asia/Singapore": "sgt",
  "Australia/Sydney": "aest|aedt",
  "Pacific/Auckland": "nzst|nzdt|new zealand",
};

let zonesByName: Map<string, string> | undefined;

/** The IANA name for "Europe/London", "new york" or "ET". */
export function zoneNamed(typed: string): string | undefined {
  const name = typed.toLowerCase().replaceAll("_", " ");
  zonesByName ??= new Map([
    ...Intl.supportedValuesOf("timeZone").flatMap((zone) => spellingsOf(zone).map((each) => [each, zone] as const)),
    ...Object.entries(ALIASES).flatMap(([zone, names]) =>
      [...names.split("|"), ...spellingsOf(zone)].map((each) => [each, zone] as const),
    ),
  ]);
  return zonesByName.get(name) ?? (name.includes("/") ? linkedZone(typed.replaceAll(" ", "_")) : undefined);
}

function spellingsOf(zone: string): string[] {
  const whole = zone.toLowerCase().replaceAll("_", " ");
  return [whole, whole.slice(whole.lastIndexOf("/") + 1)];
}

/** Names such as US/Eastern are valid, but not listed. */
function linkedZone(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}
