// Compiles only if both entry points bring their types.
import type { NQueensState } from "nqueens";
import { Search } from "nqueens/solver";

export const state: NQueensState | null = document.createElement("n-queens").state;
export const position: number = new Search(4).position;

// @ts-expect-error: a size is a number.
new Search("4");
