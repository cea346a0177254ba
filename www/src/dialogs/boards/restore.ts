import { backupIn, MOST_BACKUP_MIB, restoreBackup } from "../../state/backup";
import { toast } from "../../ui/notices";
import { reportSaving } from "../../ui/saving";
import { t } from "./strings";

/** So many unreadable boards are named. */
const MOST_NAMED = 20;

/** Restores a backup and says what it held, if that is what the text is. */
export function restoreIfBackup(text: string): boolean {
  const file = backupIn(text);
  if (!file) return false;
  if (file === "too-large") {
    // A thrown error would come with an offer to edit the text, which no field could take.
    toast(t.tooLarge(MOST_BACKUP_MIB), { kind: "error" });
    return true;
  }
  const restored = restoreBackup(file);
  if (!restored) throw new Error(t.unreadableFile);
  const { added, known, unreadable, merged, left, damaged, kept } = restored;
  const named = (keys: typeof merged): string[] => keys.flatMap((key) => t.parts[key] ?? []);
  reportSaving(kept, t.restored(added, known, named(merged)));
  const lost = [...unreadable.slice(0, MOST_NAMED).map(t.boardNumber), ...named(damaged)];
  if (lost.length > 0) toast(t.unreadableParts(lost), { kind: "error" });
  if (named(left).length > 0) toast(t.left(named(left)), { sticky: true });
  return true;
}
