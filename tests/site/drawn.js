// Reads what a tree, map, strip or gallery shows. It goes by where things are on screen, and not by how the SVG is
// grouped. Each function runs in the page, on the figure's <svg>.

/** Each small board in reading order: its queens, its crossed squares, the words beside it, and the board above it. */
export function readBoards(svg, n) {
  const all = (selector) => [...svg.querySelectorAll(selector)];
  const onScreen = (path, { x, y }) => new DOMPoint(x, y).matrixTransform(path.getScreenCTM());
  const middleOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const frames = all(".light-squares").map((squares) => squares.getBoundingClientRect());
  frames.sort((a, b) => Math.round(a.y - b.y) || a.x - b.x);
  const nearest = ({ x, y }) => {
    const gaps = frames.map((to) =>
      Math.hypot(Math.max(to.left - x, 0, x - to.right), Math.max(to.top - y, 0, y - to.bottom)),
    );
    return gaps.indexOf(Math.min(...gaps));
  };

  const boards = frames.map(() => ({ queens: [], crosses: [], words: [], parent: null }));
  const add = (kind, point) => {
    const { x, y, width } = frames[nearest(point)];
    const [row, col] = [point.y - y, point.x - x].map((offset) => Math.floor((offset / width) * n));
    boards[nearest(point)][kind].push(`${"abcdefgh"[col]}${n - row}`);
  };
  // One path holds many marks. Each starts with a move into its square, or to that square's top left corner.
  const marks = (path) =>
    [...path.getAttribute("d").matchAll(/M(\d+) (\d+)/g)].map(([, x, y]) => onScreen(path, { x: +x + 4, y: +y + 4 }));
  for (const point of all(".small-queens").flatMap(marks)) add("queens", point);
  for (const point of all(".queen:not(.lifted, .rejected)").map(middleOf)) add("queens", point);
  for (const point of all(".small-crosses, .crosses").flatMap(marks)) add("crosses", point);
  for (const text of all("text").filter((text) => text.textContent)) {
    boards[nearest(middleOf(text))].words.push(text.textContent);
  }
  for (const line of all("path.branch")) {
    const ends = [0, line.getTotalLength()].map((length) => nearest(onScreen(line, line.getPointAtLength(length))));
    // A board's frame is a branch too, which ends where it starts.
    if (ends[0] !== ends[1]) boards[Math.max(...ends)].parent = Math.min(...ends);
  }
  return boards;
}

/**
 * The colour at each of some points of a map, and the name on each bar that has one.
 * A place is a row of bars, and a share of the map's width from 0 to 1.
 */
export function readMap(svg, { rows, places }) {
  const [grey, gold] = ["without", "with"].map((word) => svg.querySelector(`.bars-${word}-solution`));
  const boxes = [grey.getBBox(), gold.getBBox()];
  const width = Math.max(...boxes.map((box) => box.x + box.width));
  const rowHeight = Math.max(...boxes.map((box) => box.y + box.height)) / rows;
  const colourAt = ({ row, share }) => {
    const point = new DOMPoint(share * width, (row + 0.5) * rowHeight);
    if (gold.isPointInFill(point)) return "gold";
    return grey.isPointInFill(point) ? "grey" : "none";
  };
  const names = [...svg.querySelectorAll(".names-on-bar text, .names-on-gold text")].map((text) => {
    const box = text.getBBox();
    const [row, share] = [Math.floor((box.y + box.height / 2) / rowHeight), (box.x + box.width / 2) / width];
    return { name: text.textContent, row, share };
  });
  return { colours: places.map(colourAt), names };
}
