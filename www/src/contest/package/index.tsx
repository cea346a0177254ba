// The tests as a zip, for other languages and for a school's own judge.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Layout } from "#internal";
import { download } from "../../platform/transfer";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/fields";
import { icons } from "../../ui/icons";
import { toast } from "../../ui/notices";
import { errorText } from "../../ui/text/errors";
import { withTester } from "../tester";
import { t } from "./strings";

export function GetTests(): JSX.Element {
  const [layout, setLayout] = useState<Layout>("luogu");
  const [busy, setBusy] = useState(false);

  async function save(): Promise<void> {
    if (busy) return;
    setBusy(true);
    try {
      const zip = await withTester((tester) => tester.call("zip", { layout }));
      download(`mayan-tests-${layout}.zip`, zip);
    } catch (error) {
      toast(errorText(error), { kind: "error" });
    }
    setBusy(false);
  }

  return (
    <div class="stack package">
      <p>{t.intro}</p>
      <Choice<Layout>
        label={t.layout}
        options={[
          { value: "luogu", label: t.luogu },
          { value: "hydro", label: "Hydro" },
          { value: "domjudge", label: "DOMjudge" },
        ]}
        value={layout}
        onChange={setLayout}
      />
      <p class="muted">{t.contents[layout]}</p>
      <Button kind="primary" icon={icons.download} aria-disabled={busy} onClick={save}>
        {busy ? t.making : t.download}
      </Button>
      <p class="hint">
        {t.command} <code class="mono">mayan stress -- python3 mayan.py</code>
      </p>
    </div>
  );
}
