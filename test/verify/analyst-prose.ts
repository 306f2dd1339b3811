import type { Ledger } from "../../src/domain/ledger.js";
import type { Case } from "./corpus.js";
import { OUTLOOK, WHAT_IF } from "./ledgers.js";

// Sentences in the manner of a small model, written and labelled by a model. `<true|false>` gives one of each.
const ON_OUTLOOK = `
Nike trades at $142.37, roughly <17|27>% below its 52-week high of $171.90 but comfortably above its 200-day average of $131.08.
With a P/E of <33.5|27.8> and a PEG of 2.41, the stock already prices in a good deal of growth.
Revenue rose 7.3% to $58.4 billion, while net income reached <$6.4|$7.6> billion.
Gross margin of 44.7% and operating margin of <13.8|10.9>% point to real pricing power.
The stock has <gained|lost> 27.4% over the past year, despite a 12.1% pullback in the last three months.
Momentum is soft: the RSI sits at <43.7|56.2> and the MACD (−2.35) is below its signal line (−1.62).
Intel's revenue <declined|increased> 3.4%, and it posted a net loss of $9.84 billion.
Nike's beta of 1.14 is lower than Intel's <1.46|1.14>, so it should swing less in a sell-off.
Free cash flow of about <$7.6|$6.4> billion easily covers net debt of $2.8 billion.
Volatility is elevated at <31.6|36.2>%, and the worst drawdown over the past year was nearly 23%.
Analysts are mildly positive, with <57|71>% of 37 analysts rating the shares a buy.
The 80% range for the next three months runs from $118 to <$167|$204>.
At <33.5|22.9>x trailing earnings and 27.8x forward earnings, valuation leaves little room for error.
A low debt-to-equity ratio (<0.64|0.87>) gives management room to invest.
Inflation at 3.1% and a policy rate of <4.58|4.87>% could keep pressure on consumer spending.
Insiders have been net sellers, with 14 sales against <3|8> purchases in the past six months.
Nike and Intel have returned <+27.4% and −41.3%|−41.3% and +27.4%> respectively over one year.
Shares slipped <0.8|2.1>% on the day to close at $142.37.
The price is 6.1% <below|above> the 50-day average but 8.6% above the 200-day, a mixed technical picture.
Intel is far riskier, with volatility of <52.8|31.6>% versus 31.6% for Nike.
A Sharpe ratio of <0.87|1.14> suggests that investors have been reasonably paid for the risk.
The company converts about <11|14>% of revenue into net profit.
Its modest <1.6|2.6>% dividend yield offers little cushion when 10-year Treasuries pay 4.87%.
Bulls will point to <7.3|5.4>% year-over-year sales growth, but bears will note the 33.5 P/E.
Support lies near the lower Bollinger band at <$136.71|$131.08>, with resistance around the 50-day average ($151.62).
Nike's $214 billion market cap is well above Intel's <$106|$52> billion.
News flow is mildly positive (score <62|71>/100), though the sample is small.
Over the past month the stock is <up|down> 4.6%, which hints at a recovery.
Intel burned <$12.3|$9.8> billion of free cash flow in 2024.
Although margins are healthy (gross 44.7%, net <10.9|13.8>%), growth is only moderate.
The options market implies volatility of <36|32>%, a little above the realised 31.6%.
Strong brand power supports a gross margin near <45|55>%, well ahead of most peers.
Sales have compounded at <5.4|7.3>% a year over the last three years.
Trading at <12.4|3.66> times book, the shares are hardly a bargain.
The stock has ranged between $96.15 and <$171.90|$181.90> over the last 52 weeks.
Intel has <lost|gained> more than 40% of its value in a year, yet it bounced 15.7% in the latest quarter.
A calm VIX (<18.6|28.6>) and steady GDP growth of 2.6% make for a supportive backdrop.
An ATR of <$3.92|$2.35> means that daily swings of a few dollars are normal.
Earnings of <$6.37|$7.56> billion on sales of $58.43 billion show a profitable franchise.
The main risk is valuation, as the P/E ratio stands at a lofty <33.5|48.3>.
If the price breaks below the 200-day moving average of <$131|$152>, the uptrend would be in doubt.
Retail sentiment is upbeat, with <71|57>% of StockTwits posts bullish.
Nike is the stronger business, earning a 10.9% net margin while Intel's is <−18.9|18.9>%.
The one-year return of <27.4|15.7>% came with a maximum drawdown of 22.8%.
An RSI of <44|64> is neither overbought (above 70) nor oversold (below 30).
A Daily Ledger report says that Nike will spend <$2|$3> billion on new factories.
EV/EBITDA of 22.9x and P/S of <3.7|2.0>x both look rich for a company growing at 7%.
From a value perspective, paying <33|23> times earnings for single-digit growth is hard to justify.
Nike's shares have climbed <27.4|15.7>% in the past 12 months, yet they remain 17.2% off their 52-week peak.
The firm's operating margin (<13.8|10.9>%) trails its gross margin by a wide gap, reflecting heavy marketing.
Given a forward P/E of <27.8|33.5>, the market expects earnings to improve.
Technical indicators are mixed, with RSI near <44|56> and price under the 50-day SMA of $151.62.
Robust cash generation ($7.56 billion in FCF) and low leverage (D/E <0.64|1.14>) underpin the balance sheet.
Intel, by contrast, trades at just <1.97|3.66> times sales.
The recent <12.1|4.6>% three-month decline may offer an entry point.
Revenue of $58.43B grew <7.3|10.9>% YoY, faster than its 5.4% three-year average.
A beta of <1.14|1.46> means the stock tends to move slightly more than the market.
Elevated rates (10-year yield <4.87|4.21>%) are a headwind for richly valued shares.
Nike closed at <$142.37|$24.68>, down 0.83% on the day.
Net margin of <10.9|13.8>% and free cash flow of $7.56 billion signal financial strength.
The shares could trade anywhere between $101.84 and <$204.19|$166.53> over the next year.
Only <56.8|71.4>% of analysts recommend buying, so conviction is limited.
Intel's negative Sharpe ratio (<−0.72|−1.62>) shows that risk has not been rewarded.
High volatility of around <32|53>% makes the stock unsuitable for cautious investors.
Unemployment remains low at <3.9|3.1>%, supporting discretionary spending.
The stock sits <8.6|6.1>% above its 200-day moving average, confirming the long-term uptrend.
Price is $142.37, which is below the upper Bollinger band of <$158.44|$136.71>.
Nike offers a <1.6|2.1>% yield and trades at roughly 34 times earnings.
MACD at <-2.35|2.35> versus a signal of -1.62 indicates bearish momentum.
While Intel <fell|rose> 9.4% last month, Nike added 4.6%.
Top-line growth of <7.3|3.4>% is respectable for a $213.6 billion company.
A drawdown of <22.8|17.2>% within the year shows how quickly sentiment can turn.
The market values Nike at about <$214|$106> billion, or 3.7 times revenue.
Profitability is solid, with net income of $6.37 billion and a <44.7|33.5>% gross margin.
Heavy insider selling (<14|37> sales) is a mild warning sign.
Its PEG ratio of <2.41|1.97> implies the growth is more than priced in.
Intel holds net cash of <$4.45|$2.81> billion, which buys it time.
Trading near <$142|$152>, the stock is well off its high of $171.90.
Returns have been uneven: +4.6% over one month, <−12.1|+12.1>% over three months and +27.4% over a year.
Compared with Intel's 33.5% gross margin, Nike's <44.7|33.5>% looks excellent.
The latest close of <$142.37|$151.62> leaves Nike between its 200-day ($131.08) and 50-day ($151.62) averages.
Nike keeps <44.7|13.8>% of each sales dollar as gross profit.
The stock's trailing P/E, at <33.5|27.8>, is well above the market's.
Investors are paying <3.66|12.4> times sales for a business with a 10.9% net margin.
Sentiment from the news is <62|37> on a 0-100 scale.
A <$2.81|$6.37> billion net debt load is small next to $7.56 billion of free cash flow.
The share price has <risen|fallen> by more than 25% over the last twelve months.
Risk is moderate: beta <1.14|0.87>, volatility 31.6%, max drawdown −22.8%.
Intel looks cheaper on sales (P/S 1.97 vs <3.66|2.41>) but is losing money.
Revenue growth slowed to <7.3|13.8>%, still ahead of inflation at 3.1%.
The MACD line, now <−2.35|−1.62>, has crossed below its signal.
Nike has a market value of roughly <$210|$110> billion.
The shares are down <12|17>% in three months, and the RSI of 43.7 shows little buying interest.
In fiscal 2024 the company earned <$6.37|$9.84> billion.
Implied volatility (<36.2|31.6>%) is running above historical volatility (31.6%).
Of the 37 analysts covering the stock, <57|62>% rate it a buy.
The dividend yields only <1.6|3.1>%, less than the 4.21% on three-month Treasury bills.
Nike's sales of $58.4 billion exceed Intel's <$52.2|$58.4> billion.
The stock would need to climb back to its <$171.90|$158.44> 52-week high to restore confidence.
Weak momentum, shown by a <12.1|9.4>% fall over three months, argues for patience.
Operating margins near <14|11>% leave a buffer if costs rise.
The model's three-month range of <$118.26|$101.84>–$166.53 is wide.
With the Fed holding rates at <4.58|3.1>%, borrowing remains expensive.
Intel shares rose <2.1|4.6>% today to $24.68.
Its price-to-book of <12.4|22.9> reflects a valuable brand rather than hard assets.
Nike stock is currently priced at <$142.37|$124.37> per share.
The average true range is about <$4|$6>.
Last year's revenue came in at <$58.43|$52.17> billion.
The stock lost as much as <22.8|27.4>% from its peak during the year.
The Bollinger bands span $136.71 to <$158.44|$166.53>.
Free cash flow was a healthy <$7.6 billion|$7.6 million>.
The economy grew <2.6|3.9>% while unemployment held at 3.9%.
`;

const ON_WHAT_IF = `
Your $6,000 would have grown to <$8,874|$7,656>, a gain of 47.9%.
That works out at about <19|48>% a year, compared with 11.8% for the S&P 500.
The ride was bumpy: the holding peaked at $11,352 and at one point <fell|rose> 38.6%.
The same money in the index would be worth <$7,656|$8,874>, so Nike came out $1,218 ahead.
Nike beat the market, returning <47.9|27.6>% against the benchmark's 27.6%.
After inflation, the <$8,874|$9,874> is worth about $7,143 in today's money.
Investing $125 a month built a position of <62.33|73.41> shares.
You would have made <$2,874|$1,656> on $6,000 paid in.
An investor had to sit through a <39|24>% drawdown to earn that 19.2% annual return.
The benchmark's worst fall was milder, at <24.3|38.6>%.
Despite a peak of over $11,000, the investment ended at <$8,874|$7,143>.
The holding outperformed the S&P 500 by <$1,218|$2,874>, but with deeper falls along the way.
A $6,000 stake in Nike turned into <$8,874|$11,352>, well ahead of the benchmark's $7,656.
The investment delivered a total return of <47.9|19.2>%, or 19.2% annualised.
Holders endured a <38.6|24.3>% peak-to-trough decline before the recovery.
Nike's <19.2|11.8>% yearly return comfortably topped the S&P 500's 11.8%.
At its best the position was worth <$11,352|$8,874>.
The shares were bought at <$73.41|$62.33> each.
In real terms the final value is closer to <$7,100|$8,900>.
Patience paid off, with a profit of <$2,874|$1,218> despite a worst fall of almost 39%.
Putting $6,000 into Nike would have left you with <$8,874|$7,656>.
The S&P 500 managed <27.6|47.9>% over the same period.
That is a compound annual growth rate of <19.2|47.9>%.
The holding climbed as high as <$11,352|$12,352> before giving some back.
You would be <up|down> $2,874 today.
An index fund tracking SPY would have reached <$7,656|$8,874>.
The price of that <47.9|27.6>% return was a fall of 38.6% along the way.
Your money grew by nearly <half|a fifth>, ending at $8,874.
`;

function pairs(lines: string, ledger: Ledger): Case[] {
  return lines
    .trim()
    .split("\n")
    .flatMap((line) => [
      { kind: "true", sentence: line.replace(/<([^|]*)\|[^>]*>/, "$1"), ledger },
      { kind: "false", sentence: line.replace(/<[^|]*\|([^>]*)>/, "$1"), ledger },
    ]);
}

export const ANALYST_PROSE: Case[] = [...pairs(ON_OUTLOOK, OUTLOOK), ...pairs(ON_WHAT_IF, WHAT_IF)];
