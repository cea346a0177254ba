// Which of the place's three tasks is shown.

import { type ReadonlySignal, signal } from "@preact/signals";

export type Task = "test" | "check" | "package";

const shown = signal<Task>("test");

export const task: ReadonlySignal<Task> = shown;

export function showTask(next: Task): void {
  shown.value = next;
}
