const APPLE = 1234;
const range = (length) => Array.from({ length }, (_, index) => index);
const accessionOf = (filed) => `0000001234-${filed.slice(2, 4)}-00${filed.slice(5).replace("-", "")}`;
const QUARTERS = [
  ["03-31", "05-01"],
  ["06-30", "08-01"],
  ["09-30", "11-01"],
];

/** Every report from 2018 to 2029. A 10-Q gives flows for the year to date. */
const REPORTS = range(12).flatMap((index) => {
  const year = 2018 + index;
  const quarters = QUARTERS.map(([end, filed], at) => ({
    form: "10-Q",
    year,
    part: (at + 1) / 4,
    end: `${year}-${end}`,
    filed: `${year}-${filed}`,
  }));
  return [...quarters, { form: "10-K", year, part: 1, end: `${year}-12-31`, filed: `${year + 1}-02-15` }];
});

/** Revenue is a billion for each year since 2000, in four equal quarters. */
function companyFacts() {
  const tag = (share, isFlow = true) => {
    const rows = REPORTS.map(({ form, year, part, end, filed }) => {
      const val = share * (year - 2000) * 1e9 * (isFlow ? part : 1);
      return { start: isFlow ? `${year}-01-01` : undefined, end, val, form, filed, accn: accessionOf(filed) };
    });
    return { units: { USD: rows } };
  };
  const tags = {
    Revenues: tag(1),
    NetIncomeLoss: tag(0.25),
    NetCashProvidedByUsedInOperatingActivities: tag(0.5),
    PaymentsToAcquirePropertyPlantAndEquipment: tag(0.125),
    CashAndCashEquivalentsAtCarryingValue: tag(0.25, false),
    LongTermDebt: tag(0.5, false),
    StockholdersEquity: tag(2, false),
  };
  return { facts: { "us-gaap": tags } };
}

function submissions() {
  const news = REPORTS.filter(({ form }) => form === "10-K").flatMap(({ year }) => [
    { form: "8-K", filed: `${year}-04-28`, end: `${year}-04-28`, items: "2.02,9.01" },
    { form: "8-K", filed: `${year}-03-10`, end: `${year}-03-09`, items: "5.02" },
    { form: "4", filed: `${year}-06-02`, end: `${year}-06-01` },
  ]);
  const filings = [...REPORTS, ...news].sort((a, b) => b.filed.localeCompare(a.filed));
  const recent = {
    accessionNumber: filings.map(({ filed }) => accessionOf(filed)),
    form: filings.map(({ form }) => form),
    filingDate: filings.map(({ filed }) => filed),
    reportDate: filings.map(({ end }) => end),
    items: filings.map(({ items = "" }) => items),
    primaryDocument: filings.map(({ form, end }) => `${form.toLowerCase()}-${end}.htm`),
  };
  return { filings: { recent } };
}

const DOCUMENTS = {
  "10-k": (year) => [
    [
      "Item 1. Business",
      "The Company designs and sells phones, computers and the services that run on them. Its customers are consumers, schools and businesses.",
      `At the end of ${year} the Company had about 120,000 employees, most of them in its shops. It competes on design, quality and price.`,
    ],
    [
      "Item 1A. Risk Factors",
      "Most of the Company&#8217;s products are assembled in China, so tariffs or a dispute between governments could raise its costs and delay its deliveries.",
      "The Company faces intense competition from rivals that sell at little or no profit. It depends on single suppliers for some components, and a shortage could harm its sales.",
    ],
    [
      "Item 3. Legal Proceedings",
      "A games developer has filed a lawsuit against the Company over the fees of its store. The Company is defending the case.",
    ],
    [
      "Item 7. Management&#8217;s Discussion and Analysis",
      `Net sales rose during ${year}, mainly because of higher sales of services. Sales in China were level with the year before.`,
    ],
  ],
  "10-q": (year) => [
    [
      "Item 1. Financial Statements",
      "These condensed statements are unaudited, and should be read with the latest annual report.",
    ],
    [
      "Item 2. Management&#8217;s Discussion and Analysis",
      `Sales of headsets doubled during the quarter, and the Company expects that demand to last through ${year}.`,
    ],
    [
      "Item 1. Legal Proceedings",
      "The court has set a date for the trial of the games developer&#8217;s lawsuit against the Company.",
    ],
  ],
};

/** Laid out as filings are: hidden data, a table of contents, no heading tags, and a number on each page. */
function documentOf(sections) {
  const contents = sections.map(([heading], page) => `<tr><td>${heading}</td><td>${page + 1}</td></tr>`);
  const pages = sections.map((lines, page) =>
    [...lines, page + 1].map((line) => `<div><span>${line}</span></div>`).join(""),
  );
  const hidden = '<div style="display:none"><ix:header>us-gaap:Revenues</ix:header></div>';
  return `<html><body>${hidden}<table>${contents.join("")}</table>${pages.join("<hr/>")}</body></html>`;
}

/** Apple files for calendar years and quarters. Its filings are served whatever the day is, as the SEC would. */
export function sec({ path, headers }) {
  if (!/\S@\S/.test(headers["user-agent"]))
    return [403, "<h1>Your Request Originates from an Undeclared Automated Tool</h1>"];
  if (path === "/files/company_tickers.json") {
    return [
      200,
      { 0: { cik_str: APPLE, ticker: "AAPL", title: "Apple" }, 1: { cik_str: 99, ticker: "KO", title: "Coke" } },
    ];
  }
  if (path === "/api/xbrl/companyfacts/CIK0000001234.json") return [200, companyFacts()];
  if (path === "/submissions/CIK0000001234.json") return [200, submissions()];
  const [, form, year] = /^\/Archives\/edgar\/data\/1234\/\d{18}\/(10-[kq])-(\d{4})/.exec(path) ?? [];
  return form ? [200, documentOf(DOCUMENTS[form](year))] : [404, "<Error><Code>NoSuchKey</Code></Error>"];
}
