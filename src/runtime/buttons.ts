import type { Action } from "../domain/answer.js";
import type { Button } from "../domain/blocks.js";
import type { Request } from "../domain/request.js";

/** `asks` marks a button that asks a new question, whose answer everyone sees. The others reply to the presser alone. */
const ACTIONS: Record<Action, { label: string; asks?: true }> = {
  details: { label: "Details" },
  terms: { label: "Terms" },
  confidence: { label: "Why that confidence" },
  memo: { label: "Memo" },
  csv: { label: "Purchases (CSV)" },
  agree: { label: "Agree" },
  disagree: { label: "Disagree" },
  cancel: { label: "Cancel" },
  predict: { label: "Outlook", asks: true },
  swot: { label: "SWOT", asks: true },
  debate: { label: "Bull vs bear", asks: true },
};

export interface ButtonPress {
  action: Action;
  answerId: string;
  /** Whether the reply is for the presser alone. Discord needs to know before anything can be looked up. */
  private: boolean;
}

export function buttonFor(action: Action, answer: { id: string; private: boolean }): Button {
  const { label, asks } = ACTIONS[action];
  return { label, id: `${action}:${asks && !answer.private ? "all" : "me"}:${answer.id}` };
}

/** Anyone can forge an id, so it grants nothing: the answer is looked up in the presser's own workspace. */
export function readButton(id: string): ButtonPress | undefined {
  const [, action = "", audience, answerId = ""] = /^(\w+):(all|me):([\w.-]{1,80})$/.exec(id) ?? [];
  if (!isAction(action)) return undefined;
  return { action, answerId, private: audience === "me" || !ACTIONS[action].asks };
}

function isAction(name: string): name is Action {
  return Object.hasOwn(ACTIONS, name);
}

/** False for a button that only opens part of an answer, which needs no placeholder and counts against no limit. */
export function asksSomething({ button }: Pick<Request, "button">): boolean {
  const press = button === undefined ? undefined : readButton(button);
  return button === undefined || (press !== undefined && ACTIONS[press.action].asks === true);
}
