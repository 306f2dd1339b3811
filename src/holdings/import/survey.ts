import type Big from "big.js";
import type { Identity } from "../../finance/portfolio/entry.js";
import { mapInTurns } from "../../tables/in-turns.js";
import { quoted, type Row, textAt } from "../../tables/table.js";
import {
  type Action,
  findAction,
  mentions,
  namesDerivative,
  saysCancelled,
  saysCarriedOut,
  saysTotal,
} from "./action-words.js";
import { pairAt } from "./coin-pairs.js";
import type { Role } from "./column-names.js";
import { type DescribedTrade, describedTrade } from "./described-trade.js";
import { Figures } from "./figures.js";
import { identityReader } from "./identity.js";
import { RowError } from "./reading.js";
import { type Section, textOfRole, textsOfRole } from "./sections.js";

/** What one row says, before the other rows show what that means. */
export interface SurveyedRow {
  row: Row;
  identity?: Identity;
  action?: Action;
  /** The row's own word for what happened, known or not. */
  label: string;
  /** Signed as written, and absent for zero. */
  quantity?: Big;
  /** The cash, signed as written. */
  amount?: { value: number; currency?: string };
  described?: DescribedTrade;
  /** Why the row cannot be followed, if it turns out to move shares. */
  obstacle?: string;
  /** A quantity or sum is not a number. */
  unreadable?: string;
}

export interface Survey {
  section: Section;
  figures: Figures;
  rows: SurveyedRow[];
}

/** These say that something happened, and leave another column to say what. */
const VAGUE: Action[] = ["trade", "move", "merger"];
const KINDS_OF_ASSET = /^(cash|margin|stocks?|shares?|equity|etfs?|funds?|bonds?|crypto|market|limit|aktien?|fonds)$/i;
const OPTION_SYMBOL = /\d{6}[CP]\d|\d\d\/\d\d\/\d{2,4} [\d.]+ [CP]$/i;
const OPTION_TEXT = /\b(call|put)\b\s*[$(]?\d|\d\s+(call|put)\b|^(call|put)\s|\b(opening|closing) transaction\b/i;
const CURRENCY_PAIR = /^(EUR|GBP|USD|CHF|JPY|CAD|AUD)[./]?(EUR|GBP|USD|CHF|JPY|CAD|AUD|SEK|NOK|DKK|HKD|PLN)$/;
const FILLS = /fill|execut/;
const LEVELS = [/^order$/i, /^(execution|trade)$/i, /^summary$/i];

export async function survey(section: Section, separator: string | undefined): Promise<Survey> {
  const rows = withoutRepeatedLevels(section).filter((row) => !isTotal(section, row));
  const { quantity: [quantityColumn] = [] } = section.columns;
  const needsWords =
    quantityColumn === undefined || !(section.columns.symbol ?? section.columns.code ?? section.columns.name);
  const described = needsWords ? await mapInTurns(rows, (row) => tradeDescribedIn(section, row)) : [];
  const inText = described.flatMap((trade) => (trade ? [trade.quantity, trade.price ?? ""] : []));
  const figures = await Figures.of(section, separator, inText);
  const identityOf = identityReader(section);
  const actionOf = actionReader(section);

  const surveyed = await mapInTurns(rows, (row, index): SurveyedRow => {
    const trade = described[index];
    const named = identityOf(row, trade);
    const label = textsOfRole(section, row, "action").find((text) => !KINDS_OF_ASSET.test(text)) ?? "";
    const action = actionOf(row, named) ?? trade?.side;
    const isTrade = quantityColumn !== undefined && (action === "buy" || action === "sell");
    const identity = named ?? (isTrade ? identityOf(row, trade, { inDescription: true }) : undefined);
    const read: SurveyedRow = {
      row,
      identity,
      action,
      label,
      described: trade,
      obstacle: obstacleIn(section, row, identity, action),
    };
    try {
      const quantity = quantityColumn === undefined ? quantityOf(trade, figures, row) : figures.at(row, quantityColumn);
      read.quantity = quantity?.eq(0) ? undefined : quantity;
      read.amount = amountOf(figures, row);
      read.action = sharesPaidIn(section, read) ?? action;
    } catch (error) {
      if (!(error instanceof RowError)) throw error;
      read.unreadable = error.message;
    }
    return read;
  });
  return { section, figures, rows: surveyed };
}

/** Clearing firms file splits and reinvestments under "Dividend" or "Other", and say which only in the description. */
function sharesPaidIn(section: Section, { row, action, quantity, amount }: SurveyedRow): Action | undefined {
  const cash = amount?.value ?? 0;
  if ((action && action !== "dividend") || !quantity?.gt(0) || cash > 0) return undefined;
  const paid = cash < 0 ? "reinvest" : "split";
  return mentions(textOfRole(section, row, "description"), paid) ? paid : undefined;
}

function tradeDescribedIn(section: Section, row: Row): DescribedTrade | undefined {
  const texts = [...textsOfRole(section, row, "action"), ...textsOfRole(section, row, "description")];
  return texts.map(describedTrade).find(Boolean);
}

function quantityOf(trade: DescribedTrade | undefined, figures: Figures, { line }: Row): Big | undefined {
  const quantity = trade && figures.read(trade.quantity, "text", line);
  return trade?.side === "sell" ? quantity?.abs().neg() : quantity;
}

function amountOf(figures: Figures, row: Row): SurveyedRow["amount"] {
  const [debit, credit] = [figures.first(row, "debit"), figures.first(row, "credit")];
  if (debit?.value) return { ...debit, value: -Math.abs(debit.value) };
  return credit?.value ? credit : figures.first(row, "amount");
}

/** The action columns speak first, then the description, then the section's title. */
function actionReader(section: Section): (row: Row, identity?: Identity) => Action | undefined {
  const known = new Map<string, Action | undefined>();
  const inLabel = (text: string): Action | undefined => {
    if (!known.has(text)) known.set(text, findAction(text)?.action);
    return known.get(text);
  };
  // Where the description is only the instrument's name, a word such as Dividend in it says nothing.
  const inDescription = (text: string, row: Row, name = ""): Action | undefined => {
    const found = findAction(name.length > 3 && text !== name ? text.replace(name, "") : text);
    const isCashWord = found && ["cash", "fee", "tax"].includes(found.action);
    const isTold = found && (/^(you |cash |ordinary |qualified )?$/.test(found.before) || !section.columns.quantity);
    return isTold || (isCashWord && !textOfRole(section, row, "quantity")) ? found?.action : undefined;
  };
  return (row, identity) => {
    const labelled = textsOfRole(section, row, "action").map(inLabel);
    const clear = labelled.find((action) => action && !VAGUE.includes(action));
    if (clear) return clear;
    const told = textsOfRole(section, row, "description").map((text) =>
      section.title ? findAction(text)?.action : inDescription(text, row, identity?.name),
    );
    const titled = section.title ? inLabel(section.title) : undefined;
    const all = titled && !VAGUE.includes(titled) ? [titled] : [...told, ...labelled, titled];
    const vague = all.includes("merger") ? "merger" : all.find(Boolean);
    return all.find((action) => action && !VAGUE.includes(action)) ?? vague;
  };
}

function obstacleIn(section: Section, row: Row, identity?: Identity, action?: Action): string | undefined {
  const text = (role: Role): string => textOfRole(section, row, role);
  const symbol = identity?.symbol ?? identity?.name ?? "";
  const words = [...textsOfRole(section, row, "action"), text("description")];
  const status = text("status");
  const countsFills = FILLS.test(section.headings[section.columns.quantity?.[0] ?? -1]?.name ?? "");
  if (status && !saysCarriedOut(status, countsFills)) return `its status is ${quoted(status)}`;
  if (text("cancelledOn") || words.some(saysCancelled)) return "it is a cancellation or a correction";
  const figuresIn = (role: Role): string[] => textsOfRole(section, row, role).filter((each) => /[1-9]/.test(each));
  const [closing, prices] = [figuresIn("closing"), figuresIn("price")];
  const isOnlySale = action === "sell" && prices.length === 1 && closing.join() === prices.join();
  if (closing.length > 0 && !isOnlySale) return "it holds both a purchase and a sale. Give each its own row";
  if (CURRENCY_PAIR.test(symbol)) return "it exchanges currencies";
  const pair = pairAt(section, row);
  if (pair && !pair.currency) return "it swaps one coin for another. List a sale and a purchase";
  const isContract =
    /[1-9a-z]/i.test(text("contract")) ||
    OPTION_SYMBOL.test(symbol) ||
    [...words, identity?.name ?? ""].some((each) => OPTION_TEXT.test(each));
  if (isContract || namesDerivative(text("assetClass")))
    return "options, futures, CFDs and currency trades are not followed";
  return undefined;
}

function withoutRepeatedLevels(section: Section): Row[] {
  const levelOf = (row: Row): string => textOfRole(section, row, "level");
  const level = section.columns.level && LEVELS.find((each) => section.rows.some((row) => each.test(levelOf(row))));
  return level ? section.rows.filter((row) => levelOf(row) === "" || level.test(levelOf(row))) : section.rows;
}

function isTotal(section: Section, row: Row): boolean {
  if (/\d/.test(textOfRole(section, row, "date")) || textOfRole(section, row, "code")) return false;
  const first = row.cells.findIndex((cell, column) => cell !== "" && !(section.title && column < 2));
  const symbol = textOfRole(section, row, "symbol");
  const label = textAt(row, first);
  // A firm may be called Total SA, and its row has a price.
  const couldBeName = label.includes(" ") && textOfRole(section, row, "price") !== "";
  return saysTotal(label) && !couldBeName && (symbol === "" || (symbol.length > 4 && saysTotal(symbol)));
}
