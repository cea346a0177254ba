import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Props {
  label: string;
  text: string;
  /** More than one makes it a text area. */
  lines?: number;
}

function selectAll(event: { currentTarget: HTMLInputElement | HTMLTextAreaElement }): void {
  event.currentTarget.select();
}

/** Text to take away. It can always be selected, since a clipboard is not always there. */
export function Field({ label, text, lines = 1 }: Props): JSX.Element {
  const id = useId();
  const common = { id, class: "mono", readOnly: true, value: text, onFocus: selectAll };
  return (
    <div class="share-field">
      <label for={id}>{label}</label>
      {lines > 1 ? <textarea rows={lines} {...common} /> : <input type="text" {...common} />}
    </div>
  );
}
