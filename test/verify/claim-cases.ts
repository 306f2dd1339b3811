import type { Ledger } from "../../src/domain/ledger.js";
import type { Case } from "./corpus.js";
import { facts, fiscalYear, OUTLOOK } from "./ledgers.js";

const quarter = (end: string, year: number, number: number) =>
  ({ kind: "quarter", end, year, quarter: number }) as const;
const headline = (title: string) =>
  ({ symbol: "NKE", title, publisher: "Market Wire", date: "2025-03-10", tone: "neutral" }) as const;

/** The outlook's ledger, with earlier years, quarters, estimates, the market and a filing. */
export const RESEARCHED: Ledger = {
  ...OUTLOOK,
  instruments: [...OUTLOOK.instruments, { symbol: "SPY", name: "SPDR S&P 500 ETF Trust", type: "fund" }],
  facts: [
    ...OUTLOOK.facts,
    ...facts(
      "NKE",
      { revenue: 54.46e9, revenueGrowth: -0.021, netIncome: 6.9e9, grossMargin: 0.431, netMargin: 0.127 },
      fiscalYear("2023-05-31"),
    ),
    ...facts(
      "NKE",
      { revenue: 55.63e9, netIncome: 6.1e9, grossMargin: 0.42, netMargin: 0.11 },
      fiscalYear("2022-05-31"),
    ),
    ...facts(
      "NKE",
      { revenue: 15.12e9, revenueGrowth: 0.041, netIncome: 1.52e9, epsSurprise: 0.06 },
      quarter("2024-11-30", 2025, 2),
    ),
    ...facts("NKE", { expectedRevenue: 14.2e9, expectedEps: 0.93 }, quarter("2025-02-28", 2025, 3)),
    ...facts("SPY", { return1m: 0.012, return3m: 0.034, return1y: 0.189, volatility: 0.127, beta: 1 }),
  ],
  headlines: [
    ...OUTLOOK.headlines,
    headline("Nike loses patent case against Zorvex"),
    headline("Nike in talks to buy running app Strydo"),
    headline("Nike to cut 1,600 jobs in Europe"),
    headline("Nike unveils Pegasus 42 running shoe"),
  ],
  passages: [
    {
      symbol: "NKE",
      source: "10-K, Risk Factors",
      date: "2024-07-25",
      text: "Contract manufacturers in Vietnam make about 50% of our footwear. Our Jordan brand depends on a few athletes.",
    },
  ],
};

// Written and labelled by a model. `<true|false>` gives one sentence of each.
const PAIRS: Record<string, string> = {
  period: `
Revenue was <$15.1|$58.4> billion in the November quarter.
Revenue was $15.1 billion in the <November|August> quarter.
Nike earned $1.52 billion in <its latest quarter|fiscal 2024>.
Second-quarter sales rose <4.1|7.3>% from a year earlier.
<Quarterly|Annual> revenue came to $15.12 billion.
Revenue was $54.5 billion in fiscal <2023|2024>.
In <2022|2023>, net income was $6.1 billion.
The <current|five-year average> P/E is 33.5.
The P/E <stands at|has averaged> 33.5.
The shares are up 27.4% <over twelve months|so far this year>.
The shares gained 27.4% in <a year|2024>.
The shares rose 4.6% <in a month|last week>.
The shares hit a <52-week|five-year> high of $171.90.
Revenue was $54.5 billion <a year earlier|last quarter>.
Revenue <is expected to be|was> $14.2 billion.
Analysts expect EPS of $0.93 <next quarter|for fiscal 2022>.
The 27.4% gain came in just <one year|three months>.`,
  comparison: `
MACD at −2.35 is <below|above> its signal line of −1.62.
The MACD has crossed <below|above> its signal line.
The price is <above|below> its 200-day average.
The shares trade <below|above> the 50-day moving average.
The stock sits above its <200-day average|50-day and 200-day averages>.
The 50-day average is <above|below> the 200-day average.
Nike has <beaten|lagged> the S&P 500 over the past year.
Over three months, Nike has <underperformed|outperformed> the market.
Nike gained 27.4% in a year, <ahead of|behind> the market's 18.9%.
The forward P/E is <lower|higher> than the trailing P/E.
Free cash flow <exceeds|is less than> net income.
Nike is <less|more> volatile than Intel.
Nike is <larger|smaller> than Intel.
Intel has a <lower|higher> gross margin than Nike.
Implied volatility of 36.2% is <above|below> realised volatility of 31.6%.
Its P/E of 33.5 is <above its forward P/E|below its five-year average>.
Gross margin is 44.7%, <above Intel's|above that of its peers>.
Net income was <lower|higher> than in fiscal 2023.
The price is <not above|not below> its 50-day average.
Intel fell <more|less> than Nike over the past year.
Revenue grew <faster|slower> than Intel's.
The shares remain <below|above> their 52-week high.
Nike is <more|less> volatile than the market.`,
  direction: `
Revenue <rose|fell> from $54.5 billion to $58.4 billion.
Net income fell from <$6.9 billion to $6.37|$6.37 billion to $6.9> billion.
Net income rose from <$6.1 billion in 2022 to $6.9 billion in 2023|$6.37 billion to $6.9 billion>.
Revenue was $58.4 billion, <up|down> from $54.5 billion.
Revenue <grew|shrank> in fiscal 2024.
Sales <declined|increased> in fiscal 2023.
The shares have <risen|fallen> over the past year.
The stock is <down|up> over three months.
Gross margin has <widened|narrowed> since 2022.
Gross margin <improved|slipped> to 44.7%.
<Rising|Falling> revenue is the main story.
The firm reported a <fall|rise> in net margin.
<Gross margin|Revenue> has grown every year since 2022.
Revenue growth <accelerated|slowed> in fiscal 2024.
The MACD is <negative|positive>.
The stock is <not overbought|overbought>.
Intel is <loss-making|profitable>.
Most analysts rate it a <buy|sell>.
Nike <beat|missed> earnings estimates last quarter.
The shares are <well below their|at a> 52-week high.
Sales in China <fell|rose>.
The shares have <gained|lost> ground over the past year.
Nike closed <lower|higher> today.
The stock is <higher|lower> than it was a year ago.
The price has slipped under its <50-day|200-day> average.
The shares are <not near|near> their 52-week low.`,
  "worked out": `
Free cash flow of $7.56 billion exceeds net income of $6.37 billion by <$1.2|$2.1> billion.
Nike returned 27.4% in a year against the market's 18.9%, a lead of <8.5|12> points.
Nike beat the market by <8.5|11.5> percentage points over the past year.
Nike's market cap of $213.6 billion is <twice|three times> Intel's $106.4 billion.
The price is <$11.29|$21.29> above its 200-day average.
Net income fell <7.7|17>% from $6.9 billion to $6.37 billion.
<Nike's beta of 1.14 is 0.8 times Intel's 1.46|Intel's beta of 1.46 is 0.8 times Nike's 1.14>.
Nike keeps <11|21> cents of every sales dollar.
It trades at <3.7x|3x> sales.
It trades at <12|5> times book value.
Debt is <0.6|2>x equity.`,
  event: `
Nike <lost|won> a patent case.
Nike is <in talks to buy|buying> Strydo.
Nike is cutting jobs in <Europe|Japan>.
Nike <launched|recalled> the Pegasus 42.
Nike unveiled a new <running shoe|smart watch>.
Nike plans to build new <plants|stores>.
Nike will cut <1,600|6,000> jobs.
The <planned layoffs|recent data breach> weigh on morale.
<A recall could hurt the brand|Regulators fined Nike last week>.
<If the chief executive resigned, the shares would suffer|The chief executive resigned>.
Nike <faces tough rivals|raised its guidance>.
Analysts <like|downgraded> the stock.
Nike <has a strong brand|moved into banking and hired a new boss>.
The company <sells shoes|secured a military contract>.
<A cut in rates would help|The Federal Reserve cut rates this week>.
<Customers like the brand|A customer has sued the company>.
Nike lost a patent case against <Zorvex|Adidas>.
Vietnam makes about <50|70>% of its footwear.`,
  "unknown wording": `
The stock <is above|has abandoned> its 200-day average.
The shares <have risen|have gone nowhere> over the past year.
<Nike is a small member of the S&P 500|Nike has shamed the S&P 500>.
<The company is different from what it was in 2019|Revenue cratered in fiscal 2024>.
<Nike has strong margins|Nike's earnings disappointed last quarter>.
The stock has <outrun|shadowed> the market over the past year.
Its volatility is <far above that of|in line with> the market.
The shares have dropped <in the past three months|to a 52-week low>.
Its beta is <above|below> one.
Net income went from <$6.1 billion up to $6.37|$6.9 billion up to $6.37> billion.`,
  "sides of a comparison": `
Its volatility of 31.6% is more than <double|triple> the market's.
The stock is more volatile than the S&P 500, at <31.6|36.1>% against 12.7%.
The shares have climbed about <48|70>% from their 52-week low.
The stock has beaten the index by about <8.5|23> points.
Earnings beat estimates by <6|4.1>% in the latest quarter.
The shares are <27.4|17.4>% higher than a year ago.
Insider selling came to <14|41> sales.`,
  "another firm": `
The <Jordan|Azure> brand is a strength.
<Nike|Tesla> leads its market.
Its <footwear|iPhone> franchise locks customers in.
<Competition from Adidas|Adidas's dealer network> is a concern.`,
};

export const CLAIM_CASES: Case[] = Object.entries(PAIRS).flatMap(([kind, lines]) =>
  lines
    .trim()
    .split("\n")
    .flatMap((line) => [
      { kind: "true", sentence: line.replace(/<([^|]*)\|[^>]*>/, "$1"), ledger: RESEARCHED },
      { kind, sentence: line.replace(/<[^|]*\|([^>]*)>/, "$1"), ledger: RESEARCHED },
    ]),
);
