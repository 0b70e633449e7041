/** A square's chess name, such as "b4". The files after "z" are "aa", "ab" and so on. */
export type SquareName = string;

/** Where a step happens. Rows and columns count from 0 at the top left. */
export interface OnSquare {
  square: SquareName;
  row: number;
  col: number;
}

/** The square is attacked, so it is passed over. */
export interface RejectStep extends OnSquare {
  kind: "reject";
  /** Every queen that attacks the square, from the top row down. */
  attackers: SquareName[];
}

/** The square is safe, and a queen goes on it. */
export interface PlaceStep extends OnSquare {
  kind: "place";
}

/** The board is full. This follows the step that placed the last queen. */
export interface SolutionStep {
  kind: "solution";
  /** From the top row down. */
  queens: SquareName[];
}

/** The queen is taken back. */
export interface RemoveStep extends OnSquare {
  kind: "remove";
  /** Whether the next row had no safe square at all. */
  deadEnd: boolean;
}

export type Step = RejectStep | PlaceStep | SolutionStep | RemoveStep;

export interface Stats {
  /** Squares looked at, safe or not. */
  tried: number;
  /** Queens placed. Pinned queens do not count. */
  placed: number;
  /** Queens taken back. */
  removed: number;
  solutions: number;
}

/** Any other option has no effect, and is named on the console. */
export interface SearchOptions {
  /** Queens that stand from step 0 and are never taken back. */
  queens?: readonly SquareName[];
  /** "rows", the default, or "columns": fill columns from the left, trying each from the top. */
  order?: "rows" | "columns";
}

/** Loads the solver's WebAssembly. Await it before anything else. A second call is harmless. */
export default function init(): Promise<void>;

/** A backtracking search that moves one step at a time, forwards or backwards. */
export class Search implements Iterable<Step> {
  /**
   * @param n The board size, from 1 to 32.
   * @throws If `n` is not such a number, or a pinned queen is off the board or attacks another.
   */
  constructor(n: number, options?: SearchOptions);
  /** The number of steps taken. */
  get position(): number;
  /** The queens on the board, pinned ones included, from the top row down. */
  get queens(): SquareName[];
  get stats(): Stats;
  /** n rows of n counts: how many queens attack each square. */
  get attacks(): number[][];
  /** Takes the next step and returns it, or `undefined` after the last one. */
  step(): Step | undefined;
  /** Undoes the last step and returns it, or `undefined` at step 0. */
  back(): Step | undefined;
  /**
   * Goes to a step, on the calling thread. Past the end, it stops at the end.
   * @param position A whole number from 0, or `Infinity`.
   */
  seek(position: number): void;
  /** Takes and yields the remaining steps. */
  [Symbol.iterator](): IterableIterator<Step>;
}

/**
 * Counts the solutions, on the calling thread. `unique` counts turns and mirror images as one.
 * @param n The board size, from 1 to 25. Each size takes about eight times as long as the one before.
 */
export function count(n: number): { total: number; unique: number };

/**
 * A solution by its place in the search's order, from the top row down, or `undefined` past the last.
 * The first far look-up at a size builds its index, on the calling thread: a few seconds at n = 17.
 * @param n The board size, from 1 to 17.
 * @param index From 0.
 */
export function solutionAt(n: number, index: number): SquareName[] | undefined;

/** What a text of boards cannot say about itself. Any other option has no effect, and is named on the console. */
export interface CheckOptions {
  /** The board's size, for a text that does not tell it: a count, `[]` or a log of moves. */
  n?: number;
  /** The number of the first row and column. By default the numbers in the text decide. */
  base?: 0 | 1;
  /** Swaps rows and columns. */
  transpose?: boolean;
  /** The bottom row comes first. */
  flip?: boolean;
}

export interface CheckedBoard {
  /** From the top row down. */
  queens: SquareName[];
  /** Whether it is a solution. A repeat can be. */
  valid: boolean;
  /** Each pair of queens that attack each other. Only the first few past n = 32, or after 1,000,000 pairs in all. */
  clashes: [SquareName, SquareName][];
  /** The index, from 0, of the first board just like it. */
  duplicateOf: number | null;
  /** The line on which it starts, from 1. */
  line: number;
}

export interface Verdict {
  /** Whether the program is right. One that prints some of the solutions and stops is. */
  outcome: "right" | "wrong";
  n: number;
  /** How the text was understood, in words. */
  reading: string;
  /** The answer's boards or, with none, the full boards that its log reaches. */
  boards: CheckedBoard[];
  /** How many different solutions are among the boards. */
  distinct: number;
  /** How many solutions are not, or `null` above n = 16. */
  missing: number | null;
  /** Any remark on symmetry, such as that exactly the mirror images are missing. */
  patterns: string[];
  /** Lines that look like part of a board, but could not be read with the others. */
  linesLeftOut: number[];
  /** The known bug that gives exactly this text, if just one does. */
  causes: { id: string; text: string }[];
  /** `null` unless the text has a log of moves that could be followed. */
  log: null | {
    /** How many queens it places. */
    moves: number;
    /** If the search is to blame: its first queen on an attacked square, or the first safe square that it passes over. */
    fault: null | { kind: "attacked" | "skipped"; square: SquareName; line: number };
  };
  /** The number of solutions that the text gives. Of several, the first that is wrong. */
  count: null | { claimed: number; right: number };
  /** The error message, and the line on which it starts. */
  crash: null | { line: number; text: string };
}

/**
 * Judges what a solver printed, on the calling thread.
 * @throws If the text proves nothing either way. The message gives the reason, and what would settle it, such as `n`.
 */
export function check(text: string, options?: CheckOptions): Verdict;
