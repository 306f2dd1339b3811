import { isPart, PARTS } from "../answer/parts.js";
import type { Action, Report } from "../domain/answer.js";
import type { Button } from "../domain/blocks.js";
import type { Request } from "../domain/request.js";
import type { CommandTable } from "./commands.js";

const MOST_BUTTONS = 10;
const BUTTON_ID = /^(\w+):(all|me):([\w.-]{1,80})$/;

/** An offer's button is named after its place in the answer's list. */
type OfferName = `offer${number}`;
type Answered = Pick<Request, "id" | "private">;

export interface ButtonPress {
  action: Action | OfferName;
  answerId: string;
  /** Whether the reply is for the presser alone. Discord needs to know before anything can be looked up. */
  private: boolean;
}

function buttonOf(label: string, action: ButtonPress["action"], answer: Answered, isPublic = false): Button {
  return { label, id: `${action}:${isPublic && !answer.private ? "all" : "me"}:${answer.id}` };
}

export function cancelButton(answer: Answered): Button {
  return buttonOf("Cancel", "cancel", answer);
}

/** A button that asks something new replies in public, unless its offer says otherwise. A stored part never does. */
export function buttonsFor(commands: CommandTable, { offers = [], actions }: Report, answer: Answered): Button[] {
  const offered = offers.map((offer, i) => buttonOf(offer.label, `offer${i}`, answer, !offer.private));
  const named = actions.flatMap((action) => {
    if (isPart(action)) return buttonOf(PARTS[action].label, action, answer);
    const known = commands.action(action);
    return known ? buttonOf(known.label, action, answer, true) : [];
  });
  return [...offered, ...named].slice(0, MOST_BUTTONS);
}

/** Anyone can forge an id, so it grants nothing: the answer is looked up in the presser's own workspace. */
export function readButton(commands: CommandTable, id: string): ButtonPress | undefined {
  const [, action = "", audience, answerId = ""] = BUTTON_ID.exec(id) ?? [];
  if (!isKnown(commands, action)) return undefined;
  return { action, answerId, private: audience === "me" || !asks(action) };
}

export function offerIndex(action: string): number | undefined {
  const [, digit] = /^offer(\d)$/.exec(action) ?? [];
  return digit === undefined ? undefined : Number(digit);
}

/** False for a button that only opens part of an answer, which needs no placeholder and counts against no limit. */
export function asksSomething(commands: CommandTable, { button }: Pick<Request, "button">): boolean {
  if (button === undefined) return true;
  const press = readButton(commands, button);
  return press !== undefined && asks(press.action);
}

function asks(action: string): boolean {
  return action !== "cancel" && !isPart(action);
}

function isKnown(commands: CommandTable, action: string): action is ButtonPress["action"] {
  return !asks(action) || offerIndex(action) !== undefined || commands.action(action) !== undefined;
}
