import type { Direction } from "./words.js";

/** A quantity as prose writes it. */
export interface Figure {
  /** Never negative. Percentages are fractions, and scales are multiplied out. */
  size: number;
  /** The value of the last place written: 0.1 for "38.9". */
  step: number;
  /** `multiple` is "doubled" or "threefold"; `points` are between two percentages; `other` is a unit that no fact has. */
  unit: "money" | "percent" | "plain" | "multiple" | "points" | "other";
  /** The currencies that its sign or word could mean. */
  currencies?: string[];
  sign?: Direction;
  /** A whole number with no unit, scale or sign, which may be a mere count: "two risks". */
  isBare?: boolean;
  /** Approximate by its nature: "a third", "doubled". */
  isLoose?: boolean;
}

/** A number that no fact can match. */
export const UNREADABLE: Figure = { size: Number.NaN, step: 1, unit: "other" };

const DOLLARS = ["USD", "CAD", "AUD", "HKD", "NZD", "SGD", "TWD"];
const CURRENCIES: Record<string, string[]> = {
  $: DOLLARS,
  dollar: DOLLARS,
  us$: ["USD"],
  c$: ["CAD"],
  ca$: ["CAD"],
  a$: ["AUD"],
  au$: ["AUD"],
  hk$: ["HKD"],
  "€": ["EUR"],
  euro: ["EUR"],
  "£": ["GBP"],
  pound: ["GBP"],
  "¥": ["JPY", "CNY"],
  yen: ["JPY"],
  yuan: ["CNY"],
  "₹": ["INR"],
  rupee: ["INR"],
  "₩": ["KRW"],
  franc: ["CHF"],
  cent: [...DOLLARS, "EUR"],
  pence: ["GBP"],
};
const SCALES: Record<string, number> = {
  k: 1e3,
  thousand: 1e3,
  m: 1e6,
  mn: 1e6,
  mm: 1e6,
  million: 1e6,
  b: 1e9,
  bn: 1e9,
  billion: 1e9,
  t: 1e12,
  tn: 1e12,
  trn: 1e12,
  trillion: 1e12,
};
const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const MULTIPLES: Record<string, number> = {
  doubl: 2,
  twice: 2,
  tripl: 3,
  trebl: 3,
  quadrupl: 4,
  quintupl: 5,
  halv: 0.5,
};
const PARTS: Record<string, number> = { half: 2, third: 3, quarter: 4, fifth: 5, tenth: 10 };

const NUMERAL = `(?:${[...SMALL, ...TENS].join("|")})\\b`;
/** "Seventy-three", "a hundred and five", "one point four", "two and a half". */
const NUMBER_IN_WORDS = `(?:${NUMERAL}|a hundred)(?: hundred| and a half|(?:(?<=ty)[ -]|(?<=hundred) (?:and )?| thousand (?:and )?| point |(?<=point [a-z]{3,5}) )${NUMERAL}){0,8}`;
const CODE = "USD|EUR|GBP|JPY|INR|CAD|AUD|HKD|KRW|CHF|CNY|SEK|NOK|DKK|TWD|BRL|ZAR|ILS|SGD|NZD|MXN";
const QUANTITY = new RegExp(
  `(?<sign>[-+−–])?(?:(?<before>(?:US|CA?|AU?|HK)?\\$|[€£¥₹₩]|${CODE}) ?)?(?<innerSign>[-−])?` +
    `(?:(?<digits>(?:\\d{1,3}(?:,\\d{3}(?!\\d))+|\\d+)(?:\\.\\d+)?|\\.\\d+)|(?<words>${NUMBER_IN_WORDS}|a(?= (?:thousand|[mb]illion|trillion)\\b)))` +
    `(?:[ -]?(?<scale>${Object.keys(SCALES).join("|")})\\b)?` +
    `(?:[ -]?(?<after>%|(?:(?:percentage[ -])?points?(?! to)|pp|per ?cent|pct|basis points?|bps|fold|(?:US )?dollars?|euros?|pounds?|yen|yuan|rupees?|francs?|cents?|pence|${CODE})\\b|[€£](?!\\d)))?`,
  "iy",
);
const MULTIPLE =
  /(doubl|tripl|trebl|quadrupl|quintupl|halv)(?:e[ds]?|ing)\b(?![ -](?:down|digit|edged|top|bottom|check|event|cycle))|(twice)(?= (?:as|the|its|that|what)\b| \w+'s)/iy;
const FRACTION = "(?:(?<count>a|one|two|three|four)[ -](?<part>third|quarter|fifth|tenth)s?|half)\\b";
/** A fraction is a figure where it is of something measured, or is the size of a move: "a third of sales", "fell by half". */
const PART_OF = new RegExp(
  `${FRACTION}(?= (?:of )?(?:its|their|your|the) (?:value|money|worth|revenue|sales)| of (?:all )?(?:analysts|revenue|sales)| (?:lower|higher|more|less|below|above)\\b)`,
  "iy",
);
const PART_MOVED = new RegExp(
  `(?<=\\b(?:by|lost|fell|rose|gained|dropped|up|down) (?:(?:about|nearly|almost|roughly|over|more than) )?)${FRACTION}(?![ -](?:a |of (?:\\d|the year)|year|point|quarter))`,
  "iy",
);
const ONE_IN = new RegExp(`(?<count>${NUMERAL}) (?:in|out of) (?<whole>${NUMERAL})`, "iy");

export function valueOfWords(words: string): { size: number; step: number } {
  const [whole = "", decimals = ""] = words.toLowerCase().replace(" and a half", " point five").split(" point ");
  const wordValue = (word: string): number =>
    TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : Math.max(SMALL.indexOf(word), word === "a" ? 1 : 0);
  let [thousands, units] = [0, 0];
  for (const word of whole.split(/[ ,-]+/)) {
    if (word === "thousand") [thousands, units] = [1000 * units, 0];
    else units = word === "hundred" ? 100 * units : units + wordValue(word);
  }
  const places = decimals ? decimals.split(/[ -]/).map(wordValue).join("") : "";
  return { size: Number(`${thousands + units}.${places}0`), step: 10 ** -places.length };
}

function valueOfDigits(digits: string): { size: number; step: number } {
  return { size: Number(digits.replaceAll(",", "")), step: 10 ** -(digits.split(".")[1]?.length ?? 0) };
}

function unitOf(written: string): Pick<Figure, "unit" | "currencies"> & { factor: number } {
  if (!written) return { unit: "plain", factor: 1 };
  if (/^(?:%|per ?cent|pct)$/.test(written)) return { unit: "percent", factor: 0.01 };
  if (written === "fold") return { unit: "multiple", factor: 1 };
  if (/point|^(?:pp|bps)$/.test(written)) return { unit: "points", factor: written.startsWith("b") ? 0.0001 : 0.01 };
  const name = written.replace(/^us |s$/g, "");
  const factor = name === "cent" || name === "pence" ? 0.01 : 1;
  return { unit: "money", currencies: CURRENCIES[name] ?? [written.toUpperCase()], factor };
}

function quantity({
  sign,
  before,
  innerSign,
  digits,
  words = "",
  scale = "",
  after,
}: Partial<Record<string, string>>): Figure {
  const { size, step } = digits ? valueOfDigits(digits) : valueOfWords(words);
  const { factor, ...unit } = unitOf((before ?? after ?? "").toLowerCase());
  const times = factor * (SCALES[scale.toLowerCase()] ?? 1);
  const written = sign ?? innerSign;
  return {
    ...unit,
    ...(before && after === "%" && { unit: "other" }),
    ...(written && { sign: written === "+" ? 1 : -1 }),
    size: size * times,
    step: step * times,
    isBare: unit.unit === "plain" && step * times === 1 && !written,
  };
}

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The figure that starts at an offset, in digits or in words. */
export function figureAt(text: string, at: number): { figure: Figure; length: number } | undefined {
  const part = matchAt(PART_OF, text, at) ?? matchAt(PART_MOVED, text, at) ?? matchAt(ONE_IN, text, at);
  if (part) {
    const { count = "one", part: name = "half", whole } = part.groups ?? {};
    const size = valueOfWords(count).size / (whole ? valueOfWords(whole).size : (PARTS[name.toLowerCase()] ?? 1));
    return { figure: { size, step: 0.01, unit: "percent", isLoose: true }, length: part[0].length };
  }
  const multiple = matchAt(MULTIPLE, text, at);
  if (multiple) {
    const size = MULTIPLES[(multiple[1] ?? multiple[2] ?? "").toLowerCase()] ?? 0;
    return { figure: { size, step: 0.01, unit: "multiple", isLoose: true }, length: multiple[0].length };
  }
  const match = matchAt(QUANTITY, text, at);
  // A dash straight after a word or a figure joins the two, and is no minus sign.
  if (!match?.groups || (match.groups.sign && /[\w%)\]]/.test(text[at - 1] ?? ""))) return undefined;
  // "24 cents of every dollar" is a share.
  if (
    /^cents$/i.test(match.groups.after ?? "") &&
    /^ (?:of|on|in) (?:each|every|the) /.test(text.slice(at + match[0].length))
  )
    match.groups.after = "%";
  return { figure: quantity(match.groups), length: match[0].length };
}
