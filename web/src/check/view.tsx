import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { Icon } from "../parts/icon.tsx";
import { Notice } from "../parts/notice.tsx";
import { leaveLink, route } from "../route.ts";
import { locale } from "../store/settings.ts";
import { say } from "../tutor.ts";
import type { Refusal } from "./checker.ts";
import { openExample, program, programs } from "./draft.ts";
import type { Activity } from "./judging.ts";
import { ReportView } from "./report.tsx";
import { activity, exact, refusal, shown, status } from "./session.ts";
import { megabytes, Workbench } from "./workbench.tsx";

/** After this many milliseconds with no news of a download, the page says so. */
const PATIENCE = 10_000;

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
      {command && <a href="#command">{say("page-get-command")}</a>}
    </div>
  );
}

function Stalled({ now }: { now: Activity }): JSX.Element | null {
  const since = useSignal<Activity | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => (since.value = now), PATIENCE);
    return () => clearTimeout(timer);
  }, [now]);
  return since.value === now ? <Notice tone="wary">{say("page-download-stalled")}</Notice> : null;
}

function Busy({ now }: { now: Activity }): JSX.Element {
  if (now.is === "running") {
    const { stage, runs, share, found } = now.progress;
    const preview = exact.value ? null : found;
    return (
      <>
        <Working
          title={say("page-checking", { stage: say(stage) })}
          detail={runs ? say("page-runs", { runs }) : ""}
          share={share}
        />
        {preview && <p>{say("preview", { expected: preview[1] })}</p>}
        {preview && <pre>{preview[0]}</pre>}
      </>
    );
  }
  return (
    <>
      {now.is === "starting" ? (
        <Working title={say("page-starting")} />
      ) : (
        <Working
          title={say("page-downloading", { language: now.language })}
          detail={say("page-downloaded", { done: megabytes(now.done), total: megabytes(now.total) })}
          share={now.done / now.total}
        />
      )}
      <Stalled now={now} />
    </>
  );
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
      <a href="#command">{say("page-get-command")}</a>
    </details>
  );
}

function SharedNotice(): JSX.Element {
  return (
    <Notice>
      {say("page-shared-program")}{" "}
      {programs.current.value.value.text.trim() && (
        <button type="button" class="link" onClick={leaveLink}>
          {say("page-back-to-draft")}
        </button>
      )}
    </Notice>
  );
}

export function CheckView(): JSX.Element {
  const [now, refused] = [activity.value, refusal.value];
  // The report of an earlier version would be taken for news while the next is being made.
  const checked = now ? exact.value : shown.value;
  const results = useRef<HTMLElement>(null);
  const before = useRef({ isBusy: now !== null, refused });
  // On a narrow screen the results lie below the editor.
  useEffect(() => {
    const hasEnded = !now && (before.current.isBusy || (refused && refused !== before.current.refused));
    const hasBegun = now && !before.current.isBusy;
    before.current = { isBusy: now !== null, refused };
    const { top = 0 } = results.current?.getBoundingClientRect() ?? {};
    if (hasBegun) results.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
    if (hasEnded && (top < 0 || top > innerHeight / 2)) results.current?.scrollIntoView({ block: "start" });
  }, [now === null, refused]);
  const verdict = now ? "" : exact.value?.report.told[locale.value].verdict;
  return (
    <>
      <h1 class="spoken">{say("page-view-check")}</h1>
      {route.value.program && <SharedNotice />}
      <div class="halves">
        <Workbench />
        <section class="results" ref={results} aria-label={say("page-results")} data-status={status.value}>
          {now && <Busy now={now} />}
          {refused && <Refused refusal={refused} />}
          {checked && <ReportView checked={checked} />}
          {status.value === "idle" && <Welcome />}
          <Differences />
          <p class="spoken" role="status">
            {refused ? say(refused.key, refused.values) : verdict}
          </p>
        </section>
      </div>
    </>
  );
}
