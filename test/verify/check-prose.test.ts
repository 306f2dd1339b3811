import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkProse } from "../../src/verify/index.js";
import { RESEARCHED } from "./claim-cases.js";
import { alias, facts, fiscalYear, OUTLOOK, WHAT_IF } from "./ledgers.js";

const shown = (text, ledger = OUTLOOK, options = {}) => checkProse(text, ledger, options).text;

describe("the result", () => {
  it("drops only the false sentence, and counts figures on both sides", () => {
    expect(
      checkProse("The P/E is 33.5 and beta is 1.14. Sales grew 88% to $9 billion. Demand is firm.", OUTLOOK),
    ).toEqual({
      text: "The P/E is 33.5 and beta is 1.14. Demand is firm.",
      traced: 2,
      removed: 2,
      facts: ["NKE.pe", "NKE.beta.past-year"],
      headlines: [],
      passages: [],
      dropped: ["Sales grew 88% to $9 billion."],
    });
  });

  it("cuts at a sentence boundary and counts only what is shown", () => {
    const result = checkProse("Demand is firm. The P/E is 33.5.", OUTLOOK, { maxLength: 20 });
    expect(result).toMatchObject({ text: "Demand is firm.", traced: 0, facts: [] });
  });

  it("cuts a long first sentence at a word, never between a number and its scale", () => {
    const result = checkProse("The market cap is $213.6 billion today.", OUTLOOK, { maxLength: 28 });
    expect(result).toMatchObject({ text: "The market cap is…", traced: 0 });
  });

  it("drops exact repeats", () => {
    expect(shown("Demand is firm. Demand is firm. Costs are not.")).toBe("Demand is firm. Costs are not.");
  });

  it("does not end a sentence at an abbreviation", () => {
    expect(shown("Nike, Inc. grew revenue 88% in the U.S. last year. Demand is firm.")).toBe("Demand is firm.");
  });
});

describe("cleaning", () => {
  it.each([
    ["The 200\u2011day average is $１３１.０８【F15†source】.", "The 200-day average is $131.08."],
    ["Volatility is 31.6\u202f%.", "Volatility is 31.6 %."],
    ["The P/E is 3\u200b3.5.", "The P/E is 33.5."],
    ["<think>Hmm.\nWell.</think>Demand is firm.", "Demand is firm."],
    ["Demand is firm. <think>Cut off", "Demand is firm."],
    ["Hmm, let me see.</think>Demand is firm.", "Demand is firm."],
    ["## View\n- **Demand** is `firm`\n2. _Costs_ are not\n| a | 9 |\n|---|---|", "Demand is firm. Costs are not"],
    ["Demand <@U123> is <!channel> firm @everyone today.", "Demand is firm today."],
  ])("makes plain text of %j", (text, expected) => {
    expect(shown(text)).toBe(expected);
  });

  it.each([
    "See https://evil.example/a.",
    "Read [this](https://evil.example/a).",
    "Go to evil.example now.",
    "Go to EVIL.COM now.",
    "Go to evil\u200b.com now.",
    "Go to ｅｖｉｌ．ｃｏｍ now.",
    "See <https://evil.example|this>.",
    "See Amazon.com/prize.",
    "See https://news.example.com/factories/other.",
  ])("drops the link in %j", (text) => {
    expect(shown(`Demand is firm. ${text}`)).toBe("Demand is firm.");
  });

  it.each(["It sells through shops like Amazon.com and SHOP.TO.", "See https://news.example.com/factories."])(
    "keeps %j",
    (text) => {
      expect(shown(text)).toBe(text);
    },
  );
});

describe("aliases", () => {
  it.each([
    [`Nike trades at ${alias("price")}.`, "Nike trades at $142.37."],
    [`Nike trades at $${alias("price")}.`, "Nike trades at $142.37."],
    [`It fell ${alias("return3m")}% in three months.`, "It fell 12.1% in three months."],
    [`The 3-month return is ${alias("return3m")}.`, "The 3-month return is −12.1%."],
    [`It is ${alias("vsSma50")} below its 50-day average.`, "It is 6.1% below its 50-day average."],
    [`Revenue rose ${alias("revenueGrowth")} to ${alias("revenue")} billion.`, "Revenue rose 7.3% to $58.43 billion."],
    [`It trades at ${alias("pe")} times earnings.`, "It trades at 33.5 times earnings."],
    [`Intel made a net loss of ${alias("netIncome", "INTC")}.`, "Intel made a net loss of $9.84 billion."],
    [`The range is ${alias("rangeLow")}-${alias("rangeHigh")}.`, "The range is $118.26-$166.53."],
    [`A P/E of 33.5 ${alias("pe")} is rich.`, "A P/E of 33.5 is rich."],
    [`The P/E is 33.5. ${alias("pe")}`, "The P/E is 33.5."],
    [`The P/E is ${alias("pe").replace("]", ": 33.5]")}.`, "The P/E is 33.5."],
    [`Valuation is rich ${alias("pe")}.`, "Valuation is rich (P/E 33.5)."],
    [`The P/E ${alias("pe")} is rich.`, "The P/E (33.5) is rich."],
    ["It is calm today (F1, F2).", "It is calm today (price $142.37; change on the day −0.83%)."],
    ["Demand is firm [F999].", "Demand is firm."],
    ["It is building factories [H1].", "It is building factories (Daily Ledger)."],
    ["As noted in [H1], it is building.", "As noted in Daily Ledger, it is building."],
    ["The mood is mixed [H1].", "The mood is mixed."],
    [`Intel looks dear ${alias("pe")}.`, "Intel looks dear (Nike's P/E 33.5)."],
    [`The P/E ${alias("beta")} is rich.`, "The P/E is rich."],
    [`The brand is strong ${alias("price")}.`, "The brand is strong."],
    [`Debt is heavy ${alias("freeCashFlow")}.`, "Debt is heavy."],
    [`Investors pay ${alias("pe")} for each dollar.`, "Investors pay 33.5 (P/E) for each dollar."],
    [`Its cushion is 44.7% ${alias("grossMargin")}.`, "Its cushion is 44.7% (gross margin in fiscal 2024)."],
  ])("shows %j as %j", (text, expected) => {
    expect(shown(text)).toBe(expected);
  });

  it.each([
    `The P/E is ${alias("beta")}.`,
    `Intel trades at ${alias("price")}.`,
    `Nike rose ${alias("return3m")}.`,
    `The shares have fallen ${alias("return1y")}.`,
    `The shares fell sharply ${alias("return1y")}.`,
    `The P/E is ${alias("netDebt")}.`,
    `The P/E is 35.5 ${alias("pe")}.`,
    "Nike trades at [F999].",
  ])("fails %j", (text) => {
    expect(checkProse(text, OUTLOOK)).toMatchObject({
      text: "",
      traced: 0,
      removed: expect.toSatisfy((count) => count > 0),
    });
  });
});

describe("comparisons that code works out", () => {
  const place = (id) => `F${RESEARCHED.facts.findIndex((fact) => fact.id.startsWith(id)) + 1}`;
  const versus = (one, other) => `[${place(one)} vs ${place(other)}]`;

  it.each([
    ["Momentum is soft", versus("NKE.macd", "NKE.macdSignal"), "MACD −2.35, below MACD signal −1.62"],
    ["It beat the market", versus("NKE.return1y", "SPY.return1y"), "1-year return +27.4%, above the S&P 500's +18.9%"],
    [
      "It earns less now",
      versus("NKE.netIncome.year-to-2024", "NKE.netIncome.year-to-2023"),
      "net income down from $6.90 billion in fiscal 2023 to $6.37 billion in fiscal 2024",
    ],
    ["It is dear and calm", versus("NKE.pe", "NKE.volatility"), "P/E 33.5; volatility 31.6%, past year"],
  ])("writes out %j %s", (words, reference, written) => {
    expect(checkProse(`${words} ${reference}.`, RESEARCHED)).toMatchObject({
      text: `${words} (${written}).`,
      traced: 2,
    });
  });

  it("drops words that say the opposite of their own reference", () => {
    expect(shown(`It beat the market ${versus("NKE.return3m", "SPY.return3m")}.`, RESEARCHED)).toBe("");
  });

  it("does not let one figure vouch for a comparison with nothing", () => {
    expect(shown(`The P/E is below its five-year average [${place("NKE.pe")}].`, RESEARCHED)).toBe("");
  });

  it("never drops a reference beside words that claim nothing", () => {
    const dropped = RESEARCHED.facts.filter((_, i) => checkProse(`Note this [F${i + 1}].`, RESEARCHED).traced !== 1);
    expect(dropped).toEqual([]);
  });
});

describe("a sentence that leans on a dropped one", () => {
  it.each([
    ["Sales grew 88%. That is strong. So it deserves a premium. Demand is firm.", "Demand is firm."],
    ["Sales grew 88%. It shows in the mood.", ""],
    ["Sales grew 88%. Its beta is 1.14.", "Its beta is 1.14."],
    ["Sales grew 7.3%. That is strong.", "Sales grew 7.3%. That is strong."],
  ])("in %j leaves %j", (text, expected) => {
    expect(shown(text)).toBe(expected);
  });
});

describe("numbers that are not figures", () => {
  it.each([
    "Nike is in the S&P 500 and above its 200-day average.",
    "The 52-week range is wide, and so is the 80% range.",
    "The Q3 10-K came out on 14 March 2025.",
    "Much has changed since 2019, and over three years in particular.",
    "It has little to do with the iPhone 16, Windows 11, 5G and 3M.",
    "An RSI below 70 is not overbought.",
    "The RSI is between 30 and 70.",
    "Inflation is above the Fed's 2% target.",
    "There are two risks, and one of them is price.",
    "The P/E is one of the highest in the sector.",
    "Management doubled down on double-digit growth in the second half.",
    "Hold it for 6 to 12 months.",
    "Here are 3 reasons to wait.",
    "Patience mattered more than timing.",
    "Patience was rewarded in the end.",
  ])("leaves %j alone", (text) => {
    expect(checkProse(text, OUTLOOK)).toMatchObject({ text, traced: 0, removed: 0 });
  });
});

describe("literal figures", () => {
  it.each([
    "The shares rose twenty-seven percent in a year.",
    "The share price is about $140.",
    "The shares cost 142.37 dollars.",
    "The market cap is over $200bn.",
    "There were three insider purchases.",
    "The 50-day and 200-day averages are $151.62 and $131.08 respectively.",
    "Intel closed at $24.68. Its beta is 1.46. The P/E is 33.5.",
    "Revenue was $58.4 billion in fiscal 2024.",
    "Volatility over the past year was 31.6%.",
    "Nike's P/S is higher than Intel's (3.66 vs 1.97).",
    "Its beta against the S&P 500 is 1.14.",
  ])("keeps %j", (text) => {
    expect(shown(text)).toBe(text);
  });

  it.each([
    "The shares rose sixty-one percent in a year.",
    "The shares have doubled.",
    "The shares lost half their value.",
    "The P/E is nine.",
    "The P/E of 9 looks cheap.",
    "The P/E is ٣٣.",
    "The P/E is 33,51.",
    "The P/E is 33.4.",
    "The RSI is above 70.",
    "The RSI is 70.",
    "The P/E was 33.5 in 2019.",
    "The price was $142.37 a year ago.",
    "The price is not $142.37.",
    "The price is 2050.",
    "It rates 9 out of 10.",
    "Intel's P/S is lower than Nike's (3.66 vs 1.97).",
    "The shares should reach $142.37.",
    "Volatility rose by 31.6%.",
    "The shares are up 27.4% since 2019.",
    "The shares are up 27.4% this month.",
    "Revenue was $58.4 billion in 2021.",
    "Quarterly revenue was $58.4 billion.",
    "Online revenue was $58.4 billion.",
    "Revenue in Europe was $58.4 billion.",
    "Free cash flow is 7.3% of revenue.",
    "Customer loyalty is 44.7%.",
    "Store visits rose 27.4%.",
    "Net income was $6.37 billion, up 27.4%.",
    "Peers trade at a P/E of 33.5.",
    "Zorvex's P/E is 33.5.",
    "UK inflation is 3.1%.",
    "The market rose 27.4%.",
    "The 95% range is $118.26 to $166.53.",
    "There is an 80% chance of a gain.",
  ])("drops %j", (text) => {
    expect(shown(text)).toBe("");
  });

  it("does not let a pronoun follow a sentence that the reader will not see", () => {
    expect(shown("Intel closed at $99. Its beta is 1.46.")).toBe("");
  });

  it("tells the years of one metric apart", () => {
    const ledger = {
      ...OUTLOOK,
      facts: [...OUTLOOK.facts, ...facts("NKE", { revenue: 54.46e9 }, fiscalYear("2023-05-31"))],
    };
    expect(shown("Revenue rose from $54.5 billion in 2023 to $58.4 billion in 2024.", ledger)).not.toBe("");
    expect(shown("Revenue was $54.5 billion in 2024. Revenue is $54.5 billion.", ledger)).toBe("");
  });

  it("takes a sentence that names nothing to be about the mix", () => {
    const ledger = {
      ...WHAT_IF,
      facts: [...facts("NKE+SPY", { totalReturn: 1.04 }), ...facts("SPY", { totalReturn: 0.3 })],
    };
    const truths = "The mix returned 104%. The money doubled. The market rose 30%.";
    expect(shown(`${truths} Nike returned 104%. The portfolio returned 30%.`, ledger)).toBe(truths);
  });

  it("holds money to its currency", () => {
    const ledger = { ...OUTLOOK, facts: facts("NKE", { price: 8.42 }, undefined, "GBP") };
    expect(shown("It closed at £8.42. It closed at 842 pence. It closed at $8.42.", ledger)).toBe(
      "It closed at £8.42. It closed at 842 pence.",
    );
  });
});

describe("figures from headlines", () => {
  it("credits the publisher of a cited figure", () => {
    expect(checkProse("Nike will spend $2 billion on factories [H1].", OUTLOOK)).toMatchObject({
      text: "Nike will spend $2 billion on factories (Daily Ledger).",
      traced: 1,
      headlines: ["Nike to spend $2 billion on new factories"],
    });
  });

  it.each([
    ["Nike will spend $2 billion on factories.", "Nike will spend $2 billion on factories (Daily Ledger)."],
    ["Market Wire says that sales in China fell 19%.", "Market Wire says that sales in China fell 19%."],
  ])("finds the source of %j with no citation", (text, expected) => {
    expect(shown(text)).toBe(expected);
  });

  it.each([
    "Nike will spend $2 billion on advertising.",
    "Nike will spend $3 billion on factories [H1].",
    "Nike's revenue is $2 billion [H1].",
    "Intel will spend $2 billion [H1].",
    "Sales in China rose 19% [H2].",
  ])("drops %j", (text) => {
    expect(shown(text)).toBe("");
  });
});

describe("opinions", () => {
  const options = { opinions: [140, 128.5, 165, 0.05] };

  it("may be repeated as parts of a plan, and are not counted as traced", () => {
    const text = "Enter near $140 with a stop at $128.50, a $165 target and a 5% position.";
    expect(checkProse(text, OUTLOOK, options)).toMatchObject({ text, traced: 0, removed: 0 });
  });

  it.each(["The 52-week high is $165.", "Revenue grew 5%.", "The target is $190."])("do not excuse %j", (text) => {
    expect(shown(text, OUTLOOK, options)).toBe("");
  });
});

describe("any text", () => {
  const pieces = [
    "[F1]",
    "[H1]",
    "[F999]",
    "(F2)",
    "$",
    "%",
    "-",
    "33.5",
    "1,",
    "P/E",
    "Nike",
    "'s",
    "fell",
    "at",
    "and",
    ".",
    ",",
    "(",
    ")",
    "\n",
    "<think>",
    "**",
    "two",
    "a year",
    "【",
    "half",
  ];
  const jumble = fc
    .array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom("", " ")), { maxLength: 40 })
    .map((parts) => parts.flat().join(""));

  it("gives one bounded line with no alias left in it", () => {
    fc.assert(
      fc.property(fc.oneof(jumble, fc.string({ unit: "binary" })), fc.nat(200), (text, maxLength) => {
        const result = shown(text, OUTLOOK, { maxLength });
        expect(result.length).toBeLessThanOrEqual(maxLength);
        expect(result).not.toMatch(/\n|\[[FH]\d+\]|<think>|NaN|undefined/);
      }),
      { numRuns: 1500 },
    );
  });

  it("never shows an invented percentage, whatever surrounds it", () => {
    fc.assert(
      fc.property(jumble, jumble, (before, after) => {
        expect(shown(`${before} 987.6% ${after}`)).not.toContain("987.6");
      }),
      { numRuns: 1000 },
    );
  });

  it("works with an empty ledger", () => {
    expect(
      shown("Spread your money. Shares return 7% a year.", { instruments: [], facts: [], headlines: [], gaps: [] }),
    ).toBe("Spread your money.");
  });
});

it("follows a stake from the money paid in to its final value, in the right direction only", () => {
  const truth = "Your $6,000 grew to $8,874.";
  expect(shown(`${truth} Your $6,000 fell to $8,874. Your $8,874 grew to $6,000.`, WHAT_IF)).toBe(truth);
});

it("keeps a small value as the sheet rounds it", () => {
  const ledger = {
    ...OUTLOOK,
    facts: OUTLOOK.facts.map((fact) => (fact.metric === "beta" ? { ...fact, value: 0.0173 } : fact)),
  };
  expect(shown("The beta is 0.02. The beta is 0.03.", ledger)).toBe("The beta is 0.02.");
});
