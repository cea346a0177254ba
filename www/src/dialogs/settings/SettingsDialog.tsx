import type { JSX } from "preact";
import { addressWithoutLanguage } from "../../platform/address";
import { replaceAddress } from "../../platform/browser-history";
import { changeSettings, type Settings, settings } from "../../state/settings";
import { Dialog } from "../../ui/Dialog";
import type { DialogProps } from "../../ui/dialogs";
import { Choice, Switch } from "../../ui/fields";
import { t as ui } from "../../ui/strings";
import { askedLanguage } from "../../ui/text/language";
import { t } from "./strings";

function chooseLanguage(language: Settings["language"]): void {
  changeSettings({ language });
  askedLanguage.value = undefined;
  replaceAddress(addressWithoutLanguage());
}

export default function SettingsDialog({ onClose }: DialogProps): JSX.Element {
  const { language, theme, numbers, coordinates } = settings.value;
  return (
    <Dialog title={ui.settings} onClose={onClose}>
      <Choice<Settings["language"]>
        label={t.language}
        options={[
          { value: "auto", label: t.automatic },
          { value: "en", label: "English" },
          { value: "zh-CN", label: "简体中文" },
        ]}
        value={askedLanguage.value ?? language}
        onChange={chooseLanguage}
      />
      <Choice<Settings["theme"]>
        label={t.theme}
        options={[
          { value: "auto", label: t.automatic },
          { value: "light", label: t.light },
          { value: "dark", label: t.dark },
        ]}
        value={theme}
        onChange={(value) => changeSettings({ theme: value })}
      />
      <Switch
        label={t.numbers}
        checked={numbers}
        onChange={(on) => changeSettings({ numbers: on })}
      />
      <Switch
        label={t.coordinates}
        checked={coordinates}
        onChange={(on) => changeSettings({ coordinates: on })}
      />
    </Dialog>
  );
}
