// Compiled, never run: the published types accept right use and refuse wrong use.
import init, { Search, type Step } from "../../js/solver.js";

await init();
const search = new Search(8, { queens: ["b4", "d5"] });

export function describe(step: Step): string {
  switch (step.kind) {
    case "reject":
      return step.attackers.join();
    case "place":
      return `${step.square} ${step.row + step.col}`;
    case "remove":
      return step.deadEnd ? "dead end" : step.square;
    case "solution":
      // @ts-expect-error A solution is on no one square.
      return step.square;
  }
}

export const steps: string[] = [...search].map(describe);
// @ts-expect-error There may be no step left.
describe(search.step());
// @ts-expect-error The position moves by seek().
search.position = 3;
// @ts-expect-error The size is a number.
new Search("8");
