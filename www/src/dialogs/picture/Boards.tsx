import type { ComponentChildren, JSX } from "preact";
import { Whole } from "./Crop";
import { styleOf, within } from "./corners";
import type { Image } from "./image";
import { Step } from "./Step";
import { t } from "./strings";
import type { Candidate } from "./weigh";

interface Props {
  image: Image;
  boards: readonly Candidate[];
  children: ComponentChildren;
  onChoose(board: Candidate): void;
}

/** The step in which the user taps one of several boards. */
export function Boards({ image, boards, children, onChoose }: Props): JSX.Element {
  const inReadingOrder = [...boards].sort(({ lattice: a }, { lattice: b }) =>
    a.bottom <= b.top || b.bottom <= a.top ? a.top - b.top : a.left - b.left,
  );
  const picture = (
    <Whole image={image}>
      {inReadingOrder.map((board, index) => (
        <button
          key={board}
          type="button"
          class="shot-option"
          style={styleOf(image.canvas, within(image.canvas, board.lattice))}
          aria-label={t.board(index + 1)}
          onClick={() => onChoose(board)}
        >
          <span>{index + 1}</span>
        </button>
      ))}
    </Whole>
  );
  return (
    <Step tall picture={picture} prompt={t.which(boards.length)}>
      <div class="row shot-actions">{children}</div>
    </Step>
  );
}
