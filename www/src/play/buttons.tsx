// The game's own buttons, which are larger than the site's and stand on a picture.

import type { JSX } from "preact";
import { Icon } from "../ui/Button";
import { isSoundOn, setSound } from "./feedback/sound";
import { playIcons } from "./icons";
import { t } from "./strings";

interface Props {
  icon: string;
  label: string;
  onClick(): void;
}

/** An icon alone, for the bar at the top. */
export function RoundButton({ icon, label, onClick }: Props): JSX.Element {
  return (
    <button type="button" class="play-round" aria-label={label} title={label} onClick={onClick}>
      <Icon path={icon} />
    </button>
  );
}

export function SoundButton(): JSX.Element {
  const on = isSoundOn();
  return (
    <RoundButton
      icon={on ? playIcons.sound : playIcons.muted}
      label={on ? t.mute : t.unmute}
      onClick={() => setSound(!on)}
    />
  );
}
