import type { JSX } from "preact";
import { showGrid } from "../../board/grid";
import type { BoardInput } from "../../board/input";
import type { Layout } from "../../draw/layout";
import { boardWords } from "../text/game";
import "./board.css";
import { useView } from "./use-view";

interface Props {
  control: BoardInput;
  layout: Layout;
  label: string;
}

/** A board's grid alone, to lie over some other picture. */
export function Grid({ control, layout, label }: Props): JSX.Element {
  const ref = useView({ control, layout, label }, (grid: HTMLDivElement, props) =>
    showGrid(grid, {
      input: () => props.value.control,
      layout: () => props.value.layout,
      label: () => props.value.label,
      words: boardWords,
    }),
  );
  return <div ref={ref} />;
}
