import { computed, type ReadonlySignal, signal } from "@preact/signals";

/** A value with unlimited undo and redo. */
export interface History<T> {
  present: ReadonlySignal<T>;
  canUndo: ReadonlySignal<boolean>;
  canRedo: ReadonlySignal<boolean>;
  /** Makes a new present. Pushes in a row with the same `gesture` are undone as one. */
  push(value: T, gesture?: unknown): void;
  /** Changes the present without making anything to undo. */
  replace(value: T): void;
  undo(): void;
  redo(): void;
}

/** A linked list, so that a push costs the same however long the history is. */
type Stack<T> = { top: T; rest: Stack<T> } | undefined;

interface State<T> {
  past: Stack<T>;
  present: T;
  future: Stack<T>;
  gesture?: unknown;
}

export function createHistory<T>(first: T): History<T> {
  const state = signal<State<T>>({ past: undefined, present: first, future: undefined });
  return {
    present: computed(() => state.value.present),
    canUndo: computed(() => state.value.past !== undefined),
    canRedo: computed(() => state.value.future !== undefined),
    push(value, gesture) {
      const old = state.peek();
      const goesOn = gesture !== undefined && gesture === old.gesture;
      const past = goesOn ? old.past : { top: old.present, rest: old.past };
      state.value = { past, present: value, future: undefined, gesture };
    },
    replace(value) {
      state.value = { ...state.peek(), present: value };
    },
    undo() {
      const { past, present, future } = state.peek();
      if (!past) return;
      state.value = { past: past.rest, present: past.top, future: { top: present, rest: future } };
    },
    redo() {
      const { past, present, future } = state.peek();
      if (!future) return;
      state.value = {
        past: { top: present, rest: past },
        present: future.top,
        future: future.rest,
      };
    },
  };
}
