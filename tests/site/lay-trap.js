/**
 * After the next click or key, the app's wasm runs into an `unreachable` instruction when it reads the clock.
 * Figures read the clock at moments of their own too, so the trap waits for both the input and a call from wasm.
 */
export function layTrap() {
  const bytes = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0, 10, 5, 1, 3, 0, 0, 11,
  ];
  const { f: trap } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(bytes))).exports;
  window.trap = trap;
  const trappedClock = () => {
    if (new Error().stack.includes("wasm-function") && delete performance.now) trap();
    return Performance.prototype.now.call(performance);
  };
  const laid = new AbortController();
  const arm = () => {
    laid.abort();
    performance.now = trappedClock;
  };
  for (const input of ["click", "keydown"]) addEventListener(input, arm, { capture: true, signal: laid.signal });
}
