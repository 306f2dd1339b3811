declare const checked: unique symbol;

/** A model's words after the figure check. Only `verify` makes one. */
export type CheckedText = string & { readonly [checked]: true };

/** Every string is plain text and may be hostile: a renderer escapes it, and never reads markup in it. */
export type Span =
  | string
  | { bold: string }
  | { code: string }
  | { link: string; url: string }
  /** An instant, as epoch ms. It reads after a verb: "resumes in 2 minutes", "resumes at 14:05". */
  | { time: number };

export type Text = string | Span[];

export interface Button {
  label: string;
  /** Opaque, at most 100 characters. It comes back as `Request.button`. */
  id: string;
}

/** The first cell names its row. A row has one cell for each column. */
export interface Table {
  columns: string[];
  rows: string[][];
}

/** The platform-neutral parts of a message, shown in order. */
export type Block =
  | { type: "headline"; text: string }
  /** Shown as "label value · label value" on one line. */
  | { type: "figures"; figures: { label: string; value: string }[] }
  /** Written by code. */
  | { type: "text"; title?: string; text: Text }
  /** Written by code; one bullet for each item. `table` has the same items in columns, to show where they fit. */
  | { type: "list"; title?: string; items: Text[]; table?: Table }
  /** Written by a model; one paragraph is shown plain and several as bullets. */
  | { type: "prose"; title?: string; paragraphs: CheckedText[] }
  | { type: "warning"; text: Text }
  /** Small print. */
  | { type: "note"; text: Text };

/** The card's colour, where the platform has one: green, yellow, red or plain. */
export type Accent = "good" | "caution" | "bad" | "plain";
