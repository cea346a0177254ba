import type { Game } from "mayan-puzzle";
import type { JSX } from "preact";
import { linkTo } from "../../platform/address";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";
import type { DialogProps } from "../../ui/dialogs";
import { icons } from "../../ui/icons";
import { gameName } from "../../ui/text/game";
import { dailyResult, type Result } from "../game/progress";
import { dailyRoute } from "../routes";
import { t as play } from "../strings";
import "./daily.css";
import { t } from "./strings";
import { streak, today } from "./today";

/** More squares than this would wrap in a chat's bubble. */
const MOST_SQUARES = 10;

/** A square for each try, the streak, and a link to the same day's puzzle. */
function resultText(date: string, game: Game, { moves, unaided, tries }: Result): string {
  const failures = Math.max(0, Math.min(MOST_SQUARES, tries ?? 1) - 1);
  const facts = [tries && t.onTry(tries), t.moves(moves), unaided ? t.unaided : t.aided];
  const days = date === today() ? streak(game) : 0;
  const lines = [
    t.heading(gameName(game), date),
    `${"🟥".repeat(failures)}🟩${unaided ? "⭐" : ""}`,
    facts.filter(Boolean).join(" · "),
    days > 1 && `🔥 ${t.days(days)}`,
    linkTo(dailyRoute(date, game)),
  ];
  return lines.filter(Boolean).join("\n");
}

interface Props extends DialogProps {
  date: string;
  game: Game;
}

export default function ResultDialog({ date, game, onClose }: Props): JSX.Element | null {
  const result = dailyResult(date, game);
  if (!result) return null;
  const text = resultText(date, game, result);
  // Sending fails when the player closes the system's sheet, which needs no comment.
  const send = (): unknown => navigator.share({ text }).catch(() => {});
  return (
    <Dialog title={play.shareResult} onClose={onClose}>
      <textarea class="play-result" aria-label={t.result} readOnly rows={6} value={text} />
      <p class="hint">{t.spoilsNothing}</p>
      <div class="play-buttons">
        <CopyButton text={text} kind="primary" />
        {"share" in navigator && (
          <Button icon={icons.share} onClick={send}>
            {t.send}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
