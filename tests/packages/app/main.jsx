// Nothing is taken from "nqueens", so a wrong `sideEffects` would drop the element.
import "nqueens";
import { StrictMode, useRef, useState } from "react";
import { createRoot } from "react-dom/client";
import { firstSolution } from "./first-solution.js";

function App() {
  const figure = useRef(null);
  const [n, setN] = useState("4");
  const [solution, setSolution] = useState("");
  return (
    <>
      <button type="button" onClick={() => figure.current.step()}>
        Call step()
      </button>
      <button type="button" onClick={() => setN("6")}>
        Set n
      </button>
      <button type="button" onClick={() => firstSolution(4).then(setSolution)}>
        Run the solver
      </button>
      <output id="solution">{solution}</output>
      <n-queens ref={figure} n={n} step="8" />
    </>
  );
}

createRoot(document.getElementById("app")).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
