import type { JSX } from "preact";
import { PLACES } from "../platform/address";
import { place, visit } from "../state/navigation";
import { IconButton } from "../ui/Button";
import { TileIcon } from "../ui/board/TileIcon";
import { showDialog } from "../ui/dialog-registry";
import { icons } from "../ui/icons";
import { RouteLink } from "../ui/RouteLink";
import { t as ui } from "../ui/strings";
import { t } from "./strings";

export function Header(): JSX.Element {
  return (
    <header class="header">
      <h1>
        <TileIcon colour={1} plain />
        <span>Mayan</span>
      </h1>
      <nav aria-label={t.places}>
        {PLACES.map((page) => (
          <RouteLink
            key={page}
            to={{ page }}
            class={place.value === page ? "here" : undefined}
            aria-current={visit.value.route.page === page ? "page" : undefined}
          >
            {t.place[page]}
          </RouteLink>
        ))}
      </nav>
      <div class="header-actions">
        <IconButton
          icon={icons.help}
          label={ui.help}
          onClick={() => showDialog("help", { page: "rules" })}
        />
        <IconButton
          icon={icons.settings}
          label={ui.settings}
          onClick={() => showDialog("settings", {})}
        />
      </div>
    </header>
  );
}
