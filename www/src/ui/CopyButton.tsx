import type { JSX } from "preact";
import { copyText } from "../platform/transfer";
import { Button } from "./Button";
import { icons } from "./icons";
import { toast } from "./notices";
import { t } from "./strings";

interface Props {
  text: string;
  label?: string;
  kind?: "primary" | "quiet";
}

export function CopyButton({ text, label = t.copy, kind }: Props): JSX.Element {
  const copy = async (): Promise<void> => toast((await copyText(text)) ? t.copied : t.notCopied);
  return (
    <Button icon={icons.copy} kind={kind} onClick={copy}>
      {label}
    </Button>
  );
}
