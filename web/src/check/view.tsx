import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { Icon, Notice } from "../parts.tsx";
import { leaveLink, route } from "../route.ts";
import { locale } from "../store/settings.ts";
import { say } from "../tutor.ts";
import type { Refusal } from "./checker.ts";
import { drafts, generation, program } from "./draft.ts";
import { ReportView } from "./report.tsx";
import { language, type Status, status } from "./session.ts";
import { megabytes, openExample, Workbench } from "./workbench.tsx";

function Welcome(): JSX.Element {
  const tryExample = () => {
    openExample("wrong-python");
    document.querySelector<HTMLElement>(".actions button")?.focus();
  };
  return (
    <div class="welcome">
      <h2>{say("page-welcome")}</h2>
      <p class="lead">{say("page-welcome-lead")}</p>
      <ol class="steps">
        {["board", "mistake", "game"].map((step) => (
          <li>
            <b>{say(`page-gives-${step}`)}</b>
            {say(`page-gives-${step}-detail`)}
          </li>
        ))}
      </ol>
      {!program.value.text.trim() && (
        <button type="button" class="large" onClick={tryExample}>
          {say("page-try-example")}
          <Icon name="on" />
        </button>
      )}
    </div>
  );
}

function Working({ title, detail, share }: { title: string; detail?: string; share?: number | null }): JSX.Element {
  return (
    <div class="card working">
      <h2>{title}</h2>
      <div
        class={share == null ? "meter endless" : "meter"}
        role="progressbar"
        aria-label={title}
        aria-valuenow={share == null ? undefined : Math.round(share * 100)}
      >
        <span style={share == null ? {} : { width: `${share * 100}%` }} />
      </div>
      <p class="aside">{detail}</p>
    </div>
  );
}

function Refused({ refusal: { key, values, command } }: { refusal: Refusal }): JSX.Element {
  return (
    <div class="card refused">
      <h2>{key === "page-stopped" ? say("page-stopped-title") : say("page-not-checked")}</h2>
      <p>{say(key, values)}</p>
      {command && <pre tabIndex={0}>{command}</pre>}
    </div>
  );
}

function Outcome({ now }: { now: Status }): JSX.Element {
  const name = language.value?.title ?? "";
  switch (now.is) {
    case "idle":
      return <Welcome />;
    case "downloading": {
      const detail = say("page-downloaded", { done: megabytes(now.done), total: megabytes(now.total) });
      return (
        <Working title={say("page-downloading", { language: name })} detail={detail} share={now.done / now.total} />
      );
    }
    case "starting":
      return <Working title={say("page-starting")} />;
    case "running": {
      const { stage, runs, share, found } = now.progress;
      return (
        <>
          <Working
            title={say("page-checking", { stage: say(stage) })}
            detail={runs ? say("page-runs", { runs }) : ""}
            share={share}
          />
          {found && <p>{say("preview", { expected: found[1] })}</p>}
          {found && <pre>{found[0]}</pre>}
        </>
      );
    }
    case "refused":
      return <Refused refusal={now.refusal} />;
    case "done":
      return <ReportView report={now.report} text={now.text} />;
  }
}

function Differences(): JSX.Element {
  return (
    <details class="differences">
      <summary>{say("page-differences")}</summary>
      <ul>
        {["speed", "c", "scripts", "languages"].map((topic) => (
          <li>{say(`page-differs-${topic}`)}</li>
        ))}
      </ul>
    </details>
  );
}

function SharedNotice(): JSX.Element {
  const back = () => {
    leaveLink();
    generation.value++;
  };
  return (
    <Notice>
      {say("page-shared-program")}{" "}
      {drafts.value.current.text.trim() && (
        <button type="button" class="link" onClick={back}>
          {say("page-back-to-draft")}
        </button>
      )}
    </Notice>
  );
}

export function CheckView(): JSX.Element {
  const now = status.value;
  const results = useRef<HTMLElement>(null);
  // On a narrow screen the results lie below the editor.
  useEffect(() => {
    const box = results.current?.getBoundingClientRect();
    if (now.is === "idle" || !box) return;
    if (now.is === "done" || now.is === "refused") {
      if (box.top < 0 || box.top > innerHeight / 2) results.current?.scrollIntoView({ block: "start" });
    } else {
      results.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
    }
  }, [now.is]);
  const spoken =
    now.is === "done"
      ? now.report.told[locale.value].verdict
      : now.is === "refused"
        ? say(now.refusal.key, now.refusal.values)
        : "";
  return (
    <>
      <h1 class="spoken">{say("page-view-check")}</h1>
      {route.value.program && <SharedNotice />}
      <div class="halves">
        <Workbench />
        <section class="results" ref={results} aria-label={say("page-results")} data-status={now.is}>
          <Outcome now={now} />
          <Differences />
          <p class="spoken" role="status">
            {spoken}
          </p>
        </section>
      </div>
    </>
  );
}
