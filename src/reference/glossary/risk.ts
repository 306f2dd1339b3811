import type { Term } from "./term.js";

/** Returns, risk, and the signals read from a price chart. */
export const RISK_TERMS: Term[] = [
  {
    name: "Total return",
    aliases: ["return", "roi", "return on investment"],
    meaning: "The whole gain or loss on an investment, dividends included, as a percentage of the money paid in.",
    example: "A $100 share that rises to $108 and pays $2 has a total return of 10%.",
  },
  {
    name: "CAGR",
    aliases: [
      "compound annual growth rate",
      "yearly return",
      "annual return",
      "annualised return",
      "annualized return",
    ],
    meaning:
      "The compound annual growth rate: the steady yearly rate that would turn the starting sum into the final one.",
    example: "$1,000 that becomes $1,210 in two years has grown 10% a year.",
  },
  {
    name: "Money-weighted return",
    aliases: ["money-weighted", "irr", "xirr", "internal rate of return"],
    meaning: "A yearly rate that allows for when each payment went in. It is the fair measure for regular buying.",
    example: "Pay in $100 now and $100 in a year; $231 after two years is 10% a year.",
  },
  {
    name: "Real return",
    aliases: ["value after inflation", "inflation-adjusted", "real value"],
    meaning: "A return with inflation taken out, which shows the change in what the money can buy.",
    example: "A 7% gain in a year of 3% inflation is a real return of about 3.9%.",
  },
  {
    name: "Compounding",
    aliases: ["compound interest", "compound growth"],
    meaning: "Earning returns on earlier returns, so that growth speeds up with time.",
    example: "At 7% a year, $1,000 becomes about $1,970 in 10 years and $7,610 in 30.",
  },
  {
    name: "Capital gain",
    aliases: ["capital gains tax", "capital loss"],
    meaning: "The profit from selling something for more than it cost. Many countries tax it at the sale.",
    example: "Buy at $1,000 and sell at $1,400, and the capital gain is $400.",
  },
  {
    name: "Dividend reinvestment",
    aliases: ["dividends reinvested", "reinvested dividend", "drip"],
    meaning: "Using each dividend to buy more shares, which then earn dividends too.",
    example: "A $100 dividend on a $50 share buys two more shares.",
  },
  {
    name: "Adjusted close",
    aliases: ["adjusted price"],
    meaning:
      "A past closing price restated for later splits and dividends, so that returns can be compared across time.",
    example: "After a 2-for-1 split, an old close of $200 is shown as $100.",
  },
  {
    name: "Benchmark",
    meaning: "The yardstick that an investment is compared with, usually a broad index.",
    example: "A gain of 8% trails a benchmark that gained 12%.",
  },
  {
    name: "Alpha",
    meaning: "The return beyond what the market's move and the risk taken would explain.",
    example: "A fund with a beta of 1 that gains 12% when the market gains 10% has 2 points of alpha.",
  },
  {
    name: "Beta",
    meaning:
      "How much an investment tends to move when the market moves. Above 1 it swings more than the market, and below 1 less.",
    example: "With a beta of 1.5, a 10% fall in the market suggests a fall of about 15%.",
  },
  {
    name: "Volatility",
    aliases: ["standard deviation", "historical volatility"],
    meaning:
      "How widely a price swings, given as a yearly percentage. Higher means a rougher ride, up as well as down.",
    example: "At 20% volatility, about two years in three end within 20 points of the average return.",
  },
  {
    name: "Implied volatility",
    meaning: "The size of future swings that option prices suggest traders expect.",
    example: "Implied volatility of 32% points to daily moves of about 2%.",
  },
  {
    name: "VIX",
    aliases: ["fear index", "fear gauge", "volatility index"],
    meaning:
      "The volatility that option prices imply for the S&P 500 over the next 30 days. It jumps when investors are afraid.",
    example: "A VIX of 13 is a calm market; above 30 is a frightened one.",
  },
  {
    name: "Sharpe ratio",
    aliases: ["sharpe", "risk-adjusted return"],
    meaning: "The return above a safe rate, divided by volatility. It shows how well you were paid for the swings.",
    example: "Earning 10 points above the safe rate with 20% volatility is a Sharpe ratio of 0.5.",
  },
  {
    name: "Max drawdown",
    aliases: ["maximum drawdown", "drawdown", "worst fall"],
    meaning:
      "The worst fall from a peak to a later low. It is what you would have lost by buying and selling at the worst moments.",
    example: "A holding that peaks at $10,000 and sinks to $6,000 has a drawdown of 40%.",
  },
  {
    name: "Risk-free rate",
    meaning: "The return on the safest loan there is, usually a short government bill.",
    example: "If bills pay 4%, a share that returns 6% paid only 2 points for its risk.",
  },
  {
    name: "Correlation",
    meaning: "How closely two investments move together, from -1 (opposite) through 0 (unrelated) to 1 (in step).",
    example: "Two oil shares with a correlation of 0.9 do little to spread your risk.",
  },
  {
    name: "Forecast range",
    aliases: ["50% range", "80% range", "95% range", "prediction interval"],
    meaning:
      "A band of prices, worked out from past swings, that should hold the future price a stated part of the time. It is not a target.",
    example: "With an 80% range of $90 to $112, the price should end outside it one time in five.",
  },
  {
    name: "Backtest",
    aliases: ["backtesting"],
    meaning:
      "Trying a rule on past prices to see how it would have done. A good result is no promise about the future.",
    example: "Working out what $200 a month since 2015 would be worth now is a backtest.",
  },
  {
    name: "Technical analysis",
    aliases: ["technicals"],
    meaning: "Reading past prices and volume for signs of what comes next. The evidence that it predicts well is weak.",
    example: "A chart reader might buy when the price climbs above its 200-day average.",
  },
  {
    name: "Moving average",
    aliases: [
      "sma",
      "simple moving average",
      "50-day average",
      "200-day average",
      "50-day moving average",
      "200-day moving average",
    ],
    meaning:
      "The average closing price over a set number of recent days, which smooths out noise. A price above it suggests a rising trend.",
    example: "Closes of $10, $11 and $15 have a three-day average of $12.",
  },
  {
    name: "Exponential moving average",
    aliases: ["ema"],
    meaning: "A moving average that gives recent days more weight, so it turns sooner.",
    example: "A 9-day EMA at $100 moves to $102 after a close of $110.",
  },
  {
    name: "Golden cross",
    meaning:
      "The 50-day average rises above the 200-day average, which chart readers take as a sign of a rising trend.",
    example: "The 50-day average climbs from $98 to $101 while the 200-day stays at $100.",
  },
  {
    name: "Death cross",
    meaning:
      "The 50-day average drops below the 200-day average, which chart readers take as a sign of a falling trend.",
    example: "The 50-day average slips from $102 to $99 while the 200-day stays at $100.",
  },
  {
    name: "RSI",
    aliases: ["relative strength index", "overbought", "oversold"],
    meaning:
      "The relative strength index, which weighs recent gains against recent losses from 0 to 100. Above 70 is called overbought and below 30 oversold.",
    example: "If gains over 14 days are three times the losses, the RSI is 75.",
  },
  {
    name: "MACD",
    aliases: ["moving average convergence divergence", "macd signal"],
    meaning:
      "The 12-day exponential average of the price less the 26-day one. Above its own 9-day average, the signal line, it suggests that momentum is building.",
    example: "Averages of $105 and $102 give a MACD of 3.",
  },
  {
    name: "Bollinger bands",
    aliases: ["bollinger band", "bollinger"],
    meaning:
      "Lines two standard deviations above and below the 20-day average price. A price outside them has moved unusually far.",
    example: "With an average of $100 and a deviation of $4, the bands are $92 and $108.",
  },
  {
    name: "ATR",
    aliases: ["average true range"],
    meaning: "The average true range: how far the price moves in a typical day, overnight gaps included.",
    example: "With an ATR of $3, a $2 dip is an ordinary day.",
  },
  {
    name: "Momentum",
    meaning: "The tendency of a price that has been rising or falling to carry on for a while.",
    example: "A share up 30% in six months, in a flat market, has strong momentum.",
  },
  {
    name: "Support and resistance",
    aliases: ["support", "resistance", "support level", "resistance level"],
    meaning: "Prices at which falls (support) or rises (resistance) have stopped before.",
    example: "A share that keeps turning at $90 and $110 has support at $90 and resistance at $110.",
  },
  {
    name: "52-week range",
    aliases: ["52-week high", "52-week low"],
    meaning: "The highest and lowest prices of the past year.",
    example: "At $80, with a range of $60 to $100, a share is 20% below its 52-week high.",
  },
  {
    name: "Market sentiment",
    aliases: ["sentiment", "news sentiment", "news score", "news tone"],
    meaning:
      "The mood towards an investment. The news score puts the tone of recent headlines on a scale from 0 to 100.",
    example: "A news score of 65 or more reads as bullish, and 35 or less as bearish.",
  },
];
