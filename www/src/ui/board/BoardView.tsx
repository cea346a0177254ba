import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import { drawBoard, type Look } from "../../draw/board";
import { boardLayout } from "../../draw/layout";
import type { Surface } from "../../draw/surface";
import { settings, theme } from "../../state/settings";
import { defineStrings } from "../text/language";
import type { BoardControl } from "./control";
import { Grid } from "./Grid";
import { Picture } from "./Picture";

const t = defineStrings({ board: "Board" }, { board: "棋盘" });

function lookOf(control: BoardControl): Look {
  const { numbers, coordinates } = settings.value;
  return { theme: theme.value, numbers, coordinates, ...control.look?.() };
}

interface Props {
  control: BoardControl;
  label?: string;
}

/** A board as large as fits in its parent, which must have a height. */
export function BoardView({ control, label = t.board }: Props): JSX.Element {
  const { playback, Aside } = control;
  const coordinates = useMemo(() => computed(() => lookOf(control).coordinates), [control]);
  const layout = boardLayout(playback.timeline.value.size, coordinates.value);
  const draw = useCallback(
    (surface: Surface) =>
      drawBoard(surface, playback.timeline.value, playback.time.value, lookOf(control)),
    [control],
  );
  return (
    <div class="board-area">
      <div class={Aside ? "board-row with-aside" : "board-row"}>
        <div class="board" style={{ "--across": layout.width, "--down": layout.height }}>
          <Picture class="board-canvas" width={layout.width} height={layout.height} draw={draw} />
          <Grid control={control} layout={layout} label={label} />
        </div>
        {Aside && <Aside />}
      </div>
    </div>
  );
}
