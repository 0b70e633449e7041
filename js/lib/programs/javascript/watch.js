// Proves that a loop never ends: two rounds of it run the same lines, and each line sees the same variables in both.

/** A loop is first watched at this turn, and then ever more rarely. */
const FIRST_WATCHED_TURN = 128;
const MOST_WATCHED_LINES = 600;
const MOST_WATCHED_CHARACTERS = 1_000_000;

/** One execution of one loop. */
export class Watch {
  /** @type {string[] | undefined} What each line has seen, while it is watched. */
  seen;
  #characters = 0;
  #turns = 0;
  /** @type {Set<number>} How many lines had been seen as each turn began. A round is made of whole turns. */
  #turnStarts = new Set();
  #nextWatchedTurn = FIRST_WATCHED_TURN;

  /** Counts a turn, and returns the number of lines in a round if the loop is now known to be endless. */
  turn() {
    if (++this.#turns === this.#nextWatchedTurn) {
      this.#nextWatchedTurn *= 8;
      this.#characters = 0;
      this.#turnStarts.clear();
      this.seen = [];
    }
    const { seen } = this;
    if (!seen) return 0;
    const round = seen.length / 2;
    if (!this.#turnStarts.add(seen.length).has(round)) return 0;
    return seen.every((state, index) => index >= round || state === seen[index + round]) ? round : 0;
  }

  /** @param {string | undefined} state */
  see(state) {
    this.#characters += state?.length ?? Infinity;
    const isFull = this.#characters > MOST_WATCHED_CHARACTERS || this.seen?.length === MOST_WATCHED_LINES;
    if (state === undefined || isFull) this.seen = undefined;
    else this.seen?.push(state);
  }
}
