import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { place } from "../state/navigation";
import { Guard, reportFailure } from "./Guard";
import { t } from "./strings";

export interface DialogProps {
  onClose(): void;
}

interface Opened {
  key: number;
  Component: unknown;
  content: JSX.Element;
  close(): void;
}

const opened = signal<Opened[]>([]);
let lastKey = 0;

/** Opens a dialog over any that are open. One of the same kind makes way for it. */
export function openDialog<Props extends DialogProps>(
  Component: ComponentType<Props>,
  props: Omit<Props, "onClose">,
): void {
  const key = ++lastKey;
  const close = (): void => {
    opened.value = opened.peek().filter((dialog) => dialog.key !== key);
  };
  const content = <Component {...({ ...props, onClose: close } as Props)} />;
  const others = opened.peek().filter((dialog) => dialog.Component !== Component);
  opened.value = [...others, { key, Component, content, close }];
}

export function openLazyDialog<Props extends DialogProps>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  props: Omit<Props, "onClose">,
): void {
  const askedIn = place.peek();
  load().then(
    // On a slow connection, the visitor may have given up and gone elsewhere.
    (module) => place.peek() === askedIn && openDialog(module.default, props),
    () => reportFailure(t.notLoaded),
  );
}

export function closeDialogs(): void {
  opened.value = [];
}

export function Dialogs(): JSX.Element {
  return (
    <>
      {opened.value.map(({ key, content, close }) => (
        <Guard key={key} onFailure={close}>
          {content}
        </Guard>
      ))}
    </>
  );
}
