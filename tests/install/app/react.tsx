import init, { type Puzzle } from "mayan-puzzle";
import "mayan-puzzle/element";
import { toSvg } from "mayan-puzzle/svg";
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";

function App() {
  const [colour, setColour] = useState(1);
  const [step, setStep] = useState(0);
  // A new object on every render, which must not start the replay again.
  const puzzle: Puzzle = { columns: [[colour], [colour], [], [colour], []] };
  return (
    <>
      <mayan-board puzzle={puzzle} crop onstep={({ detail }) => setStep(detail.step)} />
      <output>step {step}</output>
      <img alt="Diagram" src={`data:image/svg+xml,${encodeURIComponent(toSvg(puzzle))}`} />
      <button type="button" onClick={() => setColour(2)}>
        Another
      </button>
    </>
  );
}

// @ts-expect-error The types are real: they know the modes.
export const wrong = <mayan-board mode="edit" />;

await init();
createRoot(document.querySelector("main") ?? document.body).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
