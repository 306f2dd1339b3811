import type { Term } from "./term.js";

/** Ways of investing, orders, and the words of a verdict. */
export const TRADING_TERMS: Term[] = [
  {
    name: "Portfolio",
    meaning: "All the investments that someone holds, taken together.",
    example: "$6,000 of shares and $4,000 of bonds make a $10,000 portfolio.",
  },
  {
    name: "Diversification",
    aliases: ["diversify", "diversified", "diversifying"],
    meaning: "Spreading money over investments that do not move together, so that no one failure does much harm.",
    example: "If one of 20 equal holdings goes to zero, you lose 5%.",
  },
  {
    name: "Asset allocation",
    aliases: ["60/40 portfolio"],
    meaning:
      "How a portfolio is divided between shares, bonds, cash and the rest. It largely sets how risky the whole is.",
    example: "A 60/40 portfolio holds 60% in shares and 40% in bonds.",
  },
  {
    name: "Rebalancing",
    aliases: ["rebalance", "rebalanced"],
    meaning: "Selling some of what has grown and buying what has lagged, to return to a chosen mix.",
    example: "When a 60/40 mix of $10,000 drifts to 70/30, you move $1,000 back.",
  },
  {
    name: "Dollar-cost averaging",
    aliases: ["dca", "pound-cost averaging", "cost averaging"],
    meaning: "Investing the same sum at regular times, whatever the price. It buys more shares when they are cheap.",
    example: "$100 at $10 and $100 at $20 buys 15 shares, at $13.33 each on average.",
  },
  {
    name: "Lump sum",
    aliases: ["lump sum investing"],
    meaning:
      "Investing all the money at once. It gains more than regular buying in a rising market, and loses more in an early fall.",
    example: "Putting in $12,000 in January, instead of $1,000 a month.",
  },
  {
    name: "Buy and hold",
    meaning: "Keeping investments for years through rises and falls, instead of trading.",
    example: "Buying an index fund at 25 and leaving it until 60.",
  },
  {
    name: "Expense ratio",
    aliases: ["management fee", "ongoing charge"],
    meaning: "A fund's yearly fee, as a percentage of the money in it.",
    example: "An expense ratio of 0.5% costs $50 a year on $10,000.",
  },
  {
    name: "Time horizon",
    aliases: ["horizon", "investment horizon"],
    meaning: "How long money will stay invested, or how far ahead a view looks.",
    example: "A house deposit needed in two years has a short horizon; a pension has a long one.",
  },
  {
    name: "Short selling",
    aliases: ["short", "shorting", "short sale", "short position", "sell short", "short interest"],
    meaning:
      "Borrowing shares and selling them, in the hope of buying them back for less. The possible loss has no limit.",
    example: "Short at $50 and buy back at $40 to make $10; buy back at $90 and you lose $40.",
  },
  {
    name: "Short squeeze",
    meaning: "A rising price forces short sellers to buy back, which drives it higher still.",
    example: "A heavily shorted share leaps from $20 to $60 as the sellers rush to get out.",
  },
  {
    name: "Long position",
    aliases: ["long", "going long"],
    meaning: "Owning something, so that you gain when its price rises.",
    example: "Long 10 shares, you make $50 when the price rises by $5.",
  },
  {
    name: "Leverage",
    aliases: ["margin trading", "buying on margin", "margin"],
    meaning: "Investing with borrowed money, which enlarges both gains and losses.",
    example: "With $1,000 of your own and $1,000 borrowed, a 25% fall costs you half your money.",
  },
  {
    name: "Margin call",
    meaning:
      "A broker's demand for more cash when holdings bought with its loan have fallen. If you do not pay, it sells them.",
    example: "Your $2,000 holding, half of it borrowed, drops to $1,300 and the broker asks for a top-up.",
  },
  {
    name: "Hedging",
    aliases: ["hedge"],
    meaning: "Taking a second position that gains when the first loses, as insurance.",
    example: "An airline fixes next year's fuel price so that dearer oil cannot hurt it.",
  },
  {
    name: "Option",
    aliases: ["options contract", "stock option", "options trading", "strike price"],
    meaning:
      "The right, but not the duty, to buy or sell at a set strike price until a set date. It can expire worthless.",
    example: "You pay $3 a share for the right to buy at $100 until June.",
  },
  {
    name: "Call option",
    aliases: ["call"],
    meaning: "The right to buy at a set price until a set date. It gains when the price rises.",
    example: "A $100 call that cost $3 makes $7 a share if the price ends at $110.",
  },
  {
    name: "Put option",
    aliases: ["put"],
    meaning: "The right to sell at a set price until a set date. It gains when the price falls.",
    example: "A $100 put that cost $3 makes $7 a share if the price ends at $90.",
  },
  {
    name: "Futures",
    aliases: ["futures contract"],
    meaning: "A binding deal to buy or sell something on a later date at a price agreed now.",
    example: "Agree to buy oil at $70 in June, and you gain $10 a barrel if it is then $80.",
  },
  {
    name: "Market order",
    meaning: "An order to trade at once, at the best price on offer.",
    example: "You see $50.00, press buy, and pay $50.03.",
  },
  {
    name: "Limit order",
    meaning: "An order to trade only at a stated price or better. It may never be filled.",
    example: "A limit order to buy at $48 waits while the share trades at $50.",
  },
  {
    name: "Bid-ask spread",
    aliases: ["spread", "bid and ask"],
    meaning:
      "The gap between the best price offered by buyers and the best asked by sellers. It is a hidden cost of each trade.",
    example: "With a bid of $49.95 and an ask of $50.05, buying and selling at once loses 10 cents.",
  },
  {
    name: "Stop-loss",
    aliases: ["stop", "stop order", "stop-loss order"],
    meaning:
      "An order to sell if the price falls to a set level, to limit a loss. In a sudden drop it can sell for much less.",
    example: "Buy at $100 with a stop at $90, and you plan to lose about 10% at most.",
  },
  {
    name: "Entry price",
    aliases: ["entry", "entry point"],
    meaning: "The price at which a trade is opened.",
    example: "A plan with an entry of $95 waits for a $100 share to dip before buying.",
  },
  {
    name: "Price target",
    aliases: ["target", "target price"],
    meaning: "The price that someone thinks a share will reach. It is an opinion, and often a wrong one.",
    example: "A $120 target on a $100 share implies a rise of 20%.",
  },
  {
    name: "Position size",
    aliases: ["position sizing"],
    meaning: "How much of a portfolio goes into one holding.",
    example: "A 5% position that falls 20% costs the portfolio 1%.",
  },
  {
    name: "Catalyst",
    meaning: "A coming event that could move a price sharply.",
    example: "A regulator's ruling on a new drug is a catalyst for its maker.",
  },
  {
    name: "Bullish",
    aliases: ["bull", "bull case"],
    meaning: "Expecting a price to rise.",
    example: "Someone who thinks a $100 share is heading for $120 is bullish.",
  },
  {
    name: "Bearish",
    aliases: ["bear", "bear case"],
    meaning: "Expecting a price to fall.",
    example: "Someone who thinks a $100 share is heading for $80 is bearish.",
  },
  {
    name: "Buy rating",
    aliases: ["buy"],
    meaning: "The most positive of the five ratings: a firm view that the share will beat the market.",
    example: "Strong growth at a modest price, with few clear risks, might earn a Buy.",
  },
  {
    name: "Overweight",
    aliases: ["overweight rating", "outperform rating"],
    meaning: "A mildly positive rating: hold more of the share than its weight in the market.",
    example: "If a share is 3% of the index, holding 5% is overweight.",
  },
  {
    name: "Hold rating",
    aliases: ["hold"],
    meaning: "The middle rating: no strong reason either to buy or to sell.",
    example: "A sound company whose price already reflects its prospects might be a Hold.",
  },
  {
    name: "Underweight",
    aliases: ["underweight rating", "underperform rating"],
    meaning: "A mildly negative rating: hold less of the share than its weight in the market.",
    example: "If a share is 3% of the index, holding 1% is underweight.",
  },
  {
    name: "Sell rating",
    aliases: ["sell"],
    meaning: "The most negative of the five ratings: a firm view that the share will trail the market.",
    example: "Shrinking sales, rising debt and a high price might earn a Sell.",
  },
  {
    name: "Hit rate",
    aliases: ["win rate"],
    meaning: "The part of a set of calls that proved right. It means little until there are many of them.",
    example: "12 right out of 20 is a hit rate of 60%, which luck alone could give.",
  },
];
