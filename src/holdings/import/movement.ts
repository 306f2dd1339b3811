import Big from "big.js";
import { type EntryKind, keyOf } from "../../finance/portfolio/entry.js";
import { quoted } from "../../tables/table.js";
import type { Action } from "./action-words.js";
import { RowError } from "./reading.js";
import { textOfRole } from "./sections.js";
import type { Survey, SurveyedRow } from "./survey.js";

/** What a row does to a holding. */
export interface Movement {
  kind: EntryKind;
  shares: Big;
  isExchanged?: true;
}

/** How a section shows which way shares go, where its words do not. */
export interface Conventions {
  /** Some quantities are negative, so the positive ones are arrivals. */
  hasSignedQuantities: boolean;
  /** Cash paid for shares is negative. */
  hasSignedAmounts: boolean;
  /** Nothing in it tells purchases from sales, and it is all that the file holds. */
  isListOfPurchases: boolean;
  /** The quantities in split rows, by instrument and date. */
  splitLegs: Map<string, Big[]>;
}

const NOT_FOLLOWED: Partial<Record<Action, string>> = {
  option: "options are not followed",
  short: "short sales are not followed",
  currencyTrade: "it exchanges currencies",
};
const ALWAYS_MOVES_SHARES: (Action | undefined)[] = ["buy", "sell", "split", "splitIn", "splitOut", "reverseSplit"];
const MOVES: (Action | undefined)[] = ["move", "merger", "mergerIn", "mergerOut"];
const SPLITS: (Action | undefined)[] = ["split", "reverseSplit"];

export function conventionsOf({ rows, section }: Survey, isOnlySection: boolean): Conventions {
  const moving = rows.filter(({ quantity, identity, obstacle }) => quantity && identity && !obstacle);
  const unlabelled = moving.filter(({ action }) => !action || action === "trade");
  const hasSignedQuantities = moving.some(({ quantity }) => quantity?.lt(0));
  // Were sales the negative ones, as in some hand-kept sheets, more would leave than ever arrived.
  const netIfPaidIsNegative = unlabelled.reduce(
    (net, { quantity, amount }) => net - Number(quantity) * Math.sign(amount?.value ?? 0),
    0,
  );
  const hasNegativeAmounts = moving.some(({ amount }) => (amount?.value ?? 0) < 0);
  const hasSides = moving.some(({ action, label }) => label !== "" || action === "buy" || action === "sell");

  const splitLegs = new Map<string, Big[]>();
  for (const row of moving.filter(({ action }) => SPLITS.includes(action))) {
    const key = legKeyOf(row, section.columns.date?.[0]);
    splitLegs.set(key, [...(splitLegs.get(key) ?? []), row.quantity ?? new Big(0)]);
  }
  return {
    hasSignedQuantities,
    hasSignedAmounts: hasNegativeAmounts && netIfPaidIsNegative >= 0,
    isListOfPurchases: isOnlySection && !hasSignedQuantities && !hasNegativeAmounts && !hasSides,
    splitLegs,
  };
}

function legKeyOf({ identity = {}, row }: SurveyedRow, dateColumn = -1): string {
  return `${keyOf(identity)} ${row.cells[dateColumn]?.slice(0, 10)}`;
}

/** Nothing for a row that moves only cash. Throws a `RowError` for one that may move shares and cannot be followed. */
export function movementOf(row: SurveyedRow, { section }: Survey, conventions: Conventions): Movement | undefined {
  const { action, identity, quantity, amount, obstacle, unreadable } = row;
  const isTrade = action === "buy" || action === "sell";
  if (!identity) {
    const mayMoveShares = !action || ALWAYS_MOVES_SHARES.includes(action) || (MOVES.includes(action) && !amount?.value);
    if (mayMoveShares && (quantity ?? row.described)) throw new RowError("it names no instrument");
    return undefined;
  }
  // A tax row's quantity is the shares that earned the dividend.
  if ((action === "tax" && amount?.value) || (!quantity && (action === "tax" || action === "cash"))) return undefined;
  const isFootnote = !action && !quantity && !/\d/.test(textOfRole(section, row.row, "date"));
  if (isFootnote && !unreadable) return undefined;
  if (unreadable) throw new RowError(unreadable);
  if (action === "dividend" || (action === "reinvest" && !quantity)) {
    const isReinvested = quantity?.gt(0) && (amount?.value ?? 0) < 0 && !obstacle;
    if (isReinvested && quantity) return { kind: "buy", shares: quantity };
    if (obstacle && !obstacle.includes("cancellation")) throw new RowError(obstacle);
    if (amount?.value) return { kind: "dividend", shares: new Big(0) };
    if (quantity) throw new RowError("it is a dividend with a quantity and no sum, so it may have been paid in shares");
    return undefined;
  }
  if (!quantity) {
    if (action === "holding") return { kind: "holding", shares: new Big(0) };
    const isCashAction =
      action === "fee" || action === "arrival" || action === "departure" || action === "currencyTrade";
    const mayHideQuantity = !section.columns.quantity || !amount?.value;
    if (ALWAYS_MOVES_SHARES.includes(action) || (mayHideQuantity && !isCashAction)) {
      throw new RowError(obstacle ?? (isTrade ? "it gives no quantity" : `${describe(row)} gives no quantity`));
    }
    return undefined;
  }
  const cause = obstacle ?? (action && NOT_FOLLOWED[action]);
  if (cause) throw new RowError(cause);
  return directed(
    row,
    quantity,
    conventions,
    conventions.splitLegs.get(legKeyOf(row, section.columns.date?.[0])) ?? [],
  );
}

function directed(row: SurveyedRow, quantity: Big, conventions: Conventions, splitLegs: Big[]): Movement {
  const { action, label, amount } = row;
  const size = quantity.abs();
  const isSigned = quantity.lt(0) || conventions.hasSignedQuantities;
  const unclear = (): RowError => new RowError(`${describe(row)} does not say whether shares came or went`);
  switch (action) {
    case "buy":
    case "reinvest":
      if (quantity.lt(0)) throw new RowError("it is a purchase of a negative quantity");
      return { kind: "buy", shares: size };
    case "sell":
      return { kind: "sell", shares: size };
    case "holding":
      if (quantity.lt(0)) throw new RowError("short positions are not followed");
      return { kind: "holding", shares: size };
    case "arrival":
      return { kind: "transfer", shares: quantity };
    case "departure":
      return { kind: "transfer", shares: size.neg() };
    case "splitIn":
      return { kind: "split", shares: quantity };
    case "splitOut":
      return { kind: "split", shares: size.neg() };
    case "split":
    case "reverseSplit": {
      const isPlainAddition = action === "split" && splitLegs.length === 1;
      const hasOldLeg = splitLegs.some((leg) => leg.lt(0));
      if (!isPlainAddition && !hasOldLeg && !(isSigned && action === "reverseSplit")) throw unclear();
      return { kind: "split", shares: quantity };
    }
    case "tax":
    case "cash":
      throw unclear();
    case "move":
    case "merger":
      if (!isSigned || /\bfrom\b.*\bto\b/i.test(label)) throw unclear();
      return { kind: "transfer", shares: quantity, ...(action === "merger" && { isExchanged: true }) };
    case "mergerIn":
    case "mergerOut":
      return { kind: "transfer", shares: action === "mergerIn" ? quantity : size.neg(), isExchanged: true };
    case "fee":
      if (quantity.gt(0)) throw new RowError("it is a fee with a quantity, so it may have been paid in shares");
      return { kind: "transfer", shares: quantity };
    default:
      if (!action && label) throw new RowError(`I do not know what ${quoted(label)} means`);
      // Shares and cash cannot both have come in a trade. It is likelier a dividend on those shares.
      if (isSigned && conventions.hasSignedAmounts && quantity.gt(0) && (amount?.value ?? 0) > 0) throw unclear();
      if (isSigned) return { kind: quantity.lt(0) ? "sell" : "buy", shares: size };
      if (conventions.hasSignedAmounts && amount?.value)
        return { kind: amount.value < 0 ? "buy" : "sell", shares: size };
      if (!conventions.isListOfPurchases) throw unclear();
      return { kind: "buy", shares: size };
  }
}

function describe({ label }: SurveyedRow): string {
  return label ? quoted(label) : "it";
}
