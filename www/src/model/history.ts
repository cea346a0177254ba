// A value with unlimited undo and redo.

/** A linked list, so that a push costs the same however long the history is. */
type Stack<T> = { top: T; rest: Stack<T> } | undefined;

export interface History<T> {
  past?: Stack<T>;
  present: T;
  future?: Stack<T>;
  /** What made the last push. */
  gesture?: unknown;
}

/** Makes a new present. Pushes in a row with the same `gesture` are undone as one. */
export function pushed<T>(old: History<T>, present: T, gesture?: unknown): History<T> {
  const goesOn = gesture !== undefined && gesture === old.gesture;
  return { past: goesOn ? old.past : { top: old.present, rest: old.past }, present, gesture };
}

export function undone<T>(old: History<T>): History<T> {
  const { past, present, future } = old;
  if (!past) return old;
  return { past: past.rest, present: past.top, future: { top: present, rest: future } };
}

export function redone<T>(old: History<T>): History<T> {
  const { past, present, future } = old;
  if (!future) return old;
  return { past: { top: present, rest: past }, present: future.top, future: future.rest };
}
