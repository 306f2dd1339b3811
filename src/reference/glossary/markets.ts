import type { Term } from "./term.js";

/** What can be owned, and the markets it trades in. */
export const MARKET_TERMS: Term[] = [
  {
    name: "Share",
    aliases: ["stock", "equity", "common stock"],
    meaning:
      "A small slice of ownership in a company. Its price moves with what buyers think the company's future profits are worth.",
    example: "Own 100 of a company's 1 million shares and you own 0.01% of it.",
  },
  {
    name: "Fractional share",
    meaning: "A part of one share, so that any sum can be invested in full.",
    example: "$50 buys a quarter of a share priced at $200.",
  },
  {
    name: "Bond",
    aliases: ["fixed income", "corporate bond"],
    meaning:
      "A loan to a government or company that can be traded. It pays set interest and returns the sum lent on a set date.",
    example: "A five-year $1,000 bond at 4% pays $40 a year, then gives back the $1,000.",
  },
  {
    name: "Treasury yield",
    aliases: ["bond yield", "10-year yield", "treasury", "treasury bill", "t-bill", "treasury bond"],
    meaning:
      "The yearly return on lending to the US government at today's bond prices. It rises when those prices fall, and other investments are measured against it.",
    example: "A one-year bill bought for $960 that repays $1,000 yields about 4.2%.",
  },
  {
    name: "Yield curve",
    aliases: ["inverted yield curve"],
    meaning:
      "Government bond yields lined up from the shortest loan to the longest. It is inverted when short loans pay more, which has often come before a recession.",
    example: "If three-month bills pay 5% and ten-year bonds pay 4%, the curve is inverted.",
  },
  {
    name: "ETF",
    aliases: ["exchange-traded fund"],
    meaning: "An exchange-traded fund: a basket of investments that is bought and sold like a single share.",
    example: "One share of SPY gives you a little of every company in the S&P 500.",
  },
  {
    name: "Index fund",
    aliases: ["tracker fund", "passive investing"],
    meaning: "A fund that copies a market index instead of picking shares, usually for a low fee.",
    example: "If its index gains 8% and its fee is 0.1%, the fund gains about 7.9%.",
  },
  {
    name: "Mutual fund",
    aliases: ["unit trust"],
    meaning: "A pool of many investors' money, run by a manager and priced once a day.",
    example: "Pay $1,000 into a fund priced at $25 and you get 40 units.",
  },
  {
    name: "Hedge fund",
    meaning:
      "A private fund for rich or professional investors that may borrow and bet on falls. Its fees are usually high.",
    example: 'A "2 and 20" fund charges 2% of your money each year and 20% of the profit.',
  },
  {
    name: "REIT",
    aliases: ["real estate investment trust"],
    meaning: "A real estate investment trust: a listed company that owns property and must pay out most of its profit.",
    example: "A REIT that owns warehouses passes their rent on to you as dividends.",
  },
  {
    name: "Market index",
    aliases: ["index", "indices", "stock index"],
    meaning: "One number that follows the prices of a set list of investments.",
    example: "An index that moves from 5,000 to 5,100 shows that its shares rose by 2% as a group.",
  },
  {
    name: "S&P 500",
    aliases: ["s and p 500", "sp500"],
    meaning:
      "An index of about 500 large US companies, weighted by market value. It is the usual yardstick for US shares.",
    example: "A company worth 5% of the whole index adds 0.5% to it by rising 10%.",
  },
  {
    name: "Ticker",
    aliases: ["ticker symbol", "stock symbol"],
    meaning: "The short code that names a listing on an exchange.",
    example: "Apple's ticker is AAPL, and Barclays in London is BARC.L.",
  },
  {
    name: "IPO",
    aliases: ["initial public offering", "going public"],
    meaning: "An initial public offering: the first sale of a company's shares to the public.",
    example: "A company that sells 10 million new shares at $20 raises $200 million.",
  },
  {
    name: "Stock split",
    aliases: ["share split", "split", "reverse split"],
    meaning:
      "A company divides each share into several cheaper ones, or merges them in a reverse split. The value of your holding does not change.",
    example: "After a 4-for-1 split, 10 shares at $400 become 40 shares at $100.",
  },
  {
    name: "Dividend",
    meaning: "Cash that a company pays its shareholders out of profit. Many pay none and reinvest the money instead.",
    example: "A dividend of $0.50 a share pays $100 on 200 shares.",
  },
  {
    name: "Ex-dividend date",
    aliases: ["ex-dividend"],
    meaning:
      "The first day on which a buyer no longer gets the next dividend. The price usually drops by about that amount.",
    example: "A $50 share paying $1 tends to open near $49 on its ex-dividend date.",
  },
  {
    name: "Buyback",
    aliases: ["share repurchase", "share buyback", "stock buyback"],
    meaning: "A company buys its own shares, so each one that remains owns more of it.",
    example: "Buying back 10 of 100 shares lifts earnings per share by about 11% on the same profit.",
  },
  {
    name: "Dilution",
    meaning: "New shares are issued, so each existing one owns less of the company.",
    example: "Your 10 of 100 shares are 10%; once 25 more are issued they are 8%.",
  },
  {
    name: "Blue chip",
    meaning: "A large, long-established company with a record of steady profit.",
    example: "A household name that has paid dividends for 50 years is a blue chip.",
  },
  {
    name: "Growth stock",
    aliases: ["growth investing"],
    meaning: "A share priced for sales and profit that are expected to rise fast. It can fall hard when growth slows.",
    example: "A company growing 30% a year might trade at 50 times its earnings.",
  },
  {
    name: "Value stock",
    aliases: ["value investing"],
    meaning:
      "A share that is cheap against the company's earnings or assets. It may be overlooked, or cheap for a good reason.",
    example: "A bank at 8 times earnings, when the market is at 20, is a value stock.",
  },
  {
    name: "Penny stock",
    meaning: "A very low-priced share in a tiny company, thinly traded and easy to manipulate.",
    example: "One large sale can knock a $0.40 share down to $0.25.",
  },
  {
    name: "Commodity",
    meaning: "A raw material that is traded in standard grades. It pays no income, so any return comes from its price.",
    example: "Gold, crude oil and wheat are commodities.",
  },
  {
    name: "Cryptocurrency",
    aliases: ["crypto"],
    meaning: "A digital token recorded on a shared ledger. No profits stand behind its price, which can swing wildly.",
    example: "A coin that falls from $60,000 to $15,000 has lost 75%.",
  },
  {
    name: "Bull market",
    aliases: ["bull run"],
    meaning: "A long rise in prices, usually counted from 20% above a low.",
    example: "An index that climbs from 4,000 to 4,800 has entered a bull market.",
  },
  {
    name: "Bear market",
    meaning: "A long fall in prices, usually counted from 20% below a peak.",
    example: "An index that drops from 5,000 to 4,000 has entered a bear market.",
  },
  {
    name: "Market correction",
    aliases: ["correction"],
    meaning: "A fall of 10% to 20% from a recent peak.",
    example: "A slide from 5,000 to 4,400 is a 12% correction.",
  },
  {
    name: "Bubble",
    aliases: ["market bubble"],
    meaning: "Prices driven far above any sensible value by people who expect to sell to someone else for more.",
    example: "Many internet shares soared in 1999 and had lost most of their value by 2002.",
  },
  {
    name: "Liquidity",
    aliases: ["illiquid"],
    meaning: "How easily something can be bought or sold without moving its price.",
    example: "A large company's shares sell in a second; a house can take months.",
  },
  {
    name: "Trading volume",
    aliases: ["volume"],
    meaning: "The number of shares that changed hands in a period.",
    example: "Volume of 30 million against a usual 10 million suggests that there is news.",
  },
  {
    name: "Inflation",
    aliases: ["cpi", "consumer price index"],
    meaning: "The rate at which prices in general rise, so that money buys less.",
    example: "At 3% inflation, shopping that costs $100 now costs $103 in a year.",
  },
  {
    name: "Policy rate",
    aliases: ["interest rate", "fed funds rate", "federal funds rate", "base rate"],
    meaning:
      "The short-term interest rate that a central bank sets. Raising it makes borrowing dearer and tends to weigh on share and bond prices.",
    example: "A rise from 4% to 5% adds about $1,000 a year to a $100,000 variable-rate loan.",
  },
  {
    name: "Federal Reserve",
    aliases: ["fed", "fomc"],
    meaning: "The central bank of the United States. It sets interest rates to keep prices stable and employment high.",
    example: "When inflation runs well above its 2% goal, the Fed tends to raise rates.",
  },
  {
    name: "Basis point",
    aliases: ["bps"],
    meaning: "One hundredth of a percentage point.",
    example: "A cut from 4.50% to 4.25% is 25 basis points.",
  },
  {
    name: "GDP",
    aliases: ["gross domestic product", "gdp growth"],
    meaning:
      "Gross domestic product: the value of all that an economy produces. Its growth is usually given after inflation.",
    example: "Output that rises from $20 trillion to $20.4 trillion has grown 2%.",
  },
  {
    name: "Recession",
    meaning:
      "A broad fall in economic activity that lasts for months. A common test is two quarters of shrinking GDP in a row.",
    example: "GDP falls 0.5% in spring and 0.3% in summer, and firms cut jobs.",
  },
];
