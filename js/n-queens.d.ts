export interface NQueensState {
  mode: "search" | "walkthrough" | "play" | "solutions" | "compare" | "check";
  /** The size of the board that is shown. */
  n: number;
  /** The search's step, or 0 where no search is on the board. */
  step: number;
  /** What that step did, and on which square. */
  kind: "reject" | "place" | "remove" | "solution" | null;
  square: string | null;
  /** Of a story, or of the walkthrough's chapter, from 1. */
  scene: number | null;
  /** Square names, from the top row down. */
  queens: string[];
  solutionsFound: number;
  playing: boolean;
}

export interface NQueensSolution {
  /** Its place in the search's order, from 1. In Play and Compare it is `null`. */
  number: number | null;
  queens: string[];
}

export interface NQueensRun {
  /** It is `unknown` where nothing could be read, or a limit ended the run. */
  outcome: "right" | "wrong" | "unknown";
  /** What the program printed at n. */
  output: string;
  /** The queens that its search places at n, or `null` if no search was read. */
  moves: number | null;
  /** From the first size that fails. */
  fault: null | {
    /** `answer` means that the search is right, or could not be read, and what it reports is wrong. */
    kind: "attacked" | "skipped" | "answer" | "crash" | "endless";
    n: number;
    square?: string;
    /** Of the program, from 1. */
    line?: number;
  };
}

export interface NQueensEventMap {
  /** The state has changed. At most one a frame. */
  "nqueens-change": CustomEvent<NQueensState>;
  /** Stepping or playback has found a solution, a jump has landed on one, or the player has made one. */
  "nqueens-solution": CustomEvent<NQueensSolution>;
  /** The figure has come to its last step or scene, or in Play mode to a solution. */
  "nqueens-done": CustomEvent<NQueensState>;
  /** The figure cannot load, or a setting is bad. */
  "nqueens-error": CustomEvent<{ message: string }>;
}

/**
 * The `<n-queens>` element. Its attributes are the settings of a link.
 * Each method loads the figure if need be, and resolves once the result is drawn.
 */
export interface NQueensElement extends HTMLElement {
  /** Resolves when the figure is first drawn, and rejects if it cannot load. Reading it starts the load. */
  readonly ready: Promise<void>;
  /** What was last drawn, or `null` before that. */
  readonly state: NQueensState | null;
  play(): Promise<void>;
  pause(): Promise<void>;
  /** One step forward: in a story or the walkthrough a scene, in Play mode redo. */
  step(): Promise<void>;
  back(): Promise<void>;
  /** Goes to a step of the search, or to the nearest end of the figure's range. */
  seek(step: number): Promise<void>;
  /** With `mode="check"` and a program: does what Run does. It rejects only if the runtime cannot load. */
  run(): Promise<NQueensRun>;
}

declare global {
  interface HTMLElementTagNameMap {
    "n-queens": NQueensElement;
  }
  interface GlobalEventHandlersEventMap extends NQueensEventMap {}
}
