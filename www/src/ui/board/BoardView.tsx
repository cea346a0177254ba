import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { showBoard } from "../../board/view";
import { settings, theme } from "../../state/settings";
import { boardWords } from "../text/game";
import "./board.css";
import type { BoardControl } from "./control";
import { ColoursContext, TilesContext } from "./TileIcon";
import { useView } from "./use-view";

interface Props {
  control: BoardControl;
  label?: string;
}

/** A board as large as fits in its parent, which must have a height. */
export function BoardView({ control, label }: Props): JSX.Element {
  const { Aside } = control;
  const tiles = useContext(TilesContext);
  const colours = useContext(ColoursContext);
  const ref = useView({ control, label, tiles, colours }, (board: HTMLDivElement, props) =>
    showBoard(board, {
      input: () => props.value.control,
      label: () => props.value.label ?? boardWords().board,
      words: boardWords,
      look() {
        const { numbers, coordinates } = settings.value;
        const { tiles, colours } = props.value;
        return { theme: theme.value, numbers, coordinates, tiles, colours };
      },
    }),
  );
  return (
    <div class="board-area">
      <div class={Aside ? "board-row with-aside" : "board-row"}>
        <div ref={ref} class="board" />
        {Aside && <Aside />}
      </div>
    </div>
  );
}
