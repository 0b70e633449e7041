// Compiled, never run: the element and its events are typed wherever the module is imported.
import "../../js/n-queens.js";

const figure = document.createElement("n-queens");
await figure.seek(31);
export const queens: string[] | undefined = figure.state?.queens;
document.addEventListener("nqueens-solution", ({ detail }) => detail.queens.join(" "));
// @ts-expect-error A step is a number.
figure.seek("31");
// @ts-expect-error An error carries only a message.
figure.addEventListener("nqueens-error", ({ detail }) => detail.queens);
