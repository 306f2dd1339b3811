import { addDays } from "../../src/domain/dates.js";
import { COMMON_FAULTS, faultQueue, serve } from "./vendors-server.js";
import { YAHOO_TODAY } from "./yahoo.js";

const KEY = "serpapi-stand-in-key";

const usualHeadlines = (subject) => [
  { title: `${subject} climbs after strong results`, daysAgo: 1 },
  { title: `${subject}: what analysts expect next`, daysAgo: 0 },
  { title: `${subject} slips as costs rise`, daysAgo: 4 },
  { title: `A look back at ${subject}`, daysAgo: 90 },
];

/**
 * SerpApi on loopback. `headlines` is a list, or a function of the query's subject, of titles or of
 * `{ title, source?, link?, daysAgo?, stories? }`; `daysAgo: null` leaves the date out.
 * `failNext` takes "rate-limit", "server-error", "garbage", "hang" or "reset".
 */
export async function startSerpApi({ today = YAHOO_TODAY, latencyMs = 0, headlines = usualHeadlines } = {}) {
  const faults = faultQueue({
    ...COMMON_FAULTS,
    "rate-limit": [429, { error: "Your account has run out of searches." }],
  });

  function resultsFor({ engine, q }) {
    const [after = "", before = "9"] = ["after", "before"].map((word) => q.match(`${word}:(\\S+)`)?.[1]);
    const subject = q.replace(/ (after|before):\S+/g, "");
    const resultOf = (item, position) => {
      const { title = item, source = "Ticker Daily", daysAgo = 1, stories } = item;
      const { link } = { link: `https://news.example.com/${position}`, ...item };
      if (stories) return [{ title, stories: stories.flatMap(resultOf) }];
      if (daysAgo === null) return [{ title, link, source: { name: source } }];
      const day = addDays(today, -daysAgo);
      if (day < after || day >= before) return [];
      if (engine === "google") return [{ title, link, source, date: `${daysAgo} days ago` }];
      const date = `${day.slice(5, 7)}/${day.slice(8)}/${day.slice(0, 4)}, 07:00 AM, +0000 UTC`;
      return [{ title, link, source: { name: source }, date, iso_date: position % 2 ? undefined : `${day}T07:00:00Z` }];
    };
    return (typeof headlines === "function" ? headlines(subject) : headlines).flatMap(resultOf);
  }

  function respond({ path, query }) {
    if (query.api_key !== KEY) return [401, { error: "Invalid API key. Your API key should be here: …" }];
    const fault = faults.take();
    if (fault) return fault;
    if (path === "/account.json") return [200, { api_key: KEY, total_searches_left: 250 }];
    const results = resultsFor(query);
    const list = query.engine === "google" ? "organic_results" : "news_results";
    const body =
      results.length > 0 ? { [list]: results } : { error: "Google hasn't returned any results for this query." };
    return [200, { search_metadata: { status: "Success" }, ...body }];
  }

  const { url, calls, stop } = await serve(respond, latencyMs);
  return { env: { SERPAPI_API_KEY: KEY, SERPAPI_BASE_URL: url }, calls, stop, failNext: faults.failNext };
}
