// Errors about one puzzle, pack or address. They go as soon as the player moves on.

import { dismissTopic, toast } from "../ui/notices";

const TOPIC = "play";

export function reportProblem(text: string): void {
  toast(text, { kind: "error", topic: TOPIC });
}

export function dismissProblem(): void {
  dismissTopic(TOPIC);
}
