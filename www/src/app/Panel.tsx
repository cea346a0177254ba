import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { EditPanel } from "../edit/EditPanel";
import { loadPlay } from "../slots";
import { SolvePanel } from "../solve/SolvePanel";
import { TABS, type Tab, tab } from "../state/view";
import { Guard, reportFailure } from "../ui/Guard";
import { t as ui } from "../ui/strings";
import { t } from "./strings";

const loadedPlay = signal<ComponentType | undefined>(undefined);

function PlayPanel(): JSX.Element {
  useEffect(() => {
    loadPlay().then(
      (module) => {
        loadedPlay.value = module.default;
      },
      () => {
        reportFailure(ui.notLoaded);
        tab.value = "solve";
      },
    );
  }, []);
  const Loaded = loadedPlay.value;
  return Loaded ? <Loaded /> : <p class="muted">{t.loading}</p>;
}

const PANELS: Record<Tab, ComponentType> = { solve: SolvePanel, edit: EditPanel, play: PlayPanel };

function switchByKey(event: KeyboardEvent): void {
  const at = TABS.indexOf(tab.peek());
  const targets: Record<string, number> = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    Home: 0,
    End: -1,
  };
  const target = targets[event.key];
  if (target === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  tab.value = TABS.at(target % TABS.length) ?? "solve";
  document.getElementById(`tab-${tab.peek()}`)?.focus();
}

export function Panel(): JSX.Element {
  const Content = PANELS[tab.value];
  return (
    <div class="panel">
      <div class="tabs" role="tablist" aria-label={t.modes} onKeyDown={switchByKey}>
        {TABS.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={tab.value === name}
            aria-controls="panel"
            tabIndex={tab.value === name ? 0 : -1}
            onClick={() => {
              tab.value = name;
            }}
          >
            {t.tabs[name]}
          </button>
        ))}
      </div>
      <div id="panel" class="panel-body" role="tabpanel" aria-labelledby={`tab-${tab.value}`}>
        <Guard key={tab.value}>
          <Content />
        </Guard>
      </div>
    </div>
  );
}
