// The dialogs that any place can show. Each is loaded when it is first asked for.

import type { ComponentProps, ComponentType } from "preact";
import { type DialogProps, openLazyDialog } from "./dialogs";

const DIALOGS = {
  boards: () => import("../dialogs/boards/BoardsDialog"),
  help: () => import("../dialogs/help/HelpDialog"),
  open: () => import("../dialogs/open/OpenDialog"),
  picture: () => import("../dialogs/picture"),
  set: () => import("../dialogs/open/SetDialog"),
  settings: () => import("../dialogs/settings/SettingsDialog"),
  share: () => import("../dialogs/share"),
};

type Name = keyof typeof DIALOGS;

type PropsOf<N extends Name> = Omit<
  ComponentProps<Awaited<ReturnType<(typeof DIALOGS)[N]>>["default"]>,
  "onClose"
>;

export function showDialog<N extends Name>(name: N, props: PropsOf<N>): void {
  const load = DIALOGS[name] as () => Promise<{ default: ComponentType<DialogProps> }>;
  openLazyDialog<DialogProps>(load, props);
}
