// The place for a student or coach.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Handed, visit } from "../state/navigation";
import { Choice } from "../ui/fields";
import { Banners, Toasts } from "../ui/NoticeViews";
import { modals } from "../ui/notices";
import { RouteLink } from "../ui/RouteLink";
import { useShortcuts } from "../ui/shortcuts";
import { CheckOutput } from "./check";
import { checkOutput, setOwnInput, showSource } from "./check/inputs";
import "./contest.css";
import "./explain/explain.css";
import { lazy } from "../ui/lazy";
import { GetTests } from "./package";
import { t } from "./strings";
import { showTask, type Task, task } from "./task";
import { openProgram } from "./test/program";

const NO_KEYS = {};

const Lesson = lazy(() => import("./learn"));

const TASKS = { test: lazy(() => import("./test")), check: CheckOutput, package: GetTests };

/** An output that comes from another place is for Solve's board; one dropped here, for what is shown. */
function receive(handed: Handed | undefined, fromElsewhere: boolean): void {
  if (handed?.kind === "program") {
    openProgram(handed.text);
    showTask("test");
  } else if (handed?.kind === "input") {
    setOwnInput(handed.text);
    showTask("check");
  } else if (handed?.kind === "output") {
    if (fromElsewhere) showSource("board");
    else if (task.peek() !== "check") showSource("own");
    checkOutput(handed.text);
    showTask("check");
  }
}

function Tasks(): JSX.Element {
  const Shown = TASKS[task.value];
  return (
    <>
      <div class="row contest-tasks">
        <Choice<Task>
          bare
          label={t.tasks}
          options={(["test", "check", "package"] as const).map((value) => ({
            value,
            label: t[value],
          }))}
          value={task.value}
          onChange={showTask}
        />
        <RouteLink to={{ page: "learn" }}>{t.learn}</RouteLink>
      </div>
      <Shown />
    </>
  );
}

export default function ContestPlace(): JSX.Element {
  const present = visit.value;
  const first = useRef(present);
  useLayoutEffect(() => receive(present.handed, present === first.current), [present]);
  useShortcuts(NO_KEYS);
  return (
    <main class="page stack contest">
      <Banners />
      {present.route.page === "learn" ? <Lesson /> : <Tasks />}
      {modals.value.length === 0 && <Toasts />}
    </main>
  );
}
