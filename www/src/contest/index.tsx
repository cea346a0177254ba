// The place for a student or coach.

import type { JSX } from "preact";
import { visit } from "../state/navigation";
import { Banners, Toasts } from "../ui/NoticeViews";
import { modals } from "../ui/notices";
import { useShortcuts } from "../ui/shortcuts";
import Check from "./check";

const NO_KEYS = {};

export default function ContestPlace(): JSX.Element {
  const { handed } = visit.value;
  const output = handed?.kind === "output" ? handed.text : undefined;
  useShortcuts(NO_KEYS);
  return (
    <main class="page stack">
      <Banners />
      <Check key={handed} output={output} />
      {modals.value.length === 0 && <Toasts />}
    </main>
  );
}
