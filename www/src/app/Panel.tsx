import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { TABS, tab } from "../state/view";
import { Guard, reportFailure } from "../ui/Guard";
import { t as ui } from "../ui/strings";
import { loadPanel, panels } from "./panels";
import { t } from "./strings";

/** Stands in for a panel on its way. If it never comes, a tab that works takes its place. */
function Awaited(): JSX.Element {
  useEffect(() => {
    loadPanel(tab.peek()).catch(() => {
      reportFailure(ui.notLoaded);
      tab.value = TABS.find((name) => panels.peek()[name]) ?? tab.peek();
    });
  }, []);
  return <p class="muted">{t.loading}</p>;
}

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
  const Content = panels.value[tab.value] ?? Awaited;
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
