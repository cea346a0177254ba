import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Button";
import { icons } from "./icons";
import { Banners, Toasts } from "./NoticeViews";
import { modals } from "./notices";
import { t } from "./strings";

interface Props {
  title: string;
  onClose(): void;
  wide?: boolean;
  /** Closing it would lose work, so a tap that strays outside it does not. */
  holdsWork?: boolean;
  children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, holdsWork, children }: Props): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();
  const onTop = modals.value.at(-1) === ref;

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    modals.value = [...modals.peek(), ref];
    return () => {
      // Closing it, and not just removing it, gives the focus back to what opened it.
      dialog?.close();
      modals.value = modals.peek().filter((other) => other !== ref);
    };
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click on the backdrop does
    <dialog
      ref={ref}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={titleId}
      // After Escape, "close" comes a frame late, and the page would ignore input until then.
      onCancel={(event) => event.target === ref.current && onClose()}
      onClose={() => ref.current && onClose()}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === ref.current && !holdsWork;
      }}
      onClick={(event) => event.target === ref.current && pressedOutside.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={icons.close} label={t.close} onClick={onClose} />
      </div>
      <Banners modal={ref} />
      <div class="dialog-body stack">{children}</div>
      {onTop && <Toasts />}
    </dialog>
  );
}
