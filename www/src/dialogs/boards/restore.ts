import { backupIn, restoreBackup } from "../../state/backup";
import { toast } from "../../ui/notices";
import { reportSaving } from "../../ui/saving";
import { t } from "./strings";

/** Restores a backup and says what it held, if that is what the text is. */
export function restoreIfBackup(text: string): boolean {
  const file = backupIn(text);
  if (!file) return false;
  const restored = restoreBackup(file);
  if (!restored) throw new Error(t.unreadableFile);
  const { added, known, unreadable, merged, left, kept } = restored;
  const named = (keys: typeof merged): string[] => keys.flatMap((key) => t.parts[key] ?? []);
  reportSaving(kept, t.restored(added, known, named(merged)));
  if (unreadable.length > 0) {
    toast(t.unreadableBoards(unreadable.slice(0, 20).join(", ")), { kind: "error" });
  }
  if (named(left).length > 0) toast(t.left(named(left)), { sticky: true });
  return true;
}
