import type { JSX } from "preact";
import { Button, IconButton } from "./Button";
import { icons } from "./icons";
import {
  announcement,
  dismiss,
  modals,
  type Notice,
  passingNotice,
  stickyNotices,
} from "./notices";
import { t } from "./strings";

function Actions({ notice }: { notice: Notice }): JSX.Element {
  const actions = [...(notice.action ? [notice.action] : []), ...(notice.actions ?? [])];
  return (
    <>
      {actions.map(({ label, run }) => (
        <Button
          key={label}
          class="small"
          onClick={() => {
            dismiss(notice);
            run();
          }}
        >
          {label}
        </Button>
      ))}
    </>
  );
}

/** The notices that stay until they are dismissed: those of one dialog, or of the page. */
export function Banners({ modal }: { modal?: object }): JSX.Element {
  const notices = stickyNotices.value.filter(
    (notice) => modals.value.find((open) => open === notice.modal) === modal,
  );
  return (
    <div class="banners" aria-live="polite">
      {notices.map((notice) => (
        <div key={notice.topic} class={notice.kind ? "banner note bad" : "banner note"}>
          <div>
            <p role={notice.kind && "alert"}>{notice.text}</p>
            <Actions notice={notice} />
          </div>
          <IconButton icon={icons.close} label={t.dismiss} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}

/** The passing notice, and what is said to a screen reader. */
export function Toasts(): JSX.Element {
  const notice = passingNotice.value;
  return (
    <>
      <div class="toasts" aria-live="polite">
        {notice && (
          <div class="toast" key={notice.text}>
            <p>{notice.text}</p>
            <Actions notice={notice} />
          </div>
        )}
      </div>
      <div id="announcer" class="sr-only" aria-live="polite" aria-atomic="true">
        {announcement}
      </div>
    </>
  );
}
