import type { Term } from "./term.js";

/** A company's accounts, and the ratios that set its price against them. */
export const COMPANY_TERMS: Term[] = [
  {
    name: "Market cap",
    aliases: ["market capitalisation", "market capitalization", "market value"],
    meaning: "What all of a company's shares are worth together: the price times the number of shares.",
    example: "2 billion shares at $50 make a market cap of $100 billion.",
  },
  {
    name: "Enterprise value",
    meaning: "The price of the whole business: market cap plus debt, less cash.",
    example: "A $100 billion market cap, $30 billion of debt and $10 billion of cash make $120 billion.",
  },
  {
    name: "Revenue",
    aliases: ["sales", "top line", "revenue growth"],
    meaning: "All the money that a company takes from customers, before any costs.",
    example: "Selling 1 million phones at $500 brings revenue of $500 million.",
  },
  {
    name: "Net income",
    aliases: ["net profit", "earnings", "profit", "bottom line"],
    meaning: "The profit left after every cost, interest and tax included.",
    example: "Revenue of $100 million less $85 million of costs leaves net income of $15 million.",
  },
  {
    name: "EPS",
    aliases: ["earnings per share"],
    meaning: "Earnings per share: a company's profit divided by its number of shares.",
    example: "A profit of $10 million across 5 million shares is an EPS of $2.",
  },
  {
    name: "EBITDA",
    meaning:
      "Earnings before interest, tax, depreciation and amortisation. It is a rough measure of operating profit that ignores the cost of equipment wearing out.",
    example: "Operating profit of $80 million plus $20 million of depreciation is EBITDA of $100 million.",
  },
  {
    name: "Gross margin",
    meaning: "The part of revenue left after the direct cost of what was sold.",
    example: "A shoe that sells for $100 and costs $60 to make has a 40% gross margin.",
  },
  {
    name: "Operating margin",
    meaning: "The part of revenue left after all running costs, before interest and tax.",
    example: "$25 million of operating profit on $100 million of revenue is a 25% margin.",
  },
  {
    name: "Net margin",
    aliases: ["profit margin", "net profit margin"],
    meaning: "The part of revenue that ends up as profit after every cost.",
    example: "$15 million of net income on $100 million of revenue is a 15% net margin.",
  },
  {
    name: "Free cash flow",
    aliases: ["fcf", "cash flow"],
    meaning:
      "The cash that a business brings in, less what it spends on buildings and equipment. It is what can fund dividends, buybacks and debt repayment.",
    example: "$50 million from operations less $20 million on equipment leaves $30 million.",
  },
  {
    name: "Capital expenditure",
    aliases: ["capex"],
    meaning: "Money spent on things that last for years, such as factories and machines.",
    example: "Building a $2 billion data centre is capital expenditure; its power bill is not.",
  },
  {
    name: "Balance sheet",
    meaning: "A statement of what a company owns and owes on one day. The difference is the shareholders' equity.",
    example: "Assets of $500 million less liabilities of $300 million leave equity of $200 million.",
  },
  {
    name: "Book value",
    aliases: ["shareholders equity"],
    meaning: "What a company owns less what it owes, as its accounts record them.",
    example: "Equity of $200 million across 10 million shares is a book value of $20 a share.",
  },
  {
    name: "Debt to equity",
    aliases: ["debt to equity ratio", "d/e", "gearing"],
    meaning: "A company's debt divided by its shareholders' equity. The higher it is, the more a bad year hurts.",
    example: "$150 million of debt against $100 million of equity is 1.5.",
  },
  {
    name: "Net debt",
    aliases: ["net cash"],
    meaning: "A company's debt less its cash. Below zero, it has more cash than debt.",
    example: "$40 billion of debt and $15 billion of cash make net debt of $25 billion.",
  },
  {
    name: "Return on equity",
    aliases: ["roe"],
    meaning: "A year's profit as a percentage of the shareholders' equity. Heavy borrowing can flatter it.",
    example: "A profit of $20 million on $100 million of equity is a 20% return on equity.",
  },
  {
    name: "P/E ratio",
    aliases: [
      "p/e",
      "price to earnings",
      "price to earnings ratio",
      "price earnings ratio",
      "trailing p/e",
      "earnings multiple",
    ],
    meaning:
      "The share price divided by a year's earnings per share. A high one means that buyers are paying for growth they expect.",
    example: "A $100 share that earns $5 a year has a P/E of 20.",
  },
  {
    name: "Forward P/E",
    aliases: ["forward p/e ratio"],
    meaning: "The share price divided by the earnings per share that analysts expect over the next year.",
    example: "A $100 share expected to earn $8 has a forward P/E of 12.5.",
  },
  {
    name: "P/S ratio",
    aliases: ["p/s", "price to sales", "price to sales ratio"],
    meaning: "Market cap divided by a year's revenue. It can be used for companies that make no profit yet.",
    example: "A $10 billion company with $2 billion of revenue has a P/S of 5.",
  },
  {
    name: "P/B ratio",
    aliases: ["p/b", "price to book", "price to book ratio"],
    meaning: "The share price divided by book value per share. It says most about banks and other asset-heavy firms.",
    example: "A $30 share with $20 of book value has a P/B of 1.5.",
  },
  {
    name: "PEG ratio",
    aliases: ["peg"],
    meaning:
      "The P/E divided by the yearly growth in earnings, in per cent. Near 1 is often taken as a fair price for the growth.",
    example: "A P/E of 30 with 20% growth is a PEG of 1.5.",
  },
  {
    name: "EV/EBITDA",
    aliases: ["ev to ebitda"],
    meaning:
      "Enterprise value divided by EBITDA. It compares the prices of companies that carry different amounts of debt.",
    example: "A business valued at $120 billion with $10 billion of EBITDA trades at 12 times.",
  },
  {
    name: "Dividend yield",
    aliases: ["yield"],
    meaning: "A year's dividends as a percentage of the share price. A very high one can mean that a cut is expected.",
    example: "A $50 share that pays $2 a year yields 4%.",
  },
  {
    name: "Payout ratio",
    meaning: "The part of profit that is paid out as dividends.",
    example: "Paying $2 a share out of $5 of earnings is a 40% payout ratio.",
  },
  {
    name: "Valuation",
    aliases: ["overvalued", "undervalued"],
    meaning: "How a company's price compares with its earnings, sales or assets.",
    example: "Of two like firms, one at 30 times earnings has a higher valuation than one at 15.",
  },
  {
    name: "Discounted cash flow",
    aliases: ["dcf", "intrinsic value", "present value"],
    meaning: "A way to value a business by adding up its future cash, with later sums counting for less.",
    example: "At a 10% discount rate, $110 due in a year is worth $100 today.",
  },
  {
    name: "Fundamentals",
    aliases: ["fundamental analysis"],
    meaning: "The facts of the business itself, such as sales, profit, debt and cash, as opposed to its share price.",
    example: "Rising revenue and falling debt are improving fundamentals, whatever the price does.",
  },
  {
    name: "Earnings report",
    aliases: ["earnings call", "earnings date", "quarterly results"],
    meaning: "A company's regular statement of its results. Prices often jump when it differs from what was expected.",
    example: "A share can fall on EPS of $1.90 if analysts expected $2.00.",
  },
  {
    name: "Guidance",
    aliases: ["earnings guidance"],
    meaning: "A company's own forecast of its coming results.",
    example: "A firm that cuts its revenue guidance from $10 billion to $9 billion is warning of a weaker year.",
  },
  {
    name: "TTM",
    aliases: ["trailing twelve months"],
    meaning: "Trailing twelve months: the last four reported quarters added together.",
    example: "Quarterly revenues of $2, $3, $3 and $4 billion make $12 billion TTM.",
  },
  {
    name: "10-K",
    aliases: ["annual report", "10-q"],
    meaning:
      "The audited yearly report that a US listed company files with its regulator. The 10-Q is the shorter quarterly one.",
    example: "A 10-K gives the year's accounts and lists the risks that the company sees.",
  },
  {
    name: "Economic moat",
    aliases: ["moat", "competitive advantage"],
    meaning: "A lasting advantage that keeps rivals from taking a company's profit.",
    example: "A payment network that every shop already accepts is hard to copy.",
  },
  {
    name: "SWOT analysis",
    aliases: ["swot"],
    meaning:
      "A review of a company's strengths, weaknesses, opportunities and threats. The first two lie inside it and the last two outside.",
    example: "A strong brand, heavy debt, a new market and a cheaper rival would be one of each.",
  },
  {
    name: "Insider transaction",
    aliases: ["insider purchase", "insider sale", "insider buying", "insider selling"],
    meaning:
      "A reported trade by a company's directors or officers in its own shares. Purchases say more than sales, which often just pay tax.",
    example: "A chief executive who buys $1 million of shares with their own money is showing confidence.",
  },
];
