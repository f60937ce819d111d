/** A whole number. Beyond 2⁵³ − 1 it must be a BigInt or text. */
export type Whole = number | bigint | string;
export type Switch = "on" | "off" | boolean;
export type Player = "you" | "opponent";

export interface Settings {
  variant?: "nim" | "subtraction" | "greedy" | "fibonacci" | "circular" | "graph" | "building" | "candy" | "wythoff" | "moore";
  heaps?: Whole | ArrayLike<Whole>;
  /** How to read heaps that are text of several lines. An `ambiguous` error names the choices. */
  layout?: `${"counted" | "lines" | "list"}${"" | "-headed"}${"" | "-thousands"}${"" | "-total"}`;
  mode?: "normal" | "misere";
  /** Moves already played, such as `["A2", "B1"]`. */
  moves?: string | readonly string[];
  /** How many of `moves` to apply. */
  at?: Whole;
  opponent?: "perfect" | "casual" | "beginner" | "human";
  first?: "you" | "computer";
  hints?: Switch;
  /** `"bundles"` is the goggles: bundles with the paired ones dimmed, and no digits. */
  binary?: Switch | "bundles";
  /** Off leaves the board and one line of status. */
  controls?: Switch;
  /** `"page"` follows the host page. */
  theme?: "auto" | "light" | "dark" | "page";
  "max-take"?: Whole;
  /** Subtraction: the amounts that a move may take, in place of `max-take`. */
  takes?: string | readonly Whole[];
  /** Moore's Nim: how many heaps a move may touch, 2 or 3. */
  "max-heaps"?: Whole;
  ring?: Whole;
  /** Such as `["ab", "bc", "ca"]`. */
  edges?: string | readonly string[];
  tokens?: Whole;
  stacks?: Whole;
}

export interface Analysis {
  /** Once the game is over: whether the player who can't move has won. */
  moverWins: boolean;
  /** Every winning move, in board order. */
  winningMoves: string[];
  /** The XOR of the heaps, in decimal. Absent for games without heaps. */
  nimSum?: string;
  /** Candy Nim: what each player eats from here on, under best play. */
  candy?: { mover: number; opponent: number };
}

export interface NimsumError extends Error {
  code:
    | "bad-number" | "too-small" | "too-large" | "too-long" | "unsafe-integer" | "bad-notation" | "illegal-move"
    | "bad-value" | "unknown-setting" | "inapplicable" | "ambiguous" | "load-failed";
}

export type GameSettings = Settings & { maxTake?: Whole; maxHeaps?: Whole };

export interface SumSettings extends Pick<Settings, "heaps" | "layout" | "moves" | "at" | "theme"> {
  view?: "columns" | "pairs" | "truth-table" | "inline" | "moves" | "heaps";
  /** A name for each heap, and then one for the sum. */
  labels?: string | readonly string[];
  /** Columns to single out, by their worth. */
  highlight?: Whole | readonly Whole[];
  /** `"hidden"` leaves the sum for the reader to reveal, a column at a time. */
  sum?: "shown" | "hidden";
  /** How many columns of a hidden sum are revealed already. */
  revealed?: Whole;
}

export interface ReplaySettings extends GameSettings {
  /** One line for each move, in place of the element's `<ol>`. */
  captions?: string;
  /** The names of Player 1 and Player 2. */
  players?: string | readonly [string, string];
}

export interface TableSettings extends Pick<GameSettings, "variant" | "mode" | "max-take" | "maxTake" | "takes" | "max-heaps" | "maxHeaps" | "stacks" | "theme"> {
  /** Such as `["1-2-3", "n-n-m-m"]`. */
  positions?: string | readonly string[];
  /** The row that starts with its working shown, from 1. */
  "open-row"?: Whole;
  /** What the letters of patterns start as. */
  n?: Whole;
  m?: Whole;
}

export interface QuestionSettings extends Pick<Settings, "heaps" | "theme"> {
  ask?: "binary" | "decimal" | "nim-sum" | "safe" | "move" | "count" | "misere" | "missing" | "parity" | "xor" | "gates" | "key";
  /** From 1 to 4. The higher it is, the less working is drawn. */
  level?: Whole;
  /** The wording, in place of the element's own text. */
  text?: string;
}

export interface LessonSettings extends Pick<Settings, "theme"> {
  lesson?: string;
  step?: string;
}

/** Each setting is a property too. It sets its attribute, and reads back as that text or `null`. */
type Properties<S> = { [Name in keyof S]-?: S[Name] | string | null };

export interface NimSumElement extends HTMLElement, Properties<SumSettings> {}
export interface NimReplayElement extends HTMLElement, Properties<ReplaySettings> {}
export interface NimTableElement extends HTMLElement, Properties<TableSettings> {}
export interface NimQuestionElement extends HTMLElement, Properties<QuestionSettings> {}
export interface NimLessonElement extends HTMLElement, Properties<LessonSettings> {}

/** The methods wait for loading, and reject with a {@link NimsumError}. */
export interface NimGameElement extends HTMLElement, Properties<GameSettings> {
  move(move: string): Promise<void>;
  undo(): Promise<void>;
  /** Goes back to what the attributes say. */
  reset(): Promise<void>;
}

/** Solves a position. Rejects with a {@link NimsumError}. */
export function analyze(settings?: Settings): Promise<Analysis>;

/** The elements that have a still picture, and their settings. */
export interface StillSettings {
  "nim-game": Settings;
  "nim-replay": Omit<ReplaySettings, "captions" | "maxTake" | "maxHeaps"> & { captions?: string | readonly string[] };
  "nim-table": Omit<TableSettings, "maxTake" | "maxHeaps">;
  "nim-sum": SumSettings;
  "nim-question": QuestionSettings;
}

/** The text of an SVG file that stands alone, in English unless `lang` is given. Rejects with a {@link NimsumError}. */
export function svg<Name extends keyof StillSettings>(element: Name, settings?: StillSettings[Name] & { lang?: string }): Promise<string>;

declare global {
  var Nimsum: { analyze: typeof analyze; svg: typeof svg };

  interface HTMLElementTagNameMap {
    "nim-game": NimGameElement;
    "nim-sum": NimSumElement;
    "nim-replay": NimReplayElement;
    "nim-table": NimTableElement;
    "nim-question": NimQuestionElement;
    "nim-lesson": NimLessonElement;
  }

  interface GlobalEventHandlersEventMap {
    "nim-move": CustomEvent<{ move: string; player: Player }>;
    "nim-end": CustomEvent<{ winner: Player }>;
    "nim-change": CustomEvent<{ heaps: string[]; nimSum: string }>;
    "nim-answer": CustomEvent<{ right: boolean; given: string }>;
    "nim-lesson-end": CustomEvent<{ lesson: string }>;
  }
}
